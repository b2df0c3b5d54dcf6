"""What a move is worth to a bot: the harm that it does, against the harm that it invites."""

from dataclasses import dataclass

from game.level.model import Cell
from game.rules.core.combat import missing_health
from game.rules.core.commands import Command, Drink
from game.rules.core.state import FULL_CHARGE
from game.rules.tabletop import EndTurn, Piece, Strike, TabletopDungeon, Unleash, forecast
from game.rules.tabletop.moves import walks_of_hero

# In points of damage dealt.
_WORTH_OF_A_KILL = 2.5
_COST_OF_FALLING = 12
_COST_OF_A_DRINK = 1.0
# An ally may yet kill whoever threatens a cell, before the round ends.
_CHANCE_OF_A_LATER_BLOW = 0.4


@dataclass(frozen=True)
class Temper:
    caution: float = 1
    drinks: bool = True
    stands: bool = True
    """Whether it trades a second blow when it could flee."""


class Appraisal:
    """Weighs the current hero's choices. It is good for one decision only."""

    def __init__(self, dungeon: TabletopDungeon, temper: Temper) -> None:
        self._dungeon, self._temper, self._hero = dungeon, temper, dungeon.current
        foe = dungeon.foe
        self._runs = bool(
            foe
            and not temper.stands
            and not all(forecast.can_hit_back(dungeon, foe, cell) for cell in walks_of_hero(dungeon))
        )
        near = [
            piece for piece in forecast.pieces_in_view(dungeon) if piece.distance_to(self._hero.point) < 14
        ]
        self._blows = {piece.id: forecast.damage_taken(dungeon, piece, self._hero) for piece in near}
        self._zones = {piece.id: forecast.threatened_by(dungeon, piece) for piece in near}
        for piece in near:
            if piece.threat:
                self._zones[piece.id] = set(piece.threat.cells)

    def best_at(self, cell: Cell) -> tuple[float, Command]:
        """The best thing to do after walking to a cell, and its worth."""
        dungeon, hero = self._dungeon, self._hero
        targets = forecast.targets_from(dungeon, cell)
        foe = dungeon.foe or next(iter(targets), None)
        reply = self._reply(foe, cell) if foe and forecast.can_hit_back(dungeon, foe, cell) else 0
        options: list[tuple[float, Command]] = [(-self._pain(reply, cell, foe), EndTurn(hero.id))]
        if not self._runs:
            options += [option for piece in targets for option in self._attacks(cell, piece)]
        elif reply:
            return -_COST_OF_FALLING, EndTurn(hero.id)
        if foe and self._temper.drinks:
            options += self._remedies(cell, foe, reply)
        return max(options, key=lambda option: option[0])

    def _attacks(self, cell: Cell, piece: Piece) -> list[tuple[float, Command]]:
        dungeon, hero = self._dungeon, self._hero
        plain = forecast.damage_dealt(dungeon, cell, piece)
        blows: list[tuple[int, Command]] = [(plain, Strike(hero.id, piece.id))]
        doubles = hero.charge >= FULL_CHARGE and forecast.skill_needs_target(dungeon, hero)
        if doubles and plain < piece.health and dungeon.floor.turn.pips < 6:
            blows.append((2 * plain, Unleash(hero.id, piece.id)))
        return [
            (
                piece.health + _WORTH_OF_A_KILL - self._pain(0, cell, piece)
                if damage >= piece.health
                else damage - self._pain(self._reply(piece, cell), cell, piece),
                command,
            )
            for damage, command in blows
        ]

    def _remedies(self, cell: Cell, foe: Piece, reply: int) -> list[tuple[float, Command]]:
        dungeon, hero = self._dungeon, self._hero
        options: list[tuple[float, Command]] = []
        if drink := drink_for(dungeon):
            healed = min(missing_health(dungeon, hero), dungeon.stats(hero).health // 2)
            options.append((healed - _COST_OF_A_DRINK - self._pain(reply, cell, foe, healed), drink))
        guards = hero.charge >= FULL_CHARGE and not forecast.skill_needs_target(dungeon, hero)
        if guards and self._blows.get(foe.id, 0) > 1 and cell not in dungeon.shop_cells:
            options.append((self._blows[foe.id] - self._pain(-(-reply // 4), cell, foe), Unleash(hero.id)))
        return options

    def _reply(self, piece: Piece, cell: Cell) -> int:
        dodged = piece.boss and not forecast.can_hit_back(self._dungeon, piece, cell)
        return 0 if dodged or "stunned" in piece.statuses else self._blows.get(piece.id, 0)

    def _pain(self, reply: int, cell: Cell, foe: Piece | None, healed: int = 0) -> float:
        hero, spared = self._hero, foe.id if foe else None
        later = sum(
            self._blows[each] for each, zone in self._zones.items() if each != spared and cell in zone
        )
        health = hero.health + hero.temporary_health + healed
        if reply >= health:
            return self._temper.caution * _COST_OF_FALLING
        damage = reply + _CHANCE_OF_A_LATER_BLOW * later
        return self._temper.caution * min(3 * damage / (health - reply + 1), _COST_OF_FALLING)


def drink_for(dungeon: TabletopDungeon) -> Drink | None:
    hero = dungeon.current
    if 2 * hero.health > dungeon.stats(hero).health or not (hero.potions or hero.elixirs):
        return None
    return Drink(hero.id, "potion" if hero.potions else "elixir")

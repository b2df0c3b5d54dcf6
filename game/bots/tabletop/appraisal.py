"""An appraisal weighs the harm that a bot could do from a cell against the harm it would take there."""

from dataclasses import dataclass

from game.level.model import Cell
from game.rules.core.commands import Drink
from game.rules.core.state import FULL_CHARGE
from game.rules.tabletop import Piece, TabletopDungeon, handover, situation
from game.rules.tabletop.moves import Walks, pips_left

# Worths are counted in points of damage dealt.
WORTH_OF_A_KILL = 2.5
WORTH_OF_A_PIP = 0.25
# This is the cost of a cell on which the hero would fall. No other is worse.
_MOST_COST_OF_HARM = 12
WORTH_OF_A_FRESH_FIGHTER = 2
# An ally may yet kill whoever threatens a cell, before the round ends.
CHANCE_OF_A_LATER_BLOW = 0.4


@dataclass(frozen=True)
class Style:
    """A style holds the settings in which the bots of Tabletop differ."""

    caution: float = 1
    drinks: bool = True
    stands: bool = True
    """If this is set, the bot trades a second blow when it could flee."""
    acts: bool = True
    """If this is set, the bot uses actions and reactions."""
    heeds_forecasts: bool = True
    """If this is set, the bot makes no move that would fell it by the round's end while another is safe."""
    wish_to_hand_over: float = 0
    """The nearer this is to 1, the more the bot leaves the fight to an ally whose actions are fresh."""
    cost_of_delay: float = 0
    """The bot would give so many points of damage to spare its allies the wait for one more exchange."""


class Appraisal:
    """An appraisal weighs the current hero's many walks roughly. It is good for one decision only."""

    def __init__(self, dungeon: TabletopDungeon, style: Style, walks: Walks) -> None:
        self._dungeon, self._style, self._hero, self._walks = dungeon, style, dungeon.current, walks
        foe, hero = dungeon.foe, self._hero
        self._runs = bool(
            foe and not style.stands and not all(situation.can_hit_back(dungeon, foe, cell) for cell in walks)
        )
        near = [piece for piece in situation.pieces_in_view(dungeon) if piece.distance_to(hero.point) < 14]
        self._blows = {piece.id: situation.damage_taken(dungeon, piece, hero) for piece in near}
        self._zones = {
            piece.id: set(piece.threat.cells) if piece.threat else situation.threatened_by(dungeon, piece)
            for piece in near
        }
        self._can_hand_over = style.acts and bool(handover.allies_to_hand_over_to(dungeon))
        self._dealt: dict[int, float] = {}
        mark = dungeon.floor.lingering.get(hero.id)
        self._lingering = mark.threat.cells if mark else ()

    def worth_of(self, cell: Cell) -> float:
        dungeon = self._dungeon
        targets = situation.targets_from(dungeon, cell)
        foe = dungeon.foe or next(iter(targets), None)
        reply = self._reply(foe, cell) if foe and situation.can_hit_back(dungeon, foe, cell) else 0
        if self._runs:
            return -_MOST_COST_OF_HARM if reply else -self._cost_of_harm(0, cell, foe)
        idle = -self._cost_of_harm(reply, cell, foe) - (self._style.wish_to_hand_over if reply else 0)
        worth = max((self._attack(cell, piece) for piece in targets), default=idle)
        spare = pips_left(dungeon, len(self._walks[cell])) if targets and self._style.acts else 0
        return worth + WORTH_OF_A_PIP * spare

    def _attack(self, cell: Cell, piece: Piece) -> float:
        dungeon, hero = self._dungeon, self._hero
        if piece.id not in self._dealt:
            doubles = hero.charge >= FULL_CHARGE and situation.skill_needs_target(dungeon, hero)
            doubles = doubles and dungeon.floor.turn.pips < 6
            self._dealt[piece.id] = situation.damage_dealt(dungeon, cell, piece) * (2 if doubles else 1)
        if self._dealt[piece.id] >= piece.health:
            return piece.health + WORTH_OF_A_KILL - self._cost_of_harm(0, cell, piece)
        dealt, goes_on = self._dealt[piece.id], not piece.boss or self._is_marked(piece, cell)
        goes_on = goes_on and not (self._can_hand_over and cell == hero.cell)
        if goes_on:
            dealt -= self._style.wish_to_hand_over * (dealt + WORTH_OF_A_FRESH_FIGHTER)
        return dealt - self._cost_of_harm(self._reply(piece, cell), cell, piece)

    def _reply(self, piece: Piece, cell: Cell) -> int:
        dodged = (piece.boss or piece.threat) and not self._is_marked(piece, cell)
        return 0 if dodged or self._dungeon.has_trait(piece, "stops_acting") else self._blows.get(piece.id, 0)

    def _is_marked(self, piece: Piece, cell: Cell) -> bool:
        return piece.threat is not None and self._dungeon.exposes(piece, piece.threat, self._hero, cell)

    def _cost_of_harm(self, reply: int, cell: Cell, foe: Piece | None) -> float:
        hero, spared = self._hero, foe.id if foe else None
        later = sum(
            self._blows[each] for each, zone in self._zones.items() if each != spared and cell in zone
        )
        health = hero.health + hero.temporary_health
        if cell in self._lingering:
            reply += 2
        if reply >= health:
            return self._style.caution * _MOST_COST_OF_HARM
        damage = reply + CHANCE_OF_A_LATER_BLOW * later
        return self._style.caution * min(4 * damage / (health - reply + 1), _MOST_COST_OF_HARM)


def drink_for(dungeon: TabletopDungeon) -> Drink | None:
    hero = dungeon.current
    if 2 * hero.health > dungeon.stats(hero).health or not (hero.potions or hero.elixirs):
        return None
    return Drink(hero.id, "potion" if hero.potions else "elixir")

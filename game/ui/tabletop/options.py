"""Options say what choosing each cell would do, for the hero whose turn it is."""

from collections.abc import Callable
from dataclasses import replace

from game.autowalk import March
from game.autowalk.approach import approach
from game.autowalk.walkable import Walkable
from game.i18n import _
from game.level.model import Cell, steps_apart
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.commands import Command, EnterPortal, Interact, SwapItem
from game.rules.core.interacting import obstacle_to_using
from game.rules.core.people import FOLLOWING, feature_on, people_here
from game.rules.core.state import FULL_CHARGE, Feature
from game.rules.tabletop import (
    DrawWater,
    EndTurn,
    GoNext,
    HandOver,
    Lead,
    Perform,
    Piece,
    Raise,
    RollDie,
    Strike,
    TabletopDungeon,
    Unleash,
    Walk,
    handover,
    order,
    situation,
)
from game.rules.tabletop.actions import known_to
from game.rules.tabletop.choices import commands_on_the_spot
from game.rules.tabletop.lead import can_lead
from game.rules.tabletop.moves import walks_of_hero
from game.ui.describe_floor import verb_for
from game.ui.hud.prompts import USES, Use, label_of
from game.ui.tabletop.plans import (
    Intent,
    safest_first,
    ways_to_use_actions,
)

# This is chosen like an action, to walk without leading the party. No real action's id has a space.
ALONE = "walk alone"
# This is chosen like an action too, to aim the hero's skill.
SKILL = "aim skill"
_SEARCH_RADIUS = 40
_USES: dict[object, Use] = {Raise: "raise", SwapItem: "swap", DrawWater: "well", EnterPortal: "portal"}


class Options:
    """The options are valid until the next command. `danger_of` rates a move, and is 0 for a safe one."""

    def __init__(
        self, dungeon: TabletopDungeon, danger_of: Callable[[Intent], int], staying: tuple[int, ...] = ()
    ) -> None:
        self._dungeon, self._hero, self._phase = dungeon, dungeon.current, dungeon.floor.turn.phase
        self._staying = staying
        self.walks, self.foes = walks_of_hero(dungeon), situation.pieces_in_view(dungeon)
        self.walks = {end: path for end, path in self.walks.items() if self._can_be_chosen(path)}
        self.uses: dict[str, dict[Cell, Cell]] = {}
        """This maps an action, and then the cell that it is aimed at, to the cell to stand on."""
        self._acts_from: set[Cell] = set()
        for action, cell, end in ways_to_use_actions(dungeon, self.walks):
            self.uses.setdefault(action, {}).setdefault(cell, end)
            self._acts_from |= {end for piece in self.foes if piece.cell == cell}
        self.attacks: dict[Cell, Intent] = {}
        """This maps an enemy's cell to the safest walk from which it can be struck."""
        for end in safest_first(dungeon, self.walks) if self._phase != "roll" else ():
            for piece in self._targets_from(end):
                commands = (*self._walk_to(end), Strike(self._hero.id, piece.id))
                attack = Intent(commands, _("Strike"), self.walks[end], end, piece)
                best = self.attacks.setdefault(piece.cell, attack)
                if danger_of(best) and danger_of(attack) < danger_of(best):
                    self.attacks[piece.cell] = attack
        self._leads = self._phase == "walk" and can_lead(dungeon) and len(dungeon.party.standing) > 1
        self.usable_actions = [each for each in known_to(dungeon, self._hero) if each in self.uses]
        if self._leads:
            self.usable_actions.append(ALONE)
        self._intents: dict[tuple[Cell, str], Intent] = {}

    def intent_at(self, cell: Cell, action: str) -> Intent:
        """Return what choosing a cell would do. `action` is empty if no action is chosen."""
        if action == SKILL:
            return self.skill_at(cell)
        if (cell, action) not in self._intents:
            intent = (
                self._use_at(cell, action)
                or self.attacks.get(cell)
                or self._on_the_spot_at(cell)
                or self._give_way_at(cell)
                or self._approach(cell)
                or self._journey_to(cell, action)
            )
            # Whoever has noticed a secret door can push it, but nothing says so.
            self._intents[cell, action] = (
                replace(intent, label="", path=()) if self._is_secret(cell) else intent
            )
        return self._intents[cell, action]

    def skill_at(self, cell: Cell) -> Intent:
        """Return the use of the hero's skill on the enemy who stands on a cell, if it can be aimed there."""
        dungeon, hero, attack = self._dungeon, self._hero, self.attacks.get(cell)
        if not (
            attack
            and attack.target
            and hero.charge >= FULL_CHARGE
            and situation.skill_needs_target(dungeon, hero)
        ):
            return Intent()
        name = _(dungeon.content.skills[dungeon.content.heroes[hero.kind].skill].name)
        return replace(
            attack, commands=(*attack.commands[:-1], Unleash(hero.id, attack.target.id)), label=name
        )

    def offer_on_the_spot(self, intent: Intent) -> None:
        """Let the hero's own cell stand for a move that has no cell of its own."""
        self._intents[self._hero.cell, ""] = intent

    def points_of_interest(self, action: str) -> list[Cell]:
        """Return the cells that the cursor jumps to: targets, the fallen, alert foes, the hero, the rest."""
        foes = sorted(self.foes, key=lambda piece: piece.distance_to(self._hero.point))
        if aimed := self.uses.get(action):
            return [piece.cell for piece in foes if piece.cell in aimed] or list(aimed)
        if action == SKILL and self.attacks:
            return list(self.attacks)
        coming = [piece.cell for piece in foes if piece.alert and self._phase == "walk"]
        cells = self._dungeon.features.keys() | {each.position for each in people_here(self._dungeon)}
        things = filter(self.feature_at, cells & self._dungeon.visible)
        rest = [piece.cell for piece in foes]
        rest += sorted(things, key=lambda cell: (steps_apart(cell, self._hero.cell), cell))
        fallen = [hero.cell for hero in self._dungeon.party.heroes if not hero.standing]
        allies = [hero.cell for hero in self._dungeon.party.standing if self._give_way_at(hero.cell)]
        at_hand = [hero.cell for hero in situation.raisable(self._dungeon)]
        return list(
            dict.fromkeys([*self.attacks, *at_hand, *coming, self._hero.cell, *allies, *fallen, *rest])
        )

    def feature_at(self, cell: Cell) -> Feature | None:
        """Return the person on a cell, or what blocks it until it is used. A door is walked into instead."""
        dungeon, feature = self._dungeon, feature_on(self._dungeon, cell)
        stands = feature and not dungeon.traits_of(feature).is_door and not dungeon.can_walk(cell)
        if feature and dungeon.traits_of(feature).talks and not stands:
            # In a fight, the cell of someone who fills none is for walking to.
            stands = cell != self._hero.cell and not dungeon.is_contested()
        return feature if stands and dungeon.floor.has_seen(cell) else None

    def is_known(self, cell: Cell) -> bool:
        dungeon = self._dungeon
        return dungeon.level.has_cell(cell) and (dungeon.floor.has_seen(cell) or cell in self.walks)

    def looks_open(self, cell: Cell) -> bool:
        dungeon = self._dungeon
        return dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell) and not self._is_secret(cell)

    def _can_be_chosen(self, path: tuple[Cell, ...]) -> bool:
        """Return whether a path may be offered. One through a closed door must be known beyond it."""
        doors = [cell for cell in path[:-1] if not self._dungeon.can_walk(cell)]
        return not doors or all(map(self.looks_open, path))

    def _is_secret(self, cell: Cell) -> bool:
        feature = self._dungeon.features.get(cell)
        return feature is not None and feature.marker.secret and feature.state == "closed"

    def _targets_from(self, cell: Cell) -> list[Piece]:
        return list(filter(self._dungeon.is_in_view, situation.targets_from(self._dungeon, cell)))

    def _walk_to(self, cell: Cell) -> tuple[Command, ...]:
        return (Walk(self._hero.id, cell, cell in self._acts_from),) if self._phase == "walk" else ()

    def _use_at(self, cell: Cell, action: str) -> Intent | None:
        if action not in self.uses:
            return None
        hero, end = self._hero, self.uses[action].get(cell)
        if end is None:
            return Intent()
        walk = () if end == hero.cell else (Walk(hero.id, end, keeps_turn=True),)
        name = _(self._dungeon.content.actions[action].name)
        target = next((piece for piece in self.foes if piece.cell == cell), None)
        return Intent((*walk, Perform(hero.id, action, cell)), name, self.walks[end], end, target)

    def _on_the_spot_at(self, cell: Cell) -> Intent | None:
        """Return what can be done with a cell from here. The hero's own cell offers what is most urgent."""
        dungeon, own = self._dungeon, cell == self._hero.cell
        for command in commands_on_the_spot(dungeon):
            if isinstance(command, Interact):
                # A shrine has a price, so it has to be pointed at.
                traits = dungeon.traits_of(feature := dungeon.feature(command.feature))
                if own and ("touch" in traits.used_by or (traits.talks and feature.state != FOLLOWING)):
                    return self._approach(feature.position)
                continue
            use = _USES[type(command)]
            fallen = [dungeon.hero(command.fallen).cell] if isinstance(command, Raise) else []
            if own or cell in {"well": dungeon.wells, "portal": dungeon.portals}.get(use, fallen):
                return Intent((command,), label_of(use, dungeon, dungeon.current), use=use)
        if own and self._phase == "act" and dungeon.in_shop(self._hero):
            return Intent(label=_(USES["shop"]), use="shop")
        if own and self._phase == "act" and not (situation.in_a_fight(dungeon) and self.attacks):
            # It has a button of its own, so this needs no label.
            return Intent((EndTurn(self._hero.id),))
        return None

    def _give_way_at(self, cell: Cell) -> Intent | None:
        """Return what choosing an ally does while an enemy is alert: they take the fight over, or go next."""
        dungeon, hero = self._dungeon, self._hero
        ally = next((each for each in dungeon.party.standing if each.cell == cell), None)
        if ally is None or can_lead(dungeon):
            return None
        if ally in handover.allies_to_hand_over_to(dungeon):
            return Intent((HandOver(hero.id, ally.id),), _("Hand over"), target=situation.opponent(dungeon))
        if ally in order.yet_to_go(dungeon):
            label = _("Let them go next") if order.has_begun(dungeon) else _("Let them go first")
            return Intent((GoNext(hero.id, ally.id),), label)
        return None

    def _approach(self, cell: Cell) -> Intent | None:
        feature = self.feature_at(cell)
        commands = approach(self._dungeon, feature, self.walks) if feature else ()
        if not (feature and commands):
            return None
        end = commands[0].to if isinstance(commands[0], Walk) else self._hero.cell
        return Intent(
            commands, verb_for(self._dungeon, feature, self._hero), self.walks[end], end, feature=feature
        )

    def _journey_to(self, cell: Cell, action: str) -> Intent:
        dungeon, hero = self._dungeon, self._hero
        if self._phase == "walk" and cell in self.walks:
            path, target = self.walks[cell], next(iter(self._targets_from(cell)), None)
            if self._leads and action != ALONE:
                return Intent(
                    (Lead(hero.id, cell, staying=self._staying),), _("Lead the party"), path, cell, target
                )
            return Intent(self._walk_to(cell), _("Walk") if path else _("Stay"), path, cell, target)
        known = dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell)
        if (
            known
            and cell != hero.cell
            and can_lead(dungeon)
            and action != ALONE
            and (march := March(dungeon, cell)).is_possible
        ):
            feature, path = self.feature_at(cell), tuple(march.route.path_from(hero.cell))
            if (
                feature
                and not dungeon.traits_of(feature).is_pushable
                and not obstacle_to_using(dungeon, hero, feature)
            ):
                return Intent(
                    (), verb_for(self._dungeon, feature, self._hero), path, march=march, feature=feature
                )
            return Intent(
                (), _("Lead the party") if len(dungeon.party.standing) > 1 else _("March"), path, march=march
            )
        if self._phase == "roll":
            return Intent((RollDie(hero.id),))
        if known and self._phase == "walk":
            route = Route(Walkable(dungeon, ()).open, [cell], _SEARCH_RADIUS)
            end = min(self.walks, key=route.steps_from)
            if end != hero.cell and route.steps_from(end) != UNREACHABLE:
                return Intent(self._walk_to(end), _("Walk"), self.walks[end], end)
        return Intent()

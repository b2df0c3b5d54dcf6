"""Marching the party through empty corridors, with ordinary rolls and walks."""

import numpy as np

from game.bots.agenda import Agenda
from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.commands import Command
from game.rules.tabletop import EndTurn, RollDie, TabletopDungeon, Walk, forecast
from game.rules.tabletop.moves import walks_of_hero

_PATIENCE = 400


def can_march(dungeon: TabletopDungeon) -> bool:
    return not forecast.in_a_fight(dungeon) and not any(piece.alert for piece in dungeon.floor.monsters)


class March:
    """The hero whose turn it is goes to the goal, and the others keep up."""

    minds_pickups = True

    def __init__(self, dungeon: TabletopDungeon, goal: Cell) -> None:
        self._dungeon, self._walker = dungeon, dungeon.current
        self._sights = self._in_view()
        self._head_for(goal)

    def _head_for(self, goal: Cell) -> None:
        dungeon = self._dungeon
        seen = np.frombuffer(dungeon.floor.seen, np.bool_).reshape(dungeon.walkable.shape)
        self.goal, self.route = goal, Route(dungeon.walkable & seen, [goal])

    @property
    def is_possible(self) -> bool:
        dungeon = self._dungeon
        known = (dungeon.level.is_open(self.goal) and dungeon.floor.has_seen(self.goal)) and can_march(
            dungeon
        )
        return known and self.route.steps_from(self._walker.cell) != UNREACHABLE

    def decide(self) -> Command | None:
        """None once the party is there, or something has come into sight."""
        dungeon, hero = self._dungeon, self._dungeon.current
        if not (self.is_possible and self._walker.standing) or self._has_arrived():
            return None
        if self._in_view() - self._sights:
            return None
        if dungeon.floor.turn.phase == "roll":
            return RollDie(hero.id)
        if dungeon.floor.turn.phase == "act":
            return EndTurn(hero.id)
        return Walk(hero.id, min(walks_of_hero(dungeon), key=self._remoteness))

    def _has_arrived(self) -> bool:
        dungeon = self._dungeon
        taken = self.goal in dungeon.wells or any(piece.cell == self.goal for piece in dungeon.floor.monsters)
        return self.route.steps_from(self._walker.cell) <= int(taken)

    def _remoteness(self, cell: Cell) -> float:
        dungeon, steps = self._dungeon, self.route.steps_from(cell)
        if dungeon.current is self._walker:
            return steps + 2 * (cell in dungeon.shop_cells and self.goal not in dungeon.shop_cells)
        # The others leave the goal free, and do not run on ahead into what nobody has seen.
        return abs(steps - max(self.route.steps_from(self._walker.cell) - 1, 1.6)) + 2 * (
            cell in dungeon.shop_cells
        )

    def _in_view(self) -> set[int | Cell]:
        dungeon = self._dungeon
        monsters = {piece.id for piece in forecast.pieces_in_view(dungeon)}
        pickups = {
            each.id
            for each in dungeon.floor.pickups
            if self.minds_pickups and dungeon.floor.has_seen(each.cell)
        }
        places = (*dungeon.wells, *dungeon.portals, *dungeon.level.cells_of("shop"))
        return {*monsters, *pickups, *filter(dungeon.floor.has_seen, places)}


class Exploration(March):
    """A march that chooses its own goals: what lies about, what is unseen, and in the end the portal."""

    minds_pickups = False

    def __init__(self, dungeon: TabletopDungeon) -> None:
        super().__init__(dungeon, dungeon.current.cell)
        self._agenda = Agenda(dungeon, lambda _hero, _well: False, _PATIENCE)

    def decide(self) -> Command | None:
        if plan := self._agenda.current():
            errand = plan[0]
            if errand.purpose == "shop" and any(map(self._dungeon.in_shop, self._dungeon.party.standing)):
                return None
            if self._walker.id not in errand.heroes:
                self._walker = self._dungeon.party.heroes[errand.heroes[0]]
            if errand.cell != self.goal:
                self._head_for(errand.cell)
        return super().decide() if plan else None

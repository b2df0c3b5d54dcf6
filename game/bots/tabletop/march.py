"""Marching the party through empty corridors, with ordinary rolls and walks."""

import numpy as np

from game.bots.agenda import Agenda
from game.level.model import Cell
from game.level.paths import UNREACHABLE
from game.level.trail import Trail
from game.rules.core.messages import Command
from game.rules.tabletop import EndTurn, RollDie, TabletopDungeon, Walk, outlook
from game.rules.tabletop.moves import walks_of_hero

_PATIENCE = 400


def can_march(table: TabletopDungeon) -> bool:
    return not outlook.in_a_fight(table) and not any(piece.alert for piece in table.floor.monsters)


class March:
    """The hero whose turn it is goes to the goal, and the others keep up."""

    minds_pickups = True

    def __init__(self, table: TabletopDungeon, goal: Cell) -> None:
        self._table, self._walker = table, table.current
        self._sights = self._in_view()
        self._head_for(goal)

    def _head_for(self, goal: Cell) -> None:
        table = self._table
        seen = np.frombuffer(table.floor.seen, np.bool_).reshape(table.walkable.shape)
        self.goal, self.trail = goal, Trail(table.walkable & seen, [goal])

    @property
    def is_possible(self) -> bool:
        table = self._table
        known = (table.level.is_open(self.goal) and table.floor.has_seen(self.goal)) and can_march(table)
        return known and self.trail.steps_from(self._walker.cell) != UNREACHABLE

    def decide(self) -> Command | None:
        """None once the party is there, or something has come into sight."""
        table, hero = self._table, self._table.current
        if not (self.is_possible and self._walker.standing) or self._has_arrived():
            return None
        if self._in_view() - self._sights:
            return None
        if table.floor.turn.phase == "roll":
            return RollDie(hero.id)
        if table.floor.turn.phase == "act":
            return EndTurn(hero.id)
        return Walk(hero.id, min(walks_of_hero(table), key=self._remoteness))

    def _has_arrived(self) -> bool:
        table = self._table
        taken = self.goal in table.wells or any(piece.cell == self.goal for piece in table.floor.monsters)
        return self.trail.steps_from(self._walker.cell) <= int(taken)

    def _remoteness(self, cell: Cell) -> float:
        table, steps = self._table, self.trail.steps_from(cell)
        if table.current is self._walker:
            return steps + 2 * (cell in table.shop_cells and self.goal not in table.shop_cells)
        # The others leave the goal free, and do not run on ahead into what nobody has seen.
        return abs(steps - max(self.trail.steps_from(self._walker.cell) - 1, 1.6)) + 2 * (
            cell in table.shop_cells
        )

    def _in_view(self) -> set[int | Cell]:
        table = self._table
        monsters = {piece.id for piece in outlook.pieces_in_view(table)}
        pickups = {
            each.id for each in table.floor.pickups if self.minds_pickups and table.floor.has_seen(each.cell)
        }
        places = (*table.wells, *table.portals, *table.level.cells_of("shop"))
        return {*monsters, *pickups, *filter(table.floor.has_seen, places)}


class Exploration(March):
    """A march that chooses its own goals: what lies about, what is unseen, and in the end the portal."""

    minds_pickups = False

    def __init__(self, table: TabletopDungeon) -> None:
        super().__init__(table, table.current.cell)
        self._agenda = Agenda(table, lambda _hero, _well: False, _PATIENCE)

    def decide(self) -> Command | None:
        if plan := self._agenda.current():
            errand = plan[0]
            if errand.purpose == "shop" and any(map(self._table.in_shop, self._table.party.standing)):
                return None
            if self._walker.id not in errand.heroes:
                self._walker = self._table.party.heroes[errand.heroes[0]]
            if errand.cell != self.goal:
                self._head_for(errand.cell)
        return super().decide() if plan else None

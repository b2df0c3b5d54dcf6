"""Marching the party through empty corridors, with ordinary rolls and walks."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Route, without
from game.rules.core.cells import view_of
from game.rules.core.commands import Command
from game.rules.core.state import Hero
from game.rules.tabletop import EndTurn, RollDie, TabletopDungeon, Walk, forecast
from game.rules.tabletop.moves import walks_of_hero

Halt = Literal["arrived", "enemy", "ambush", "powerup", "sight", "hurt", "explored"]

# A hero with no more than this share of their health does not lead the way into the unknown.
_WEAK = 0.4
_FOLLOWING_RADIUS = 40


def can_march(dungeon: TabletopDungeon) -> bool:
    return not forecast.in_a_fight(dungeon) and not any(piece.alert for piece in dungeon.floor.monsters)


class March:
    """The hero whose turn it is goes to the goal, and the others keep behind.

    Nobody begins a fight on the way, or takes a power-up that is not the goal.
    """

    def __init__(self, dungeon: TabletopDungeon, goal: Cell) -> None:
        self._dungeon, self._walker = dungeon, dungeon.current
        self.goal: Cell | None = goal
        self._known_foes = {piece.id for piece in forecast.pieces_in_view(dungeon)}
        self._known_sights = self._sights()
        self.route = self._route_to([goal])
        self.halt: Halt | None = None
        """Why it has ended."""

    @property
    def is_possible(self) -> bool:
        return self.route.steps_from(self._walker.cell) != UNREACHABLE

    def decide(self) -> Command | None:
        """None once the party is there, or the players have something to decide."""
        self.halt = self._news() or self._obstacle()
        if self.halt:
            return None
        hero, phase = self._dungeon.current, self._dungeon.floor.turn.phase
        if phase == "walk":
            return Walk(hero.id, self._best_walk())
        return RollDie(hero.id) if phase == "roll" else EndTurn(hero.id)

    def _news(self) -> Halt | None:
        dungeon = self._dungeon
        if not can_march(dungeon) or self._shows_a_new_foe(dungeon.visible):
            return "enemy"
        if not self._walker.standing:
            return "hurt"
        fresh = self._sights() - self._known_sights
        return "powerup" if fresh & self._powerups() else "sight" if fresh else None

    def _obstacle(self) -> Halt | None:
        dungeon = self._dungeon
        taken = {*dungeon.wells, *(hero.cell for hero in dungeon.party.standing)}
        ahead = next((cell for cell in self.route.path_from(self._walker.cell) if cell not in taken), None)
        if ahead is None:
            return "arrived"
        if dungeon.current is not self._walker:
            return None
        if ahead in self._powerups() - {self.goal}:
            return "powerup"
        held = any(piece.cell == ahead for piece in dungeon.floor.monsters)
        return "ambush" if held or forecast.targets_from(dungeon, ahead) else None

    def _best_walk(self) -> Cell:
        """It ends where a foe first comes into sight, as it would if it were taken step by step."""
        dungeon, hero, walker, to_goal = self._dungeon, self._dungeon.current, self._walker, self.route
        walks, shunned = walks_of_hero(dungeon), self._powerups()
        if hero is walker:
            ends = sorted(walks, key=to_goal.steps_from)
            shunned -= {self.goal}
        else:
            to_walker = Route(dungeon.walkable, [walker.cell], _FOLLOWING_RADIUS)

            def remoteness(cell: Cell) -> tuple[int, int]:
                in_front = to_goal.steps_from(cell) < to_goal.steps_from(walker.cell)
                misplaced = in_front or cell in dungeon.shop_cells
                return to_walker.steps_from(cell) + 4 * misplaced, to_goal.steps_from(cell)

            ends = sorted(walks, key=remoteness)
        safe = (
            end
            for end in ends
            if shunned.isdisjoint(walks[end])
            and not forecast.targets_from(dungeon, end)
            and not any(self._shows_a_new_foe(view_of(dungeon, cell)) for cell in walks[end][:-1])
        )
        return next(safe, hero.cell)

    def _route_to(self, goals: Sequence[Cell]) -> Route:
        """Over seen cells, and round the shop and the power-ups if there is such a way."""
        known = self._dungeon.walkable & self._seen()
        detour = Route(without(known, self._powerups() | self._dungeon.shop_cells), goals)
        return detour if detour.steps_from(self._walker.cell) != UNREACHABLE else Route(known, goals)

    def _shows_a_new_foe(self, view: set[Cell]) -> bool:
        return any(
            each.cell in view and each.id not in self._known_foes for each in self._dungeon.floor.monsters
        )

    def _sights(self) -> set[Cell]:
        """Where the party has seen something that is worth a stop."""
        dungeon = self._dungeon
        finds = (each.cell for each in dungeon.floor.pickups if each.goods in ("item", "powerup"))
        places = (*dungeon.wells, *dungeon.portals, *dungeon.level.cells_of("shop"))
        return set(filter(dungeon.floor.has_seen, (*finds, *places)))

    def _powerups(self) -> set[Cell]:
        return {each.cell for each in self._dungeon.floor.pickups if each.goods == "powerup"}

    def _seen(self) -> Mask:
        return np.frombuffer(self._dungeon.floor.seen, np.bool_).reshape(self._dungeon.walkable.shape)


class Exploration(March):
    """A march that chooses its own goals. It does not set out with an enemy in sight."""

    def __init__(self, dungeon: TabletopDungeon) -> None:
        super().__init__(dungeon, dungeon.current.cell)
        self.goal, self._known_foes = None, set()

    def _obstacle(self) -> Halt | None:
        if self._is_weak(self._walker):
            fit = [hero for hero in self._dungeon.party.standing if not self._is_weak(hero)]
            if not fit:
                return "hurt"
            self._walker = max(fit, key=lambda hero: hero.health)
        for goals in filter(None, self._goals()):
            self.route = self._route_to(goals)
            if self.is_possible:
                return super()._obstacle()
        return "explored"

    def _is_weak(self, hero: Hero) -> bool:
        return hero.health + hero.temporary_health <= _WEAK * self._dungeon.stats(hero).health

    def _goals(self) -> Iterator[list[Cell]]:
        """The most wanted first. Unseen parts of the shop matter only if the way on leads through them."""
        dungeon, floor = self._dungeon, self._dungeon.floor
        loot = (each.cell for each in floor.pickups if each.goods in ("coins", "potion", "elixir"))
        yield [cell for cell in loot if floor.has_seen(cell) and cell != self._walker.cell]
        yield [cell for cell in dungeon.portals if floor.portal_open and floor.has_seen(cell)]
        unseen = dungeon.walkable & ~self._seen()
        yield self._seen_beside(without(unseen, dungeon.shop_cells))
        yield [piece.cell for piece in floor.monsters if piece.boss and floor.has_seen(piece.cell)]
        yield self._seen_beside(unseen)

    def _seen_beside(self, cells: Mask) -> list[Cell]:
        padded = np.pad(cells, 1)
        beside = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
        return [(x, y) for y, x in np.argwhere(beside & self._dungeon.walkable & self._seen()).tolist()]

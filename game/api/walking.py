"""This module walks one hero to a cell by giving the commands that a player would give."""

from collections.abc import Iterator
from typing import Any

import msgspec

from game.autowalk.walkable import first_route
from game.campaign import DungeonGame
from game.host import Host
from game.level.masks import contains, with_cells, without
from game.level.model import Cell, Mask, neighbours, steps_apart
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.action import FULL, STEPS_A_SECOND, ActionDungeon, Steer, Tick
from game.rules.action.commands import Accompany
from game.rules.core.commands import Command
from game.rules.core.events import Refused
from game.rules.core.features import opens_to_a_push
from game.rules.core.known_floor import hazard_cells
from game.rules.core.people import feature_on
from game.rules.core.state import MAX_HEROES, Hero, middle
from game.rules.tabletop import EndTurn, Pass, RollDie, TabletopDungeon, Walk, situation
from game.rules.tabletop.events import Walked
from game.rules.tabletop.moves import walks_of_hero

# A move is one turn in Tabletop, and at most half a second in Action.
_TICKS_A_MOVE = STEPS_A_SECOND // 2
# A walk gives up after this many moves in a row that reach no new cell. So every walk ends.
_MOST_IDLE_MOVES = 20
# In Action a walk ends this near to the middle of its last cell.
_NEAR_ENOUGH = 0.15


class WalkError(Exception):
    """A hero cannot get to a cell. The message says why, and `events` holds what happened on the way."""

    def __init__(self, message: str, events: list[dict[str, Any]] | None = None) -> None:
        super().__init__(message)
        self.events = events or []


class Walker:
    """A walker takes one hero to one cell. It plans anew after every move, since the floor may change."""

    def __init__(self, host: Host, game: DungeonGame, hero: Hero, goal: Cell) -> None:
        self._host, self._dungeon, self._hero, self._cell = host, game.dungeon, hero, goal
        self._monster = next((each for each in game.dungeon.floor.monsters if each.cell == goal), None)
        self._has_entered_goal = False
        self._events: list[dict[str, Any]] = []

    def walk(self) -> list[dict[str, Any]]:
        """Walk all the way, and return the events. Raises `WalkError`."""
        dungeon, hero = self._dungeon, self._hero
        if not contains(dungeon.walkable.shape, self._cell):
            raise self._error(f"the map has only {dungeon.level.width} by {dungeon.level.height} cells")
        if isinstance(dungeon, TabletopDungeon):
            for path in self._paths():
                self._take_turn(dungeon, path)
            if hero.standing:
                self._wait_for_turn(dungeon)
            return self._events
        self._check_able()
        stance = dungeon.floor.stances[hero.id]
        seat = Accompany(hero.id, stance.follows, stance.desk)
        # Heroes who share a screen cannot move far apart, so the walker has a screen of their own meanwhile.
        self._give(Accompany(hero.id, False, MAX_HEROES - 1))
        try:
            for path in self._paths():
                self._steer_into(dungeon, path[0])
            self._steer_to_middle()
        finally:
            self._give(Steer(hero.id, 0, 0))
            self._give(seat)
        return self._events

    @property
    def _goal(self) -> Cell:
        """Return the cell to walk to. A walk to a monster's cell follows that monster."""
        return self._monster.cell if self._monster else self._cell

    @property
    def _can_act(self) -> bool:
        return self._hero.standing and self._dungeon.floor.exit is None

    def _give(self, command: Command) -> bool:
        """Give a command, keep its events, and return whether it was accepted."""
        events = self._host.apply(command)
        if events and isinstance(events[0], Refused):
            return False
        self._events += map(msgspec.to_builtins, events)
        # A trap on the goal may throw the hero off it at once.
        self._has_entered_goal |= any(
            isinstance(each, Walked) and each.actor.id == self._hero.id and each.path[-1] == self._goal
            for each in events
        )
        return True

    def _paths(self) -> Iterator[list[Cell]]:
        """Yield the rest of the way before each move, until the hero has arrived."""
        visited, idle_moves = set[Cell](), 0
        while not self._has_entered_goal:
            self._check_able()
            if not (path := self._plan()):
                return
            idle_moves = idle_moves + 1 if self._hero.cell in visited else 0
            if idle_moves > _MOST_IDLE_MOVES:
                statuses = ", ".join(self._hero.statuses) or "none"
                raise self._error(f"they get no further than {self._hero.cell} (statuses: {statuses})")
            visited.add(self._hero.cell)
            yield path

    def _check_able(self) -> None:
        if not self._hero.standing:
            raise self._error(f"they have fallen at {self._hero.cell}")
        if not self._can_act:
            raise self._error("the party has left the floor")

    def _plan(self) -> list[Cell]:
        """Return a shortest path, which avoids hazards and figures if it can, or [] on arrival."""
        dungeon, start, goal = self._dungeon, self._hero.cell, self._goal
        doors = [cell for cell in dungeon.features if opens_to_a_push(dungeon, cell)]
        monsters = [each.cell for each in dungeon.floor.monsters]
        passable = with_cells(dungeon.walkable, [*doors, start])
        clear = with_cells(without(passable, monsters), [start])
        allies = {each.cell for each in dungeon.party.standing} - {start}

        def is_free(cell: Cell) -> bool:
            return _holds(clear, cell) and cell not in allies

        ends = [goal] if is_free(goal) else list(filter(is_free, neighbours(goal)))
        if start in ends:
            return []
        hazards = hazard_cells(dungeon) - {start, goal}
        masks = [without(clear, hazards | allies), without(clear, hazards), clear, passable]
        if not ends or (route := first_route(masks, ends, start)).steps_from(start) == UNREACHABLE:
            raise self._error(self._obstacle(passable))
        path = route.path_from(start)
        # A monster further on may still step aside, so the walk goes on until it meets one.
        if monster := next((each for each in dungeon.floor.monsters if each.cell == path[0]), None):
            raise self._error(f"the {monster.kind} at {monster.cell} is in the way")
        return path

    def _obstacle(self, passable: Mask) -> str:
        """Say what bars the way that has the fewest obstacles."""
        dungeon = self._dungeon
        costs = (~dungeon.level.solid * 100 - passable * 99).astype("int8")
        path = Route(costs, [self._goal]).path_from(self._hero.cell)
        if not path:
            return "walls close it off"
        cell = next((cell for cell in path[:-1] if not _holds(passable, cell)), None)
        if cell is None:
            return "others stand on every cell beside it"
        if not (feature := feature_on(dungeon, cell)):
            return f"the well at {cell} is in the way"
        locks = (("key", feature.marker.key), ("switch", feature.marker.switch))
        needs = " and ".join(f"the {what} “{name}”" for what, name in locks if name)
        is_locked = needs and feature.state == "closed"
        return f"the {feature.role} at {cell} " + (f"needs {needs}" if is_locked else "is in the way")

    def _error(self, reason: str) -> WalkError:
        return WalkError(f"The {self._hero.kind} cannot walk to {self._cell}: {reason}.", self._events)

    def _take_turn(self, dungeon: TabletopDungeon, path: list[Cell]) -> None:
        """Roll and walk along a path. The last walk keeps the turn, so that the hero can act there."""
        hero = self._hero
        if dungeon.current is hero and dungeon.floor.turn.phase == "act":
            self._give(EndTurn(hero.id))
        elif dungeon.current is not hero:
            self._wait_for_turn(dungeon)
        else:
            self._give(RollDie(hero.id))
            walks = walks_of_hero(dungeon)
            end = next((cell for cell in reversed(path) if cell in walks), hero.cell)
            self._give(Walk(hero.id, end, keeps_turn=end == path[-1]))

    def _wait_for_turn(self, dungeon: TabletopDungeon) -> None:
        """End the turns of the other heroes, who stay where they are."""
        for _turn in range(2 * MAX_HEROES):
            other = dungeon.current
            if other is self._hero or not self._can_act:
                return
            if situation.in_a_fight(dungeon):
                break
            if not self._give(Pass(other.id)):
                self._give(RollDie(other.id))
                self._give(EndTurn(other.id))
        raise self._error(f"the {dungeon.current.kind} has the turn, and must finish a fight first")

    def _steer_into(self, dungeon: ActionDungeon, cell: Cell) -> None:
        hero, start = self._hero, self._hero.cell
        for _tick in range(_TICKS_A_MOVE):
            self._tick_toward(cell)
            if hero.cell != start or not self._can_act:
                break
        # A trap on the goal may throw the hero off it in the very tick in which they enter.
        was_thrown = steps_apart(hero.cell, start) > 1 and cell in hazard_cells(dungeon)
        self._has_entered_goal = cell == self._goal and (hero.cell == cell or was_thrown)

    def _steer_to_middle(self) -> None:
        hero, cell = self._hero, self._hero.cell
        for _tick in range(_TICKS_A_MOVE):
            if not self._can_act or hero.cell != cell or hero.distance_to(middle(cell)) <= _NEAR_ENOUGH:
                return
            self._tick_toward(cell)

    def _tick_toward(self, cell: Cell) -> None:
        hero, (x, y) = self._hero, middle(cell)
        scale = FULL / (hero.distance_to((x, y)) or 1)
        self._give(Steer(hero.id, round((x - hero.x) * scale), round((y - hero.y) * scale)))
        self._give(Tick())


def _holds(mask: Mask, cell: Cell) -> bool:
    return contains(mask.shape, cell) and bool(mask[cell[1], cell[0]])

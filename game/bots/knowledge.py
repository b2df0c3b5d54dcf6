"""What a bot may know: the cells that the party has seen, and the monsters that it sees now."""

from functools import lru_cache
from typing import TypeVar

import numpy as np

from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.dungeon import AnyDungeon, Dungeon
from game.rules.core.state import Floor, Monster

M = TypeVar("M", bound=Monster)
_ROUTES_REMEMBERED = 32


def monsters_in_sight(dungeon: Dungeon[Floor[M]]) -> list[M]:
    return list(filter(dungeon.is_in_view, dungeon.floor.monsters))


def seen_cells(dungeon: AnyDungeon) -> Mask:
    return np.frombuffer(dungeon.floor.seen, np.bool_).reshape(dungeon.walkable.shape)


def known_ways(dungeon: AnyDungeon) -> Mask:
    return dungeon.walkable & seen_cells(dungeon)


class Routes:
    """Ways over known cells, remembered until more is seen or a cell changes."""

    def __init__(self, dungeon: AnyDungeon, radius: int) -> None:
        self._dungeon, self._radius = dungeon, radius
        self._find = lru_cache(_ROUTES_REMEMBERED)(self._find_afresh)

    def between(self, start: Cell, end: Cell) -> Route:
        """Where no way is known, it hopes that what it has not seen is open."""
        known = self._find(end, False, self._dungeon.revision)
        return (
            known if known.steps_from(start) != UNREACHABLE else self._find(end, True, self._dungeon.revision)
        )

    def _find_afresh(self, cell: Cell, hopeful: bool, _revision: int) -> Route:
        ways = known_ways(self._dungeon)
        return Route(ways | ~seen_cells(self._dungeon) if hopeful else ways, [cell], self._radius)

"""A building is a block of wall, such as a house, that is seen whole once any part of it is seen."""

import numpy as np
from numpy.typing import NDArray

from game.level.masks import beside, grown, with_cells, without_slivers
from game.level.model import Cell, Level, Mask
from game.level.pathfinding import region_labels

# A larger mass is the rock round a dungeon's rooms, and its far side would give those away.
_LONGEST_SIDE = 24


class Buildings:
    def __init__(self, level: Level) -> None:
        numbers = _numbered(level)
        self.numbers = numbers.astype(np.min_scalar_type(numbers.max()))
        """The cells of each building share a number, and every other cell has 0."""
        self._cells = np.flatnonzero(self.numbers)
        self._count = int(self.numbers.max()) + 1

    def seen_among(self, seen: bytearray) -> Mask:
        """Return, for each number, whether the party has seen a part of that building."""
        is_seen = np.frombuffer(seen, np.bool_)[self._cells]
        return self._flags(self.numbers.ravel()[self._cells[is_seen]])

    def in_sight(self, visible: set[Cell]) -> Mask:
        """Return, for each number, whether a part of that building is in sight."""
        columns, rows = np.array(list(visible), np.intp).reshape(-1, 2).T
        return self._flags(self.numbers[rows, columns])

    def _flags(self, numbers: NDArray[np.integer]) -> Mask:
        flags = np.zeros(self._count, np.bool_)
        flags[numbers] = True
        flags[0] = False
        return flags


def _numbered(level: Level) -> NDArray[np.intp]:
    walls = level.solid & ~level.low
    # A thin wall does not count, or a maze would show its plan. A chimney or a porch on a thick one does.
    numbers = region_labels(walls & grown(without_slivers(walls, 2), 1))
    rows, columns = np.nonzero(numbers)
    is_building = np.ones(numbers.max() + 1, np.bool_)
    for places, side_of_map in ((rows, level.height), (columns, level.width)):
        first, last = np.full(len(is_building), side_of_map), np.zeros(len(is_building), np.intp)
        np.minimum.at(first, numbers[rows, columns], places)
        np.maximum.at(last, numbers[rows, columns], places)
        is_building &= last - first + 1 <= min(_LONGEST_SIDE, side_of_map - 1)
    # A secret room would show as a hole in the roof.
    secret_doors = with_cells(np.zeros_like(walls), [each.cell for each in level.markers if each.secret])
    is_building[numbers[beside(secret_doors)]] = False
    numbers *= is_building[numbers]
    # The gap for a door in a building's front belongs to it too.
    left, middle, right = numbers[:, :-2], numbers[:, 1:-1], numbers[:, 2:]
    np.copyto(middle, left.copy(), where=(left == right) & (middle == 0))
    return numbers

"""This module finds distances, paths and regions. Steps go in four directions, and arrays are [y, x]."""

from collections.abc import Iterable, Sequence

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.level.masks import contains, without
from game.level.model import DIRECTIONS, Cell, Level, Mask, neighbours

# A field holds the steps from each cell to the nearest goal.
Field = NDArray[np.int32]
# Costs say what it takes to enter each cell, and 0 forbids it. A mask can serve as costs.
Costs = NDArray[np.int8] | Mask

UNREACHABLE = int(np.iinfo(np.int32).max)


def walkable(level: Level) -> Mask:
    """Return a new mask of the cells that are open and hold no well."""
    return without(~level.solid, level.cells_of("well"))


class _Finder:
    """A finder makes fields of one shape. It is used again, as setting tcod up takes longer than a search."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._costs = np.zeros(shape, np.int8)
        graph = tcod.path.CustomGraph(shape)
        for step in DIRECTIONS:
            graph.add_edge(step, cost=self._costs)
        # `dijkstra2d` is simpler, but it never frees its heap: 4 KB a call, and 4 MB an Action floor.
        self._search = tcod.path.Pathfinder(graph)

    def distances(self, passable: Costs, goals: Iterable[Cell]) -> Field:
        self._costs[...] = passable
        self._search.distance.fill(UNREACHABLE)
        for x, y in goals:
            if contains(passable.shape, (x, y)):
                self._search.add_root((y, x))
        self._search.resolve()
        return self._search.distance.copy()


_MOST_CELLS_KEPT = 100 * 100
_MOST_FINDERS_KEPT = 16
_idle_finders: dict[tuple[int, ...], _Finder] = {}


def distances(passable: Costs, goals: Iterable[Cell]) -> Field:
    """Return the steps to the nearest goal, or `UNREACHABLE`.

    A goal, such as the well, need not be passable.
    """
    # A finder is taken out while it works, so that no other thread can use it.
    finder = _idle_finders.pop(passable.shape, None) or _Finder(passable.shape)
    field = finder.distances(passable, goals)
    if passable.size <= _MOST_CELLS_KEPT:
        if len(_idle_finders) >= _MOST_FINDERS_KEPT:
            _idle_finders.clear()
        _idle_finders[passable.shape] = finder
    return field


def path_down(field: Field, start: Cell) -> list[Cell]:
    """Return a shortest walk to a goal, without `start` and with the goal. It is empty if there is no way."""

    height, width = field.shape

    def steps_from(cell: Cell) -> int:
        x, y = cell
        return field.item(y, x) if 0 <= x < width and 0 <= y < height else UNREACHABLE

    path = []
    cell = start
    while steps_from(nearer := min(neighbours(cell), key=steps_from)) < steps_from(cell):
        path.append(cell := nearer)
    return path


def region(passable: Mask, *cells: Cell) -> Mask:
    """Return the cells that can be walked to from any of the given cells. A blocked cell leads nowhere."""
    labels = region_labels(passable)
    return passable & np.isin(labels, [labels[y, x] for x, y in cells if contains(passable.shape, (x, y))])


def largest_region(passable: Mask) -> Mask:
    """Return the region with the most cells, or the first of equals. It is empty if nothing is passable."""
    labels = region_labels(passable)
    sizes = np.bincount(labels[passable], minlength=1)
    return np.asarray(passable & (labels == sizes.argmax()))


def region_labels(passable: Mask) -> NDArray[np.intp]:
    """Return a number for each cell that is shared by its whole region, and 0 where it is not passable.

    A flood for each region would take minutes on a map of many small ones. This numbers the horizontal runs
    of cells, then merges all the runs that touch at once, in a few rounds.
    """
    begins_run = passable.copy()
    begins_run[:, 1:] &= ~passable[:, :-1]
    runs = np.cumsum(begins_run, dtype=np.intp).reshape(passable.shape) * passable
    touching = passable[:-1] & passable[1:] & (begins_run[:-1] | begins_run[1:])
    upper, lower = runs[:-1][touching], runs[1:][touching]
    roots = np.arange(np.count_nonzero(begins_run) + 1)
    while (apart := upper != lower).any():
        upper, lower = upper[apart], lower[apart]
        np.minimum.at(roots, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        upper, lower = roots[upper], roots[lower]
    return np.asarray(roots[runs])


_DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Route:
    def __init__(self, passable: Costs, goals: Sequence[Cell], radius: int | None = None) -> None:
        """Find the ways to the goals. A radius limits the search to the square around the first goal."""
        x, y = goals[0]
        self._left, self._top = (0, 0) if radius is None else (max(x - radius, 0), max(y - radius, 0))
        if radius is not None:
            passable = passable[self._top : y + radius + 1, self._left : x + radius + 1]
        self._field = distances(passable, [(x - self._left, y - self._top) for x, y in goals])
        self._height, self._width = passable.shape
        self._next: dict[Cell, Cell | None] = {}
        self._leads: dict[Cell, bool] = {}

    def steps_from(self, cell: Cell) -> int:
        x, y = cell[0] - self._left, cell[1] - self._top
        return self._field.item(y, x) if 0 <= x < self._width and 0 <= y < self._height else UNREACHABLE

    def leads_from(self, cell: Cell) -> bool:
        """Say whether a goal can be reached from a cell."""
        if cell not in self._leads:
            self._leads[cell] = self.steps_from(cell) != UNREACHABLE
        return self._leads[cell]

    def path_from(self, cell: Cell) -> list[Cell]:
        """Return a shortest walk in four directions, without the cell that it starts from."""
        path = path_down(self._field, (cell[0] - self._left, cell[1] - self._top))
        return [(x + self._left, y + self._top) for x, y in path]

    def next_from(self, cell: Cell) -> Cell | None:
        """Return the neighbour to head for, if any is nearer. It is diagonal only if that cuts no corner."""
        if cell not in self._next:
            x, y = cell
            steps = {(dx, dy): self.steps_from((x + dx, y + dy)) for dx, dy in DIRECTIONS}
            for dx, dy in _DIAGONALS:
                if max(steps[dx, 0], steps[0, dy]) < self.steps_from(cell):
                    steps[dx, dy] = self.steps_from((x + dx, y + dy))
            dx, dy = min(steps, key=steps.__getitem__)
            self._next[cell] = (x + dx, y + dy) if steps[dx, dy] < self.steps_from(cell) else None
        return self._next[cell]

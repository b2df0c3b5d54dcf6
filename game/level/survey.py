"""A survey measures a level's floor along the party's way, and tracks which cells are still free."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.level.masks import without
from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Field, distances, path_down


@dataclass
class Survey:
    """A survey holds what furnishing needs to know of each cell. Its arrays mean nothing outside `floor`."""

    floor: Mask
    """These cells can be reached from the start."""
    free: Mask
    """Nothing has been placed on these cells yet."""
    on_route: Mask
    """These cells form one shortest walk from the start to the goal."""
    from_start: Field
    detour: Field
    """Each cell lies this many steps off the nearest shortest walk."""
    progress: Field
    """Each cell's detour begins this many per cent along that walk."""

    def take(self, cells: Iterable[Cell]) -> None:
        self.free = without(self.free, cells)


def survey_floor(passable: Mask, from_start: Field, goal: Cell) -> Survey:
    """Measure a floor by the walk to a goal that can be reached from the start."""
    floor = from_start != UNREACHABLE
    route = [goal, *path_down(from_start, goal)]
    length = len(route) - 1
    outward = np.where(floor, from_start, 0)
    onward = np.where(floor, distances(passable, [goal]), length)
    detour = (outward + onward - length) // 2
    return Survey(
        floor=floor,
        free=without(floor, [route[-1], goal]),
        on_route=floor & ~without(floor, route),
        from_start=outward,
        detour=detour,
        progress=(outward - detour) * 100 // max(length, 1),
    )


def cheapest(cost: NDArray[np.integer], among: Mask) -> Cell | None:
    """Return the cell that costs least, or the first of equals in reading order, or None if there is none."""
    indices = np.flatnonzero(among)
    if not indices.size:
        return None
    y, x = divmod(int(indices[cost.ravel()[indices].argmin()]), among.shape[1])
    return x, y

"""This module works out which cells can be seen or shot at from a cell."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import tcod.constants
import tcod.map

from game.level.grid import SHOTS, SIGHT, Grid
from game.level.model import Cell, Mask


def cast_shadows(clear: Mask, row: int, column: int) -> Mask:
    return tcod.map.compute_fov(clear, (row, column), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)


def visible_from(
    grid: Grid, cell: Cell, radius: int, cast: Callable[[Mask, int, int], Mask] = cast_shadows
) -> set[Cell]:
    """Return the cells seen within a round radius, with the walls that bound them."""
    x, y = cell
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        return set()
    left, top = max(x - radius, 0), max(y - radius, 0)
    clear = grid.array[top : y + radius + 1, left : x + radius + 1] & SIGHT == 0
    rows, columns = np.nonzero(cast(clear, y - top, x - left))
    rows, columns = rows + top, columns + left
    # The circle is half a cell wider than the radius, or single cells would stick out at its four poles.
    near = (columns - x) ** 2 + (rows - y) ** 2 <= radius * (radius + 1)
    return set(zip(columns[near].tolist(), rows[near].tolist(), strict=True))


def in_line(grid: Grid, one: Cell, other: Cell, blockers: int = SHOTS) -> bool:
    """Return whether a straight line joins two cells. The answer is the same from either end.

    What stands on either end is no obstacle unless it is a wall, so a blast reaches the barrel beside it.
    """
    if not (grid.lets(SIGHT, one) and grid.lets(SIGHT, other)):
        return False
    return one == other or any(
        _is_clear(grid, cells_on_line(one, other, up), blockers) for up in (False, True)
    )


def cells_on_line(one: Cell, other: Cell, halves_up: bool = False) -> list[Cell]:
    """Return the cells nearest to a line.

    Where it runs exactly between two, `halves_up` says which to take.
    """
    (x, y), dx, dy = one, other[0] - one[0], other[1] - one[1]
    length = max(abs(dx), abs(dy))
    half = length if halves_up else length - 1
    return [
        (x + (2 * dx * step + half) // (2 * length), y + (2 * dy * step + half) // (2 * length))
        for step in range(length + 1)
    ]


def _is_clear(grid: Grid, line: list[Cell], blockers: int) -> bool:
    """Return whether a line crosses no obstacle, and squeezes between no two that meet at a corner."""
    return all(grid.lets(blockers, cell) for cell in line[1:-1]) and all(
        x == next_x or y == next_y or grid.lets(blockers, (x, next_y)) or grid.lets(blockers, (next_x, y))
        for (x, y), (next_x, next_y) in pairwise(line)
    )

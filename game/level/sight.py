"""This module works out which cells can be seen or shot at from a cell."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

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
    """Return the cells seen within a round radius, with the walls that bound them.

    The set is shared, so leave it as it is.
    """
    x, y = cell
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        return set()
    left, top = max(x - radius, 0), max(y - radius, 0)
    clear = grid.array[top : y + radius + 1, left : x + radius + 1] & SIGHT == 0
    return _seen_through(clear.tobytes(), clear.shape[1], cell, radius, cast)


# A floor forgets all its views whenever a cell changes, though most of them are as they were.
@lru_cache(256)
def _seen_through(
    surroundings: bytes, width: int, cell: Cell, radius: int, cast: Callable[[Mask, int, int], Mask]
) -> set[Cell]:
    """Return what is seen from a cell. `surroundings` is a mask of the clear cells around it."""
    x, y = cell
    left, top = max(x - radius, 0), max(y - radius, 0)
    clear = np.frombuffer(surroundings, np.bool_).reshape(-1, width)
    near = _disc(radius)[top - y + radius :, left - x + radius :][: clear.shape[0], : clear.shape[1]]
    rows, columns = (cast(clear, y - top, x - left) & near).nonzero()
    return set(zip((columns + left).tolist(), (rows + top).tolist(), strict=True))


@lru_cache(32)
def _disc(radius: int) -> Mask:
    """Return which cells of a square are within a radius of its middle."""
    squares = np.arange(-radius, radius + 1) ** 2
    # The circle is half a cell wider than the radius, or single cells would stick out at its four poles.
    return np.asarray(squares[:, np.newaxis] + squares <= radius * (radius + 1))


def in_line(grid: Grid, one: Cell, other: Cell, blockers: int = SHOTS) -> bool:
    """Return whether a straight line joins two cells. The answer is the same from either end.

    What stands on either end is no obstacle unless it is a wall, so a blast reaches the barrel beside it.
    """
    if not (grid.lets(SIGHT, one) and grid.lets(SIGHT, other)):
        return False
    start = grid.index(one)
    for line in _lines_to(other[0] - one[0], other[1] - one[1], grid.width):
        if _is_clear(grid.flags, start, line, blockers):
            return True
    return False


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


class _Line(NamedTuple):
    """These cells decide whether a line is clear. They are offsets from its first cell's index."""

    crossed: list[int]
    passed_between: list[tuple[int, int]]
    """These are the two cells beside each diagonal step."""


@lru_cache(4096)
def _lines_to(dx: int, dy: int, width: int) -> list[_Line]:
    """Return the one or two lines that span an offset, on a grid of some width."""
    if dx == dy == 0:
        return [_Line([], [])]
    return [
        _Line(
            [y * width + x for x, y in cells[1:-1]],
            [
                (next_y * width + x, y * width + next_x)
                for (x, y), (next_x, next_y) in pairwise(cells)
                if x != next_x and y != next_y
            ],
        )
        for cells in dict.fromkeys(tuple(cells_on_line((0, 0), (dx, dy), up)) for up in (False, True))
    ]


def _is_clear(flags: bytearray, start: int, line: _Line, blockers: int) -> bool:
    """Return whether a line crosses no obstacle, and squeezes between no two that meet at a corner."""
    for offset in line.crossed:
        if flags[start + offset] & blockers:
            return False
    for one, other in line.passed_between:
        if flags[start + one] & blockers and flags[start + other] & blockers:
            return False
    return True

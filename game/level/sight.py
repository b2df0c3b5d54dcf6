"""What can be seen from where. Only walls block sight."""

from itertools import pairwise

import numpy as np
import tcod.constants
import tcod.map

from game.level.model import Cell, Level


def visible_from(level: Level, cell: Cell, radius: int) -> set[Cell]:
    """The cells seen within a round radius, with the walls that bound them."""
    x, y = cell
    if not (0 <= x < level.width and 0 <= y < level.height):
        return set()
    left, top = max(x - radius, 0), max(y - radius, 0)
    clear = ~level.solid[top : y + radius + 1, left : x + radius + 1]
    seen = tcod.map.compute_fov(clear, (y - top, x - left), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    rows, columns = np.nonzero(seen)
    rows, columns = rows + top, columns + left
    # Half a cell more than the radius, or single cells would stick out at the circle's four poles.
    near = (columns - x) ** 2 + (rows - y) ** 2 <= radius * (radius + 1)
    return set(zip(columns[near].tolist(), rows[near].tolist(), strict=True))


def in_sight(level: Level, one: Cell, other: Cell) -> bool:
    """Whether a straight line joins two open cells. The answer is the same from either end."""
    if one == other:
        return level.is_open(one)
    return any(_is_clear(level, _line(one, other, halves_up)) for halves_up in (False, True))


def _line(one: Cell, other: Cell, halves_up: bool) -> list[Cell]:
    """The cells nearest to a line. Where it runs exactly between two, `halves_up` says which to take."""
    (x, y), dx, dy = one, other[0] - one[0], other[1] - one[1]
    length = max(abs(dx), abs(dy))
    half = length if halves_up else length - 1
    return [
        (x + (2 * dx * step + half) // (2 * length), y + (2 * dy * step + half) // (2 * length))
        for step in range(length + 1)
    ]


def _is_clear(level: Level, line: list[Cell]) -> bool:
    """Whether a line crosses no wall, and squeezes between no two walls that meet at a corner."""
    return all(map(level.is_open, line)) and all(
        level.is_open((x, next_y)) or level.is_open((next_x, y))
        for (x, y), (next_x, next_y) in pairwise(line)
    )

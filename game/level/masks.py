"""These functions work on whole masks of cells at once. A cell beyond the edge counts as not set."""

from collections.abc import Iterable
from functools import reduce
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from game.level.model import DIRECTIONS, Cell, Mask


def with_cells(mask: Mask, cells: Iterable[Cell], value: bool = True) -> Mask:
    """Return a copy of a mask with some cells set."""
    changed = mask.copy()
    for x, y in cells:
        if contains(mask.shape, (x, y)):
            changed[y, x] = value
    return changed


def without(mask: Mask, cells: Iterable[Cell]) -> Mask:
    return with_cells(mask, cells, False)


def cells_in(mask: Mask) -> list[Cell]:
    """Return a mask's cells in reading order."""
    rows, columns = mask.nonzero()
    return list(zip(columns.tolist(), rows.tolist(), strict=True))


def contains(shape: tuple[int, ...], cell: Cell) -> bool:
    return 0 <= cell[0] < shape[1] and 0 <= cell[1] < shape[0]


def square(centre: Cell, radius: int) -> list[Cell]:
    """Return the cells of a square, in reading order."""
    columns = range(centre[0] - radius, centre[0] + radius + 1)
    return [(x, y) for y in range(centre[1] - radius, centre[1] + radius + 1) for x in columns]


def shifted(mask: Mask, offsets: Iterable[Cell]) -> list[Mask]:
    """Return one mask for each offset, which says whether the cell at that offset is set."""
    offsets = list(offsets)
    margin = max(abs(part) for offset in offsets for part in offset)
    height, width = mask.shape
    # `np.pad` takes ten times as long on a mask of a floor's size.
    padded = np.zeros((height + 2 * margin, width + 2 * margin), mask.dtype)
    padded[margin : margin + height, margin : margin + width] = mask
    return [
        padded[margin + dy : margin + dy + height, margin + dx : margin + dx + width] for dx, dy in offsets
    ]


def count_around(mask: Mask, offsets: Iterable[Cell]) -> NDArray[np.uint8]:
    """Return how many of the cells at these offsets are set."""
    total = np.zeros(mask.shape, np.uint8)
    for layer in shifted(mask, offsets):
        total += layer
    return total


def beside(mask: Mask) -> Mask:
    """Return the cells that are one step from any of a mask's."""
    return reduce(np.logical_or, shifted(mask, DIRECTIONS))


def shrunk(mask: Mask, radius: int) -> Mask:
    """Return the centres of the squares that lie wholly inside a mask."""
    return reduce(np.logical_and, shifted(mask, square((0, 0), radius)))


def grown(mask: Mask, radius: int) -> Mask:
    """Return a mask with a square around each of its cells."""
    side = range(-radius, radius + 1)
    widened = reduce(np.logical_or, shifted(mask, [(dx, 0) for dx in side]))
    return reduce(np.logical_or, shifted(widened, [(0, dy) for dy in side]))


def without_slivers(mask: Mask, width: int) -> Mask:
    """Return a mask without the parts that are narrower than a width."""
    block = list(product(range(width), range(width)))
    corners = reduce(np.logical_and, shifted(mask, block))
    return reduce(np.logical_or, shifted(corners, [(-dx, -dy) for dx, dy in block]))


def can_block(passable: Mask, radius: int) -> Mask:
    """Return the centres of the passable squares that could be filled in without cutting anything off.

    That is sure when the passable cells round the square form one arc: any way through can follow it.
    """
    edge = radius + 1
    side = range(-edge, edge)
    clockwise = [(i, -edge) for i in side] + [(edge, i) for i in side]
    ring = shifted(passable, clockwise + [(-dx, -dy) for dx, dy in clockwise])
    arcs = np.zeros(passable.shape, np.uint8)
    for before, after in pairwise([*ring, ring[0]]):
        arcs += after & ~before
    return np.asarray(shrunk(passable, radius) & (arcs <= 1))

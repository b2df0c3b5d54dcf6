"""Questions about the surroundings of every cell at once. Beyond the edge, nothing is set."""

from collections.abc import Iterable
from functools import reduce
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from game.level.model import Cell, Mask


def square(centre: Cell, radius: int) -> list[Cell]:
    """The cells of a square, in reading order."""
    span = range(-radius, radius + 1)
    return [(centre[0] + dx, centre[1] + dy) for dy, dx in product(span, span)]


def shifted(mask: Mask, offsets: Iterable[Cell]) -> list[Mask]:
    """For each offset, a mask that says whether the cell at that offset is set."""
    offsets = list(offsets)
    margin = max(abs(part) for offset in offsets for part in offset)
    height, width = mask.shape
    padded = np.pad(mask, margin)
    return [padded[margin + dy :, margin + dx :][:height, :width] for dx, dy in offsets]


def count_around(mask: Mask, offsets: Iterable[Cell]) -> NDArray[np.uint8]:
    """How many of the cells at these offsets are set."""
    total = np.zeros(mask.shape, np.uint8)
    for layer in shifted(mask, offsets):
        total += layer
    return total


def shrunk(mask: Mask, radius: int) -> Mask:
    """The centres of the squares that lie wholly inside a mask."""
    return reduce(np.logical_and, shifted(mask, square((0, 0), radius)))


def grown(mask: Mask, radius: int) -> Mask:
    """A mask with a square around each of its cells."""
    return reduce(np.logical_or, shifted(mask, square((0, 0), radius)))


def without_slivers(mask: Mask, width: int) -> Mask:
    """A mask without the parts that are narrower than a width."""
    block = list(product(range(width), range(width)))
    corners = reduce(np.logical_and, shifted(mask, block))
    return reduce(np.logical_or, shifted(corners, [(-dx, -dy) for dx, dy in block]))


def can_block(passable: Mask, radius: int) -> Mask:
    """The centres of the passable squares that could be filled in without cutting anything off.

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

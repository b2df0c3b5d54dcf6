"""Rectangles of cells, and the shapes that are dug in them."""

from typing import NamedTuple

import numpy as np

from game.level.model import Cell, Mask


class Rect(NamedTuple):
    """All four edges are included."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Cell:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def slices(self) -> tuple[slice, slice]:
        """The index of these cells in a mask."""
        return slice(max(self.top, 0), self.bottom + 1), slice(max(self.left, 0), self.right + 1)

    def grown(self, margin: int) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


def around(centre: Cell, half_width: int, half_height: int) -> Rect:
    x, y = centre
    return Rect(x - half_width, y - half_height, x + half_width, y + half_height)


def spanning(*cells: Cell) -> Rect:
    """The smallest rectangle that holds all the cells."""
    columns, rows = zip(*cells, strict=True)
    return Rect(min(columns), min(rows), max(columns), max(rows))


def dig(floor: Mask, rect: Rect, bevel: int = 0) -> None:
    """Open a rectangle, all but `bevel` steps of each corner."""
    for inset in range(bevel + 1):
        narrower, lower = inset, bevel - inset
        part = Rect(rect.left + narrower, rect.top + lower, rect.right - narrower, rect.bottom - lower)
        floor[part.slices] = True


def rock(size: tuple[int, int]) -> Mask:
    """A floor with nothing dug yet."""
    return np.zeros((size[1], size[0]), np.bool_)

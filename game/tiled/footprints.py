"""A footprint is the cells that a shape, a line or a tile's collision shapes lie on."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.level.model import Cell
from game.level.picture import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, Stamp
from game.tiled.parsing.shapes import Point, Shape
from game.tiled.parsing.tilesets import SourceTile

# A line along the rim of a tile belongs to that tile, so it is drawn in by this many pixels.
_INSET = 0.01
_THINNEST = 0.01


@dataclass(frozen=True)
class Sheet:
    """A sheet is a grid of cells. Nothing is looked for outside its bounds: left, top, right and bottom."""

    cell_size: tuple[int, int]
    bounds: tuple[int, int, int, int]

    def cell_at(self, point: Sequence[float]) -> Cell:
        return math.floor(point[0] / self.cell_size[0]), math.floor(point[1] / self.cell_size[1])

    def centres_near(self, corners: NDArray[np.float64]) -> tuple[Cell, NDArray[np.float64]]:
        """Return the first cell of the box around some points, and its cells' centres as [y, x, axis]."""
        low = np.maximum(np.floor(corners.min(axis=0) / self.cell_size), self.bounds[:2])
        high = np.maximum(np.minimum(np.ceil(corners.max(axis=0) / self.cell_size), self.bounds[2:]), low)
        cells = np.stack(np.meshgrid(np.arange(low[0], high[0]), np.arange(low[1], high[1])), axis=-1)
        return (int(low[0]), int(low[1])), (cells + 0.5) * self.cell_size

    def crossed_by(self, points: Sequence[Sequence[float]]) -> Iterator[Cell]:
        """Yield the cells that a line crosses.

        A line that runs between two cells takes the one to its right, or below it.
        """
        for start, end in pairwise(np.array(points, np.float64)):
            shares = {0.0, 1.0}
            for axis in np.flatnonzero(start != end).tolist():
                lines = np.arange(self.bounds[axis], self.bounds[axis + 2] + 1) * self.cell_size[axis]
                crossings = (lines - start[axis]) / (end[axis] - start[axis])
                shares.update(crossings[(crossings > 0) & (crossings < 1)].round(9).tolist())
            for before, after in pairwise(sorted(shares)):
                yield self.cell_at(start + (end - start) * (before + after) / 2)


def line_of(shape: Shape) -> list[Point]:
    """Return the points of an open line. Any other shape has none."""
    return [shape.on_map(*corner) for corner in shape.corners] if shape.form == "hollow" else []


def under_shapes(tile: SourceTile, stamp: Stamp, sheet: Sheet, *, at_least_one: bool) -> set[Cell]:
    """Return the cells under a tile's collision shapes, once it is drawn as a stamp.

    With `at_least_one`, a shape too small to cover a cell's centre takes the cell that it stands in.
    """
    if min(stamp.size) < _THINNEST:
        return set()
    half, centre = np.array(tile.size) / 2, np.array(stamp.centre)
    turn = _from_image(tile, stamp)
    cells: set[Cell] = set()
    for shape in tile.collision:
        if line := line_of(shape):
            inset = np.array(line) - half
            cells.update(sheet.crossed_by((inset - _INSET * np.sign(inset)) @ turn + centre))
        elif shape.form != "hollow":
            left, top, right, bottom = shape.bounds()
            corners = np.array([(left, top), (right, top), (left, bottom), (right, bottom)])
            (x, y), centres = sheet.centres_near((corners - half) @ turn + centre)
            in_image = ((centres - centre) @ np.linalg.inv(turn) + half).round(9)
            covered = np.argwhere(shape.covers(in_image[..., 0], in_image[..., 1])).tolist()
            cells.update((x + dx, y + dy) for dy, dx in covered)
            if at_least_one and not covered:
                cells.add(sheet.cell_at((shape.centre - half) @ turn + centre))
    return cells


def _from_image(tile: SourceTile, stamp: Stamp) -> NDArray[np.float64]:
    """Return the matrix that flips, scales and turns a row vector from the middle of a tile's image."""
    matrix = np.diag(1 / np.array(tile.size, np.float64))
    if stamp.number & FLIP_DIAGONAL:
        matrix = matrix[:, ::-1]
    mirror = [-1 if stamp.number & bit else 1 for bit in (FLIP_HORIZONTAL, FLIP_VERTICAL)]
    cos, sin = (round(wave(math.radians(stamp.angle)), 12) for wave in (math.cos, math.sin))
    return np.asarray((matrix * mirror * stamp.size) @ np.array([(cos, sin), (-sin, cos)]))

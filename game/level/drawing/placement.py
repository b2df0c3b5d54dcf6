"""This module works out where a picture's tiles go. The window and `map render` both use it."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.picture import FLIP_DIAGONAL, NUMBER_MASK, Frame, Picture, Stamp, StampLayer, Tile, TileLayer

# An order is a tile's place in its layer. Tiles that sort later are drawn later.
Order = tuple[float, ...]


class Area(NamedTuple):
    """An area is a rectangle of cells. It excludes the right column and the bottom row."""

    left: int
    top: int
    right: int
    bottom: int


def tile_of(picture: Picture, number: int) -> Tile:
    return picture.tiles[(number & NUMBER_MASK) - 1]


def frame_at(tile: Tile, seconds: float) -> Frame:
    """Return the frame that shows at a time. As in Tiled, a frame with no duration ends the animation."""
    elapsed = int(seconds * 1000)
    if all(frame.milliseconds for frame in tile.frames):
        elapsed %= sum(frame.milliseconds for frame in tile.frames)
    for frame in tile.frames:
        elapsed -= frame.milliseconds
        if elapsed < 0 or not frame.milliseconds:
            break
    return frame


class GridPlacement:
    """This class places the tiles of a tile layer."""

    def __init__(self, picture: Picture, layer: TileLayer) -> None:
        self._picture = picture
        self._layer = layer
        self._grid = np.frombuffer(layer.numbers, "<u4").reshape(picture.rows, picture.columns)
        self.colour = layer.colour
        # Each distinct tile has one model stamp, placed in cell (0, 0).
        self._models = {number: self._model(number) for number in np.unique(self._grid).tolist() if number}
        self.different = set(self._models)
        boxes = [bounds(stamp) for stamp in self._models.values()] or [(0, 0, *picture.cell_size)]
        self.keeps_to_cells = all(box == (0, 0, *picture.cell_size) for box in boxes)
        """This is true if every tile covers exactly its own cell, so that the drawing order does not matter.
        """
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        self._reach = (min(lefts), min(tops), max(rights), max(bottoms))

    def numbers(self, area: Area) -> NDArray[np.uint32]:
        return self._grid[area.top : area.bottom, area.left : area.right]

    def tiles_in(self, area: Area) -> set[int]:
        """Return the numbers of the tiles that may show in an area."""
        return set(self.numbers(self._reaching(area)).ravel().tolist()) - {0}

    def stamps(self, area: Area) -> Iterator[tuple[Order, Stamp]]:
        """Yield the tiles that may show in an area, in drawing order."""
        source = self._reaching(area)
        width, height = self._picture.cell_size
        across = -1 if self._picture.render_order.startswith("left") else 1
        down = -1 if self._picture.render_order.endswith("up") else 1
        for y, row in list(enumerate(self.numbers(source).tolist(), source.top))[::down]:
            for x, number in list(enumerate(row, source.left))[::across]:
                if number:
                    model = self._models[number]
                    centre = (model.centre[0] + x * width, model.centre[1] + y * height)
                    yield (y * down, x * across), Stamp(number, centre, model.size, colour=self.colour)

    def _model(self, number: int) -> Stamp:
        tile = tile_of(self._picture, number)
        width, height = tile.size or (tile.frames[0].width, tile.frames[0].height)
        if number & FLIP_DIAGONAL:
            width, height = height, width
        left = self._layer.offset[0] + tile.offset[0]
        bottom = self._layer.offset[1] + tile.offset[1] + self._picture.cell_size[1]
        return Stamp(number, (left + width / 2, bottom - height / 2), (width, height))

    def _reaching(self, area: Area) -> Area:
        """Return the cells whose tiles may reach into an area."""
        width, height = self._picture.cell_size
        left, top, right, bottom = self._reach
        return Area(
            max(area.left + 1 - math.ceil(right / width), 0),
            max(area.top + 1 - math.ceil(bottom / height), 0),
            max(area.right - math.floor(left / width), 0),
            max(area.bottom - math.floor(top / height), 0),
        )


class FreePlacement:
    """This class places the tiles of an object layer or an image layer."""

    keeps_to_cells = False

    def __init__(self, picture: Picture, layer: StampLayer) -> None:
        self.different = {stamp.number for stamp in layer.stamps}
        self._cell_size = picture.cell_size
        self._layer = layer
        self._boxes = np.array([bounds(stamp) for stamp in layer.stamps]).reshape(-1, 4)
        self._boxes[:, :2][:, layer.repeat] = -math.inf
        self._boxes[:, 2:][:, layer.repeat] = math.inf

    def tiles_in(self, area: Area) -> set[int]:
        return {stamp.number for stamp in self._touching(area).values()}

    def stamps(self, area: Area) -> Iterator[tuple[Order, Stamp]]:
        """Yield the tiles that may show in an area, in drawing order."""
        for index, stamp in self._touching(area).items():
            for y, x in product(self._copies(stamp, area, 1), self._copies(stamp, area, 0)):
                yield (index, y, x), Stamp(stamp.number, (x, y), stamp.size, stamp.angle, stamp.colour)

    def _touching(self, area: Area) -> dict[int, Stamp]:
        pixels = np.array(area) * (self._cell_size * 2)
        touches = ((self._boxes[:, :2] < pixels[2:]) & (self._boxes[:, 2:] > pixels[:2])).all(axis=1)
        return {index: self._layer.stamps[index] for index in np.flatnonzero(touches).tolist()}

    def _copies(self, stamp: Stamp, area: Area, axis: int) -> list[float]:
        """Return the centres, along one axis, of a stamp and of its repeats in an area."""
        centre, size = stamp.centre[axis], stamp.size[axis]
        if not self._layer.repeat[axis]:
            return [centre]
        first, last = (round((edge * self._cell_size[axis] - centre) / size) for edge in area[axis::2])
        return [centre + size * step for step in range(first, last + 1)]


def placements(picture: Picture) -> list[GridPlacement | FreePlacement]:
    """Return a placement for each layer, from the bottom up."""
    return [
        GridPlacement(picture, layer) if isinstance(layer, TileLayer) else FreePlacement(picture, layer)
        for layer in picture.layers
    ]


def bounds(stamp: Stamp) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of the box around a stamp."""
    (x, y), (width, height) = stamp.centre, stamp.size
    cos, sin = abs(math.cos(math.radians(stamp.angle))), abs(math.sin(math.radians(stamp.angle)))
    across, down = (width * cos + height * sin) / 2, (width * sin + height * cos) / 2
    return x - across, y - down, x + across, y + down


def whole_pixels(stamp: Stamp) -> tuple[tuple[float, float], tuple[float, float]]:
    """Return the centre and size of an unturned stamp, once its edges have moved to the nearest pixels."""
    left, top, right, bottom = map(nearest, bounds(stamp))
    return ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)


def nearest(value: float) -> int:
    """Round halves upward. `round` takes them to the even side, which would space tiles unevenly."""
    return math.floor(value + 0.5)

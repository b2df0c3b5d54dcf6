"""Shows a level's picture, at a cost that depends on the view and not on the size of the map.

The painter of `map render` paints small chunks as they come near. They go into one texture, a little
larger than the view, which wraps: a chunk that arrives at one side takes the place of one that was left
behind at the other. So all layers together are one rectangle a frame, and there is no seam.
"""

import math
from dataclasses import dataclass, field
from itertools import product

from arcade import gl

from game.level.model import Cell
from game.level.painter import Painter
from game.level.picture import Frame, Picture, Tile
from game.level.placement import Area, frame_at, tile_of
from game.ui.rendering.lightmap import Light
from game.ui.rendering.surface import Box, Surface, screen_pixels_per_cell
from game.ui.rendering.torches import Torches

# A chunk is small enough to be painted within a frame.
_CHUNK_CELLS, _CHUNK_PIXELS = 8, 256
# Animations of different lengths can combine in more ways than are worth keeping.
_KEPT_LOOKS = 16
_OVER = (gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)

# The frame that each animated tile of a chunk is at.
_Look = tuple[Frame, ...]


class Terrain:
    """Views are in cells."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._painter = Painter(picture)
        self._torches = Torches(picture, self._painter.layers)
        self._ring: _Ring | None = None

    def draw(self, left: float, top: float, right: float, bottom: float, seconds: float) -> None:
        picture = self._picture
        box = (max(left, 0), max(top, 0), min(right, picture.columns), min(bottom, picture.rows))
        if box[0] < box[2] and box[1] < box[3]:
            self._ring_for(right - left, bottom - top).draw(box, seconds)

    def lights(self, left: float, top: float, right: float, bottom: float) -> list[Light]:
        """The lights of the tiles that can shine into a view."""
        return self._torches.near(left, top, right, bottom)

    def close(self) -> None:
        if self._ring:
            self._ring.surface.close()
            self._ring = None

    def _ring_for(self, columns: float, rows: float) -> "_Ring":
        # Tiles keep their own resolution, unless it is finer than the screen's.
        finest = screen_pixels_per_cell()
        width, height = (min(side, finest) for side in self._picture.cell_size)
        if (width, height) != self._painter.cell_size:
            self.close()
            self._painter = Painter(self._picture, (width, height))
        if self._ring is None or columns > self._ring.span[0] or rows > self._ring.span[1]:
            self.close()
            self._ring = _Ring(self._painter, (math.ceil(columns) + 1, math.ceil(rows) + 1))
        return self._ring


@dataclass
class _Chunk:
    area: Area
    animated: list[Tile]
    shown: _Look | None = None
    looks: dict[_Look, bytes] = field(default_factory=dict)


class _Ring:
    """The chunks in and around a view of up to `span` cells."""

    def __init__(self, painter: Painter, span: tuple[int, int]) -> None:
        self.span = span
        self._painter = painter
        self._side = max(min(_CHUNK_CELLS, _CHUNK_PIXELS // max(painter.cell_size)), 1)
        # One more because the view straddles chunks, and one ahead at each side.
        self._slots = tuple(math.ceil(cells / self._side) + 3 for cells in span)
        self._chunks: dict[Cell, _Chunk] = {}
        width, height = (n * self._side * px for n, px in zip(self._slots, painter.cell_size, strict=True))
        self.surface = Surface((width, height), gl.NEAREST, gl.REPEAT)

    def draw(self, box: Box, seconds: float) -> None:
        for corner in self._corners(box, 0):
            self._refresh(self._held(corner) or self._admit(corner), seconds)
        # One a frame is enough to stay ahead of a walk, so a whole row is never due at once.
        if ahead := next((at for at in self._corners(box, self._side) if not self._held(at)), None):
            self._refresh(self._admit(ahead), seconds)
        left, top, right, bottom = box
        width, height = self._painter.cell_size
        self.surface.draw(box, (left * width, top * height, right * width, bottom * height), _OVER)

    def _corners(self, box: Box, margin: int) -> "product[Cell]":
        """The top left cells of the chunks within a margin of a box."""
        picture, side = self._painter.picture, self._side
        left, top = (max(int(edge - margin) // side * side, 0) for edge in box[:2])
        right, bottom = (math.ceil(edge + margin) for edge in box[2:])
        return product(
            range(left, min(right, picture.columns), side), range(top, min(bottom, picture.rows), side)
        )

    def _slot(self, corner: Cell) -> Cell:
        return corner[0] // self._side % self._slots[0], corner[1] // self._side % self._slots[1]

    def _held(self, corner: Cell) -> _Chunk | None:
        chunk = self._chunks.get(self._slot(corner))
        return chunk if chunk and chunk.area[:2] == corner else None

    def _admit(self, corner: Cell) -> _Chunk:
        picture, (x, y) = self._painter.picture, corner
        area = Area(x, y, min(x + self._side, picture.columns), min(y + self._side, picture.rows))
        tiles = {tile_of(picture, n) for layer in self._painter.layers for n in layer.tiles_in(area)}
        chunk = _Chunk(area, [tile for tile in tiles if len(tile.frames) > 1])
        self._chunks[self._slot(corner)] = chunk
        return chunk

    def _refresh(self, chunk: _Chunk, seconds: float) -> None:
        look = tuple(frame_at(tile, seconds) for tile in chunk.animated)
        if look == chunk.shown:
            return
        pixels = chunk.looks.get(look) or self._painter.paint(chunk.area, seconds).tobytes()
        if look and len(chunk.looks) < _KEPT_LOOKS:
            chunk.looks[look] = pixels
        chunk.shown = look
        (left, top, right, bottom), (width, height) = chunk.area, self._painter.cell_size
        x, y = (slot * self._side for slot in self._slot((left, top)))
        self.surface.write(pixels, x * width, y * height, (right - left) * width, (bottom - top) * height)

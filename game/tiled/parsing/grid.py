"""The cells of tile layers go on one grid, whether the map is finite or made of chunks."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from game.level.model import Cell
from game.level.picture import NUMBER_MASK
from game.tiled.parsing import cells, limits, repair
from game.tiled.parsing.cells import Gids
from game.tiled.parsing.files import Raw


@dataclass(frozen=True)
class Box:
    """A box is a rectangle of Tiled's cells."""

    x: int
    y: int
    width: int
    height: int

    @property
    def origin(self) -> Cell:
        return self.x, self.y


Patch = tuple[Box, Gids]


def blocks(layer: Raw, header: Raw) -> list[tuple[Box, object]]:
    """Return the blocks of a layer's data, each with its box: the chunks, or else the whole layer."""
    chunks = repair.records(layer, "chunks")
    if chunks or (header["infinite"] and not str(layer.get("data") or "").strip()):
        return [(_box(chunk, repair.RECTANGLE), chunk.get("data")) for chunk in chunks]
    whole_map = repair.RECTANGLE | {"width": header["width"], "height": header["height"]}
    return [(_box(layer, whole_map), layer.get("data"))]


def decoded(layer: Raw, layer_blocks: list[tuple[Box, object]]) -> list[Patch]:
    encoding, compression = repair.text(layer, "encoding"), repair.text(layer, "compression")
    return [
        (box, cells.decode(data, encoding, compression, box.width, box.height)) for box, data in layer_blocks
    ]


def box_around(patches: Iterable[tuple[Patch, tuple[float, float]]]) -> Box:
    """Return the smallest box that holds every tile, both in its cell and where an offset in cells moves it.

    With no tiles it is a single cell.
    """
    xs: list[int] = []
    ys: list[int] = []
    for (box, gids), (dx, dy) in patches:
        filled = (gids & NUMBER_MASK) != 0
        columns, rows = np.flatnonzero(filled.any(axis=0)), np.flatnonzero(filled.any(axis=1))
        if columns.size:
            xs += [box.x + int(x) + step for x in columns[[0, -1]] for step in _steps(dx)]
            ys += [box.y + int(y) + step for y in rows[[0, -1]] for step in _steps(dy)]
    if not xs:
        return Box(0, 0, 1, 1)
    return Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _steps(offset: float) -> tuple[int, ...]:
    return 0, math.floor(offset), math.ceil(offset)


def assembled(patches: Iterable[Patch], whole: Box) -> Gids:
    """Return the patches on one grid. What lies outside it is left out."""
    grid = np.zeros((whole.height, whole.width), np.uint32)
    for box, gids in patches:
        x, y = box.x - whole.x, box.y - whole.y
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + box.width, whole.width), min(y + box.height, whole.height)
        if left < right and top < bottom:
            grid[top:bottom, left:right] = gids[top - y : bottom - y, left - x : right - x]
    return grid


def _box(raw: Raw, defaults: Raw) -> Box:
    box = Box(**repair.fields(raw, defaults))
    if min(box.width, box.height) < 0:
        raise repair.bad_field("width" if box.width < 0 else "height", min(box.width, box.height))
    limits.check_size(box.width, box.height)
    return box

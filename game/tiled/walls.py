"""Which cells of a map are solid."""

import math

import numpy as np

from game.level.model import Cell, Mask
from game.level.picture import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL
from game.tiled.document import Document, ImageLayer, ObjectLayer, TileLayer
from game.tiled.properties import says_solid
from game.tiled.roles import ROLES, WALL
from game.tiled.shapes import Shape
from game.tiled.tilesets import SourceTile


def solid_cells(document: Document) -> Mask:
    """Hidden layers count too: people hide their collision layer."""
    solid = np.zeros((document.rows, document.columns), np.bool_)
    has_ground = np.zeros_like(solid)
    for layer in document.layers:
        if isinstance(layer, TileLayer):
            filled = [tile is not None for tile, _flips in layer.palette]
            blocking = [_blocks(tile, flips, document.cell_size) for tile, flips in layer.palette]
            has_ground |= cells_with(filled, layer, document)
            solid |= cells_with(filled if layer.style.solid else blocking, layer, document)
        elif isinstance(layer, ImageLayer):
            has_ground |= under_image(layer, document)
        elif isinstance(layer, ObjectLayer):
            for each in layer.objects:
                if each.role == WALL or (layer.style.solid and each.role not in ROLES):
                    (left, top), inside = cells_inside(each.shape, document)
                    solid[top : top + inside.shape[0], left : left + inside.shape[1]] |= inside
    return solid | ~has_ground


def cells_with(chosen: list[bool], layer: TileLayer, document: Document) -> Mask:
    """Where the chosen entries of a layer's palette are seen, once the layer's offset has moved them."""
    found: Mask = np.array(chosen)[layer.cells]
    dx, dy = shift_of(layer, document)
    if not (dx or dy):
        return found
    ys, xs = np.arange(document.rows) - dy, np.arange(document.columns) - dx
    on_layer = np.outer((ys >= 0) & (ys < document.rows), (xs >= 0) & (xs < document.columns))
    return np.roll(found, (dy, dx), axis=(0, 1)) & on_layer


def shift_of(layer: TileLayer, document: Document) -> Cell:
    """A layer's offset in whole cells. A tile that is moved by exactly half a cell stays in its own."""
    across, down = (
        pixels / size for pixels, size in zip(layer.style.offset, document.cell_size, strict=True)
    )
    dx, dy = (int(math.copysign(math.ceil(abs(cells) - 0.5), cells)) for cells in (across, down))
    return dx, dy


def cell_of(shape: Shape, document: Document) -> Cell:
    """The cell that holds a shape's centre."""
    (x, y), (width, height) = shape.centre, document.cell_size
    return math.floor(x / width), math.floor(y / height)


def cells_inside(shape: Shape, document: Document) -> tuple[Cell, Mask]:
    """The cells whose centres are in a shape: the top left of a box of cells, and a flag for each in it."""
    width, height = document.cell_size
    left, top, right, bottom = shape.bounds()
    first = (max(math.floor(left / width), 0), max(math.floor(top / height), 0))
    xs = np.arange(first[0], min(math.ceil(right / width), document.columns), dtype=np.float64)
    ys = np.arange(first[1], min(math.ceil(bottom / height), document.rows), dtype=np.float64)
    return first, shape.covers((xs + 0.5) * width, (ys[:, np.newaxis] + 0.5) * height)


def under_image(layer: ImageLayer, document: Document) -> Mask:
    xs = (np.arange(document.columns) + 0.5) * document.cell_size[0] - layer.style.offset[0]
    ys = (np.arange(document.rows) + 0.5) * document.cell_size[1] - layer.style.offset[1]
    across = ((xs >= 0) & (xs < layer.image.width)) | layer.repeat[0]
    down = ((ys >= 0) & (ys < layer.image.height)) | layer.repeat[1]
    return np.outer(down, across)


def _blocks(tile: SourceTile | None, flips: int, cell_size: tuple[int, int]) -> bool:
    if not tile:
        return False
    if tile.role == WALL or says_solid(tile.properties):
        return True
    if not tile.collision:
        return False
    # Find the cell's centre in the tile's own image, by undoing what drawing does to the image.
    (width, height), (dx, dy) = tile.on_grid(cell_size)
    if flips & FLIP_DIAGONAL:
        width, height = height, width
    across, down = (cell_size[0] / 2 - dx) / width, 1 - (cell_size[1] / 2 + dy) / height
    across = 1 - across if flips & FLIP_HORIZONTAL else across
    down = 1 - down if flips & FLIP_VERTICAL else down
    if flips & FLIP_DIAGONAL:
        across, down = down, across
    x, y = np.array([across * tile.size[0]]), np.array([down * tile.size[1]])
    return any(shape.covers(x, y).item() for shape in tile.collision)

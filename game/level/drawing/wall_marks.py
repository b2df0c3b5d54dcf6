"""This module shows a mapmaker which cells are solid."""

import io

from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.level.model import Mask
from game.level.picture import Frame, Picture, Tile, TileLayer

_SIDE = 16
_FILL, _CROSS = (229, 30, 30, 120), (255, 240, 154, 200)


def with_walls_marked(picture: Picture, solid: Mask) -> Picture:
    """Return the picture with one more layer, which has a red square and a cross on each solid cell."""
    mark, file = Image.new("RGBA", (_SIDE, _SIDE), _FILL), io.BytesIO()
    for line in ((6, 6, 9, 9), (6, 9, 9, 6)):
        ImageDraw.Draw(mark).line(line, _CROSS)
    mark.save(file, "PNG")
    tiles = (*picture.tiles, Tile((Frame(len(picture.images), 0, 0, _SIDE, _SIDE),), size=picture.cell_size))
    layer = TileLayer("solid", (solid * len(tiles)).astype("<u4").tobytes())
    return replace(
        picture, images=(*picture.images, file.getvalue()), tiles=tiles, layers=(*picture.layers, layer)
    )

"""This module paints any part of a picture, as Tiled would."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops

from game.level.drawing.bitmaps import DAMAGED, as_rgba, open_image
from game.level.drawing.blending import blend
from game.level.drawing.placement import Area, GridPlacement, bounds, frame_at, nearest, placements, tile_of
from game.level.picture import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    FLIPS,
    WHITE,
    Colour,
    Frame,
    Picture,
    Stamp,
)

# Tiled applies the flips in this order.
_TRANSPOSITIONS = (
    (FLIP_DIAGONAL, Image.Transpose.TRANSPOSE),
    (FLIP_HORIZONTAL, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIP_VERTICAL, Image.Transpose.FLIP_TOP_BOTTOM),
)
# Stamps up to this size are cached, scaled and tinted. Only the visible part of a larger one is made.
_LARGEST_CACHED = 512
_CACHED_TILES = 4096
# A stamp that is thinner than this covers no pixel.
_THINNEST = 0.01
# A whole picture is painted in strips of about this many pixels, to limit the extra memory.
_STRIP_PIXELS = 1 << 22


class Painter:
    def __init__(self, picture: Picture, cell_size: tuple[int, int] | None = None) -> None:
        """Prepare to paint a picture. A `cell_size` replaces the picture's own scale."""
        self.picture = picture
        self.cell_size = cell_size or picture.cell_size
        self.layers = placements(picture)
        self._scale = (self.cell_size[0] / picture.cell_size[0], self.cell_size[1] / picture.cell_size[1])
        self._images: dict[int, Image.Image] = {}
        self._cropped_tile = lru_cache(_CACHED_TILES)(self._crop_and_flip)
        self._scaled_tile = lru_cache(_CACHED_TILES)(self._scale_and_tint)

    def paint(self, area: Area, seconds: float = 0) -> Image.Image:
        """Paint an area of the picture on a transparent background."""
        width, height = self.cell_size
        canvas = Image.new("RGBA", ((area.right - area.left) * width, (area.bottom - area.top) * height))
        for layer, source in zip(self.layers, self.picture.layers, strict=True):
            sheet = canvas if source.look.blend == "normal" else Image.new("RGBA", canvas.size)
            if isinstance(layer, GridPlacement) and layer.keeps_to_cells:
                self._paint_grid(sheet, layer, area, seconds)
            else:
                for _order, stamp in layer.stamps(area):
                    self._paint_stamp(sheet, stamp, (area.left * width, area.top * height), seconds)
            if sheet is not canvas:
                blend(canvas, sheet, source.look.blend)
        return canvas

    def paint_all(self) -> Image.Image:
        columns, rows = self.picture.columns, self.picture.rows
        width, height = self.cell_size
        canvas = Image.new("RGBA", (columns * width, rows * height))
        step = max(_STRIP_PIXELS // (canvas.width * height), 1)
        for top in range(0, rows, step):
            canvas.paste(self.paint(Area(0, top, columns, min(top + step, rows))), (0, top * height))
        return canvas

    def tile_image(self, frame: Frame, flips: int) -> Image.Image:
        """Return one frame of a tile, flipped and at the painter's scale."""
        image = self._cropped_tile(frame, flips)
        width, height = (math.ceil(side * scale) for side, scale in zip(image.size, self._scale, strict=True))
        return self._scaled_tile(frame, flips, (width, height), WHITE)

    def stamp_image(self, stamp: Stamp, frame: Frame, longest_side: int) -> Image.Image:
        """Return one frame of a stamp, flipped, tinted and turned, to be stretched over its bounds."""
        image = _tinted(self._cropped_tile(frame, stamp.number & FLIPS), stamp.colour).copy()
        if stamp.angle:
            width, height = (
                max(round(side * min(1, longest_side / max(*stamp.size, 1))), 1) for side in stamp.size
            )
            image = image.resize((width, height), Image.Resampling.NEAREST).rotate(-stamp.angle, expand=True)
        image.thumbnail((longest_side, longest_side))
        return image

    def _paint_grid(self, canvas: Image.Image, layer: GridPlacement, area: Area, seconds: float) -> None:
        """Lay out a whole layer in one step, which is many times faster than tile by tile."""
        numbers = layer.numbers(area)
        if not numbers.any():
            return
        different = np.unique(numbers)
        width, height = self.cell_size
        tiles = np.zeros((len(different), height, width, 4), np.uint8)
        for index, number in enumerate(different.tolist()):
            if number:
                frame = frame_at(tile_of(self.picture, number), seconds)
                tiles[index] = np.asarray(
                    self._scaled_tile(frame, number & FLIPS, self.cell_size, layer.colour)
                )
        pixels = tiles[np.searchsorted(different, numbers)].swapaxes(1, 2)
        canvas.alpha_composite(Image.fromarray(pixels.reshape(canvas.height, canvas.width, 4)))

    def _paint_stamp(
        self, canvas: Image.Image, stamp: Stamp, corner: tuple[int, int], seconds: float
    ) -> None:
        across, down = self._scale
        x1, y1, x2, y2 = bounds(stamp)
        left, right = (nearest(x * across) - corner[0] for x in (x1, x2))
        top, bottom = (nearest(y * down) - corner[1] for y in (y1, y2))
        visible = (max(left, 0), max(top, 0), min(right, canvas.width), min(bottom, canvas.height))
        if visible[0] >= visible[2] or visible[1] >= visible[3] or min(stamp.size) < _THINNEST:
            return
        frame, flips = frame_at(tile_of(self.picture, stamp.number), seconds), stamp.number & FLIPS
        size = (right - left, bottom - top)
        if not stamp.angle and max(size) <= _LARGEST_CACHED:
            canvas.alpha_composite(self._scaled_tile(frame, flips, size, stamp.colour), (left, top))
            return
        source = self._cropped_tile(frame, flips)
        piece = source.transform(
            (visible[2] - visible[0], visible[3] - visible[1]),
            Image.Transform.AFFINE,
            self._inverse_transform(stamp, source.size, (corner[0] + visible[0], corner[1] + visible[1])),
        )
        canvas.alpha_composite(_tinted(piece, stamp.colour), visible[:2])

    def _inverse_transform(
        self, stamp: Stamp, source: tuple[int, int], start: tuple[int, int]
    ) -> tuple[float, ...]:
        """Return the affine map from painted pixels, counted from `start`, to those of the stamp's image."""
        across, down = self._scale
        cos, sin = math.cos(math.radians(stamp.angle)), math.sin(math.radians(stamp.angle))
        x, y = start[0] / across - stamp.centre[0], start[1] / down - stamp.centre[1]
        wide, high = source[0] / stamp.size[0], source[1] / stamp.size[1]
        return (
            *(wide * cos / across, wide * sin / down, wide * (x * cos + y * sin) + source[0] / 2),
            *(-high * sin / across, high * cos / down, high * (y * cos - x * sin) + source[1] / 2),
        )

    def _scale_and_tint(self, frame: Frame, flips: int, size: tuple[int, int], colour: Colour) -> Image.Image:
        # Tiled picks the nearest pixel, but a picture that is painted small looks better averaged.
        method = Image.Resampling.NEAREST if self._scale == (1, 1) else Image.Resampling.BOX
        return _tinted(self._cropped_tile(frame, flips).resize(size, method), colour)

    def _crop_and_flip(self, frame: Frame, flips: int) -> Image.Image:
        image = self._image(frame.image)
        if (frame.width, frame.height) != image.size:
            image = image.crop((frame.x, frame.y, frame.x + frame.width, frame.y + frame.height))
        for bit, transposition in _TRANSPOSITIONS:
            if flips & bit:
                image = image.transpose(transposition)
        return image

    def _image(self, index: int) -> Image.Image:
        if index not in self._images:
            try:
                self._images[index] = as_rgba(open_image(self.picture.images[index]))
            except DAMAGED:  # as in a save that was tampered with: a hole is better than a crash
                self._images[index] = Image.new("RGBA", (1, 1))
        return self._images[index]


def _tinted(image: Image.Image, colour: Colour) -> Image.Image:
    return image if colour == WHITE else ImageChops.multiply(image, Image.new("RGBA", image.size, colour))

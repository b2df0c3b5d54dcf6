"""Light and fog: one small, smooth texture that is multiplied over the scene."""

import math
from collections.abc import Sequence

import numpy as np
from arcade import gl

from game.level.drawing.placement import Area
from game.level.grid import Grid
from game.level.model import Cell
from game.ui.rendering.lightmap import DETAIL, Light, LightMap
from game.ui.rendering.surface import Surface

# Cells beyond the view, so that the light map's own edge never shows and lights arrive from outside.
_MARGIN = 3
# Twice the product of the two colours, so that mid grey changes nothing and a light can brighten.
_MULTIPLY = (gl.DST_COLOR, gl.SRC_COLOR, gl.ZERO, gl.ONE)
_UNCHANGED = 128


class Lighting:
    def __init__(self, grid: Grid, theme: str) -> None:
        self._size = (grid.width, grid.height)
        self._map = LightMap(grid, theme)
        self._surface: Surface | None = None

    def draw(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        visible: set[Cell],
        seen: bytearray,
        lights: Sequence[Light],
        seconds: float,
    ) -> None:
        """Shade all that has been drawn in a view, which is in cells."""
        (x1, x2), (y1, y2) = _span(left, right, self._size[0]), _span(top, bottom, self._size[1])
        samples = self._map.samples(Area(x1, y1, x2, y2), visible, seen, lights, seconds)
        _, height, width = samples.shape
        pixels = np.zeros((height, width, 4), np.uint8)
        pixels[..., :3] = np.minimum(samples * _UNCHANGED, 255).transpose(1, 2, 0)
        if self._surface is None or self._surface.size != (width, height):
            self.close()
            # The outermost samples are black, and clamping carries that on beyond the level.
            self._surface = Surface((width, height), gl.LINEAR)
        self._surface.write(pixels.tobytes())
        # A sample is the middle of its pixel. The rectangle is a little large, against rounding.
        box = (left - 1, top - 1, right + 1, bottom + 1)
        u1, v1, u2, v2 = ((edge - at) * DETAIL + 0.5 for edge, at in zip(box, (x1, y1) * 2, strict=True))
        self._surface.draw(box, (u1, v1, u2, v2), _MULTIPLY)

    def close(self) -> None:
        if self._surface:
            self._surface.close()
            self._surface = None


def _span(low: float, high: float, length: int) -> tuple[int, int]:
    """The cells to light along one axis. Their number stays the same as the view moves."""
    count = min(math.ceil(round(high - low, 3)) + 1 + 2 * _MARGIN, length)
    start = max(min(math.floor(low) - _MARGIN, length - count), 0)
    return start, start + count

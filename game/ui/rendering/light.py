"""Light and fog are drawn as one small, smooth texture that is multiplied over the scene."""

import math
from collections.abc import Callable, Sequence

from arcade import gl

from game.level.drawing.placement import Area
from game.level.grid import Grid
from game.level.model import DAYLIGHT, Cell, Level
from game.ui.rendering.fog import Fog
from game.ui.rendering.light_shaders import DETAIL
from game.ui.rendering.lightmap import Light, LightMap
from game.ui.rendering.shadows import Shadows
from game.ui.rendering.surface import Box
from game.ui.throttle import Throttle

# Cells beyond the view, so that the light map's own edge never shows and lights arrive from outside.
_MARGIN = 3
# Light has no sharp edges, so it looks smooth at this rate. It still scrolls with every frame.
_LIGHT_MAPS_A_SECOND = 20
# Twice the product of the two colours, so that mid grey changes nothing and a light can brighten.
_MULTIPLY = (gl.DST_COLOR, gl.SRC_COLOR, gl.ZERO, gl.ONE)


class Lighting:
    def __init__(self, grid: Grid, ambient: Sequence[int], level: Level | None = None) -> None:
        self.ambient = ambient
        """This is the colour of the light that falls on all that is in sight. It may change at any time."""
        self._grid, self._has_fog = grid, level is None or level.has_fog
        self._fog, self._shadows = Fog(grid, level), Shadows(grid)
        self._map: LightMap | None = None
        self._throttle = Throttle(_LIGHT_MAPS_A_SECOND)

    def draw(
        self,
        view: Box,
        visible: set[Cell],
        seen: bytearray,
        find_lights: Callable[[], Sequence[Light]],
        seconds: float,
    ) -> None:
        """Shade all that has been drawn in a view, which is in cells."""
        if not self._has_fog and tuple(self.ambient) == DAYLIGHT:
            return
        left, top, right, bottom = view
        (x1, x2), (y1, y2) = _span(left, right, self._grid.width), _span(top, bottom, self._grid.height)
        area = Area(x1, y1, x2, y2)
        if self._map is None or self._map.size != (x2 - x1, y2 - y1):
            self.close()
            self._map = LightMap(x2 - x1, y2 - y1)
        if self._throttle.take_turn(seconds, (area, self._map)):
            lights = find_lights()
            if cells := self._fog.cells(area, visible, seen, seconds):
                self._map.set_cells(cells)
            if (shadowed := self._shadows.cast([light for light in lights if light.fixed])) is not None:
                self._map.set_fixed_lights(shadowed)
            moving = [light for light in lights if not light.fixed]
            self._map.render(area, self.ambient, moving, seconds, self._has_fog)
        # The outermost samples are black, and clamping carries that on beyond the level.
        # A sample is the middle of its pixel. The rectangle is a little large, against rounding.
        box = (left - 1, top - 1, right + 1, bottom + 1)
        u1, v1, u2, v2 = [(edge - at) * DETAIL + 0.5 for edge, at in zip(box, (x1, y1) * 2, strict=True)]
        self._map.surface.draw(box, (u1, v1, u2, v2), _MULTIPLY)

    def close(self) -> None:
        if self._map:
            self._map.close()
            self._map = None
            # A new light map has to be given everything again.
            self._fog.forget_last_time()
            self._shadows = Shadows(self._grid)


def _span(low: float, high: float, length: int) -> tuple[int, int]:
    """Return the cells to light along one axis. Their number stays the same as the view moves."""
    count = min(math.ceil(round(high - low, 3)) + 1 + 2 * _MARGIN, length)
    start = max(min(math.floor(low) - _MARGIN, length - count), 0)
    return start, start + count

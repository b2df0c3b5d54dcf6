"""The cells that each fixed light reaches are remembered until a wall or a door changes."""

import math
from collections.abc import Sequence

import numpy as np

from game.level.drawing.placement import Area
from game.level.grid import SIGHT, Grid
from game.level.sight import visible_from
from game.ui.rendering.fog import mask_of
from game.ui.rendering.lightmap import Light, ShadowedLight

_MOST_KEPT = 512
_NOWHERE = Area(0, 0, 0, 0)


class Shadows:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._kept: dict[tuple[Light, bytes], ShadowedLight] = {}
        self._lights: Sequence[Light] | None = None
        self._bounds = _NOWHERE
        self._terrain = b""

    def cast(self, lights: Sequence[Light]) -> list[ShadowedLight] | None:
        """Return the lights with their shadows, or None if all is as it was last time."""
        if lights == self._lights and self._terrain_in(self._bounds) == self._terrain:
            return None
        shadowed = [self._shadowed(light) for light in lights]
        lefts, tops, rights, bottoms = zip(*[each.square for each in shadowed] or [_NOWHERE], strict=True)
        self._lights, self._bounds = lights, Area(min(lefts), min(tops), max(rights), max(bottoms))
        self._terrain = self._terrain_in(self._bounds)
        return shadowed

    def _shadowed(self, light: Light) -> ShadowedLight:
        x, y, reach = int(light.x), int(light.y), math.ceil(light.radius) + 1
        square = Area(x - reach, y - reach, x + reach + 1, y + reach + 1)
        key = light, self._terrain_in(square)
        if key not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            # A torch hangs on the front of its wall, and must not light the room behind.
            hangs = not self._grid.lets(SIGHT, (x, y)) and self._grid.lets(SIGHT, (x, y + 1))
            reached = mask_of(visible_from(self._grid, (x, y + 1 if hangs else y), reach + 1), square)
            drop = 0.5 if hangs else 0
            self._kept[key] = ShadowedLight(light, drop, square, (reached * np.uint8(255)).tobytes())
        return self._kept[key]

    def _terrain_in(self, area: Area) -> bytes:
        return self._grid.array[max(area.top, 0) : area.bottom, max(area.left, 0) : area.right].tobytes()

"""Cells fade in as they are seen, and out as they pass from sight. Nothing here needs a window."""

import math

import numpy as np
from numpy.typing import NDArray

from game.level.drawing.placement import Area
from game.level.grid import SIGHT, Grid
from game.level.model import Cell, Level
from game.ui.rendering.buildings import Buildings

FADE_IN_SECONDS, FADE_OUT_SECONDS = 0.22, 0.45
_KNOWN, _IN_SIGHT, _FLOOR = range(3)


class Fog:
    def __init__(self, grid: Grid, level: Level | None = None) -> None:
        """Make the fog. If a map's `level` is given, its buildings are seen whole, and it may have no fog."""
        self._grid, self._is_clear = grid, level is not None and not level.has_fog
        self._buildings = Buildings(level) if level and level.picture and level.has_fog else None
        # This only keeps the cells that are out of view, for which half the precision will do.
        self._whole = np.zeros((grid.height, grid.width, 3), np.float16)
        self._area = Area(0, 0, 0, 0)
        # These hold the area alone, since numpy is much quicker with an array that is all in one piece.
        self._shown = self._wanted = np.zeros((0, 0, 3), np.float32)
        self._wanted_for: object = None
        self._seconds: float | None = None
        self._fading_left = 0.0

    def cells(self, area: Area, visible: set[Cell], seen: bytearray, seconds: float) -> bytes | None:
        """Return an area's cells as `LightMap.set_cells` takes them, or None if they are as last time."""
        window = _window_of(area)
        if area != self._area:
            self._whole[_window_of(self._area)] = self._shown
            self._area, self._shown = area, self._whole[window].astype(np.float32)
        shown, terrain = self._shown, self._grid.array[window]
        known = np.frombuffer(seen, np.bool_).reshape(self._grid.array.shape)[window]
        elapsed = math.inf if self._seconds is None else max(seconds - self._seconds, 0)
        self._seconds = seconds
        # The rules make a new set whenever sight changes, so this mostly compares a set with itself.
        if (state := (area, visible, known.tobytes(), terrain.tobytes())) != self._wanted_for:
            self._wanted_for, self._fading_left = state, FADE_OUT_SECONDS
            self._wanted = np.empty(shown.shape, np.float32)
            self._wanted[..., _KNOWN] = known
            self._wanted[..., _IN_SIGHT] = self._is_clear or mask_of(visible, area)
            self._wanted[..., _FLOOR] = terrain & SIGHT == 0
            if self._buildings:
                numbers = self._buildings.numbers[window]
                self._wanted[self._buildings.seen_among(seen)[numbers], _KNOWN] = 1
                self._wanted[self._buildings.in_sight(visible)[numbers], _IN_SIGHT] = 1
                # A roof is lit evenly, as a floor is.
                self._wanted[numbers > 0, _FLOOR] = 1
            shown[..., _FLOOR] = self._wanted[..., _FLOOR]
        elif self._fading_left < 0:
            return None
        self._fading_left -= elapsed
        no_darker = np.maximum(self._wanted, shown - elapsed / FADE_OUT_SECONDS)
        np.minimum(no_darker, shown + elapsed / FADE_IN_SECONDS, out=shown)
        return shown.tobytes()

    def forget_last_time(self) -> None:
        self._wanted_for = None


def _window_of(area: Area) -> tuple[slice, slice]:
    return slice(area.top, area.bottom), slice(area.left, area.right)


def mask_of(cells: set[Cell], area: Area) -> NDArray[np.bool_]:
    """Return an array over an area that is true at some cells."""
    left, top, right, bottom = area
    width = right - left
    mask = bytearray(width * (bottom - top))
    for x, y in cells:
        if left <= x < right and top <= y < bottom:
            mask[(y - top) * width + x - left] = True
    return np.frombuffer(mask, np.bool_).reshape(-1, width)

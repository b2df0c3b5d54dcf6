"""The camera decides which part of the level the window shows."""

import math
from collections.abc import Sequence

from game.level.drawing.theme import TILE_SIZE
from game.level.model import Level
from game.rules.core.state import Point
from game.ui.widgets.projection import project

_PIXELS_HIGH_A_ZOOM = 260
# The share of the way to its goal that the camera has left to go after a second.
_LAG = 0.0015
_SHAKE_FADE = 14.0
# Whoever is followed stays this many cells inside the view, clear of the minimap and the title.
_CLEAR_CELLS = 3.5


def usual_zoom(window_size: tuple[int, int]) -> int:
    return max(2, round(window_size[1] / _PIXELS_HIGH_A_ZOOM))


def _centre_along(places: Sequence[float], half_view: float, length: int) -> float:
    middle = (min(places) + max(places)) / 2
    inside = min(max(middle, half_view), length - half_view) if length > 2 * half_view else length / 2
    slack = max(half_view - _CLEAR_CELLS - (max(places) - middle), 0)
    return min(max(inside, middle - slack), middle + slack)


class Camera:
    """Positions are in cells, and sizes of the window in its own pixels."""

    def __init__(self, centre: Point) -> None:
        self.centre = centre
        self.zoom = 1
        self.may_shake = True
        self._size = (1, 1)
        self._covered = 0
        self._shake = self._clock = 0.0

    def fit(
        self, size: tuple[int, int], covered: int, wanted: int, must_hold: tuple[int, int] | None
    ) -> None:
        """Fit the view to the window, above a panel that is `covered` high.

        With `wanted` 0, the window's size decides the zoom.
        """
        self._size, self._covered = (size[0], max(size[1] - covered, 1)), covered
        self.zoom = wanted or usual_zoom(size)
        if must_hold:
            room = size[0] // (must_hold[0] + 1), (size[1] - covered) // (must_hold[1] + 1)
            self.zoom = max(1, min(self.zoom, min(room) // TILE_SIZE))

    def follow(self, goal: Point, seconds: float) -> None:
        """Glide toward a point."""
        left = _LAG**seconds
        self.centre = goal[0] + (self.centre[0] - goal[0]) * left, goal[1] + (self.centre[1] - goal[1]) * left
        self._clock += seconds
        self._shake = max(0, self._shake - _SHAKE_FADE * seconds)

    def centre_for(self, points: Sequence[Point], level: Level) -> Point:
        """Return where to look so as to show some points.

        A level without fog ends in a hard edge, so the view shows as little beyond it as it can.
        """
        xs, ys = zip(*points, strict=True)
        if level.has_fog:
            return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        half_width, half_height = (length / (2 * self.zoom * TILE_SIZE) for length in self._size)
        return _centre_along(xs, half_width, level.width), _centre_along(ys, half_height, level.height)

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels)

    @property
    def view(self) -> tuple[float, float, float, float]:
        """Return the left, top, right and bottom above the panel, on whole pixels so nothing shimmers."""
        (width, height), cell = self._size, self.zoom * TILE_SIZE
        x, y = self.centre[0] * cell - width / 2, self.centre[1] * cell - height / 2
        if jolt := (self._shake * self.zoom if self.may_shake else 0):
            x, y = x + jolt * math.sin(self._clock * 83), y + jolt * math.cos(self._clock * 67)
        left, top = round(x), round(y)
        return left / cell, top / cell, (left + width) / cell, (top + height) / cell

    def use(self) -> None:
        left, top, _right, _bottom = self.view
        (width, height), zoom = self._size, self.zoom
        project(
            (0, self._covered, width, height), left * TILE_SIZE, top * TILE_SIZE, width / zoom, height / zoom
        )

    def to_level(self, pointer: Point, ui_scale: int) -> Point:
        (left, top, _right, _bottom), share = self.view, ui_scale / (self.zoom * TILE_SIZE)
        return left + pointer[0] * share, top + pointer[1] * share

    def to_canvas(self, point: Point, ui_scale: int) -> Point:
        (left, top, _right, _bottom), share = self.view, ui_scale / (self.zoom * TILE_SIZE)
        return (point[0] - left) / share, (point[1] - top) / share

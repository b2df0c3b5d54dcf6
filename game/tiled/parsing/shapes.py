"""These shapes are the geometry of Tiled's objects.

Lengths are pixels with y downward, and angles turn clockwise.
"""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import tiled_object

from game.level.model import Mask

Point = tuple[float, float]
Form = Literal["rectangle", "ellipse", "capsule", "polygon", "hollow"]
Coordinates = NDArray[np.float64]


@dataclass(frozen=True)
class Shape:
    form: Form
    """Points, open lines and texts are hollow: nothing is inside them."""
    position: Point
    """The shape turns about this point. Its box and its corners are measured from here."""
    angle: float
    box: tuple[float, float, float, float]
    """These are the left, top, right and bottom, before turning."""
    corners: tuple[Point, ...] = ()

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.box
        return self.on_map((left + right) / 2, (top + bottom) / 2)

    def on_map(self, x: float, y: float) -> Point:
        cos, sin = self._turn()
        return self.position[0] + x * cos - y * sin, self.position[1] + x * sin + y * cos

    def moved(self, by: Point) -> "Shape":
        return replace(self, position=(self.position[0] + by[0], self.position[1] + by[1]))

    def bounds(self) -> tuple[float, float, float, float]:
        """Return the left, top, right and bottom of the shape after it is turned."""
        left, top, right, bottom = self.box
        xs, ys = zip(*(self.on_map(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def covers(self, map_x: Coordinates, map_y: Coordinates) -> Mask:
        """Return which of these points are inside. The left and top edges are, and the other two are not."""
        cos, sin = self._turn()
        dx, dy = map_x - self.position[0], map_y - self.position[1]
        x, y = dx * cos + dy * sin, dy * cos - dx * sin
        left, top, right, bottom = self.box
        inside: Mask = (left <= x) & (x < right) & (top <= y) & (y < bottom) & (self.form != "hollow")
        if self.form == "rectangle" or not inside.any():
            return inside
        if self.form == "polygon":
            return _inside_polygon(self.corners, x, y)
        half_width, half_height = (right - left) / 2, (bottom - top) / 2
        across, down = abs(x - left - half_width), abs(y - top - half_height)
        if self.form == "ellipse":
            in_oval = np.hypot(across * half_height, down * half_width) <= half_width * half_height
            return np.asarray(inside & in_oval)
        radius = min(half_width, half_height)
        past_the_straight = np.hypot(
            (across - half_width + radius).clip(0), (down - half_height + radius).clip(0)
        )
        return np.asarray(inside & (past_the_straight <= radius))

    def _turn(self) -> tuple[float, float]:
        # Rounded, so that a quarter turn leaves an edge exactly on the grid.
        radians = math.radians(self.angle)
        return round(math.cos(radians), 12), round(math.sin(radians), 12)


def shape_of(thing: tiled_object.TiledObject, *, capsule: bool) -> Shape:
    """Return the shape of anything but a tile object. pytiled-parser takes a capsule for a rectangle."""
    position = (thing.coordinates.x, thing.coordinates.y)
    if isinstance(thing, tiled_object.Polygon | tiled_object.Polyline):
        corners = tuple((x, y) for x, y in thing.points)
        xs, ys = zip(*corners, strict=True)
        closed = isinstance(thing, tiled_object.Polygon) or corners[0] == corners[-1]
        box = (min(xs), min(ys), max(xs), max(ys))
        return Shape("polygon" if closed else "hollow", position, thing.rotation, box, corners)
    width, height = (0, 0) if isinstance(thing, tiled_object.Point) else thing.size
    form: Form = "capsule" if capsule else "rectangle"
    if isinstance(thing, tiled_object.Ellipse):
        form = "ellipse"
    elif isinstance(thing, tiled_object.Text) or not (width and height):
        form = "hollow"
    return Shape(
        form, position, thing.rotation, (min(width, 0), min(height, 0), max(width, 0), max(height, 0))
    )


def _inside_polygon(corners: tuple[Point, ...], x: Coordinates, y: Coordinates) -> Mask:
    """Return which points are inside: a ray from such a point crosses the outline an odd number of times."""
    inside = np.zeros(x.shape, np.bool_)
    for (x1, y1), (x2, y2) in pairwise((*corners, corners[0])):
        if y1 != y2:
            inside ^= ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
    return inside

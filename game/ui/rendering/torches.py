"""This module finds a picture's lamps, and its tiles that shed light."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from game.level.drawing.placement import Area, FreePlacement, GridPlacement, tile_of
from game.level.model import Cell
from game.level.picture import Picture
from game.ui.rendering.lightmap import Light

RADIUS, STRENGTH, FLICKER = 5.5, 1.7, 0.16
# The picture is searched in squares of this many cells, each when it first comes near.
_BLOCK = 16


class Torches:
    def __init__(self, picture: Picture, layers: Sequence[GridPlacement | FreePlacement]) -> None:
        self._picture = picture
        self._layers = layers if any(tile.light for tile in picture.tiles) else ()
        self._reach = max([RADIUS, *(lamp.radius for lamp in picture.lamps)])
        self._blocks: dict[Cell, list[Light]] = {}
        self._view: Area | None = None
        self._near: list[Light] = []

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Light]:
        """Return the lights that can shine into a view, which is in cells."""
        view = Area(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))
        if view != self._view:
            self._view = view
            reach = self._reach
            self._near = self._within(
                view.left - reach, view.top - reach, view.right + reach, view.bottom + reach
            )
        return self._near

    def _within(self, left: float, top: float, right: float, bottom: float) -> list[Light]:
        corners = product(
            _starts(left, right, self._picture.columns), _starts(top, bottom, self._picture.rows)
        )
        self._blocks = {
            corner: self._blocks[corner] if corner in self._blocks else list(self._search(*corner))
            for corner in corners
        }
        lights = (light for block in self._blocks.values() for light in block)
        return [light for light in lights if left < light.x < right and top < light.y < bottom]

    def _search(self, left: int, top: int) -> Iterator[Light]:
        picture = self._picture
        area = Area(left, top, min(left + _BLOCK, picture.columns), min(top + _BLOCK, picture.rows))
        width, height = picture.cell_size
        for lamp in picture.lamps:
            x, y = lamp.centre[0] / width, lamp.centre[1] / height
            if left <= x < area.right and top <= y < area.bottom:
                yield Light(x, y, lamp.radius, lamp.colour, STRENGTH, FLICKER / 3, fixed=True)
        for layer in self._layers:
            if not any(tile_of(picture, number).light for number in layer.tiles_in(area)):
                continue
            for _order, stamp in layer.stamps(area):
                colour = tile_of(picture, stamp.number).light
                x, y = stamp.centre[0] / width, stamp.centre[1] / height
                if colour and left <= x < area.right and top <= y < area.bottom:
                    yield Light(x, y, RADIUS, colour, STRENGTH, FLICKER, fixed=True)


def _starts(low: float, high: float, length: int) -> range:
    return range(max(int(low) // _BLOCK * _BLOCK, 0), min(math.ceil(high), length), _BLOCK)

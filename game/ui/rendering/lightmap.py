"""How much light falls on each part of a view. Nothing here needs a window.

A light map has a sample at every corner of a cell and `DETAIL - 1` more between each two corners.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.drawing.placement import Area
from game.level.drawing.theme import load_theme
from game.level.grid import SIGHT, Grid
from game.level.model import Cell
from game.level.sight import visible_from

Field = NDArray[np.floating]

DETAIL = 3
FADE_IN_SECONDS, FADE_OUT_SECONDS = 0.22, 0.45
# What the red, green and blue of a remembered place are multiplied by.
REMEMBERED = (0.44, 0.46, 0.6)
# Lights add up to no more than this, so that a crowd of them does not bleach whoever stands there.
MOST_LIGHT = 1.5
_KEPT_POOLS = 512


class Light(NamedTuple):
    """Lengths are in cells."""

    x: float
    y: float
    radius: float
    colour: tuple[int, int, int]
    strength: float = 1.0
    flicker: float = 0.0
    """The share of its strength by which it wavers."""
    fixed: bool = False
    """Walls cast shadows from a fixed light. Any other shines only while it is in sight."""


class LightMap:
    def __init__(self, grid: Grid, theme: str) -> None:
        self._grid = grid
        self._ambient = _channels(load_theme(theme).ambient) / 255
        # How far each cell has faded in, from 0 to 1. Only those in the view are ever touched.
        self._known = np.zeros((grid.height, grid.width), np.float32)
        self._in_sight = np.zeros((grid.height, grid.width), np.float32)
        self._pools: dict[tuple[Light, bytes], Field] = {}
        self._seconds: float | None = None

    def samples(
        self, area: Area, visible: set[Cell], seen: bytearray, lights: Sequence[Light], seconds: float
    ) -> Field:
        """What to multiply an area of the level by, indexed [channel, y, x]. 1 leaves it as drawn."""
        window = np.s_[area.top : area.bottom, area.left : area.right]
        known, in_sight = self._known[window], self._in_sight[window]
        solid = self._grid.array[window] & SIGHT != 0
        elapsed = math.inf if self._seconds is None else max(seconds - self._seconds, 0)
        self._seconds = seconds
        _fade(known, np.frombuffer(seen, np.uint8).reshape(self._known.shape)[window] != 0, elapsed)
        _fade(in_sight, _mask_of(visible, area), elapsed)

        sight = _spread(_softened(in_sight, solid))
        shed = _moving_light([light for light in lights if not light.fixed], area, in_sight, seconds)
        for light in lights:
            if light.fixed:
                self._add_fixed(shed, area, light, seconds)
        shed /= 1 + shed.max(axis=0) / MOST_LIGHT
        remembered = _channels(REMEMBERED)
        lit: Field = (remembered + sight * (self._ambient - remembered + shed)) * _veil(known, solid)
        return lit

    def _add_fixed(self, shed: Field, area: Area, light: Light, seconds: float) -> None:
        reach = _reach_of(light)
        # A pool is good for as long as the cells in it stay as they are, whatever changes or restores them.
        key = (
            light,
            self._grid.array[max(reach.top, 0) : reach.bottom, max(reach.left, 0) : reach.right].tobytes(),
        )
        if key not in self._pools:
            if len(self._pools) >= _KEPT_POOLS:
                del self._pools[next(iter(self._pools))]
            self._pools[key] = _pool(self._grid, light)
        both = Area(*map(max, area[:2], reach[:2]), *map(min, area[2:], reach[2:]))
        if both.left < both.right and both.top < both.bottom:
            power = 1 + light.flicker * float(_waver(seconds, 7.3 * light.x + 3.1 * light.y))
            _part(shed, area, both)[:] += power * _part(self._pools[key], reach, both)


def _channels(colour: Sequence[float]) -> Field:
    return np.array(colour, np.float32).reshape(3, 1, 1)


def _part(samples: Field, whole: Area, part: Area) -> Field:
    left, top, right, bottom = (DETAIL * (edge - at) for edge, at in zip(part, whole[:2] * 2, strict=True))
    return samples[:, top : bottom + 1, left : right + 1]


def _mask_of(cells: set[Cell], area: Area) -> NDArray[np.bool_]:
    left, top, right, bottom = area
    mask = np.zeros((bottom - top, right - left), np.bool_)
    mask.put(
        [(y - top) * (right - left) + x - left for x, y in cells if left <= x < right and top <= y < bottom],
        True,
    )
    return mask


def _fade(shown: Field, wanted: NDArray[np.bool_], elapsed: float) -> None:
    shown += np.clip(wanted - shown, -elapsed / FADE_OUT_SECONDS, elapsed / FADE_IN_SECONDS)


def _framed(cells: Field) -> Field:
    """With a border of zeros. `np.pad` takes ten times as long."""
    framed = np.zeros((cells.shape[0] + 2, cells.shape[1] + 2), np.float32)
    framed[1:-1, 1:-1] = cells
    return framed


def _blurred(cells: Field) -> Field:
    framed = _framed(cells)
    rows = framed[:-2] + 2 * framed[1:-1] + framed[2:]
    blurred: Field = (rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]) / 16
    return blurred


def _softened(cells: Field, solid: NDArray[np.bool_]) -> Field:
    """Blurred, but never by so much that whoever stands on a lone bright cell is lost.

    Only the floor counts, or the dark inside of a wall would dim its face.
    """
    floor = (~solid).astype(np.float32)
    mean = _blurred(cells * floor) / np.maximum(_blurred(floor), 1e-3)
    softened: Field = np.maximum(mean * np.maximum(cells, 0.7), cells * (0.6 + 0.4 * mean))
    return softened


def _spread(cells: Field) -> Field:
    """Samples that run smoothly from the middle of one cell to the middle of the next."""
    samples = _framed(cells)
    for _axis in range(2):
        places = np.arange((len(samples) - 2) * DETAIL + 1, dtype=np.float32) / DETAIL + 0.5
        before, share = places.astype(np.intp), (places % 1)[:, None]
        samples = (samples[before] * (1 - share) + samples[before + 1] * share).T
    return samples


def _veil(known: Field, solid: NDArray[np.bool_]) -> Field:
    """1 where the level is known and 0 all over every unseen cell, so the soft edge gives nothing away."""
    least = _framed(known)
    for _axis in range(2):
        places = np.arange((len(least) - 2) * DETAIL + 1) + DETAIL
        least = np.minimum(least[(places - 1) // DETAIL], least[places // DETAIL]).T
    # On its own that would be a staircase. Over open floor the dark comes on sooner, and is rounder.
    ramp = np.clip(_spread(_softened(known, solid)) * 2 - 0.8, 0, 1)
    veil: Field = least * ramp * ramp * (3 - 2 * ramp)
    return veil


def _falloff(across: Field, down: Field) -> Field:
    """Given distances as shares of the radius."""
    left = np.maximum(1 - across * across - down * down, 0)
    falloff: Field = left * left * left
    return falloff


def _waver(seconds: float, phase: float | Field) -> Field:
    """Between -1 and 1. Two waves that never fall into step look like a flame."""
    waver: Field = 0.6 * np.sin(7.1 * seconds + phase) + 0.4 * np.sin(17.3 * seconds + 2 * phase)
    return waver


def _reach_of(light: Light) -> Area:
    x, y, reach = int(light.x), int(light.y), math.ceil(light.radius) + 1
    return Area(x - reach, y - reach, x + reach + 1, y + reach + 1)


def _pool(grid: Grid, light: Light) -> Field:
    """The samples of a fixed light, over the area that it reaches."""
    x, y, area = int(light.x), int(light.y), _reach_of(light)
    reach = x - area.left
    # A torch hangs on the front of its wall, and must not light the room behind.
    hangs = not grid.lets(SIGHT, (x, y)) and grid.lets(SIGHT, (x, y + 1))
    reached = _mask_of(visible_from(grid, (x, y + hangs), reach + 1), area).astype(np.float32)
    steps = np.arange((2 * reach + 1) * DETAIL + 1, dtype=np.float32) / DETAIL - reach
    across, down = steps + (x - light.x), steps + (y - light.y - hangs / 2)
    shape = _falloff(across / light.radius, down[:, None] / light.radius) * _spread(reached)
    return shape * _channels(light.colour) * (light.strength / 255)


def _moving_light(lights: list[Light], area: Area, in_sight: Field, seconds: float) -> Field:
    """The sum of many lights. All of one size are laid down together, which makes hundreds cheap."""
    rows, columns = in_sight.shape
    height, width = rows * DETAIL + 1, columns * DETAIL + 1
    shed = np.zeros((3, height * width), np.float32)
    table = [(x - area.left, y - area.top, r, s, f, *colour) for x, y, r, colour, s, f, _ in lights if r > 0]
    x, y, radius, strength, flicker, *colours = np.array(table, np.float32).reshape(-1, 8).T
    power = strength / 255 * (1 + flicker * _waver(seconds, x + y))
    power *= _framed(in_sight)[
        np.clip(y + 1, 0, rows + 1).astype(int), np.clip(x + 1, 0, columns + 1).astype(int)
    ]
    # A light need reach no further than across the view, whatever size a host or a replay gives it.
    reaches = np.ceil(np.minimum(radius, rows + columns) * DETAIL).astype(int) * (power > 0)
    for reach in set(reaches.tolist()) - {0}:
        chosen = reaches == reach
        steps = np.arange(1 - reach, reach + 1)
        # Indexed [light, y, x]. Samples past the edge pile up on it, where they are out of view.
        own_x, own_y, own_radius = (DETAIL * each[chosen, None, None] for each in (x, y, radius))
        xs, ys = own_x.astype(int) + steps, own_y.astype(int) + steps[:, None]
        shape = _falloff((xs - own_x) / own_radius, (ys - own_y) / own_radius)
        places = (np.clip(ys, 0, height - 1) * width + np.clip(xs, 0, width - 1)).ravel()
        for channel, colour in zip(shed, colours, strict=True):
            channel += np.bincount(
                places, (shape * (colour * power)[chosen, None, None]).ravel(), len(channel)
            )
    return shed.reshape(3, height, width)

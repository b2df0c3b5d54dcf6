"""A sweep looks ahead for many bolts at once, so that only those that may hit are tried one by one."""

import struct

import numpy as np
from numpy.typing import NDArray

from game.level.grid import SHOTS
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import Mob

_Floats = NDArray[np.float64]
_Indices = NDArray[np.intp]

# Rounding must never rule a hit out.
_SLACK = 1e-6


def look_ahead(dungeon: ActionDungeon, mobs: list[Mob], size: float) -> dict[int, list[Mob]]:
    """Find the bolts that may meet a wall, ground or a monster.

    Return the monsters within `size` of each, by the bolt's id.
    """
    bolts = dungeon.floor.bolts
    x, y = _floats([each.x for each in bolts]), _floats([each.y for each in bolts])
    dx, dy = _floats([each.dx for each in bolts]), _floats([each.dy for each in bolts])
    found: dict[int, list[Mob]] = {bolts[index].id: [] for index in _blocked(dungeon, x, y, dx, dy).tolist()}
    xs, ys = _floats([mob.x for mob in mobs]), _floats([mob.y for mob in mobs])
    pairs = _pairs(x + dx / 2, y + dy / 2, xs, ys, size + np.hypot(dx, dy).max() / 2 + _SLACK)
    for bolt, mob in sorted(zip(*(each.tolist() for each in pairs), strict=True)):
        found.setdefault(bolts[bolt].id, []).append(mobs[mob])
    return found


def _floats(values: list[float]) -> _Floats:
    """Return a list as an array. `struct` reads Python's floats several times faster than numpy does."""
    return np.frombuffer(struct.pack(f"{len(values)}d", *values))


def _blocked(dungeon: ActionDungeon, x: _Floats, y: _Floats, dx: _Floats, dy: _Floats) -> _Indices:
    """Return the bolts that cross a corner, or come onto a cell that is not bare floor."""
    grid, column, row = dungeon.grid, np.floor(x + dx).astype(np.intp), np.floor(y + dy).astype(np.intp)
    across, down, cell = column != np.floor(x), row != np.floor(y), row * grid.width + column
    is_taken = (column < 0) | (column >= grid.width) | (row < 0) | (row >= grid.height)
    is_taken |= grid.array.take(cell, mode="clip") & SHOTS != 0
    if dungeon.floor.ground:
        is_taken |= np.frombuffer(dungeon.floor.ground, np.uint8).take(cell, mode="clip") != 0
    return np.flatnonzero((across & down) | ((across | down) & is_taken))


def _pairs(x: _Floats, y: _Floats, xs: _Floats, ys: _Floats, reach: float) -> tuple[_Indices, _Indices]:
    """Return which of some points are within a reach of which others."""
    # With the others in order from left to right, each point is tried against just one run of them.
    order = xs.argsort()
    xs, ys = xs[order], ys[order]
    first, last = xs.searchsorted(x - reach), xs.searchsorted(x + reach)
    counts = last - first
    one = np.arange(len(x)).repeat(counts)
    other = np.arange(len(one)) + (last - counts.cumsum()).repeat(counts)
    is_level = np.flatnonzero(abs(ys[other] - y[one]) <= reach)
    one, other = one[is_level], other[is_level]
    is_close = np.hypot(xs[other] - x[one], ys[other] - y[one]) <= reach
    return one[is_close], order[other[is_close]]

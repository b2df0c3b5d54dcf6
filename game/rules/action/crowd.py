"""Finds the monsters that a bolt may meet, so that many bolts need not each be tried against them all."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import Bolt, Mob

_Floats = NDArray[np.float64]

# Rounding must never rule a hit out.
_SLACK = 1e-6


class Crowd:
    """The monsters as they stand before the bolts fly. None is hit from further than its size."""

    def __init__(self, dungeon: ActionDungeon, enemy_size: float, boss_size: float) -> None:
        mobs, self._physics = dungeon.floor.monsters, dungeon.physics
        self._placings = self._physics.placings
        # A cell is one number here, which is quicker to look up than two.
        self._pitch = pitch = dungeon.level.width + 2
        self._offsets = [row + column for row in (-pitch, 0, pitch) for column in (-1, 0, 1)]
        self._by_cell: dict[int, list[Mob]] = defaultdict(list)
        xs, ys = np.array([mob.x for mob in mobs]), np.array([mob.y for mob in mobs])
        for cell, mob in zip((ys.astype(int) * pitch + xs.astype(int)).tolist(), mobs, strict=True):
            self._by_cell[cell].append(mob)
        sizes = np.array([boss_size if mob.boss else enemy_size for mob in mobs])
        self._close = _close_to_any(dungeon.floor.bolts, xs, ys, sizes)

    def around(self, bolt: Bolt) -> Sequence[Mob]:
        """Those in the nine cells around a bolt, or none if it is sure to pass them."""
        # A hit may have shoved someone into its way.
        if bolt.id not in self._close and self._placings == self._physics.placings:
            return ()
        cell, by_cell = int(bolt.y) * self._pitch + int(bolt.x), self._by_cell
        return [mob for offset in self._offsets if cell + offset in by_cell for mob in by_cell[cell + offset]]


def _close_to_any(bolts: list[Bolt], xs: _Floats, ys: _Floats, sizes: _Floats) -> set[int]:
    """The ids of the bolts whose coming step may touch one of some circles."""
    x, y = np.array([each.x for each in bolts]), np.array([each.y for each in bolts])
    dx, dy = np.array([each.dx for each in bolts]) / 2, np.array([each.dy for each in bolts]) / 2
    x, y, half_step = x + dx, y + dy, np.hypot(dx, dy).max() + _SLACK
    # With the circles in order from left to right, each bolt is paired with just one run of them.
    order, reach = np.argsort(xs), sizes.max(initial=0) + half_step
    first, last = np.searchsorted(xs[order], [x - reach, x + reach])
    counts = last - first
    bolt = np.repeat(np.arange(len(bolts)), counts)
    circle = order[np.arange(len(bolt)) + np.repeat(last - np.cumsum(counts), counts)]
    touches = (xs[circle] - x[bolt]) ** 2 + (ys[circle] - y[bolt]) ** 2 <= (sizes[circle] + half_step) ** 2
    return {bolts[index].id for index in bolt[touches].tolist()}

"""Finds the monsters that each bolt may meet, so that many bolts need not each be tried against them all."""

from collections import defaultdict

import numpy as np

from game.rules.action.state import Bolt, Mob

# Rounding must never rule a hit out.
_SLACK = 1e-6


def close_to_each(bolts: list[Bolt], mobs: list[Mob], size: float) -> dict[int, list[Mob]]:
    """By a bolt's id, those whom its coming step may bring within `size`. Most bolts have no entry."""
    xs, ys = np.array([mob.x for mob in mobs]), np.array([mob.y for mob in mobs])
    dx, dy = np.array([each.dx for each in bolts]) / 2, np.array([each.dy for each in bolts]) / 2
    x, y = np.array([each.x for each in bolts]) + dx, np.array([each.y for each in bolts]) + dy
    reach = size + np.hypot(dx, dy).max() + _SLACK
    # With the monsters in order from left to right, each bolt is paired with just one run of them.
    order = np.argsort(xs)
    first, last = np.searchsorted(xs[order], [x - reach, x + reach])
    counts = last - first
    bolt = np.repeat(np.arange(len(bolts)), counts)
    mob = order[np.arange(len(bolt)) + np.repeat(last - np.cumsum(counts), counts)]
    touches = (xs[mob] - x[bolt]) ** 2 + (ys[mob] - y[bolt]) ** 2 <= reach**2
    close = defaultdict(list)
    for one, other in sorted(zip(bolt[touches].tolist(), mob[touches].tolist(), strict=True)):
        close[bolts[one].id].append(mobs[other])
    return close

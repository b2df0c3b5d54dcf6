"""A splash is how a drink looks when it acts: specks of one picture, which move in one way.

The level and the bar's demonstration both draw splashes from here.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.rules.core.state import Point

# A motion is given the time from 0 to 1 and which speck it moves, from 0 to 1. It returns that speck's
# offset from the middle of a splash whose radius is 1.
Motion = Callable[[float, float], Point]

SECONDS, STREAK_SECONDS = 0.55, 0.3
_MOST_SPECKS = 24


def _polar(turns: float, distance: float) -> Point:
    return math.cos(turns * math.tau) * distance, math.sin(turns * math.tau) * distance


def _eased(time: float) -> float:
    return 1 - (1 - time) ** 3


def _scattered(speck: float) -> Point:
    """Return a speck's own place in the circle. The places spiral out, and so cover it evenly."""
    return _polar(speck * 17.3, math.sqrt(speck))


def _ring(time: float, speck: float) -> Point:
    return _polar(speck, _eased(time))


def _ripples(time: float, speck: float) -> Point:
    return _polar(speck, time * (0.8 + 0.2 * math.cos(speck * 6 * math.tau)))


def _spiral_in(time: float, speck: float) -> Point:
    return _polar(speck + 0.6 * time**2, 1 - time)


def _spiral_out(time: float, speck: float) -> Point:
    return _polar(speck - 0.35 * time, _eased(time) * (0.7 + 0.3 * math.cos(speck * 3 * math.tau)))


def _orbit(time: float, speck: float) -> Point:
    return _polar(speck + 0.5 * time, 0.75)


def _crackle(time: float, speck: float) -> Point:
    return _polar(speck + 0.37 * int(time * 6), 0.6)


def _rise(time: float, speck: float) -> Point:
    x, y = _scattered(speck)
    return x + 0.1 * math.sin(9 * time + 20 * speck), 0.6 * y - time


def _rain(time: float, speck: float) -> Point:
    x, y = _scattered(speck)
    return x, y - max(1 - time * (1.3 + speck), 0)


def _fountain(time: float, speck: float) -> Point:
    x, y = _scattered(speck)
    return x * time, y * time - 3 * time * (1 - time)


class Splash(NamedTuple):
    colour: str
    motion: Motion
    specks_a_cell: int
    """The splash has this many specks for each cell of its radius."""
    streak: Callable[[float], list[Point]] | None = None
    """Given the time, this returns where the specks of a streak are: how far along it, and how far aside."""


def _lightning(time: float) -> list[Point]:
    return [(n / 8, 0.2 * (-1) ** (n + int(time * 5))) for n in range(1, 9) if n / 8 <= 3 * time]


def _drawn_back(time: float) -> list[Point]:
    return [(1 - along, 0.4 * math.sin(along * math.pi)) for along in (time, time**2, time**3)]


def _thrown(time: float) -> list[Point]:
    return [(time, 0)]


SPLASHES = {
    "frost": Splash("ice", _ring, 6),
    "spark": Splash("lemon", _crackle, 3, _lightning),
    "flame": Splash("orange", _rise, 7),
    "oil": Splash("lime", _fountain, 7),
    "foam": Splash("white", _orbit, 8),
    "wave": Splash("sky", _ripples, 9),
    "whirl": Splash("leather", _spiral_in, 4),
    "acid": Splash("leaf", _rain, 7),
    "blood": Splash("negroni", _spiral_in, 3, _drawn_back),
    "steam": Splash("tan", _rise, 10),
    "leaves": Splash("moss", _spiral_out, 8),
    "cork": Splash("gold", _fountain, 2),
}


def splash_specks(look: str, centre: Point, radius: float, time: float) -> list[Point]:
    """Return where a splash's specks are, at a time from 0 to 1."""
    splash = SPLASHES[look]
    count = round(min(splash.specks_a_cell * radius, _MOST_SPECKS))
    offsets = (splash.motion(time, number / count) for number in range(count))
    return [(centre[0] + dx * radius, centre[1] + dy * radius) for dx, dy in offsets]


def streak_specks(look: str, start: Point, end: Point, time: float) -> list[Point]:
    """Return where a streak's specks are, at a time from 0 to 1."""
    length = math.dist(start, end) or 1
    dx, dy = end[0] - start[0], end[1] - start[1]
    return [
        (start[0] + dx * along + dy / length * aside, start[1] + dy * along - dx / length * aside)
        for along, aside in (SPLASHES[look].streak or _thrown)(time)
    ]

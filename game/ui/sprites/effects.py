"""Short-lived effects: bursts, particles, numbers, beams and things in flight."""

import math
import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.rules.core.state import Point
from game.ui import art
from game.ui.rendering.light import Light
from game.ui.rendering.sprays import Spray, variants
from game.ui.sheets import OPAQUE, Colour
from game.ui.sheets import colour as rgba
from game.ui.sprites.easel import Easel, pointing

# In a horde the oldest make way, which nobody can see.
_MOST = 64


@dataclass(slots=True)
class _Spark:
    seconds: float
    paint: Callable[[Easel, float], None]
    """Gets how far it is through its life, from 0 to 1."""
    light: Light | None = None
    age: float = 0.0


class Effects:
    def __init__(self) -> None:
        self._sparks: deque[_Spark] = deque(maxlen=_MOST)
        # Its own dice, so that looks never change the game.
        self._random = random.Random(0)

    def update(self, seconds: float) -> None:
        for spark in self._sparks:
            spark.age += seconds
        self._sparks = deque((spark for spark in self._sparks if spark.age < spark.seconds), _MOST)

    def paint(self, easel: Easel) -> None:
        for spark in self._sparks:
            spark.paint(easel, spark.age / spark.seconds)

    def lights(self) -> list[Light]:
        return [s.light._replace(strength=1.5 * (1 - s.age / s.seconds)) for s in self._sparks if s.light]

    def burst(
        self, name: str, at: Point, seconds: float = 0.3, glow: Colour | None = None, way: Point = (1, 0)
    ) -> None:
        frames = art.frames(name)

        def paint(easel: Easel, share: float) -> None:
            easel.centre(pointing(frames[int(share * len(frames))], *way), *at)

        self._sparks.append(_Spark(seconds, paint, Light(*at, 2.5, rgba(glow)[:3]) if glow else None))

    def scatter(self, at: Point, colour: Colour, spray: Spray) -> None:
        frames = self._random.choice(variants(spray))

        def paint(easel: Easel, share: float) -> None:
            easel.centre(frames[int(share * len(frames))], *at, colour)

        self._sparks.append(_Spark(0.45, paint))

    def number(self, text: str, at: Point, colour: Colour) -> None:
        drift = self._random.uniform(-0.35, 0.35)

        def paint(easel: Easel, share: float) -> None:
            rise = 0.5 + 0.8 * (1 - (1 - share) ** 3)
            easel.text(
                text, at[0] + drift * rise, at[1] - rise, colour, OPAQUE if share < 0.75 else OPAQUE // 2
            )

        self._sparks.append(_Spark(0.85, paint))

    def flight(
        self, name: str, start: Point, end: Callable[[], Point], seconds: float, hop: float = 0
    ) -> None:
        """A missile points where it flies. With a hop it is a thing tossed, and stays upright."""

        def paint(easel: Easel, share: float) -> None:
            dx, dy = end()[0] - start[0], end()[1] - start[1]
            texture = art.texture(name) if hop else pointing(art.texture(name), dx, dy)
            easel.centre(
                texture, start[0] + dx * share, start[1] + dy * share - hop * 4 * share * (1 - share)
            )

        if seconds:
            self._sparks.append(_Spark(seconds, paint))

    def beam(self, start: Point, end: Point, colour: Colour) -> None:
        count = max(1, round(6 * math.dist(start, end)))
        dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        dots = [
            (start[0] + dx * n, start[1] + dy * n + self._random.uniform(-0.08, 0.08)) for n in range(count)
        ]

        def paint(easel: Easel, share: float) -> None:
            for x, y in dots[int(share**3 * count) :]:
                easel.rect(x, y, 2, 2, colour)

        self._sparks.append(_Spark(0.3, paint))

    def ring(self, at: Point, radius: float, colour: Colour) -> None:
        def paint(easel: Easel, share: float) -> None:
            out = radius * (1 - (1 - share) ** 3)
            for n in range(28):
                angle = math.tau * n / 28 + share * 2
                easel.rect(at[0] + math.cos(angle) * out, at[1] + math.sin(angle) * out, 2, 2, colour)

        self._sparks.append(_Spark(0.4, paint, Light(*at, radius + 1.5, rgba(colour)[:3])))

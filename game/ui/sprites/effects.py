"""Short-lived effects: bursts, sprays, beams, rings and things in flight."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import arcade

from game.rules.core.state import Point
from game.ui import art, sheets
from game.ui.rendering.lightmap import Light
from game.ui.sheets import Colour
from game.ui.sprites.level_sprite import LevelSprite
from game.ui.sprites.sprays import Spray, variants

# In a horde the oldest make way, which nobody can see.
_MOST = 48
_DOTS_IN_A_RING = 28

# For each sprite of an effect, its texture and its middle.
_Poses = Iterator[tuple[arcade.Texture, float, float]]


@dataclass(slots=True)
class _Effect:
    seconds: float
    poses: Callable[[float], _Poses]
    """Gets how far it is through its life, from 0 to 1."""
    colour: Colour = art.WHITE
    light: Light | None = None
    age: float = 0.0
    sprites: list[LevelSprite] = field(default_factory=list)


class Effects:
    def __init__(self, sprites: arcade.SpriteList[LevelSprite]) -> None:
        self._sprites = sprites
        self._effects: list[_Effect] = []
        # Its own dice, so that looks never change the game.
        self._random = random.Random(0)

    def advance(self, seconds: float) -> None:
        effects, self._effects = self._effects, []
        for index, effect in enumerate(effects):
            effect.age += seconds
            if effect.age < effect.seconds and index >= len(effects) - _MOST:
                self._effects.append(effect)
            else:
                self._trim(effect, 0)

    def pose(self) -> None:
        for effect in self._effects[-_MOST:]:
            poses = list(effect.poses(effect.age / effect.seconds)) if effect.age >= 0 else []
            self._trim(effect, len(poses))
            for texture, _x, _y in poses[len(effect.sprites) :]:
                effect.sprites.append(LevelSprite(texture, effect.colour))
                self._sprites.append(effect.sprites[-1])
            for sprite, (texture, x, y) in zip(effect.sprites, poses, strict=True):
                sprite.texture = texture
                sprite.centre_on(x, y)

    def lights(self) -> list[Light]:
        begun = (each for each in self._effects if each.age >= 0)
        return [e.light._replace(strength=1.5 * (1 - e.age / e.seconds)) for e in begun if e.light]

    def delay_last(self, seconds: float) -> None:
        self._effects[-1].age = -seconds

    def _trim(self, effect: _Effect, count: int) -> None:
        while len(effect.sprites) > count:
            self._sprites.remove(effect.sprites.pop())

    def burst(
        self, name: str, at: Point, seconds: float = 0.3, glow: Colour | None = None, way: Point = (1, 0)
    ) -> None:
        frames = art.frames(name)

        def poses(share: float) -> _Poses:
            yield art.pointing(frames[int(share * len(frames))], *way), *at

        light = Light(*at, 2.5, sheets.colour(glow)[:3]) if glow else None
        self._effects.append(_Effect(seconds, poses, light=light))

    def scatter(self, at: Point, colour: Colour, spray: Spray) -> None:
        frames = self._random.choice(variants(spray))

        def poses(share: float) -> _Poses:
            yield frames[int(share * len(frames))], *at

        self._effects.append(_Effect(0.45, poses, colour))

    def flight(
        self, name: str, start: Point, end: Callable[[], Point], seconds: float, hop: float = 0
    ) -> None:
        """A missile points where it flies. With a hop it is a thing tossed, and stays upright."""

        def poses(share: float) -> _Poses:
            dx, dy = end()[0] - start[0], end()[1] - start[1]
            texture = art.texture(name) if hop else art.pointing(art.texture(name), dx, dy)
            yield texture, start[0] + dx * share, start[1] + dy * share - hop * 4 * share * (1 - share)

        if seconds:
            self._effects.append(_Effect(seconds, poses))

    def beam(self, start: Point, end: Point, colour: Colour) -> None:
        count = max(1, round(6 * math.dist(start, end)))
        dx, dy, dot = (end[0] - start[0]) / count, (end[1] - start[1]) / count, art.texture("fx/dot")
        dots = [
            (dot, end[0] - dx * n, end[1] - dy * n + self._random.uniform(-0.08, 0.08)) for n in range(count)
        ]
        self._effects.append(_Effect(0.3, lambda share: iter(dots[: count - int(share**3 * count)]), colour))

    def ray(self, start: Point, end: Point) -> None:
        """A monster's beam."""
        count = max(1, round(1.5 * math.dist(start, end)))
        dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count

        def poses(share: float) -> _Poses:
            texture = art.pointing(art.texture("fx/beam", int(share * 8)), dx, dy)
            yield from ((texture, start[0] + dx * n, start[1] + dy * n) for n in range(1, count + 1))

        self._effects.append(_Effect(0.3, poses, light=Light(*end, 3, sheets.colour("orchid")[:3])))

    def ring(self, at: Point, radius: float, colour: Colour) -> None:
        def poses(share: float) -> _Poses:
            out = radius * (1 - (1 - share) ** 3)
            for n in range(_DOTS_IN_A_RING):
                angle = math.tau * n / _DOTS_IN_A_RING + share * 2
                yield art.texture("fx/dot"), at[0] + math.cos(angle) * out, at[1] + math.sin(angle) * out

        self._effects.append(_Effect(0.4, poses, colour, Light(*at, radius + 1.5, sheets.colour(colour)[:3])))

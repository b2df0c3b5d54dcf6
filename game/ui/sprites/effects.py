"""Effects are short animations: bursts, sprays, beams, rings and things in flight."""

import math
import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import arcade
import numpy as np
from arcade.types import Color
from msgspec.structs import replace
from PIL import Image

from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point, Threat
from game.ui import art, sheets
from game.ui.rendering.lightmap import Light
from game.ui.sheets import Colour
from game.ui.sprites.danger import area_of
from game.ui.sprites.poses import Pose, tint
from game.ui.sprites.sprays import Spray, variants

# A picture that points this way is not turned.
_AS_DRAWN = (1, 0)
# Past this many effects the oldest are dropped, which nobody notices in a horde.
_MOST_EFFECTS = 48
_MOST_PIECES_IN_A_LINE = 600
_WAVE_RADIUS = 32


@dataclass(slots=True)
class _Effect:
    seconds: float
    poses: Callable[[float], list[Pose]]
    """The function is given how far the effect is through its life, from 0 to 1."""
    light: Light | None = None
    age: float = 0.0


class Effects:
    def __init__(self) -> None:
        self._effects: deque[_Effect] = deque(maxlen=_MOST_EFFECTS)
        self.shade: Colour = art.WHITE
        """New bursts and specks have this tint, which may make them see-through."""
        self.beam_shade: Colour = art.WHITE
        """A monster's beam has this tint."""
        # Effects have their own random numbers, so that drawing never changes the game.
        self._random = random.Random(0)

    def advance(self, seconds: float) -> None:
        for effect in self._effects:
            effect.age += seconds
        if self._effects:
            self._effects = deque([each for each in self._effects if each.age < each.seconds], _MOST_EFFECTS)

    def poses(self) -> list[Pose]:
        return [
            pose for each in self._effects if each.age >= 0 for pose in each.poses(each.age / each.seconds)
        ]

    def lights(self) -> list[Light]:
        lit = (
            (each.light, each.age / each.seconds) for each in self._effects if each.light and each.age >= 0
        )
        return [Light(light.x, light.y, light.radius, light.colour, 1.5 * (1 - age)) for light, age in lit]

    def delay_last(self, seconds: float) -> None:
        self._effects[-1].age = -seconds

    def burst(
        self, name: str, at: Point, seconds: float = 0.3, glow: Colour | None = None, way: Point | None = None
    ) -> None:
        poses = _animation_at(art.frames(name), at, self.shade, way or _AS_DRAWN)
        self._effects.append(_Effect(seconds, poses, _light(at, 2.5, glow) if glow else None))

    def scatter(self, at: Point, colour: Colour, spray: Spray) -> None:
        self._effects.append(_Effect(0.45, _animation_at(self._random.choice(variants(spray)), at, colour)))

    def flight(
        self, name: str, start: Point, end: Callable[[], Point], seconds: float, hop: float = 0
    ) -> None:
        """Fly a missile that points along its way. With a `hop`, toss a thing that stays upright."""

        def poses(share: float) -> list[Pose]:
            dx, dy = end()[0] - start[0], end()[1] - start[1]
            texture, angle = art.pointing(art.texture(name), *(_AS_DRAWN if hop else (dx, dy)))
            x, y = start[0] + dx * share, start[1] + dy * share - hop * 4 * share * (1 - share)
            return [Pose(texture, x, y, angle=angle)]

        if seconds:
            self._effects.append(_Effect(seconds, poses))

    def specks(
        self, name: str, places: Callable[[float], list[Point]], seconds: float, lit: Point, glow: Colour
    ) -> None:
        """Draw many copies of a picture, which fade at the end. `places` is given the time from 0 to 1."""
        texture = art.texture(name)

        def poses(share: float) -> list[Pose]:
            shade = tint(self.shade, sheets.OPAQUE if share < 0.75 else 130)
            return [Pose(texture, x, y, shade) for x, y in places(share)]

        self._effects.append(_Effect(seconds, poses, _light(lit, 2.5, glow)))

    def beam(self, start: Point, end: Point, colour: Colour) -> None:
        """Draw a thin streak, which fades."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        size, angle = (math.hypot(dx, dy) * TILE_SIZE, 1.5), math.degrees(math.atan2(dy, dx))
        line = Pose(art.solid(), x + dx / 2, y + dy / 2, scale=size, angle=angle)
        self._effects.append(_Effect(0.3, lambda share: [replace(line, tint=_fading(colour, 110, share))]))

    def ray(self, start: Point, end: Point) -> None:
        """Draw a monster's beam attack."""
        count = _pieces_between(start, end, 1.5)
        dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        opacity = tint(self.beam_shade).a

        def poses(share: float) -> list[Pose]:
            # It has already hit, so it fades rather than draw the eye from what is still to come.
            shade = _fading(self.beam_shade, opacity, share)
            texture, angle = art.pointing(art.texture("fx/beam", int(share * 8)), dx, dy)
            places = ((start[0] + dx * n, start[1] + dy * n) for n in range(1, count + 1))
            return [Pose(texture, x, y, shade, angle=angle) for x, y in places]

        self._effects.append(_Effect(0.3, poses, _light(end, 3, "danger")))

    def strike_area(self, threat: Threat) -> None:
        """Flash the area that an attack has just hit, and let it fade."""
        area = area_of(threat, 1).stripes

        def poses(share: float) -> list[Pose]:
            colour = tint(alpha=140 - 35 * int(4 * share))
            return [replace(pose, texture=art.brightened(pose.texture), tint=colour, row=0) for pose in area]

        self._effects.append(_Effect(0.2, poses))

    def ring(self, at: Point, radius: float, colour: Colour) -> None:
        """Draw a wave that spreads and fades. It has no line, which is kept for what marks a hero."""

        def poses(share: float) -> list[Pose]:
            scale = radius * (1 - (1 - share) ** 3) * TILE_SIZE / _WAVE_RADIUS
            return [Pose(wave_texture(), *at, _fading(colour, 90, share), (scale, scale))]

        self._effects.append(_Effect(0.4, poses, _light(at, radius + 1.5, colour)))


@cache
def wave_texture() -> arcade.Texture:
    """Return a white disc that is clear in the middle and grows denser toward its edge."""
    offsets = np.arange(2 * _WAVE_RADIUS) + 0.5 - _WAVE_RADIUS
    distance = np.hypot(*np.meshgrid(offsets, offsets)) / _WAVE_RADIUS
    image = Image.new("RGBA", distance.shape, art.WHITE)
    image.putalpha(Image.fromarray(np.where(distance < 1, sheets.OPAQUE * distance**2, 0).astype(np.uint8)))
    return art.from_image(image)


def _fading(colour: Colour, alpha: int, share: float) -> Color:
    """Return a tint that fades in a few steps, since every tint is kept."""
    return tint(colour, alpha - alpha * int(5 * share) // 5)


def _pieces_between(start: Point, end: Point, pieces_a_cell: float) -> int:
    """Return how many sprites make a line. There is a limit, since a host or a replay may name any points."""
    return max(1, round(min(pieces_a_cell * math.dist(start, end), _MOST_PIECES_IN_A_LINE)))


def _animation_at(
    frames: list[arcade.Texture], at: Point, colour: Colour = art.WHITE, way: Point = _AS_DRAWN
) -> Callable[[float], list[Pose]]:
    """Return the poses of an animation that stays in one place."""
    turned = (art.pointing(frame, *way) for frame in frames)
    poses = [Pose(texture, *at, tint(colour), angle=angle) for texture, angle in turned]
    return lambda share: [poses[int(share * len(poses))]]


def _light(at: Point, radius: float, colour: Colour) -> Light:
    return Light(*at, radius, sheets.colour(colour)[:3])

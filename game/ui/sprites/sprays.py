"""A spray of specks is one white animation, so that it costs one sprite however many specks it has."""

import math
import random
from enum import Enum
from functools import cache

import arcade
from PIL import Image

from game.level.drawing.theme import TILE_SIZE
from game.ui import art

_VARIANTS, _FRAMES = 3, 12


class Spray(Enum):
    """Each value is the number of specks, and how many cells the furthest one flies."""

    FIZZLE = 3, 0.4
    HIT = 4, 1.0
    GLANCE = 5, 1.0
    CRITICAL_HIT = 8, 1.0
    ARRIVAL = 10, 1.0
    DEATH = 7, 1.1
    FALL = 14, 1.5
    BOSS_DEATH = 30, 3.0


@cache
def variants(spray: Spray) -> list[list[arcade.Texture]]:
    """Return the frames of a few random variants of a spray."""
    return [_render_frames(*spray.value, random.Random(seed)) for seed in range(_VARIANTS)]


def _render_frames(count: int, cells: float, rng: random.Random) -> list[arcade.Texture]:
    specks = [(rng.uniform(0, math.tau), cells * rng.uniform(0.4, 1)) for _ in range(count)]
    half = math.ceil(cells * TILE_SIZE) + 8
    frames = []
    for frame in range(_FRAMES):
        share, image = frame / _FRAMES, Image.new("RGBA", (2 * half, 2 * half))
        out, fall, size = 1 - (1 - share) ** 2, share * (share - 0.7), 2 if share < 0.5 else 1
        for angle, reach in specks:
            x = half + round(TILE_SIZE * math.cos(angle) * reach * out)
            y = half + round(TILE_SIZE * (math.sin(angle) * reach * out * 0.6 + fall))
            image.paste(art.WHITE, (x, y, x + size, y + size))
        frames.append(art.from_image(_trimmed(image)))
    return frames


def _trimmed(image: Image.Image) -> Image.Image:
    """Cut the same empty margin from opposite sides of a picture, so that its middle stays where it is."""
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    across, down = min(left, image.width - right), min(top, image.height - bottom)
    return image.crop((across, down, image.width - across, image.height - down))

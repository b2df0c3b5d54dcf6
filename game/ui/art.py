"""Textures by name, each made once."""

from functools import cache
from pathlib import Path

import arcade
from PIL import Image

from game.ui import sheets
from game.ui.sheets import colour

__all__ = ["colour", "frames", "from_image", "has", "register", "silhouette", "texture"]

MISSING = "widget/missing"
WHITE = (255, 255, 255, 255)
# All textures share one atlas, which a photograph would fill.
LARGEST_FRAME = 256

_registered: dict[str, Path] = {}


def register(name: str, strip: Path) -> None:
    """Give a name to a PNG from a content pack: square frames, side by side."""
    if _registered.get(name) != strip:
        _registered[name] = strip
        frames.cache_clear()


def has(name: str) -> bool:
    return name in _registered or sheets.has(name)


@cache
def frames(name: str) -> list[arcade.Texture]:
    """Every frame of a sprite, or a question mark if there is no such sprite."""
    pictures = _cut_strip(_registered[name]) if name in _registered else sheets.pictures(name)
    return [from_image(picture) for picture in pictures or sheets.pictures(MISSING)]


def texture(name: str, frame: int = 0) -> arcade.Texture:
    """One frame. The number wraps, so a clock can drive it."""
    animation = frames(name)
    return animation[frame % len(animation)]


def from_image(image: Image.Image) -> arcade.Texture:
    # Collisions belong to the rules, so tracing an outline here would be wasted time.
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


@cache
def silhouette(source: arcade.Texture) -> arcade.Texture:
    """The same shape in plain white, for a hit flash or to be tinted."""
    shape = Image.new("RGBA", source.image.size, WHITE)
    shape.putalpha(source.image.getchannel("A"))
    return from_image(shape)


@cache
def solid() -> arcade.Texture:
    """One white pixel, to be stretched and tinted."""
    return from_image(Image.new("RGBA", (1, 1), WHITE))


def _cut_strip(path: Path) -> list[Image.Image]:
    try:
        with Image.open(path) as file:
            strip = file.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        return []
    side = min(strip.size)
    pictures = [strip.crop((x, 0, x + side, side)) for x in range(0, strip.width - side + 1, side)]
    for picture in pictures:
        picture.thumbnail((LARGEST_FRAME, LARGEST_FRAME), Image.Resampling.NEAREST)
    return pictures

"""This module gives textures by name, and makes each only once."""

import io
import math
from functools import cache, reduce
from hashlib import blake2b
from pathlib import Path

import arcade
import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.ui import sheets
from game.ui.sheets import colour

__all__ = [
    "brightened",
    "colour",
    "edged_in_red",
    "frames",
    "from_image",
    "has",
    "outlined",
    "pointing",
    "register",
    "rim",
    "silhouette",
    "texture",
    "white_hot",
    "white_striped",
]

MISSING = "widget/missing"
WHITE = (255, 255, 255, 255)
# All textures share one atlas, which a photograph would fill.
LARGEST_FRAME = 256
_TURNS = 16
# A line round a picture is one pixel wide for each this many of its height.
_FINEST_EDGED = 16
_NARROW_GAP = 4
_LEAST_WHITE_PIXELS = 50
# Pixels that are darker than this are outlines and eyes, which stay dark in a flash.
_INK_BRIGHTNESS = 40

_registered: dict[str, Path | bytes] = {}
_frames: dict[str, list[arcade.Texture]] = {}
_revision = 0


def register(name: str, strip: Path | bytes) -> None:
    """Give a name to a PNG from a content pack: square frames, side by side."""
    global _revision
    # A file may have been saved again since it was read.
    if isinstance(strip, Path) or _registered.get(name) != strip:
        _registered[name] = strip
        _frames.pop(name, None)
        _revision += 1


def registered_file(name: str) -> bytes:
    """Return the whole of a pack's PNG, or nothing if it is missing."""
    file = _registered.get(name, b"")
    try:
        return file.read_bytes() if isinstance(file, Path) else file
    except OSError:
        return b""


def register_frames(pictures: list[Image.Image]) -> str:
    """Return a name for an animation that was cut from a map. The same pictures always get the same name."""
    textures = [from_image(picture) for picture in pictures]
    name = "map/" + ",".join(each.cache_name for each in textures)
    _frames.setdefault(name, textures)
    return name


def revision() -> int:
    """Return a number that grows whenever a name is given to another picture."""
    return _revision


def has(name: str) -> bool:
    return name in _registered or sheets.has(name)


def frames(name: str) -> list[arcade.Texture]:
    """Return every frame of a sprite, or a question mark if there is no such sprite."""
    if name not in _frames:
        pictures = _cut_strip(_registered[name]) if name in _registered else sheets.pictures(name)
        _frames[name] = [from_image(picture) for picture in pictures or sheets.pictures(MISSING)]
    return _frames[name]


def texture(name: str, frame: int = 0) -> arcade.Texture:
    """Return one frame of a sprite. The number wraps, so a clock can drive it."""
    animation = frames(name)
    return animation[frame % len(animation)]


def from_image(image: Image.Image, name: str | None = None) -> arcade.Texture:
    """Make a texture from an image. With no `name`, an atlas identifies it by its pixels."""
    # Arcade's own digest is long, is kept three times over, and leaves out the shape.
    name = name or f"{image.width}:{blake2b(image.tobytes(), digest_size=8).hexdigest()}"
    return arcade.Texture(image, hit_box_points=_corners(*image.size), hash=name)


@cache
def _corners(width: int, height: int) -> arcade.types.Point2List:
    """Return a hit box for all the textures of a size. Collisions belong to the rules, so it is plain."""
    x, y = width / 2, height / 2
    return (-x, -y), (x, -y), (x, y), (-x, y)


@cache
def silhouette(source: arcade.Texture) -> arcade.Texture:
    """Return the same shape in plain white, to be tinted."""
    shape = Image.new("RGBA", source.image.size, WHITE)
    shape.putalpha(source.image.getchannel("A"))
    return from_image(shape)


@cache
def brightened(source: arcade.Texture) -> arcade.Texture:
    """Return the same picture much paler, for a hit flash. Its dark lines stay, so it keeps its detail."""
    picture = source.image
    pale = Image.blend(picture, silhouette(source).image, 0.65)
    is_ink = picture.convert("L").point(lambda brightness: sheets.OPAQUE * (brightness < _INK_BRIGHTNESS))
    return from_image(Image.composite(picture, pale, is_ink))


@cache
def rim(source: arcade.Texture, lines: tuple[str, ...]) -> arcade.Texture:
    """Return lines of some colours that run around a picture, from the inside out. It shares its middle."""
    return from_image(_lines_around(source.image, list(map(colour, lines))))


@cache
def edged_in_red(source: arcade.Texture) -> arcade.Texture:
    """Return a picture inside the red of danger and a dark line. A large picture gets wider lines."""
    width = math.ceil(source.height / _FINEST_EDGED)
    edged = _lines_around(source.image, [colour("danger")] * width + [colour("void")] * width)
    edged.alpha_composite(source.image, (2 * width, 2 * width))
    return from_image(edged)


@cache
def white_hot(source: arcade.Texture) -> arcade.Texture:
    """Return a shot in solid white, edged with the red of danger and a dark line."""
    shape = ImageOps.expand(source.image.getchannel("A"), 4)
    # A small shot grows, so that its white is seen. A large one would then hide too much of a boss.
    if (core := shape.filter(ImageFilter.MinFilter(3))).histogram()[sheets.OPAQUE] >= _LEAST_WHITE_PIXELS:
        shape = core
    picture = Image.new("RGBA", shape.size)
    # The dark line is thick, or the shot would be lost on white stripes.
    picture.paste(colour("void"), mask=shape.filter(ImageFilter.MaxFilter(9)))
    # The red is thick, or the shot would pass for a hero's blade.
    picture.paste(colour("danger"), mask=shape.filter(ImageFilter.MaxFilter(5)))
    picture.paste(colour("white"), mask=shape)
    return from_image(picture)


@cache
def white_striped(source: arcade.Texture) -> arcade.Texture:
    """Return a piece of a marked area with its stripes in white, on the full red of danger."""
    pixels = np.asarray(source.image)
    is_stripe = (pixels == colour("danger")).all(axis=2, keepdims=True)
    picture = Image.fromarray(np.where(is_stripe, colour("white"), colour("danger")).astype(np.uint8))
    picture.putalpha(source.image.getchannel("A"))
    return from_image(picture)


def _lines_around(picture: Image.Image, shades: list[sheets.Rgba]) -> Image.Image:
    """Return lines of one pixel that run around a picture, from the inside out."""
    shape = ImageOps.expand(picture.getchannel("A"), len(shades))
    lines = Image.new("RGBA", shape.size)
    # Narrow gaps are dark. A line that ran into each of them would drown the picture.
    margin = _NARROW_GAP
    closed = ImageOps.expand(shape, margin).filter(ImageFilter.MaxFilter(margin + 1))
    closed = ImageOps.crop(closed.filter(ImageFilter.MinFilter(margin + 1)), margin)
    lines.paste(colour("void"), mask=ImageChops.subtract(closed, shape))
    shape = closed
    for shade in shades:
        moved = (ImageChops.offset(shape, dx, dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        grown = reduce(ImageChops.lighter, moved, shape)
        lines.paste(shade, mask=ImageChops.subtract(grown, shape))
        shape = grown
    return lines


@cache
def outlined(source: arcade.Texture) -> arcade.Texture:
    """Return a texture made see-through inside a bright rim, to stand for something that is hidden."""
    picture = ImageOps.expand(source.image, 1)
    shape = picture.getchannel("A")
    picture.putalpha(shape.point(lambda alpha: alpha * 0.55))
    picture.paste(colour("white"), mask=ImageChops.subtract(shape, shape.filter(ImageFilter.MinFilter(3))))
    return from_image(ImageOps.crop(picture, 1))


def pointing(source: arcade.Texture, dx: float, dy: float) -> tuple[arcade.Texture, float]:
    """Turn a sprite that points right so that it points in a direction. Its pixels stay square.

    Return a texture and the degrees by which to turn that clockwise. They are whole quarter turns, which
    keep the pixels square too, and save three textures in four.
    """
    quarters, turn = divmod(round(math.atan2(-dy, dx) / math.tau * _TURNS), _TURNS // 4)
    return _turned(source, turn) if turn else source, -90 * quarters


def rotations(source: arcade.Texture) -> list[arcade.Texture]:
    """Return the textures that `pointing` makes from a sprite."""
    return [_turned(source, turn) for turn in range(1, _TURNS // 4)]


@cache
def _turned(source: arcade.Texture, turn: int) -> arcade.Texture:
    return from_image(source.image.rotate(360 * turn / _TURNS, Image.Resampling.NEAREST, expand=True))


@cache
def solid() -> arcade.Texture:
    """Return one white pixel, to be stretched and tinted."""
    return from_image(Image.new("RGBA", (1, 1), WHITE))


def _cut_strip(source: Path | bytes) -> list[Image.Image]:
    try:
        with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source) as file:
            strip = file.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        return []
    side = min(strip.size)
    pictures = [strip.crop((x, 0, x + side, side)) for x in range(0, strip.width - side + 1, side)]
    for picture in pictures:
        picture.thumbnail((LARGEST_FRAME, LARGEST_FRAME), Image.Resampling.NEAREST)
    return pictures

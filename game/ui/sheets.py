"""This module reads the sprite sheets and the palette. It needs no window."""

import json
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageColor

from game import paths

Rgba = tuple[int, int, int, int]
# A colour is a name from the palette, or red, green, blue and perhaps alpha.
Colour = str | tuple[int, ...]
OPAQUE = 255


@cache
def colour(name: Colour, alpha: int = OPAQUE) -> Rgba:
    """Return a colour of the palette, or any other, with its alpha scaled by `alpha`."""
    red, green, blue, *own = _palette()[name] if isinstance(name, str) else name
    return red, green, blue, alpha * own[0] // OPAQUE if own else alpha


def pictures(name: str) -> list[Image.Image]:
    """Return the frames of a sprite, or none if no sheet has it."""
    if name not in _index():
        return []
    sheet, boxes = _index()[name]
    return [_sheet(sheet).crop((x, y, x + width, y + height)) for x, y, width, height in boxes]


def names() -> list[str]:
    return list(_index())


def has(name: str) -> bool:
    return name in _index()


@cache
def _palette() -> dict[str, tuple[int, ...]]:
    entries = tomllib.loads((paths.SPRITES / "palette.toml").read_text(encoding="utf-8"))
    return {name: ImageColor.getrgb(code) for name, (_letter, code) in entries.items()}


@cache
def _index() -> dict[str, tuple[Path, list[list[int]]]]:
    return {
        name: (listing.with_suffix(".png"), boxes)
        for listing in sorted((paths.SPRITES / "sheets").glob("*.json"))
        for name, boxes in json.loads(listing.read_bytes()).items()
    }


# Each sprite is cut out once, so only the sheets that are being cut need be kept.
@lru_cache(maxsize=4)
def _sheet(path: Path) -> Image.Image:
    with Image.open(path) as file:
        image: Image.Image = file.convert("RGBA")
    return image

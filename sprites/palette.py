"""The palette. A drawing is an array of its letters until the moment it is saved."""

import tomllib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

# The character code of one palette letter for each pixel, indexed [y, x].
Grid = NDArray[np.uint8]

_ENTRIES = tomllib.loads(Path(__file__).with_name("palette.toml").read_text("utf-8"))
COLOURS = {letter: ImageColor.getrgb(colour)[:3] for letter, colour in _ENTRIES.values()}
CLEAR = ord(".")
INK = ord(_ENTRIES["ink"][0])


def blank(width: int, height: int, letter: str = ".") -> Grid:
    return np.full((height, width), ord(letter), np.uint8)


def to_image(grid: Grid) -> Image.Image:
    rgba = np.zeros((256, 4), np.uint8)
    for letter, colour in COLOURS.items():
        rgba[ord(letter)] = (*colour, 255)
    return Image.fromarray(rgba[grid])

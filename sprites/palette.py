"""All the art uses this palette. A drawing is an array of its letters until the moment it is saved."""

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


def _stepping(pairs: str) -> Grid:
    table = np.arange(256, dtype=np.uint8)
    for letter, stepped in pairs.encode().split():
        table[letter] = stepped
    return table


# Index these with a grid to move each of its pixels one step along its ramp.
DARKER = _stepping(
    "10 21 j2 3j 43 54 65 76 u1 8u b8 lb tl st 9u wu rw nr on go yg p1 qp mq fm ef v1 av ka ik cq d1 xd hx zh"
)
LIGHTER = _stepping(
    "01 12 2j j3 34 45 56 67 u8 8b bl lt ts s7 9b wr rn no og gy y7 pq qm mf fe va ak ki i7 ck dx xh hz"
)
# This turns a drawing in the colours of fire into one in those of ice.
FROZEN = _stepping("ra nk ok gi yi")


def overlay(base: Grid, drawing: Grid, left: int, top: int) -> None:
    """Paint a drawing on `base`, leaving out its clear pixels. It must fit."""
    window = base[top : top + drawing.shape[0], left : left + drawing.shape[1]]
    np.copyto(window, drawing, where=drawing != CLEAR)

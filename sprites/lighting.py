"""This canvas is painted with light and relief, and then dithered into the palette."""

import numpy as np
from numpy.typing import NDArray

from sprites.palette import Grid

WIDTH, HEIGHT = 640, 360
YS, XS = np.indices((HEIGHT, WIDTH))

Field = NDArray[np.float64]

# From unlit to fully lit.
COLD_STONE = "012j3456"
WARM_STONE = "01u8blts"
FIRE = "1uwrnogy7"

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
# Only this share of each step is dithered, so that most of a surface is flat colour.
_BLEND = 0.45
THRESHOLD: Field = 0.5 + (_BAYER[YS % 4, XS % 4] - 0.5) * _BLEND


def glow(x: float, y: float, across: float, down: float) -> Field:
    """1 at a point, falling to 0 at the edge of an ellipse with these radii."""
    falloff: Field = (1 - np.hypot((XS - x) / across, (YS - y) / down)).clip(0) ** 1.5
    return falloff


def shaded(ramp: str, steps: Field) -> Grid:
    """For each pixel, the letter that lies so many steps along the ramp."""
    letters = np.frombuffer(ramp.encode(), np.uint8)
    return letters.take((steps + THRESHOLD).astype(np.intp), mode="clip")


def lit_stone(relief: Field, cold: Field, warm: Field) -> Grid:
    """Stone in the colour of the stronger light. Relief counts for less in the dark."""
    light = np.maximum(cold, warm)
    steps = light + relief * (light / 2.5).clip(0.3, 1.2)
    warmer = warm - cold + relief * 0.35 > THRESHOLD - 0.5
    return np.where(warmer, shaded(WARM_STONE, steps), shaded(COLD_STONE, steps))


def scatter(*keys: NDArray[np.int_]) -> Field:
    """A number from 0 to 1 that looks random, and is the same wherever the keys are."""
    bits = np.zeros(np.broadcast(*keys).shape, np.uint32)
    for key in keys:
        bits = (bits ^ key.astype(np.uint32)) * np.uint32(0x9E3779B1) + np.uint32(0x7F4A7C15)
        bits ^= bits >> 15
    return bits / 2.0**32


def masonry(across: NDArray[np.int_], course: NDArray[np.int_]) -> Field:
    """The relief of blocks, given the column and the course of the block that each pixel is on."""
    joint = (across != np.roll(across, -1, axis=1)) | (course != np.roll(course, -1, axis=0))
    tone = np.round(scatter(across, course) * 2 - 1) * 0.4
    pitted = scatter(XS // 2, YS) > 0.965
    edge = np.roll(joint, 1, axis=0) & (scatter(XS // 5, course) > 0.25)
    return np.where(joint, -1.3, tone + edge * 0.9 - pitted * 0.8)

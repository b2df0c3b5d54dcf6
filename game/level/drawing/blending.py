"""This module implements Tiled's blend modes, by the formulas of the W3C's Compositing and Blending."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colours = NDArray[np.floating]
_TINY = 1e-6


def _hard_light(below: Colours, over: Colours) -> Colours:
    return np.where(over <= 0.5, 2 * below * over, 1 - 2 * (1 - below) * (1 - over))


def _soft_light(below: Colours, over: Colours) -> Colours:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * over - 1) * np.where(over <= 0.5, below * (1 - below), lifted - below)


_FORMULAS: dict[str, Callable[[Colours, Colours], Colours]] = {
    "add": np.add,
    "multiply": np.multiply,
    "screen": lambda below, over: below + over - below * over,
    "overlay": lambda below, over: _hard_light(over, below),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda below, over: np.minimum(below / np.maximum(1 - over, _TINY), 1),
    "color-burn": lambda below, over: 1 - np.minimum((1 - below) / np.maximum(over, _TINY), 1),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, over: abs(below - over),
    "exclusion": lambda below, over: below + over - 2 * below * over,
}
BLEND_MODES = ("normal", *_FORMULAS)


def blend_table(mode: str) -> bytes:
    """Return a mode's result for every pair of levels: a row of 256 for each level of the upper colour."""
    below, over = np.meshgrid(np.linspace(0, 1, 256), np.linspace(0, 1, 256))
    return bytes((_FORMULAS[mode](below, over).clip(0, 1) * 255).round().astype(np.uint8))


def blend(canvas: Image.Image, layer: Image.Image, mode: str) -> None:
    """Draw a layer on a canvas of the same size.

    The layer keeps its own colours where the canvas is transparent, or if the mode is unknown.
    """
    if formula := _FORMULAS.get(mode):
        below, over = (np.asarray(image, np.float32) / 255 for image in (canvas, layer))
        over[..., :3] += below[..., 3:] * (formula(below[..., :3], over[..., :3]) - over[..., :3])
        layer = Image.fromarray((over.clip(0, 1) * 255).round().astype(np.uint8))
    canvas.alpha_composite(layer)

"""How an actor shows a hit: a white flash, and then a flicker during which its frames come more slowly."""

import arcade

from game.ui import art
from game.ui.sheets import OPAQUE, Colour

FLASH_SECONDS = 0.09
FLICKERED_PACE = 0.45
_BLINKS_A_SECOND = 7
_FAINT = 160
_SOFT_TINT = (255, 130, 130)

# A texture, its tint and its alpha.
Look = tuple[arcade.Texture, Colour, int]


def hit_look(
    texture: arcade.Texture, flashing: bool, flickering: bool, softened: bool, clock: float
) -> Look | None:
    """None for an actor who shows no hit. `softened` is for players who would rather see a steady tint."""
    if softened:
        return (texture, _SOFT_TINT, OPAQUE) if flickering else None
    if flashing:
        # A tint can only darken, so white takes a texture of its own.
        return art.silhouette(texture), "white", OPAQUE
    if flickering:
        return texture, art.WHITE, _FAINT if int(clock * 2 * _BLINKS_A_SECOND) % 2 else OPAQUE
    return None

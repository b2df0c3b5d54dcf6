"""This module puts the game's art in the atlas early, so that no fight stops to make many textures.

The window calls it in frames that have time to spare, such as those of a menu or a floor's title.
"""

import math
from collections.abc import Iterator
from functools import cache
from time import perf_counter
from typing import get_args

import arcade

from game.content import load_registry
from game.content.attacks import HeroLook, Look
from game.ui import art, sheets
from game.ui.sprites import sprays
from game.ui.sprites.actors import RIMS
from game.ui.sprites.effects import wave_texture
from game.ui.sprites.hero_sprite import BOLD_RIM
from game.ui.sprites.place_pictures import flagstones
from game.ui.sprites.projectiles import POINTED_LOOKS
from game.ui.sprites.weapons import weapon_textures
from game.ui.widgets import font, quads

# Sprites whose names begin like these flash when hit, fade when slain, or point where they fly.
_FLASHING = ("hero/", "enemy/", "boss/")
_DYING = ("enemy/", "boss/")
_POINTING = (
    "bolt/arrow",
    "bolt/fire",
    "bolt/enemy",
    "fx/slash",
    "fx/beam",
    "fx/dash",
    *(f"bolt/{look}" for look in POINTED_LOOKS),
)
_ENEMY_SHOTS = {f"bolt/{look}" for look in ("enemy", *get_args(Look)) if look not in get_args(HeroLook)}


def preload(context: arcade.ArcadeContext, seconds: float = math.inf) -> None:
    """Add textures to the atlas for some seconds. Adding them all would take too long for one frame."""
    end = perf_counter() + seconds
    for _step in _steps_left(context):
        if perf_counter() >= end:
            return


@cache
def _steps_left(context: arcade.ArcadeContext) -> Iterator[None]:
    """Make every texture and then add it to the atlas, and yield after each of those steps."""
    textures = []
    for texture in _textures():
        textures.append(texture)
        yield
    # An atlas is filled in rows. With the tallest pictures first, they take little over half the room.
    for texture in sorted(textures, key=lambda each: each.height, reverse=True):
        context.default_atlas.add(texture)
        yield


def _textures() -> Iterator[arcade.Texture]:
    for name in sheets.names():
        if not name.startswith(font.FOLDER):
            yield from _forms_of(name)
    yield from weapon_textures(load_registry())
    yield wave_texture()
    for place in load_registry().places.values():
        yield from dict.fromkeys(flagstones(place.theme))
    for character in font.alphabet():
        yield quads.letter(character, outline=False)
        yield quads.letter(character, outline=True)
    yield (slash := art.edged_in_red(art.texture("fx/slash", 1)))
    yield art.white_hot(slash)
    for spray in sprays.Spray:
        for frames in sprays.variants(spray):
            yield from frames


def _forms_of(name: str) -> Iterator[arcade.Texture]:
    """Yield a sprite's frames, and every texture that is made from them."""
    for frame in art.frames(name):
        yield frame
        if name.startswith(_FLASHING):
            yield art.rim(frame, RIMS[name.partition("/")[0]])
            yield art.brightened(frame)
        if name in _ENEMY_SHOTS:
            yield art.white_hot(frame)
        if name.startswith("ingredient/") or (name.startswith(_DYING) and name.endswith(("/idle", "/down"))):
            yield art.silhouette(frame)
        if name.startswith("hero/"):
            yield art.outlined(frame)
            yield art.rim(frame, BOLD_RIM)
        if name.startswith("mark/danger"):
            yield art.brightened(frame)
            yield art.white_striped(frame)
        if name.startswith(_POINTING):
            yield from art.rotations(frame)
    if name.startswith("panel/"):
        yield from quads.nine_parts(name.removeprefix("panel/"))

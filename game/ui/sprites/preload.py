"""Puts the game's own art in the atlas before the first floor, so that no fight stops to make a texture."""

from collections.abc import Iterator
from functools import cache

import arcade

from game.ui import art, sheets
from game.ui.sprites import sprays
from game.ui.sprites.projectiles import POINTED_LOOKS
from game.ui.widgets import font, quads

# The sprites that flash when hit, and those that point where they fly, by how their names begin.
_FLASHING = ("hero/", "enemy/", "boss/")
_POINTING = (
    "bolt/arrow",
    "bolt/fire",
    "bolt/enemy",
    "fx/slash",
    "fx/beam",
    "fx/dash",
    *(f"bolt/{look}" for look in POINTED_LOOKS),
)


@cache
def preload(context: arcade.ArcadeContext) -> None:
    for texture in _textures():
        context.default_atlas.add(texture)


def _textures() -> Iterator[arcade.Texture]:
    for name in sheets.names():
        if not name.startswith(font.FOLDER):
            yield from _forms_of(name)
    for character in font.alphabet():
        yield quads.letter(character, outline=False)
        yield quads.letter(character, outline=True)
    for spray in sprays.Spray:
        for frames in sprays.variants(spray):
            yield from frames


def _forms_of(name: str) -> Iterator[arcade.Texture]:
    """A sprite's frames, and all that is made from them."""
    for frame in art.frames(name):
        yield frame
        if name.startswith(_FLASHING):
            yield art.silhouette(frame)
        if name.startswith("hero/"):
            yield art.outlined(frame)
        if name.startswith(_POINTING):
            yield from art.turnings(frame)
    if name.startswith("panel/"):
        yield from quads.nine_parts(name.removeprefix("panel/"))

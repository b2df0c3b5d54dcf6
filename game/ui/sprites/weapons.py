"""A hero holds the weapon that they carry, and points it where they aim."""

import math
from collections.abc import Iterator
from functools import lru_cache

import arcade

from game.content import Registry
from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Hero, Point
from game.ui import art, sheets
from game.ui.names import sprite_of
from game.ui.sprites.poses import Pose

# A weapon's picture points up and to the right, unless it is listed here with its degrees from the right.
_USUAL_DEGREES = 45
_DEGREES = {
    "item/carved_bow": 135,
    "item/vampire_bow": 135,
    "item/longbow": 135,
    "item/boomerang": 135,
    "item/scatter_bow": 0,
    "item/twin_daggers": 90,
    "item/throwing_knives": 90,
    "weapon/archer": 0,
}
# These are held across the line of the shot, so at rest they point ahead and not up.
_BOWS = ("item/carved_bow", "item/vampire_bow", "item/longbow", "item/scatter_bow", "weapon/archer")
# The hand is this far ahead of the feet and above them, and the weapon's middle is this far from the hand.
_HAND_AHEAD, _HAND_UP, _REACH = 0.3, 0.3, 0.25
_AT_REST = math.radians(68)


def weapon_picture(content: Registry, hero: Hero) -> str:
    """Return the picture of a hero's weapon. It is empty for a pack's hero who has found none."""
    if item := hero.items.get("weapon"):
        return sprite_of(content, "item", item)
    own = f"weapon/{content.heroes[hero.kind].sprite or hero.kind}"
    return own if sheets.has(own) else ""


def weapon_pose(picture: str, body: Pose, aim: Point | None) -> Pose:
    """Return the pose of a weapon in a body's hand. With no `aim` it is at rest."""
    (texture, angle), ahead, up, size = _held_facing_right(picture, art.texture(picture), aim)
    side = math.copysign(1, body.scale[0])
    x, y, scale = body.x + side * ahead, body.y - up, (side * size, size)
    return Pose(texture, x, y, body.tint, scale, row=body.row + 0.002, angle=side * angle)


@lru_cache(maxsize=32)
def _held_facing_right(
    picture: str, texture: arcade.Texture, aim: Point | None
) -> tuple[tuple[arcade.Texture, float], float, float, float]:
    """Return a weapon's texture and angle, how far it is ahead of the feet and above them, and its scale."""
    angle = math.atan2(-aim[1], abs(aim[0])) if aim else 0 if picture in _BOWS else _AT_REST
    reach = _REACH / 2 if picture in _BOWS else _REACH
    ahead = _HAND_AHEAD + reach * math.cos(angle)
    up = _HAND_UP + reach * math.sin(angle) * (1.6 if aim else 1)
    turn = angle - math.radians(_DEGREES.get(picture, _USUAL_DEGREES))
    # A pack's picture may be of any size.
    return art.pointing(texture, math.cos(turn), -math.sin(turn)), ahead, up, TILE_SIZE / texture.height


def weapon_textures(content: Registry) -> Iterator[arcade.Texture]:
    """Yield every weapon at every angle."""
    items = (sprite_of(content, "item", key) for key, item in content.items.items() if item.slot == "weapon")
    for picture in (*items, *(name for name in sheets.names() if name.startswith("weapon/"))):
        yield from art.rotations(art.texture(picture))

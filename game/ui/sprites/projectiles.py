"""These functions give Action's projectiles their pictures and their glow."""

from typing import get_args

import arcade

from game.content.attacks import HammerLook, HeroLook
from game.level.drawing.theme import TILE_SIZE
from game.rules.action import Bolt
from game.rules.action.state import Missile, steps
from game.ui import art
from game.ui.rendering.lightmap import Light
from game.ui.sprites.poses import Pose, tint

_HERO_LOOKS = frozenset(get_args(HeroLook))
# These spin or flicker by their own frames. The heroes' others are drawn pointing right.
_SPINNING_LOOKS = {"orb", "sun", "disc", "boomerang", "knife", *get_args(HammerLook)}
POINTED_LOOKS = (_HERO_LOOKS - _SPINNING_LOOKS) | {"harpoon", "shard"}
_PICTURES: dict[Missile, str] = {"fire": "bolt/fire", "ice": "bolt/ice", "shot": "bolt/enemy"}
_GLOWS: dict[Missile, tuple[int, int, int]] = {
    "fire": (255, 150, 60),
    "ice": (120, 200, 255),
    "shot": (230, 90, 230),
}
_RATE, _RESTING_RATE = 12, 3
_ABOUT_TO_BURST = steps(1)
_MOST_GLOWS = 40
# The party's shots are a little see-through, so that the enemies' stand out. An enemy's slash is rose.
_OURS, _THEIRS, _THEIR_SLASH = tint(alpha=200), tint(), tint("rose")


def pose_of(bolt: Bolt, behind: float, clock: float) -> Pose:
    """Return a bolt's pose. `behind` is the part of a step by which the picture trails the rules."""
    size = bolt.shape.size
    scale: float = 1 if size < 0.15 or not bolt.friendly else 1.5 if size < 0.6 else 2
    if bolt.shape.sprite:
        # A pack's picture is no larger than a cell, or it would seem to hit what it misses.
        scale *= min(1, TILE_SIZE / art.texture(bolt.shape.sprite).height)
    x, y = bolt.x - bolt.dx * behind, bolt.y - bolt.dy * behind - 0.1
    colour = _OURS if bolt.friendly else _THEIR_SLASH if bolt.missile == "slash" else _THEIRS
    return Pose(_texture_of(bolt, clock), x, y, colour, (scale, scale))


def _texture_of(bolt: Bolt, clock: float) -> arcade.Texture:
    if bolt.shape.sprite:
        return art.pointing(art.texture(bolt.shape.sprite, int(clock * _RATE)), bolt.dx, bolt.dy)
    if bolt.missile == "slash":
        return art.pointing(art.texture("fx/slash", 1), bolt.dx, bolt.dy)
    look = bolt.shape.look
    is_resting = not (bolt.dx or bolt.dy) and bolt.steps_left > _ABOUT_TO_BURST
    frame = int(clock * (_RESTING_RATE if is_resting else _RATE))
    # Each side keeps to its own colours, so that what hurts can be told at a glance.
    if look is None or (look in _HERO_LOOKS) != bolt.friendly:
        return art.texture(_PICTURES[bolt.missile], frame)
    texture = art.texture(f"bolt/{look}_{bolt.missile}" if bolt.friendly else f"bolt/{look}", frame)
    return art.pointing(texture, bolt.dx, bolt.dy) if look in POINTED_LOOKS else texture


def glow_of(bolts: list[Bolt]) -> list[Light]:
    """Return the bolts' lights. Many bolts shine less each, or they would turn the floor white."""
    lit = [bolt for bolt in bolts[:_MOST_GLOWS] if bolt.missile in _GLOWS]
    strength = 8 / max(len(lit), 8)
    return [Light(bolt.x, bolt.y, 2.2, _GLOWS[bolt.missile], strength) for bolt in lit]

"""These functions give Action's projectiles their pictures and their glow."""

import math
from typing import get_args

import arcade

from game.content.attacks import HammerLook, HeroLook
from game.level.drawing.theme import TILE_SIZE
from game.rules.action import Bolt
from game.rules.action.state import Missile, steps
from game.rules.core.state import Point
from game.ui import art
from game.ui.rendering.lightmap import Light
from game.ui.sprites.draw_order import SHOT_ROW
from game.ui.sprites.poses import Pose, tint

_HERO_LOOKS = frozenset(get_args(HeroLook))
# These spin or flicker by their own frames. The heroes' others are drawn pointing right.
_SPINNING_LOOKS = {"orb", "sun", "disc", "boomerang", "knife", *get_args(HammerLook)}
POINTED_LOOKS = _HERO_LOOKS - _SPINNING_LOOKS
_PICTURES: dict[Missile, str] = {"fire": "bolt/fire", "ice": "bolt/ice"}
_GLOWS: dict[Missile, tuple[int, int, int]] = {"fire": (255, 150, 60), "ice": (120, 200, 255)}
_RATE, _RESTING_RATE = 12, 3
_ABOUT_TO_BURST = steps(1)
_MOST_GLOWS = 40
_LOB_HEIGHT = 2.0
# The party's shots are see-through, so that the enemies' stand out.
_OURS, _THEIRS = tint(alpha=170), tint()


def pose_of(bolt: Bolt, behind: float, clock: float) -> Pose:
    """Return a bolt's pose. `behind` is the part of a step by which the picture trails the rules."""
    shape = bolt.shape
    x, y = bolt.x - bolt.dx * behind, bolt.y - bolt.dy * behind
    is_resting = not (bolt.dx or bolt.dy) and bolt.steps_left > _ABOUT_TO_BURST
    frame = int(clock * (_RESTING_RATE if is_resting else _RATE))
    # A pack's picture is no larger than a cell, or it would seem to hit what it misses.
    scale = min(1, TILE_SIZE / art.texture(shape.sprite).height) if shape.sprite else 1
    if bolt.friendly:
        scale *= 1 if shape.size < 0.15 else 1.5 if shape.size < 0.6 else 2
        texture, angle = _our_picture(bolt, frame)
        return Pose(texture, x, y - 0.1, _OURS, (scale, scale), False, 0, angle)
    angle = math.degrees(math.atan2(bolt.dy, bolt.dx))
    return Pose(_their_texture(bolt, frame), x, y, _THEIRS, (scale, scale), False, SHOT_ROW, angle)


def lob_pose(start: Point, end: Point, share: float, is_big: bool) -> Pose:
    """Return the pose of a lobbed missile that has flown a share of its arc."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y = start[0] + dx * share, start[1] + dy * share - _LOB_HEIGHT * 4 * share * (1 - share)
    angle = math.degrees(math.atan2(dy - _LOB_HEIGHT * 4 * (1 - 2 * share), dx))
    return Pose(art.texture("bolt/enemy_big" if is_big else "bolt/spore"), x, y, row=SHOT_ROW, angle=angle)


def _our_picture(bolt: Bolt, frame: int) -> tuple[arcade.Texture, float]:
    """Return the texture of a hero's bolt, and its angle."""
    if bolt.shape.sprite:
        return art.pointing(art.texture(bolt.shape.sprite, frame), bolt.dx, bolt.dy)
    if bolt.missile == "slash":
        return art.pointing(art.texture("fx/slash", 1), bolt.dx, bolt.dy)
    if (look := bolt.shape.look) not in _HERO_LOOKS:
        return art.texture(_PICTURES.get(bolt.missile, "bolt/fire"), frame), 0
    texture = art.texture(f"bolt/{look}_{bolt.missile}", frame)
    return art.pointing(texture, bolt.dx, bolt.dy) if look in POINTED_LOOKS else (texture, 0)


def _their_texture(bolt: Bolt, frame: int) -> arcade.Texture:
    """Return the picture of an enemy's shot. Whatever a pack chooses, it has the red of danger."""
    if bolt.shape.sprite:
        return art.edged_in_red(art.texture(bolt.shape.sprite, frame))
    if bolt.missile == "slash":
        return art.edged_in_red(art.texture("fx/slash", 1))
    look = bolt.shape.look
    return art.texture("bolt/enemy" if look is None or look in _HERO_LOOKS else f"bolt/{look}", frame)


def glow_of(bolts: list[Bolt]) -> list[Light]:
    """Return the lights of the party's bolts. Many shine less each, or they would turn the floor white."""
    lit = [bolt for bolt in bolts if bolt.friendly and bolt.missile in _GLOWS][:_MOST_GLOWS]
    strength = 4 / max(len(lit), 6)
    return [Light(bolt.x, bolt.y, 2.2, _GLOWS[bolt.missile], strength) for bolt in lit]

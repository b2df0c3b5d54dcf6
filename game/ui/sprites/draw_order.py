"""This module names a scene's sprite lists, and draws them in their order."""

from collections.abc import Mapping, Sequence

import arcade

from game.ui import gl_calls
from game.ui.rendering.depth import depth_only, depth_test, forget_depths
from game.ui.sprites.poses import PoseList
from game.ui.widgets.sprite_shader import draw_lists, sprite_shader

# The sprite lists, in drawing order. The map's layers go before them all.
FLAT = ("pools", "ground", "shadows")
SCENERY = ("features",)
# In a boss's fight the veil fades all that was drawn before it, and a safe hero stands on green.
VEIL = ("veil", "safe_floor")
UNVEILED = ("hazards", "pickups", "enemies", "heroes", "weapons")
DRIFTING = ("gas",)
# These are drawn again over the light, so that neither darkness nor the fog hides any of them.
UNDIMMED = ("leads",)
OUTLINES = ("outlines",)
GLOWING = ("projectiles", "effects", "badges", "texts", "enemy_shots", "rings")
THREATS = ("threats",)
FOREMOST = ("signals",)
LIST_NAMES = *FLAT, *SCENERY, *VEIL, *UNVEILED, *DRIFTING, *UNDIMMED, *OUTLINES, *GLOWING, *THREATS, *FOREMOST
# These are drawn again without colour, so that nothing of an earlier row covers them.
UNCOVERED = ("heroes", "leads")

# Marked areas, and badges and texts over them, are behind every actor. Effects, with no row, are behind both.
# A see-through shot is behind the areas, or it would leave a hole in them.
GRAZING_ROW, AREA_ROW, SAFE_SPOT_ROW, LABEL_ROW = 0.005, 0.01, 0.015, 0.02
# These rows are in front of every row of the largest map.
# No ring hides a shot that will hit. Only the soonest lies over a boss, and none over a person's hero.
SHOT_ROW, RING_ROW, PATH_ROW, COMING_SHOT_ROW, BOSS_ROW = 1560, 1562, 1564, 1566, 1570
FAINT_RING_ROW, SIGN_ROW, SOONEST_SHOT_ROW, PLAYER_ROW, FRONT_ROW = 1575, 1576, 1577, 1580, 1590


def draw_under_light(lists: Mapping[str, PoseList]) -> None:
    """Draw the lists that the light and the fog then darken."""
    with sprite_shader(arcade.get_window().ctx.default_atlas):
        _draw(lists, FLAT)
        if is_veiled := _has_any(lists, VEIL):
            with depth_test("in front"):
                _draw(lists, SCENERY)
            _draw(lists, VEIL)
        with depth_test("in front"):
            _draw(lists, UNVEILED if is_veiled else (*SCENERY, *UNVEILED))
        _draw(lists, DRIFTING)


def draw_over_light(lists: Mapping[str, PoseList]) -> None:
    """Draw the lists that no darkness dims."""
    with sprite_shader(arcade.get_window().ctx.default_atlas):
        if _has_any(lists, UNDIMMED):
            with depth_test("in front"), gl_calls.only_brightening():
                _draw(lists, UNDIMMED)
        with depth_test("hidden"):
            _draw(lists, OUTLINES)
        if _has_any(lists, (*GLOWING, *THREATS)):
            _draw_fight(lists)
        _draw(lists, FOREMOST)


def _draw_fight(lists: Mapping[str, PoseList]) -> None:
    """Draw what is harmless, and what hurts over it. No scenery hides either, and their rows order them."""
    forget_depths()
    with depth_test("in front"):
        with depth_only():
            _draw(lists, UNCOVERED)
        _draw(lists, GLOWING)
    if _has_any(lists, THREATS):
        with depth_test("first"):
            with depth_only():
                _draw(lists, ("enemies",))
            _draw(lists, THREATS)


def _has_any(lists: Mapping[str, PoseList], names: Sequence[str]) -> bool:
    return any(lists[name].sprite_list for name in names)


def _draw(lists: Mapping[str, PoseList], names: Sequence[str]) -> None:
    draw_lists([lists[name] for name in names])

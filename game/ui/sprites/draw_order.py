"""Names a scene's sprite lists, and draws them in their order."""

from collections.abc import Mapping, Sequence

import arcade

from game.ui import gl_calls
from game.ui.rendering.depth import depth_only, depth_test
from game.ui.sprites.poses import PoseList
from game.ui.widgets.sprite_shader import draw_lists, sprite_shader

# The sprite lists, in drawing order. The map's layers go before them all.
FLAT = ("pools", "ground", "shadows")
UPRIGHT = ("features", "pickups", "enemies", "heroes", "weapons")
DRIFTING = ("gas",)
OUTLINES = ("outlines",)
THREATS = ("threats",)
# These are drawn again over the light, so that neither darkness nor the fog hides any of them.
UNDIMMED = ("bosses",)
# These are drawn again without colour, so that nothing in `GLOWING` covers them.
UNCOVERED = ("heroes", "bosses")
GLOWING = ("projectiles", "effects", "badges", "texts", "enemy_shots")
FOREMOST = ("signals",)
LIST_NAMES = (*FLAT, *UPRIGHT, *DRIFTING, *UNDIMMED, *OUTLINES, *THREATS, *GLOWING, *FOREMOST)


def draw_under_light(lists: Mapping[str, PoseList]) -> None:
    """Draw the lists that the light and the fog then darken."""
    with sprite_shader(arcade.get_window().ctx.default_atlas):
        _draw(lists, FLAT)
        with depth_test("in front"):
            _draw(lists, UPRIGHT)
        _draw(lists, DRIFTING)


def draw_over_light(lists: Mapping[str, PoseList]) -> None:
    """Draw the lists that no darkness dims."""
    with sprite_shader(arcade.get_window().ctx.default_atlas):
        if any(lists[name].sprite_list for name in UNDIMMED):
            with depth_test("in front"), gl_calls.only_brightening():
                _draw(lists, UNDIMMED)
        with depth_test("hidden"):
            _draw(lists, OUTLINES)
        with depth_test("in front"):
            _draw(lists, THREATS)
            if any(lists[name].sprite_list for name in GLOWING):
                with depth_only():
                    _draw(lists, UNCOVERED)
                _draw(lists, GLOWING)
        _draw(lists, FOREMOST)


def _draw(lists: Mapping[str, PoseList], names: Sequence[str]) -> None:
    draw_lists([lists[name] for name in names])

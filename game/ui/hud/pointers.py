"""Badges at the edge of the screen, toward what matters and is out of the picture."""

import arcade

from game.rules.core.state import Point, middle
from game.ui import art
from game.ui.hud import bar
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets.canvas import Box, Canvas

_SIDE = 18
# Clear of the panels at the top and the sides.
_LEFT, _TOP, _RIGHT = 78, 44, 84
_MOST = 6


def paint_pointers(canvas: Canvas, scene: LevelScene) -> None:
    level = Box(0, 0, canvas.width, canvas.height - bar.HEIGHT)
    places = [(scene.camera.to_canvas(point, canvas.scale), picture) for point, picture in _subjects(scene)]
    for (x, y), picture in [place for place in places if not level.holds(*place[0])][:_MOST]:
        left = min(max(int(x) - _SIDE // 2, _LEFT), level.right - _RIGHT - _SIDE)
        top = min(max(int(y) - _SIDE // 2, _TOP), level.bottom - _SIDE - 10)
        badge = Box(left, top, _SIDE, _SIDE)
        canvas.panel(*badge, "inset", 200)
        canvas.image_within(picture, badge.inset(1))
        arrow = "←" if x < 0 else "→" if x >= level.right else "↑" if y < 0 else "↓"
        dx, dy = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}[arrow]
        canvas.text(
            arrow, badge.centre[0] + 14 * dx, badge.centre[1] - 4 + 14 * dy, "lemon", "centre", outline=True
        )


def _subjects(scene: LevelScene) -> list[tuple[Point, arcade.Texture]]:
    """The open portal once it has been seen, the fallen, and on the table every monster in sight."""
    dungeon = scene.dungeon
    portals = filter(dungeon.floor.has_seen, dungeon.portals if scene.portal_open else ())
    subjects = [(middle(cell), art.texture("prop/portal_open")) for cell in portals]
    for puppet in scene.actors.values():
        if puppet.family == "hero":
            if not puppet.health and dungeon.floor.raisings_left:
                subjects.append((puppet.point, puppet.poses["down"][0]))
        elif dungeon.mode == "tabletop" and puppet.dying is None:
            subjects.append((puppet.point, puppet.poses["idle"][0]))
    return subjects

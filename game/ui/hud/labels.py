"""Labels stand by things on a floor: a sign's text, a champion's trait, and a shrine's or lock's terms."""

from collections.abc import Sequence

from game.i18n import _
from game.level.model import Cell
from game.rules.core.interacting import features_at_hand
from game.rules.core.nearby import features_near
from game.ui.describe_floor import cell_lines
from game.ui.hud import bar
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines

_READING_DISTANCE = 2
_WIDTH, _MOST_LINES = 200, 10
_MOST_TRAITS = 6


def paint_labels(canvas: Canvas, scene: LevelScene) -> None:
    champions = [
        each for each in scene.actors.values() if each.champion and each.is_shown and each.dying is None
    ]
    for sprite in champions[:_MOST_TRAITS]:
        x, y = scene.camera.to_canvas((sprite.x, sprite.y + 0.5), canvas.scale)
        if y < canvas.height - bar.HEIGHT - font.LINE_HEIGHT:
            trait = _(scene.dungeon.content.champions[sprite.champion].name)
            box = Box(round(x) - font.width(trait) // 2, round(y) + 2, font.width(trait), font.LINE_HEIGHT)
            if not any(map(box.overlaps, [*canvas.taken, *canvas.pieces()])):
                canvas.needs_every_frame = True
                canvas.text(trait, box.x, box.y, "gold", outline=True)
                # A small arrow points up at its owner.
                for row in range(3):
                    canvas.rect(round(x) - row - 1, box.y - 3 + row, 2 * row + 1, 1, "gold")
    dungeon = scene.dungeon
    # The terms of what is at hand take the same place.
    readers = [hero for hero in map(dungeon.hero, scene.people) if not features_at_hand(dungeon, hero)]
    near = (
        each
        for hero in readers
        for each in features_near(dungeon, scene.actors[hero.id].point, _READING_DISTANCE)
    )
    if sign := next((each for each in near if dungeon.traits_of(each).shows_text and each.marker.text), None):
        _paint_above(canvas, scene, sign.cell, [_(sign.marker.text)])


def paint_terms_at_hand(canvas: Canvas, scene: LevelScene) -> None:
    """Paint what a shrine asks or a lock needs, for players who have nothing to point with."""
    dungeon = scene.dungeon
    for hero in map(dungeon.hero, scene.people):
        for feature in features_at_hand(dungeon, hero)[:1] if hero.standing else []:
            has_terms = dungeon.traits_of(feature).is_bargain or feature.marker.key or feature.marker.switch
            if has_terms and (lines := cell_lines(dungeon, feature.cell, hero)):
                _paint_above(canvas, scene, feature.cell, lines)
                return


def _paint_above(canvas: Canvas, scene: LevelScene, cell: Cell, lines: Sequence[Line]) -> None:
    """Paint a note above a cell, high enough to clear a hero who stands behind it."""
    wrapped = wrap_lines(lines, _WIDTH)[:_MOST_LINES]
    width = max((font.width(text) for text, _colour in wrapped), default=0) + 8
    height = len(wrapped) * font.LINE_HEIGHT + 7
    highest = min(
        [
            cell[1],
            *(scene.actors[hero].head for hero in scene.people if abs(scene.actors[hero].y - cell[1]) < 3),
        ]
    )
    x, y = scene.camera.to_canvas((cell[0] + 0.5, highest - 0.3), canvas.scale)
    left, top = min(max(round(x - width / 2), 3), canvas.width - width - 3), max(round(y) - height, 3)
    canvas.taken.append(Box(left, top, width, height))
    canvas.needs_every_frame = True
    canvas.panel(left, top, width, height, "tooltip")
    canvas.lines(wrapped, left + 4, top + 4)

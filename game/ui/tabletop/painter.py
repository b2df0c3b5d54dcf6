"""This module paints what a desk has in hand: the board's marks, the action bar and the note at the side."""

from collections.abc import Callable

from game.level.model import Cell
from game.rules.core.state import Hero
from game.rules.tabletop.moves import pips_left
from game.ui.hud import action_bar, forecasts
from game.ui.hud.party import paint_order, paint_turn
from game.ui.input import Control
from game.ui.sprites.marks import Mark
from game.ui.sprites.tabletop_scene import TabletopScene
from game.ui.tabletop import board, waiting
from game.ui.tabletop.buttons import action_buttons
from game.ui.tabletop.desk import Desk
from game.ui.widgets.canvas import Canvas, Line
from game.ui.widgets.focus import Focus


def mark_board(desk: Desk, scene: TabletopScene, on_turn: Hero) -> None:
    """Give the scene the marks that lie on its floor."""
    x, y = scene.actors[on_turn.id].point
    marks = [Mark("mark/cursor", (x - 0.5, y - 0.5), "gold")]
    if shown := desk.shown_choice:
        marks += board.marks_of(*shown, desk.run.app.clock)
        forecast = shown[1].forecast
        scene.landing = {*forecast.action[0][0].landed, *forecast.round_end.landed}
    else:
        marks += board.marks_of_overview(desk.overview)
        scene.landing = set(desk.overview.round_end.landed)
    if desk.rehearsal and desk.is_watching:
        marks += [Mark("mark/path", cell, "orchid") for cell in desk.cursor.intent.path]
        marks.append(Mark("mark/cursor", desk.cursor.cell, "orchid"))
    scene.scenery.marks = marks


def paint_over_board(
    canvas: Canvas, ui: Focus, desk: Desk, scene: TabletopScene, select_action: Callable[[str], None]
) -> None:
    """Paint the forecast's figures, the action bar, and whose turn it is."""
    dungeon, run = desk.dungeon, desk.run
    if shown := desk.shown_choice:
        board.paint_choice(canvas, scene.camera, *shown)
    else:
        board.paint_overview(canvas, scene, desk.overview)
    if desk.awaits_person:
        _paint_actions(canvas, ui, desk, select_action)
        if len(desk.players) > 1 and dungeon.floor.turn.phase == "roll" and not dungeon.foe:
            paint_turn(canvas, scene, dungeon.current, run.title_of(dungeon.current.id))
    elif desk.is_watching and desk.rehearsal:
        _paint_actions(canvas, ui, desk, desk.rehearsal.toggle_action)
    paint_order(canvas, dungeon)
    if intentions := run.intentions:
        waiting.paint_tried_cells(canvas, scene, intentions.plans, dungeon.current)


def _paint_actions(canvas: Canvas, ui: Focus, desk: Desk, select: Callable[[str], None]) -> None:
    app, (dungeon, cursor) = desk.run.app, desk.shown_choice or (desk.dungeon, desk.cursor)
    if buttons := action_buttons(dungeon, cursor, select):
        device = app.input.device_of([dungeon.current.id])
        # A waiting pad's Explore button readies reactions, so its Hold button picks the action to try.
        on_a_pad = Control.HOLD if desk.rehearsal else Control.MARCH
        key = app.input.label(on_a_pad if device.is_pad else Control.ACTION, device)
        steps = len(cursor.intent.path) if cursor.intent.end else 0
        pips = [] if dungeon.floor.turn.phase == "roll" else [pips_left(dungeon, n) for n in (0, steps)]
        action_bar.paint_actions(canvas, ui, buttons, key, pips, app.pointer)


def note_lines(desk: Desk, pointed: Cell | None) -> list[Line]:
    """Return the lines of the note. `pointed` is the cell under the mouse, if that is on the board."""
    if desk.awaits_person:
        return desk.cursor.lines()
    if desk.is_watching:
        dungeon, round_end = desk.dungeon, desk.cursor.plans
        lines = waiting.plan_lines(dungeon, desk.cursor, desk.run.title_of(dungeon.current.id))
        if desk.rehearsal:
            return lines[:1] + desk.rehearsal.lines()
    elif desk.overview.dungeon:
        dungeon, round_end = desk.overview.dungeon, desk.overview.round_end
        lines = forecasts.round_end_lines(dungeon, round_end)
    else:
        return []
    return lines + (waiting.pointed_lines(dungeon, round_end, pointed, desk.hero) if pointed else [])

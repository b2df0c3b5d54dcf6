"""The help's table of controls shows the keys and buttons as they are bound."""

from game.i18n import N_, _
from game.ui.input import Context, Control
from game.ui.input.bindings import Bindings
from game.ui.input.controls import CONTROL_NAMES, CONTROLS_IN, DIRECTIONS, KIND_NAMES, PAD, REACTIONS
from game.ui.input.keys import UNBOUND, key_label
from game.ui.names import PlayMode
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import (
    GAP,
    KEY_HEIGHT,
    key_width,
    paint_key,
)
from game.ui.widgets.widgets import side_by_side

_CONTROLS: dict[PlayMode, list[Control]] = {
    "action": CONTROLS_IN[Context.ACTION],
    "tabletop": CONTROLS_IN[Context.TABLETOP],
}
_MOUSE: dict[PlayMode, dict[Control, str]] = {
    "action": {
        Control.FIRE: N_("Left button"),
        Control.ICE: N_("Right button"),
        Control.DASH: N_("Middle button"),
    },
    "tabletop": {
        Control.UP: N_("Click a cell"),
        Control.ROLL: N_("Click the die"),
        Control.ZOOM_IN: N_("Wheel"),
        Control.PAN: N_("Right button"),
    },
}
_WALK = [Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT]
# These controls share a row, so that all fit in the smallest window.
_SHARED_ROWS = {
    N_("Potion, elixir"): [Control.POTION, Control.ELIXIR],
    N_("Map, log, journal"): [Control.MAP, Control.LOG, Control.JOURNAL],
    N_("Zoom"): [Control.ZOOM_IN, Control.ZOOM_OUT],
    N_("Reaction, by hero"): list(REACTIONS),
    N_("Chat, ping (network)"): [Control.CHAT, Control.PING],
}
_STICKS = {
    Control.UP: N_("Left stick"),
    Control.PAN: N_("Right stick"),
    Control.ZOOM_IN: N_("R stick + RB, LB"),
}
_IN_THE_PAUSE_MENU = (Control.JOURNAL, Control.PING)
_NAME_COLUMN = 124


def paint_keys(canvas: Canvas, room: Box, mode: PlayMode, bindings: Bindings) -> None:
    """Paint a row for each of a mode's controls, with a column for each kind of device."""
    known = _CONTROLS[mode]
    grouped = {*DIRECTIONS, Control.HELP}.union(*_SHARED_ROWS.values())
    rows = [(_("Move"), _WALK)]
    rows += [(_(CONTROL_NAMES[control]), [control]) for control in known if control not in grouped]
    rows += [(_(name), controls) for name, controls in _SHARED_ROWS.items() if controls[0] in known]
    pitch = min(KEY_HEIGHT + 4, (room.height + GAP // 2) // (len(rows) + 1))
    *devices, mouse = side_by_side(Box(room.x + _NAME_COLUMN, 0, room.width - _NAME_COLUMN, 0), 4)
    for name, column in zip([*KIND_NAMES.values(), N_("Mouse")], [*devices, mouse], strict=True):
        canvas.text(_(name), column.x, room.y, "gold", max_width=column.width)
    for index, (name, controls) in enumerate(rows, start=1):
        top = room.y + index * pitch
        if index % 2:
            canvas.rect(room.x, top - (pitch - KEY_HEIGHT) // 2, room.width, pitch, "slate")
        canvas.text(name, room.x + 3, top + 1, max_width=_NAME_COLUMN - GAP)
        for kind, column in zip(KIND_NAMES, devices, strict=True):
            # A pad's button for exploring also goes through actions and reactions.
            shared = kind == PAD and controls[0] in (Control.ACTION, *REACTIONS)
            keys = [bindings.key(kind, each) for each in ([Control.MARCH] if shared else controls)]
            labels = [key_label(key) for key in keys if key != UNBOUND]
            if kind == PAD and not (labels and controls != _WALK) and controls[0] in _STICKS:
                canvas.text(_(_STICKS[controls[0]]), column.x, top + 1, "silver", max_width=column.width)
                continue
            end = _paint_key_caps(canvas, labels, column._replace(y=top))
            if kind == PAD and len(labels) < len(controls) and controls[-1] in _IN_THE_PAUSE_MENU:
                rest = (", " if labels else "") + _("pause menu")
                canvas.text(rest, end, top + 1, "silver", max_width=mouse.right - end)
        if click := _MOUSE[mode].get(controls[0]):
            canvas.text(_(click), mouse.x, top + 1, "silver", max_width=mouse.width)


def _paint_key_caps(canvas: Canvas, labels: list[str], place: Box) -> int:
    """Paint some keys in a row, and return the x at which they end."""
    if sum(key_width(label) + 1 for label in labels) > place.width:
        return place.x + canvas.text(" ".join(labels), place.x, place.y + 1, max_width=place.width)
    x = place.x
    for label in labels:
        x += paint_key(canvas, label, x, place.y) + 1
    return x

"""Rebinding keys and pad buttons."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.i18n import _
from game.ui.canvas import Box, Canvas
from game.ui.dialogs import GAP, Question, bottom_row, paint_dialog, paint_sheet
from game.ui.input import KEYS1, Control, Device
from game.ui.input.controls import CONTROL_NAMES, KIND_NAMES, PAD
from game.ui.input.keys import PAD_LABELS, UNBOUND, key_label
from game.ui.view import GameView
from game.ui.widgets import BUTTON_HEIGHT, side_by_side, text_top
from game.ui.window import App

# A pad has no button to spare for giving up, so the question goes away by itself.
WAIT_SECONDS = 6
_ROWS = ceil(len(Control) / 2)
_PITCH = 15
_KEY_WIDTH = 72


class ControlsView(GameView):
    see_through = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._bindings = app.input.bindings
        self._kind = PAD if app.input.last_device.is_pad else KEYS1.kind

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, _("Controls"))
        kinds = {kind: _marked(_(name), bool(self._clashing(kind))) for kind, name in KIND_NAMES.items()}
        self.ui.tabs("device", room._replace(height=BUTTON_HEIGHT), kinds, self._kind, self._show_kind)
        columns, top = side_by_side(room, 2, 3 * GAP), room.y + BUTTON_HEIGHT + GAP
        for index, control in enumerate(Control):
            row = columns[index // _ROWS]._replace(y=top + index % _ROWS * _PITCH, height=_PITCH - 1)
            self._paint_row(canvas, control, row)
        self._paint_status(canvas, room, top + _ROWS * _PITCH + 2)
        azerty, reset, close = side_by_side(bottom_row(room), 3)
        self.ui.button(_("AZERTY preset"), azerty, self._use_azerty)
        self.ui.button(_("Reset all"), reset, self._ask_to_reset)
        self.ui.button(_("Close"), close, self.close)

    def _paint_row(self, canvas: Canvas, control: Control, row: Box) -> None:
        clashes = bool(self._bindings.conflicts(self._kind, control))
        label = _marked(key_label(self._bindings.key(self._kind, control)), clashes)
        box = row._replace(x=row.right - _KEY_WIDTH, width=_KEY_WIDTH)
        focused = self.ui.button(label, box, partial(self._ask_for_key, control), key=control)
        colour = "orange" if clashes else "lemon" if focused else "white"
        canvas.text(_(CONTROL_NAMES[control]), row.x, text_top(row), colour, max_width=box.x - row.x - 2)

    def _paint_status(self, canvas: Canvas, room: Box, top: int) -> None:
        clashing = self._clashing(self._kind)
        if not clashing:
            text, colour = _("Playing alone, you can use both sets of keys."), "silver"
            if self._kind == PAD:
                text = _("The left stick always moves, and the right one aims.")
        else:
            control = next((each for each in clashing if each == self.ui.focus), clashing[0])
            others = self._bindings.conflicts(self._kind, control)
            colour = "orange"
            text = _("Conflict: {key} is also bound to “{control}”.").format(
                key=key_label(self._bindings.key(self._kind, control)), control=_(CONTROL_NAMES[others[0]])
            )
        canvas.text(text, room.centre[0], top, colour, "centre", max_width=room.width)

    def _clashing(self, kind: str) -> list[Control]:
        return [control for control in Control if self._bindings.conflicts(kind, control)]

    def _show_kind(self, kind: str) -> None:
        self._kind = kind

    def _ask_for_key(self, control: Control) -> None:
        self.app.push(KeyQuestion(self.app, control, self._kind == PAD, partial(self._bind, control)))

    def _bind(self, control: Control, name: str) -> None:
        self._bindings.bind(self._kind, control, name)
        self.app.save_settings()

    def _use_azerty(self) -> None:
        self._bindings.use_azerty()
        self._kind = KEYS1.kind
        self.app.save_settings()

    def _ask_to_reset(self) -> None:
        text = _("Put every key and button back to its default?")
        self.app.push(Question(self.app, text, [(_("Reset"), self._reset), (_("Cancel"), None)]))

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.save_settings()


class KeyQuestion(GameView):
    """Waits for a key or a pad's button. The other kind of device can work the two answers."""

    see_through = True

    def __init__(self, app: App, control: Control, wants_pad: bool, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._control, self._wants_pad, self._accept = control, wants_pad, accept
        self._seconds_left: float = WAIT_SECONDS
        self.ui.focus = "cancel"

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, _(CONTROL_NAMES[self._control]), 260, 94)
        text = _("Press a button on the pad.") if self._wants_pad else _("Press a key.")
        below = canvas.paragraph(text, room.x, room.y, room.width, align="centre")
        canvas.rect(room.x, below + GAP, room.width * self._seconds_left / WAIT_SECONDS, 2, "negroni")
        unbind, cancel = side_by_side(bottom_row(room), 2)
        self.ui.button(_("Leave unbound"), unbind, partial(self._answer, UNBOUND))
        self.ui.button(_("Cancel"), cancel, self.close, key="cancel")

    def on_update(self, delta_time: float) -> None:
        self._seconds_left -= delta_time
        if self._seconds_left <= 0:
            self.close()

    def on_raw_press(self, device: Device, name: str) -> bool:
        if device.is_pad != self._wants_pad or (device.is_pad and name not in PAD_LABELS):
            return False
        if name == "ESCAPE" and self._control is not Control.BACK:
            self.on_back()
        else:
            self._answer(name)
        return True

    def _answer(self, name: str) -> None:
        self.close()
        self._accept(name)


def _marked(label: str, has_conflict: bool) -> str:
    return f"! {label} !" if has_conflict else label

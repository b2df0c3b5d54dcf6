"""This View lets the player rebind keys and pad buttons."""

from functools import partial
from math import ceil

from game.i18n import _
from game.ui.app.window import App
from game.ui.dialogs.key_question_view import KeyQuestionView
from game.ui.dialogs.question_view import QuestionView
from game.ui.input import KEYS1, Control
from game.ui.input.controls import CONTROL_NAMES, KIND_NAMES, PAD
from game.ui.input.keys import key_label
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, bottom_row, paint_sheet
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side, text_top

_COLUMNS = 3
_ROWS = ceil(len(Control) / _COLUMNS)
_PITCH = 15
_KEY_WIDTH = 59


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
        columns, top = side_by_side(room, _COLUMNS, GAP), room.y + BUTTON_HEIGHT + GAP
        for index, control in enumerate(Control):
            row = columns[index // _ROWS]._replace(y=top + index % _ROWS * _PITCH, height=_PITCH - 1)
            self._paint_row(canvas, control, row)
        self._paint_status(canvas, room, top + _ROWS * _PITCH + 1)
        azerty, reset, close = side_by_side(bottom_row(room), 3)
        self.ui.button(_("AZERTY preset"), azerty, self._use_azerty)
        self.ui.button(_("Reset all"), reset, self._ask_to_reset)
        self.ui.button(_("Close"), close, self.close)

    def _paint_row(self, canvas: Canvas, control: Control, row: Box) -> None:
        clashes = bool(self._bindings.conflicts(self._kind, control))
        label = _marked(key_label(self._bindings.key(self._kind, control)), clashes)
        box = row._replace(width=_KEY_WIDTH)
        focused = self.ui.button(label, box, partial(self._ask_for_key, control), key=control)
        colour = "orange" if clashes else "lemon" if focused else "white"
        left = box.right + 3
        canvas.text(_(CONTROL_NAMES[control]), left, text_top(row), colour, max_width=row.right - left)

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
        self.app.push(KeyQuestionView(self.app, control, self._kind == PAD, partial(self._bind, control)))

    def _bind(self, control: Control, name: str) -> None:
        self._bindings.bind(self._kind, control, name)
        self.app.save_settings()

    def _use_azerty(self) -> None:
        self._bindings.use_azerty()
        self._kind = KEYS1.kind
        self.app.save_settings()

    def _ask_to_reset(self) -> None:
        text = _("Put every key and button back to its default?")
        self.app.push(QuestionView(self.app, text, [(_("Reset"), self._reset), (_("Cancel"), None)]))

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.save_settings()


def _marked(label: str, has_conflict: bool) -> str:
    return f"{label} !" if has_conflict else label

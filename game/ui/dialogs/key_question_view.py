"""This dialog asks which key or button a control should have."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.ui.app.window import App
from game.ui.input import Control, Device
from game.ui.input.controls import CONTROL_NAMES
from game.ui.input.keys import PAD_LABELS, UNBOUND
from game.ui.view import GameView
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.frames import GAP, bottom_row, paint_dialog
from game.ui.widgets.widgets import side_by_side

# A pad has no button to spare for giving up, so the question goes away by itself.
WAIT_SECONDS = 6


class KeyQuestionView(GameView):
    """This dialog waits for a key or a pad's button. Meanwhile the other kind of device works its buttons."""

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

"""This View shows the whole log, with the newest line on top."""

from game.i18n import _
from game.ui.app.window import App
from game.ui.hud.log import Log
from game.ui.input import Control
from game.ui.view import GameView
from game.ui.widgets.canvas import Canvas, Line
from game.ui.widgets.frames import above_buttons, bottom_row, paint_sheet

_WIDTH, _BUTTON_WIDTH = 360, 90


class LogView(GameView):
    see_through = True
    also_closed_by = Control.LOG

    def __init__(self, app: App, log: Log) -> None:
        super().__init__(app)
        self._log = log

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, _("Log"), _WIDTH)
        lines: list[Line] = [
            (f"{message.text} ×{count}" if count > 1 else message.text, message.colour)
            for message, count in self._log.history
        ]
        self.ui.page("log", above_buttons(room), lines or [_("Nothing has happened yet.")])
        self.ui.button(_("Close"), bottom_row(room, _BUTTON_WIDTH), self.close)

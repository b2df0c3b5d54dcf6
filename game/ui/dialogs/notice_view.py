"""This dialog shows a text of any length until the player closes it."""

from collections.abc import Sequence

from game.i18n import _
from game.ui.app.window import App
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import MIN_HEIGHT, Canvas, Line, wrap_lines
from game.ui.widgets.frames import GAP, MARGIN, TITLE_HEIGHT, above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action


class NoticeView(GameView):
    see_through = True
    WIDTH = 400

    def __init__(self, app: App, title: str, lines: Sequence[Line], then: Action | None = None) -> None:
        super().__init__(app)
        self._title, self._lines, self._then = title, lines, then

    def paint(self, canvas: Canvas) -> None:
        text_height = len(wrap_lines(self._lines, self.WIDTH - 3 * MARGIN)) * font.LINE_HEIGHT
        height = text_height + 2 * MARGIN + TITLE_HEIGHT + GAP + BUTTON_HEIGHT
        room = paint_dialog(canvas, self._title, self.WIDTH, min(height, MIN_HEIGHT - MARGIN))
        self.ui.page("text", above_buttons(room), self._lines)
        self.ui.button(_("Close"), bottom_row(room, 90), self.close)

    def close(self) -> None:
        super().close()
        if self._then:
            self._then()

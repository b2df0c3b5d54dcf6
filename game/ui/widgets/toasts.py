"""A toast is a short message that shows at the top of any screen and goes away by itself."""

from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.placing import place_notice

_WIDTH = 300
_TOP = 30
_PADDING = 5
_MOST_SHOWN = 3
_MOST_LINES = 5
_BASE_SECONDS, _SECONDS_A_LETTER = 2.5, 0.04


class Toasts:
    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}

    def add(self, text: str) -> None:
        self.seconds_left[text] = _BASE_SECONDS + len(text) * _SECONDS_A_LETTER

    def update(self, seconds: float) -> None:
        for text in self._shown():
            self.seconds_left[text] -= seconds
            if self.seconds_left[text] <= 0:
                del self.seconds_left[text]

    def paint(self, canvas: Canvas) -> None:
        top = _TOP
        for text in self._shown():
            lines = font.wrap(text, _WIDTH)[:_MOST_LINES]
            width = max(map(font.width, lines)) + 4 * _PADDING
            height = len(lines) * font.LINE_HEIGHT + 2 * _PADDING
            box = place_notice(canvas, Box((canvas.width - width) // 2, top, width, height))
            canvas.panel(*box, "plain")
            left = (canvas.width - _WIDTH) // 2
            canvas.paragraph(text, left, box.y + _PADDING, _WIDTH, "lemon", "centre", _MOST_LINES)
            top += height + 2

    def _shown(self) -> list[str]:
        return list(self.seconds_left)[:_MOST_SHOWN]

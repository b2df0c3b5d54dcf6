"""A toast is a short message that goes away by itself. It shows at the top, or at the side in Action."""

from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.placing import place_notice

_WIDTH = 300
_SIDE_LEFT, _SIDE_WIDTH = 3, 120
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
        at_the_side = canvas.keeps_middle_clear
        room, top = _SIDE_WIDTH if at_the_side else _WIDTH, _TOP
        most_lines = _MOST_LINES * _WIDTH // room
        for text in self._shown():
            lines = font.wrap(text, room)[:most_lines]
            width = max(map(font.width, lines)) + 4 * _PADDING
            height = len(lines) * font.LINE_HEIGHT + 2 * _PADDING
            left = _SIDE_LEFT if at_the_side else (canvas.width - width) // 2
            box = place_notice(canvas, Box(left, top, width, height))
            canvas.panel(*box, "plain")
            column = box.centre[0] - room // 2
            canvas.paragraph(text, column, box.y + _PADDING, room, "lemon", "centre", most_lines)
            top += height + 2

    def _shown(self) -> list[str]:
        return list(self.seconds_left)[:_MOST_SHOWN]

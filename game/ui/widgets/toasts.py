"""A toast is a short message that goes away by itself. Over a menu, only the newest one shows."""

import math

from game.ui.widgets import font
from game.ui.widgets.canvas import MIN_HEIGHT, Box, Canvas
from game.ui.widgets.placing import place_notice

_WIDTHS = {"edge": 450, "top": 300, "side": 120}
_SIDE_LEFT = 3
_TOP = 30
_PADDING, _EDGE_PADDING = 5, 2
_MOST_SHOWN = 3
# A toast is cut off after about this many pixels of text.
_LONGEST = 1500
_BASE_SECONDS, _SECONDS_A_LETTER = 2.5, 0.04


class Toasts:
    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}
        self._is_on_edge = False

    def add(self, text: str) -> None:
        self.seconds_left.pop(text, None)
        self.seconds_left[text] = _BASE_SECONDS + len(text) * _SECONDS_A_LETTER

    def update(self, seconds: float) -> None:
        for text in self._shown():
            self.seconds_left[text] -= seconds
            if self.seconds_left[text] <= 0:
                del self.seconds_left[text]

    def paint(self, canvas: Canvas) -> None:
        at_the_side, self._is_on_edge = canvas.toasts_go == "side", canvas.toasts_go == "edge"
        room = _WIDTHS[canvas.toasts_go]
        # The edge is that of the tallest dialog, which does not grow with the window.
        edge = (canvas.height - MIN_HEIGHT) // 2
        top, padding = (edge, _EDGE_PADDING) if self._is_on_edge else (_TOP, _PADDING)
        most_lines = math.ceil(_LONGEST / room)
        for text in self._shown():
            lines = font.wrap(text, room)[:most_lines]
            width = max(map(font.width, lines)) + 4 * _PADDING
            height = len(lines) * font.LINE_HEIGHT + 2 * padding
            left = _SIDE_LEFT if at_the_side else (canvas.width - width) // 2
            box = place_notice(canvas, Box(left, top, width, height))
            canvas.panel(*box, "plain")
            column = box.centre[0] - room // 2
            canvas.paragraph(text, column, box.y + padding, room, "lemon", "centre", most_lines)
            top += height + 2

    def _shown(self) -> list[str]:
        texts = list(self.seconds_left)
        return texts[-1:] if self._is_on_edge else texts[:_MOST_SHOWN]

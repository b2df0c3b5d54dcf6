"""This paragraph draws keys as key caps, so that a key called I or A is not read as a word."""

import re
from collections.abc import Mapping

from game.ui.sheets import Colour
from game.ui.widgets import font
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.frames import KEY_HEIGHT, key_width, paint_key

_PITCH = KEY_HEIGHT + 1
_SPACE = font.SPACE_WIDTH + 2 * font.LETTER_GAP


class KeyedText:
    def __init__(self, text: str, keys: Mapping[str, str], room: int) -> None:
        """Each `{name}` in the text is one of `keys`."""
        self._pieces: list[tuple[str, bool, int, int]] = []
        """Each piece has its text, whether it is a key, and its x and y."""
        self.width = x = y = 0
        for word in text.split():
            pieces = [
                (keys[name], True) if name else (letters, False)
                for name, letters in re.findall(r"{(\w+)}|([^{]+)", word)
            ]
            widths = [key_width(piece) + 1 if is_key else font.width(piece) for piece, is_key in pieces]
            if x and x + sum(widths) > room:
                x, y = 0, y + _PITCH
            for (piece, is_key), width in zip(pieces, widths, strict=True):
                self._pieces.append((piece, is_key, x, y))
                x += width
            self.width, x = max(self.width, x), x + _SPACE
        self.height = y + KEY_HEIGHT

    def paint(self, canvas: Canvas, left: int, top: int, colour: Colour) -> None:
        for piece, is_key, x, y in self._pieces:
            if is_key:
                paint_key(canvas, piece, left + x, top + y)
            else:
                canvas.text(piece, left + x, top + y + 1, colour, outline=True)

"""Health as a glass of Negroni, which empties, and sloshes when it does."""

import math
from functools import cache

from game.ui import art
from game.ui.widgets.canvas import Canvas

WIDTH, HEIGHT = 32, 44
_BRIM, _BOTTOM = 8, 37
_SLICE_AT = (21, -3)


class Glass:
    def __init__(self, share: float) -> None:
        self.level = share
        self._slosh = self._clock = 0.0

    def update(self, share: float, seconds: float) -> None:
        gap = share - self.level
        self.level += gap * min(1, seconds * 9)
        self._slosh = min(3.0, max(self._slosh * 0.2**seconds, abs(gap) * 16))
        self._clock += seconds

    def paint(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.image("ui/orange_slice", x + _SLICE_AT[0], y + _SLICE_AT[1])
        canvas.image("ui/glass_back", x, y)
        # A hero who still stands has at least a drop.
        depth = max(self.level * (_BOTTOM - _BRIM), 1) if self.level > 0.004 else 0
        for column, bottom in _columns():
            tilt = (column - WIDTH / 2) / (WIDTH / 2) * math.sin(self._clock * 9) * self._slosh
            top = round(
                _BOTTOM - depth + (tilt + 0.5 * math.sin(self._clock * 2.5 + column * 0.4)) * (depth > 2)
            )
            height = max(bottom - top, 0)
            canvas.rect(x + column, y + top, 1, height, "negroni")
            canvas.rect(x + column, y + bottom - height // 3, 1, height // 3, "blood")
            canvas.rect(x + column, y + top, 1, min(height, 2), "orange")
        for left, sunk, phase in ((6, 3, 0.0), (15, 1, 2.0)):
            afloat = _BOTTOM - depth - sunk + math.sin(self._clock * 3 + phase) * (0.6 + self._slosh / 2)
            canvas.image("ui/ice", x + left, y + min(afloat, _BOTTOM - 10), alpha=215)
        canvas.image("ui/glass_front", x, y)


@cache
def _columns() -> list[tuple[int, int]]:
    """Each column of the glass's inside, and the row under it."""
    alpha = art.texture("ui/glass_inside").image.getchannel("A")
    boxes = ((x, alpha.crop((x, 0, x + 1, HEIGHT)).getbbox()) for x in range(WIDTH))
    return [(x, box[3]) for x, box in boxes if box]

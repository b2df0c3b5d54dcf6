"""Health is shown as a glass of Negroni, which sloshes as it empties."""

import math
from functools import cache

from game.ui import art
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.repainting import painted_on_change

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
        # A hero who still stands has at least a drop.
        depth = max(self.level * (_BOTTOM - _BRIM), 1) if self.level > 0.004 else 0
        surface, clock = _BOTTOM - depth, self._clock
        # The last of the drink lies flat.
        tilt, ripple = (math.sin(clock * 9) * self._slosh, 0.5) if depth > 2 else (0, 0)
        tops = [
            round(surface + (2 * column / WIDTH - 1) * tilt + ripple * math.sin(clock * 2.5 + column * 0.4))
            for column, _bottom in _columns()
        ]
        _paint_drink(canvas, x, y, tuple(tops))
        for left, sunk, phase in ((6, 3, 0.0), (15, 1, 2.0)):
            afloat = surface - sunk + math.sin(clock * 3 + phase) * (0.6 + self._slosh / 2)
            canvas.image("ui/ice", x + left, y + min(afloat, _BOTTOM - 10), alpha=215)
        canvas.image("ui/glass_front", x, y)


@painted_on_change
def _paint_drink(canvas: Canvas, x: int, y: int, tops: tuple[int, ...]) -> None:
    canvas.image("ui/orange_slice", x + _SLICE_AT[0], y + _SLICE_AT[1])
    canvas.image("ui/glass_back", x, y)
    for (column, bottom), top in zip(_columns(), tops, strict=True):
        _paint_column(canvas, x + column, y + top, y + bottom)


@painted_on_change
def _paint_column(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    height = max(bottom - top, 0)
    canvas.rect(x, top, 1, height, "negroni")
    canvas.rect(x, bottom - height // 3, 1, height // 3, "blood")
    canvas.rect(x, top, 1, min(height, 2), "orange")


@cache
def _columns() -> list[tuple[int, int]]:
    """Return each column of the glass's inside, with the row just under it."""
    alpha = art.texture("ui/glass_inside").image.getchannel("A")
    boxes = ((x, alpha.crop((x, 0, x + 1, HEIGHT)).getbbox()) for x in range(WIDTH))
    return [(x, box[3]) for x, box in boxes if box]

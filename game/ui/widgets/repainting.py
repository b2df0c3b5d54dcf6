"""A part of the screen can be painted only when what it shows has changed.

Such a part cannot go stale, because nobody has to say when it changes. It is a function that is given plain
values and nothing else, so whatever it shows is among its arguments. Giving it a hero, a dungeon or a list is
a `TypeError` the first time that it is painted. The canvas itself notices a new size, language or picture.
"""

from collections.abc import Callable
from enum import Enum
from functools import wraps
from typing import TypeVarTuple

import arcade

from game.ui.throttle import Throttle
from game.ui.widgets.canvas import Canvas

_Values = TypeVarTuple("_Values")

_UNCHANGING = (str, int, float, bytes, type(None), Enum, arcade.Texture)


def painted_on_change(paint: Callable[[Canvas, *_Values], None]) -> Callable[[Canvas, *_Values], None]:
    """Decorate a function that paints, so that it is run only for arguments that it has not had lately."""
    if getattr(paint, "__closure__", None):
        raise TypeError(f"{paint.__qualname__} could read changing values from the function around it")

    @wraps(paint)
    def paint_or_repeat(canvas: Canvas, /, *values: *_Values) -> None:
        if not canvas.repeat((paint, values)):
            _require_unchanging(values)
            with canvas.remembering((paint, values)):
                paint(canvas, *values)

    return paint_or_repeat


class SlowPart:
    """This paints a part anew only so many times a second, where even looking for a change takes too long."""

    def __init__(self, times_a_second: float) -> None:
        self._throttle = Throttle(times_a_second)

    def paint(self, canvas: Canvas, clock: float, paint: Callable[[], None], subject: object = None) -> None:
        """Paint the part, or repeat it. A new `subject` is painted at once."""
        if self._throttle.take_turn(clock, subject) or not canvas.repeat(self):
            with canvas.remembering(self):
                paint()


def _require_unchanging(values: tuple[object, ...]) -> None:
    for value in values:
        if isinstance(value, tuple):
            _require_unchanging(value)
        elif not isinstance(value, _UNCHANGING):
            raise TypeError(
                f"A {type(value).__name__} could change unnoticed: pass the values that are shown"
            )

"""A banner names a floor, a boss or its phase. A caption shows a trigger's text once the banner has gone."""

from game.ui.hud import overlay
from game.ui.widgets.canvas import Canvas

FLOOR_SECONDS = 2.6
_LETTERS_PER_SECOND = 14


class Banner:
    def __init__(self) -> None:
        self._title = self._subtitle = self._caption = ""
        self._seconds_left = self._caption_seconds_left = 0.0

    @property
    def is_showing(self) -> bool:
        return self._seconds_left > 0 or self._caption_seconds_left > 0

    def announce(self, title: str, subtitle: str, seconds: float = 0.7 * FLOOR_SECONDS) -> None:
        self._title, self._subtitle, self._seconds_left = title, subtitle, seconds

    def hide(self) -> None:
        self._seconds_left = 0

    def caption(self, text: str) -> None:
        self._caption, self._caption_seconds_left = text, FLOOR_SECONDS + len(text) / _LETTERS_PER_SECOND

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._caption_seconds_left -= seconds

    def paint(self, canvas: Canvas) -> None:
        if self._seconds_left > 0:
            overlay.paint_banner(canvas, self._title, self._subtitle, self._seconds_left)
        elif self._caption_seconds_left > 0:
            overlay.paint_caption(canvas, self._caption)

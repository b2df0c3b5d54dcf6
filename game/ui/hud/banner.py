"""A banner names a floor, a boss or its phase. A caption shows a trigger's text once the banner has gone."""

from game.ui.hud import overlay
from game.ui.widgets.canvas import Canvas

FLOOR_SECONDS = 2.6
ENTRANCE_SECONDS = 3.5
_LETTERS_PER_SECOND = 14


class Banner:
    def __init__(self) -> None:
        self._title = self._subtitle = self._caption = ""
        self._seconds_left = self._caption_seconds_left = 0.0
        self._is_entrance = False

    @property
    def is_showing(self) -> bool:
        return self._seconds_left > 0 or self._caption_seconds_left > 0

    def announce(self, title: str, subtitle: str, seconds: float = 0.7 * FLOOR_SECONDS) -> None:
        self._title, self._subtitle, self._seconds_left = title, subtitle, seconds
        self._is_entrance = False

    def introduce(self, boss: str, line: str) -> None:
        """Show a boss's entrance, which is its name and its line."""
        self.announce(boss, line, ENTRANCE_SECONDS)
        self._is_entrance = True

    @property
    def shows_entrance(self) -> bool:
        return self._is_entrance and self._seconds_left > 0

    def hide(self) -> None:
        self._seconds_left = 0

    def caption(self, text: str) -> None:
        self._caption, self._caption_seconds_left = text, FLOOR_SECONDS + len(text) / _LETTERS_PER_SECOND

    def has_caption(self, text: str) -> bool:
        return self._caption == text and self._caption_seconds_left > 0

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._caption_seconds_left -= seconds

    def paint(self, canvas: Canvas) -> None:
        if self._seconds_left > 0:
            overlay.paint_banner(canvas, self._title, self._subtitle, self._seconds_left)
        elif self._caption_seconds_left > 0:
            overlay.paint_caption(canvas, self._caption)

"""A narration shows the pages of a tale in place of the messages, so that it hides none of the play."""

from collections import deque
from collections.abc import Iterable

from game.content.tales import TalePage
from game.i18n import _
from game.ui import art
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas

_SECONDS_A_PAGE = 8.0
_PICTURE, _PADDING = 32, 4


class Narration:
    def __init__(self) -> None:
        self._pages: deque[TalePage] = deque()
        self._shown_for = 0.0

    def tell(self, pages: Iterable[TalePage]) -> None:
        self._pages, self._shown_for = deque(pages), 0

    @property
    def has_pages(self) -> bool:
        return bool(self._pages)

    def skip(self) -> None:
        self._pages.clear()

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if self._shown_for > _SECONDS_A_PAGE:
            self.turn_page()

    def turn_page(self) -> None:
        self.tell(list(self._pages)[1:])

    def paint(self, canvas: Canvas, box: Box) -> None:
        page, inner = self._pages[0], box.inset(_PADDING)
        canvas.panel(*box, "tooltip")
        canvas.image_within(art.texture(page.picture), inner._replace(width=_PICTURE))
        left, most = inner.x + _PICTURE + _PADDING, box.height // font.LINE_HEIGHT
        lines = min(len(font.wrap(_(page.say), inner.right - left)), most)
        top = box.centre[1] - lines * font.LINE_HEIGHT // 2
        canvas.paragraph(_(page.say), left, top, inner.right - left, max_lines=most)

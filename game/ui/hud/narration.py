"""A narration shows the pages of a tale beside the play, which goes on meanwhile."""

from collections import deque
from collections.abc import Iterable

from game.content.tales import TalePage
from game.i18n import _
from game.ui import art
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot
from game.ui.widgets.placing import place_notice
from game.ui.widgets.widgets import Widgets

_SECONDS_A_PAGE = 8.0
_WIDTH, _TOP, _PICTURE, _PADDING = 228, 30, 32, 4
# The goals, the tips and the heroes' reactions lie to the left of this.
_LEFT_COLUMN = 154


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
            self._turn_page()

    def _turn_page(self) -> None:
        self.tell(list(self._pages)[1:])

    def paint(self, canvas: Canvas, ui: Widgets) -> None:
        """Paint the page in hand. A click on it turns to the next."""
        if not self._pages:
            return
        page, room = self._pages[0], _WIDTH - _PICTURE - 3 * _PADDING
        text_height = len(font.wrap(_(page.say), room)) * font.LINE_HEIGHT
        height = max(text_height, _PICTURE) + 2 * _PADDING
        box = place_notice(canvas, Box(max((canvas.width - _WIDTH) // 2, _LEFT_COLUMN), _TOP, _WIDTH, height))
        canvas.panel(*box, "tooltip")
        picture = box.inset(_PADDING)._replace(width=_PICTURE)
        canvas.image_within(art.texture(page.picture), picture)
        canvas.paragraph(
            _(page.say), picture.right + _PADDING, box.centre[1] - text_height // 2, room, "white"
        )
        ui.add(Spot("narration", box, self._turn_page, focusable=False))

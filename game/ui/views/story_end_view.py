"""This View shows the ending that the party has reached: its title, its picture and its text."""

import arcade

from game.campaign import Ended
from game.i18n import _
from game.level.drawing.bitmaps import as_rgba, open_image
from game.ui import art
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, wrap_lines
from game.ui.widgets.frames import GAP, MARGIN, above_buttons, bottom_row
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action
from game.ui.window import App

_WIDTH = 440
_TITLE_HEIGHT = 2 * font.LINE_HEIGHT + GAP
# A long text scrolls rather than leave the picture less than this share of the window's height.
_LEAST_PICTURE_SHARE = 0.4
_LARGEST_TEXTURE = 1024, 1024


class StoryEndView(GameView):
    see_through = True

    def __init__(self, app: App, ending: Ended, then: Action) -> None:
        super().__init__(app)
        self._title, self._then = _(ending.title) if ending.title else _("The end"), then
        self._lines = _(ending.text).split("\n")
        file = ending.picture or art.registered_file(ending.pack_picture)
        self._picture = _texture_of(file) if file else None
        self.ui.guard()

    def paint(self, canvas: Canvas) -> None:
        canvas.darken(235)
        text_height = len(wrap_lines(self._lines, _WIDTH - 3 * MARGIN)) * font.LINE_HEIGHT
        panel_height = text_height + 2 * MARGIN + GAP + BUTTON_HEIGHT
        room = canvas.height - 2 * GAP - _TITLE_HEIGHT
        picture_height = self._picture_height(max(room - panel_height, int(room * _LEAST_PICTURE_SHARE)))
        panel_height = min(panel_height, room - picture_height)
        whole = canvas.centred(_WIDTH, _TITLE_HEIGHT + picture_height + panel_height)
        scale = 2 if 2 * font.width(self._title) <= _WIDTH else 1
        canvas.text(self._title, whole.centre[0], whole.y, "gold", "centre", scale, outline=True)
        if self._picture:
            canvas.image_within(
                self._picture, Box(whole.x, whole.y + _TITLE_HEIGHT, _WIDTH, picture_height - GAP)
            )
        panel = Box(whole.x, whole.bottom - panel_height, _WIDTH, panel_height)
        canvas.panel(*panel)
        self.ui.page("text", above_buttons(panel.inset(MARGIN)), self._lines)
        self.ui.button(_("Close"), bottom_row(panel.inset(MARGIN), 90), self.close)

    def _picture_height(self, room: int) -> int:
        """Return how much of some height the picture takes, with the gap below it."""
        if self._picture is None:
            return 0
        fit = min(_WIDTH / self._picture.width, (room - GAP) / self._picture.height)
        return round(self._picture.height * (int(fit) or fit)) + GAP

    def close(self) -> None:
        super().close()
        self._then()


def _texture_of(file: bytes) -> arcade.Texture:
    image = as_rgba(open_image(file))
    image.thumbnail(_LARGEST_TEXTURE)
    return art.from_image(image)

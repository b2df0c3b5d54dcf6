"""This View tells an ending: its title, and its pages one at a time, each under its picture."""

from collections.abc import Sequence

import arcade

from game.campaign import DungeonGame
from game.content.tales import Pixel, TalePage
from game.i18n import _
from game.level.drawing.bitmaps import as_rgba, open_image
from game.ui import art
from game.ui.app.window import App
from game.ui.names import name_of, portrait_of, sprite_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.frames import GAP, above_buttons, bottom_row
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action, side_by_side

_WIDTH, _PADDING = 448, 8
_TITLE_HEIGHT = 2 * font.LINE_HEIGHT + 4
_PORTRAIT = 32
_BUTTON_WIDTH = 90
_HERO_SPACING = 17
# A long text scrolls rather than leave the picture less than this share of the window's height.
_LEAST_PICTURE_SHARE = 0.4
_LARGEST_TEXTURE = 1024, 1024


class TaleView(GameView):
    shows_toasts = False

    def __init__(
        self,
        app: App,
        game: DungeonGame,
        title: str,
        pages: Sequence[TalePage],
        then: Action,
        picture: bytes = b"",
    ) -> None:
        """Tell some pages, and then call `then`. `picture` is an image file for pages that name none."""
        super().__init__(app)
        self._game, self._title, self._pages, self._then = game, title, pages, then
        self._pictures = {name: _picture_of(name, picture) for name in {page.picture for page in pages}}
        self._number = 0
        self.ui.focus = "on"
        self.ui.guard()

    def paint(self, canvas: Canvas) -> None:
        page = self._pages[self._number]
        picture = self._pictures[page.picture]
        # Every page has the room of the longest, so that the buttons stay under the pointer.
        panel_height = max(map(self._text_height, self._pages)) + 2 * _PADDING + GAP + BUTTON_HEIGHT
        room = canvas.height - GAP - _TITLE_HEIGHT
        picture_room = max(room - panel_height, int(room * _LEAST_PICTURE_SHARE))
        picture_height = max(_height_within(each, picture_room) for each in self._pictures.values())
        panel_height = min(panel_height, room - picture_height)
        whole = canvas.centred(_WIDTH, _TITLE_HEIGHT + picture_height + panel_height)
        scale = 2 if 2 * font.width(self._title) <= _WIDTH else 1
        canvas.text(self._title, whole.centre[0], whole.y, "gold", "centre", scale, outline=True)
        if picture:
            box = Box(whole.x, whole.y + _TITLE_HEIGHT, _WIDTH, picture_height - GAP)
            canvas.image_within(picture, box)
            if page.party_at:
                self._paint_party(canvas, picture, box, page.party_at)
        panel = Box(whole.x, whole.bottom - panel_height, _WIDTH, panel_height)
        canvas.panel(*panel)
        self._paint_words(canvas, above_buttons(panel.inset(_PADDING)), page)
        self._paint_buttons(canvas, panel.inset(_PADDING))

    def _paint_party(self, canvas: Canvas, picture: arcade.Texture, box: Box, feet: Pixel) -> None:
        """Stand the heroes in a picture, at the scale at which it is shown in its box."""
        scale = _scale_within(picture, box.height)
        heroes = [each.kind for each in self._game.state.party.heroes]
        for place, kind in enumerate(heroes):
            hero = art.texture(sprite_of(self._game.content, "hero", kind))
            x = feet.x + (2 * place + 1 - len(heroes)) * _HERO_SPACING // 2 - (picture.width + hero.width) / 2
            y = feet.y - hero.height - picture.height / 2
            canvas.image(hero, box.centre[0] + x * scale, box.centre[1] + y * scale, scale=scale)

    def _paint_words(self, canvas: Canvas, room: Box, page: TalePage) -> None:
        if page.hero:
            portrait = art.texture(portrait_of(self._game.content, page.hero))
            canvas.image_within(portrait, Box(room.x, room.y, _PORTRAIT, _PORTRAIT))
            room = room._replace(x=room.x + _PORTRAIT + GAP, width=room.width - _PORTRAIT - GAP)
        self.ui.page(("text", self._number), room, self._lines(page))

    def _paint_buttons(self, canvas: Canvas, room: Box) -> None:
        if len(self._pages) == 1:
            self.ui.button(_("Close"), bottom_row(room, _BUTTON_WIDTH), self.close, "on")
            return
        skip, on = side_by_side(bottom_row(room, 2 * _BUTTON_WIDTH), 2)
        self.ui.button(_("Skip"), skip, self.close, "skip")
        self.ui.button(_("Go on"), on, self._go_on, "on", main=True)
        canvas.text(f"{self._number + 1}/{len(self._pages)}", room.right - 2, on.y + 4, "steel", "right")

    def _lines(self, page: TalePage) -> list[Line]:
        heading: list[Line] = [(name_of(self._game.content, page.hero), "gold")] if page.hero else []
        return [*heading, *((line, "white") for line in _(page.say).split("\n"))]

    def _text_height(self, page: TalePage) -> int:
        width = _WIDTH - 4 * _PADDING - (_PORTRAIT + GAP if page.hero else 0)
        return max(
            len(wrap_lines(self._lines(page), width)) * font.LINE_HEIGHT, (_PORTRAIT if page.hero else 0)
        )

    def on_click(self, x: float, y: float, button: int) -> None:
        if not self.ui.is_guarded:
            self._go_on()

    def _go_on(self) -> None:
        if self._number + 1 < len(self._pages):
            self._number += 1
        else:
            self.close()

    def close(self) -> None:
        super().close()
        self._then()


def _picture_of(name: str, unnamed: bytes) -> arcade.Texture | None:
    """Return a pack's picture, one of the game's own, or for no name the `unnamed` file."""
    if file := art.registered_file(name) if name else unnamed:
        image = as_rgba(open_image(file))
        image.thumbnail(_LARGEST_TEXTURE)
        return art.from_image(image)
    return art.texture(name) if art.has(name) else None


def _scale_within(picture: arcade.Texture, height: int) -> float:
    fit = min(_WIDTH / picture.width, height / picture.height)
    return int(fit) or fit


def _height_within(picture: arcade.Texture | None, room: int) -> int:
    """Return how much of some height a picture takes, with the gap below it."""
    return round(picture.height * _scale_within(picture, room - GAP)) + GAP if picture else 0

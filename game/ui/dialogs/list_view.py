"""This dialog asks the player to choose one entry from a list."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.i18n import _
from game.ui import art
from game.ui.app.window import App
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import Action, side_by_side

_LIST_WIDTH, _PICTURE = 150, 72


class Entry(NamedTuple):
    name: str
    about: Sequence[Line]
    choose: Action
    picture: str | None = None
    is_locked: bool = False


class ListView(GameView):
    """The names are on the left, and the selected entry is described on the right."""

    see_through = True

    def __init__(self, app: App, title: str, entries: Sequence[Entry], verb: str, first: int = 0) -> None:
        super().__init__(app)
        self._title, self._entries, self._verb = title, entries, verb
        self.ui.selected["list"] = first

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, self._title, 430, 190)
        body = above_buttons(room)
        names: list[Line] = [
            (font.shorten(entry.name, _LIST_WIDTH - 20), "steel" if entry.is_locked else "white")
            for entry in self._entries
        ]
        selected = self.ui.listing("list", body._replace(width=_LIST_WIDTH), names, self._choose)
        entry, left = self._entries[selected], body.x + _LIST_WIDTH + 2 * GAP
        if entry.picture:
            slot = Box(left, body.y, _PICTURE, _PICTURE)
            canvas.panel(*slot, "slot")
            canvas.image_within(art.texture(entry.picture), slot.inset(4))
            left = slot.right + GAP
        self.ui.page(
            "about", Box(left, body.y, body.right - left, body.height), [(entry.name, "gold"), *entry.about]
        )
        choose, back = side_by_side(bottom_row(room, 200), 2)
        self.ui.button(
            self._verb, choose, partial(self._choose, selected), enabled=not entry.is_locked, main=True
        )
        self.ui.button(_("Back"), back, self.close)

    def _choose(self, index: int) -> None:
        if not self._entries[index].is_locked:
            self.close()
            self._entries[index].choose()

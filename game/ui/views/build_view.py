"""This View sets out a hero's whole build: each boon, drink and item beside what it does."""

from functools import partial
from typing import NamedTuple

from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui import art
from game.ui.app.window import App
from game.ui.hud import bar
from game.ui.hud.build import Possession, boons_and_drinks_of, items_of
from game.ui.input import Control
from game.ui.names import name_of, names_of_party
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_sheet

_ICON, _NAME_WIDTH, _HERO_WIDTH, _PAGE_WIDTH = 16, 110, 130, 70
_TEXT_LEFT = _ICON + 3 + _NAME_WIDTH + GAP


class _Row(NamedTuple):
    picture: str
    caption: str
    text: str
    height: int


class BuildView(GameView):
    see_through = True
    also_closed_by = Control.INVENTORY

    def __init__(self, app: App, dungeon: AnyDungeon, hero: Hero) -> None:
        super().__init__(app)
        self._dungeon, self._hero, self._page = dungeon, hero, 0
        self.ui.focus = "page"

    def paint(self, canvas: Canvas) -> None:
        dungeon, hero = self._dungeon, self._hero
        room = paint_sheet(canvas, f"{_('Build')} · {name_of(dungeon.content, hero.kind)}")
        top = canvas.paragraph(
            bar.figures_of(dungeon, hero), room.x, room.y - 3, room.width, "lime", "centre"
        )
        body = above_buttons(room)._replace(y=top + 2, height=above_buttons(room).bottom - top)
        pages = _pages([*boons_and_drinks_of(dungeon, hero), *items_of(dungeon, hero)], body)
        self._page = min(self._page, len(pages) - 1)
        _paint_rows(canvas, body, pages[self._page])
        self._paint_buttons(room, len(pages))

    def _paint_buttons(self, room: Box, pages: int) -> None:
        row, heroes = bottom_row(room), self._dungeon.party.heroes
        if len(heroes) > 1:
            names = names_of_party(self._dungeon.content, self._dungeon.party)
            self.ui.choice("hero", row._replace(width=_HERO_WIDTH), names, self._hero.id, self._show_hero)
        if pages > 1:
            labels = {each: f"{each + 1}/{pages}" for each in range(pages)}
            turn = partial(setattr, self, "_page")
            self.ui.choice("page", bottom_row(room, _PAGE_WIDTH), labels, self._page, turn)
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _show_hero(self, hero: int) -> None:
        self._hero, self._page = self._dungeon.hero(hero), 0


def _pages(possessions: list[Possession], room: Box) -> list[list[_Row]]:
    """Deal the rows out to pages, as many to each as fit. There is always at least one page."""
    pages: list[list[_Row]] = [[]]
    for each in possessions:
        caption, *about = (line if isinstance(line, str) else line[0] for line in each.about)
        text = " ".join(line if line.endswith((".", "!", "?")) else f"{line}." for line in about if line)
        lines = max(len(font.wrap(caption, _NAME_WIDTH)), len(font.wrap(text, room.width - _TEXT_LEFT)))
        row = _Row(each.picture, caption, text, min(max(lines * font.LINE_HEIGHT, _ICON) + 2, room.height))
        if sum(above.height for above in pages[-1]) + row.height > room.height:
            pages.append([])
        pages[-1].append(row)
    return pages


def _paint_rows(canvas: Canvas, room: Box, rows: list[_Row]) -> None:
    if not rows:
        canvas.text(_("No items or boons."), *room.centre, "silver", "centre")
    top = room.y
    for row in rows:
        canvas.rect(room.x, top, room.width, 1, "slate")
        canvas.image_within(art.texture(row.picture), Box(room.x, top + 1, _ICON, row.height))
        columns = (
            (row.caption, _ICON + 3, _NAME_WIDTH, "white"),
            (row.text, _TEXT_LEFT, room.width - _TEXT_LEFT, "ice"),
        )
        most = row.height // font.LINE_HEIGHT
        for text, left, width, colour in columns:
            spare = row.height + 2 - min(len(font.wrap(text, width)), most) * font.LINE_HEIGHT
            canvas.paragraph(text, room.x + left, top + spare // 2, width, colour, max_lines=most)
        top += row.height

"""This View lists the quests and errands, the terms of this floor and the patrons' favours."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.content.tales import OPENING
from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.floor_rules import way_taken
from game.storage.profile import Profile
from game.ui.app.window import App
from game.ui.describe_ways import pay_text, terms_of
from game.ui.hud.favours import OpenFavour, open_favours
from game.ui.hud.quests import heading_for, step_text
from game.ui.input import Control
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, closing_corner, paint_dialog

_WIDTH, _HEIGHT, _LIST_WIDTH = 420, 210, 150
_COLOURS = {"active": "white", "done": "lime", "failed": "rose"}


class _Page(NamedTuple):
    title: str
    colour: str
    """The title has this colour in the list."""
    lines: list[Line]


class JournalView(GameView):
    see_through = True
    also_closed_by = Control.JOURNAL

    def __init__(self, app: App, dungeon: AnyDungeon) -> None:
        super().__init__(app)
        self._dungeon = dungeon

    def paint(self, canvas: Canvas) -> None:
        whole = paint_dialog(canvas, _("Journal"), _WIDTH, _HEIGHT)
        room = above_buttons(whole)
        if pages := list(_pages(self._dungeon, self.app.profile)):
            rows = [(page.title, page.colour) for page in pages]
            page = pages[self.ui.listing("quests", room._replace(width=_LIST_WIDTH), rows)]
            left = room.x + _LIST_WIDTH + 2 * GAP
            box = Box(left, room.y + 3, room.right - left, room.height - 3)
            self.ui.page(("page", page.title), box, [(page.title, "gold"), *page.lines])
        else:
            canvas.text(_("Nobody has asked anything of you yet."), *room.centre, "silver", "centre")
        self.ui.button(_("Close"), closing_corner(whole), self.close)


def _pages(dungeon: AnyDungeon, profile: Profile) -> Iterator[_Page]:
    """Yield the pages. What is still open comes first, and of the quests the one that moved last."""
    quests = list(reversed(dungeon.party.quests.items()))
    yield from (_page_of_quest(dungeon, name) for name, each in quests if each.state == "active")
    if dungeon.level.place:
        yield _page_of_floor(dungeon)
    if favours := list(open_favours(dungeon, profile)):
        yield _page_of_favours(favours)
    yield from (_page_of_quest(dungeon, name) for name, each in quests if each.state != "active")
    # The tale that opens a run is told only once, and is easily missed.
    if not dungeon.level.in_adventure and (opening := dungeon.content.tales.get(OPENING)):
        yield _Page(
            _(opening.name), "silver", [line for page in opening.pages for line in (" ", _(page.say))]
        )


def _page_of_floor(dungeon: AnyDungeon) -> _Page:
    """Return a page on the place, and on the reward and the curse of the way that led to it."""
    lines: list[Line] = [(_(dungeon.place.name), "white"), _(dungeon.place.description)]
    way = way_taken(dungeon.party, dungeon.floor)
    for term in terms_of(dungeon.content, replace(way, errand=""), dungeon.scale) if way else ():
        lines += [" ", (term.heading, term.colour), term.about]
    return _Page(_("This floor"), "rose" if way and way.curse else "ice", lines)


def _page_of_favours(favours: list[OpenFavour]) -> _Page:
    lines: list[Line] = [
        (f"{each.patron}: {each.text}", "lime" if each.is_done else "white") for each in favours
    ]
    return _Page(_("Patrons' favours"), "white", [part for line in lines for part in (" ", line)])


def _page_of_quest(dungeon: AnyDungeon, name: str) -> _Page:
    quest, progress = dungeon.content.all_quests[name], dungeon.party.quests[name]
    colour = _COLOURS[progress.state]
    lines: list[Line] = [
        *([_(quest.description)] if quest.description else []),
        *([(pay_text(quest.pay), "lemon")] if quest.pay else []),
        " ",
        *((f"· {_(step.say)}", "steel") for step in quest.steps[: progress.step]),
    ]
    if progress.state == "active":
        lines.append((f"▶ {step_text(dungeon, name)}", colour))
    else:
        lines += [" ", (heading_for(name, progress.state), colour)]
    return _Page(_(quest.name), colour, lines)

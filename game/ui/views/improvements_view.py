"""This View of the shop lets a hero have their weapon tempered, or a boon's rank raised."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.core.boons import can_rise
from game.rules.core.commands import Command, RaiseRank, Refusal, Temper
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.improvements import TEMPERING_BONUS, obstacle_to_ranking, ranking_price, tempering_price
from game.rules.core.state import Hero
from game.ui import art
from game.ui.app.window import App
from game.ui.describe import stat_lines
from game.ui.hud import boons
from game.ui.input import Control
from game.ui.names import names_of_party
from game.ui.refusals import refusal_text
from game.ui.routes import Send
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, bottom_row, closing_corner, paint_dialog
from game.ui.widgets.widgets import text_top

_SIZE = 430, 220
_LIST_WIDTH, _PITCH = 200, 20
_ROWS_OF_BOONS = 5


class ImprovementsView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon, buyer: Hero, hero: Hero, send: Send) -> None:
        super().__init__(app)
        self._dungeon, self._buyer, self._hero, self._send = dungeon, buyer, hero, send
        self.ui.focus = "temper"

    def players(self, control: Control) -> Sequence[int]:
        return self._buyer.id, self._hero.id

    def paint(self, canvas: Canvas) -> None:
        dungeon = self._dungeon
        room = paint_dialog(canvas, _("Improve"), *_SIZE)
        _paint_price(canvas, room.right, room.y, dungeon.party.coins, "gold")
        lines = self._paint_tempering(canvas, Box(room.x, room.y, _LIST_WIDTH, _PITCH))
        lines += self._paint_ranks(canvas, Box(room.x, room.y + _PITCH + GAP, _LIST_WIDTH, _PITCH))
        left, top, row = room.x + _LIST_WIDTH + 2 * GAP, room.y + 14, bottom_row(room)
        self.ui.page(("about", self.ui.focus), Box(left, top, room.right - left, row.y - top), lines, "white")
        if len(dungeon.party.heroes) > 1:
            names = names_of_party(dungeon.content, dungeon.party, _("For: {hero}"))
            self.ui.choice("hero", row._replace(width=_LIST_WIDTH), names, self._hero.id, self._serve)
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _paint_tempering(self, canvas: Canvas, box: Box) -> list[Line]:
        """Paint the offer to temper the weapon, and return its description if it has the focus."""
        dungeon, hero = self._dungeon, self._hero
        price = tempering_price(dungeon, hero)
        obstacle = Refusal.TOO_DEAR if price > dungeon.party.coins else None
        focused = self.ui.cell("temper", box, partial(self._buy, Temper(hero.id), obstacle))
        canvas.panel(*box, "button_focus" if focused else "inset" if obstacle else "button")
        canvas.image_within(art.texture("boon/anvil"), Box(box.x + 2, box.y + 2, 16, 16))
        canvas.text(_("Temper the weapon"), box.x + 22, text_top(box), "steel" if obstacle else "white")
        _paint_price(canvas, box.right - 3, text_top(box), price, "rose" if obstacle else "gold")
        lines: list[Line] = [
            _("Temper the weapon"),
            (", ".join(stat_lines(TEMPERING_BONUS, dungeon.scale)), "lime"),
            (_("It lasts for the run, and passes to any later weapon. Each tempering costs more."), "ice"),
            (_("Tempered: {count}").format(count=hero.tempers), "silver"),
        ]
        return lines + self._refusal_lines(obstacle) if focused else []

    def _paint_ranks(self, canvas: Canvas, heading: Box) -> list[Line]:
        """Paint the hero's boons, and return the description of the one that has the focus."""
        dungeon, hero, lines = self._dungeon, self._hero, list[Line]()
        price, across = ranking_price(dungeon, hero), _LIST_WIDTH // _PITCH
        canvas.text(_("Raise a boon's rank"), heading.x, text_top(heading))
        colour = "rose" if price > dungeon.party.coins else "gold"
        _paint_price(canvas, heading.right - 3, text_top(heading), price, colour)
        if not hero.boons:
            canvas.paragraph(
                _("This hero has no boon yet."), heading.x, heading.bottom, heading.width, "steel"
            )
        for place, boon in enumerate(hero.boons[: across * _ROWS_OF_BOONS]):
            box = Box(heading.x + place % across * _PITCH, heading.bottom + place // across * _PITCH, 18, 18)
            obstacle, rises = obstacle_to_ranking(dungeon, hero, boon), can_rise(dungeon, hero, boon)
            boons.paint_icon(canvas, box, dungeon.content, boon, hero.rank_of(boon))
            if not rises:
                canvas.rect(*box, "void", 130)
            if self.ui.cell(("boon", boon), box, partial(self._buy, RaiseRank(hero.id, boon), obstacle)):
                canvas.panel(*box.inset(-1), "focus")
                name = boons.ranked_name(dungeon.content.boons[boon], hero.rank_of(boon) + rises)
                about = boons.about_next_rank(dungeon, hero, boon)
                lines = [name, *about, *self._refusal_lines(obstacle)]
        return lines

    def _refusal_lines(self, obstacle: Refusal | None) -> list[Line]:
        obstacle = obstacle if self._hero.standing else Refusal.HERO_IS_DOWN
        return [(refusal_text(obstacle), "rose")] if obstacle else []

    def _buy(self, command: Command, obstacle: Refusal | None) -> None:
        if obstacle or not self._hero.standing:
            self.app.audio.play("refuse")
        else:
            self._send(command)

    def _serve(self, hero: int) -> None:
        self._hero = self._dungeon.hero(hero)


def _paint_price(canvas: Canvas, right: int, top: int, coins: int, colour: str) -> None:
    canvas.text(str(coins), right - 12, top, colour, "right")
    canvas.image("ui/coin", right - 10, top)

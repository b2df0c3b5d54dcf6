"""This View offers boons. It only reads the offers and sends commands, so the game may pause or go on."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.rules.core.boons import obstacle_to_redrawing, redrawing_price
from game.rules.core.commands import Choose, Redraw
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui.app.window import App
from game.ui.hud import boons
from game.ui.input import Control, Device
from game.ui.input.controls import DIRECTIONS
from game.ui.names import name_of
from game.ui.routes import HeroOf, Send
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot
from game.ui.widgets.frames import (
    GAP,
    TITLE_HEIGHT,
    above_buttons,
    bottom_row,
    key_width,
    paint_key,
    paint_sheet,
)
from game.ui.widgets.widgets import side_by_side

# A new offer ignores presses for this long, so that a double press takes nothing unread.
_READING_SECONDS = 0.3
_ICON = 18
_STRIP = 26


class BoonView(GameView):
    see_through = True

    def __init__(
        self,
        app: App,
        dungeon: AnyDungeon,
        heroes: Sequence[Hero],
        send: Send,
        hero_of: HeroOf | None,
    ) -> None:
        """Show the offers.

        With `hero_of`, the heroes choose at once on their own devices, and else in turn.
        """
        super().__init__(app)
        self._dungeon, self._heroes, self._send = dungeon, heroes, send
        self._hero_of, self._at_once = hero_of, hero_of is not None and len(heroes) > 1
        self._selected = {hero.id: 0 for hero in heroes}
        self._dealt_at = dict.fromkeys(self._selected, app.clock)
        self._cards: dict[tuple[int, int], Box] = {}

    @property
    def _choosers(self) -> list[Hero]:
        return [hero for hero in self._heroes if hero.offer]

    def on_update(self, delta_time: float) -> None:
        """Close once every offer is taken. A remote host answers a choice some frames later."""
        if not self._choosers:
            self.close()

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        self._cards = {}
        if not self._choosers:
            return
        hero = self._choosers[0]
        title = _("Choose a boon") if self._at_once else f"{self._heading(hero)}: {_('Choose a boon')}"
        room = paint_sheet(canvas, title)
        self._paint_purse(canvas, room.right, room.y - TITLE_HEIGHT)
        if self._at_once:
            columns = side_by_side(above_buttons(room), len(self._heroes), GAP)
            for each, column in zip(self._heroes, columns, strict=True):
                self._paint_column(canvas, column, each)
        else:
            self._paint_cards(canvas, above_buttons(room), hero)
        self._paint_buttons(canvas, bottom_row(room), hero)

    def _paint_purse(self, canvas: Canvas, right: int, top: int) -> None:
        coins = str(self._dungeon.party.coins)
        width = font.width(coins) + 20
        canvas.panel(right - width, top - 2, width, 14, "inset")
        canvas.image("ui/coin", right - width + 3, top)
        canvas.text(coins, right - 4, top, "gold", "right")

    def _heading(self, hero: Hero) -> str:
        name = name_of(self._dungeon.content, hero.kind)
        return f"{name} ×{hero.offers_due}" if hero.offers_due > 1 else name

    def _paint_cards(self, canvas: Canvas, room: Box, hero: Hero) -> None:
        cards = room._replace(y=room.y + 2, height=room.height - _ICON - GAP)
        for place, box in enumerate(side_by_side(cards, 3, GAP)[: len(hero.offer)]):
            chosen = self._add_card(box, hero, place)
            age = self.app.clock - self._dealt_at[hero.id] - 0.05 * place
            lift = 3 * chosen - round(8 * math.exp(-14 * max(age, 0)))
            boons.paint_card(
                canvas, box._replace(y=box.y - lift), self._dungeon, hero, hero.offer[place], chosen
            )
        content = self._dungeon.content
        for place, boon in enumerate(hero.boons[-(room.width // _ICON) :]):
            box = Box(room.x + place * _ICON, room.bottom - _ICON + 2, _ICON, _ICON)
            boons.paint_icon(canvas, box, content, boon, hero.rank_of(boon))
            if box.holds(*self.app.pointer):
                canvas.tooltip(boons.owned_boon_lines(self._dungeon, hero, boon), box.x, box.y)

    def _paint_column(self, canvas: Canvas, room: Box, hero: Hero) -> None:
        content = self._dungeon.content
        canvas.text(self._heading(hero), room.centre[0], room.y - 2, align="centre", max_width=room.width)
        top = room.y + 10
        if not hero.offer:
            canvas.text(_("Ready"), *room.centre, "lime", "centre")
            return
        for place, boon in enumerate(hero.offer):
            box = Box(room.x, top + place * _STRIP, room.width, _STRIP - 2)
            boons.paint_strip(canvas, box, content, hero, boon, self._add_card(box, hero, place))
        about = boons.about_next_rank(self._dungeon, hero, hero.offer[self._selected[hero.id]])
        top += 3 * _STRIP + 1
        boons.paint_lines(canvas, Box(room.x, top, room.width, room.bottom + GAP - top), about)

    def _add_card(self, box: Box, hero: Hero, place: int) -> bool:
        self._cards[hero.id, place] = box
        self.ui.add(Spot((hero.id, place), box, partial(self._take, hero, place), focusable=False))
        return self._selected[hero.id] == place

    def _paint_buttons(self, canvas: Canvas, row: Box, hero: Hero) -> None:
        dungeon = self._dungeon
        redraw = _("Redraw for {price}").format(price=redrawing_price(dungeon, hero))
        buttons: dict[Control, tuple[str, Callable[[], object]]] = {
            Control.INVENTORY: (_("Inventory"), partial(self._open_inventory, hero)),
            Control.SKILL: (redraw, partial(self._redraw, hero)),
            Control.CONFIRM: (_("Choose"), lambda: self._take(hero, self._selected[hero.id])),
            Control.BACK: (_("Later"), self.on_back),
        }
        keys = {control: self.app.input.label(control) for control in buttons}
        widths = {control: key_width(keys[control]) + font.width(buttons[control][0]) for control in buttons}
        padding, left = (row.width + GAP - sum(widths.values())) // len(buttons) - GAP, row.x
        for control, (label, action) in buttons.items():
            key, box = keys[control], row._replace(x=left, width=widths[control] + padding)
            left = box.right + GAP
            is_refused = control is Control.SKILL and obstacle_to_redrawing(dungeon, hero)
            self.ui.add(Spot(label, box, action, focusable=False))
            canvas.panel(*box, "button_focus" if box.holds(*self.app.pointer) else "button")
            paint_key(canvas, key, box.x + 3, box.centre[1] - 6)
            canvas.text(
                label,
                box.centre[0] + key_width(key) // 2,
                box.centre[1] - 5,
                "steel" if is_refused else "white",
                "centre",
            )

    # Input.

    def players(self, control: Control) -> Sequence[int]:
        return () if self._at_once or control is Control.BACK else [hero.id for hero in self._choosers[:1]]

    def on_press(self, device: Device, control: Control) -> None:
        mine = (hero for hero in self._choosers if not self._hero_of or self._hero_of(device) == hero.id)
        hero = next(mine, None)
        if control is Control.BACK:
            self.on_back()
        elif hero and control is Control.INVENTORY:
            self._open_inventory(hero)
        elif hero and control is Control.SKILL:
            self._redraw(hero)
        elif hero and control is Control.CONFIRM:
            self._take(hero, self._selected[hero.id])
        elif hero and control in DIRECTIONS:
            self._select(hero.id, (self._selected[hero.id] + sum(DIRECTIONS[control])) % len(hero.offer))

    def on_point(self, x: float, y: float) -> None:
        for (hero, place), box in self._cards.items():
            if box.holds(x, y):
                self._select(hero, place)

    def _select(self, hero: int, place: int) -> None:
        if self._selected[hero] != place:
            self._selected[hero] = place
            self.app.audio.play("move")

    def _open_inventory(self, hero: Hero) -> None:
        self.app.go.inventory(self._dungeon, hero, self._send)

    def _redraw(self, hero: Hero) -> None:
        if obstacle_to_redrawing(self._dungeon, hero):
            self.app.audio.play("refuse")
        elif self.app.clock - self._dealt_at[hero.id] >= _READING_SECONDS:
            self._send(Redraw(hero.id))
            self._selected[hero.id], self._dealt_at[hero.id] = 0, self.app.clock

    def _take(self, hero: Hero, place: int) -> None:
        if self.app.clock - self._dealt_at[hero.id] < _READING_SECONDS:
            return
        self._send(Choose(hero.id, place))
        self._selected[hero.id] = 0
        self._dealt_at |= dict.fromkeys([hero.id] if self._at_once else self._selected, self.app.clock)
        if not self._choosers:
            self.close()

"""The shop is a see-through window over the level."""

from collections.abc import Sequence
from functools import partial

from game.content.registry import Registry
from game.i18n import _
from game.rules.core.blackjack import has_blackjack
from game.rules.core.commands import Buy, Refusal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.shop import has_bar, obstacle_to_buying, offers_of, shop_of
from game.rules.core.state import Hero, Offer
from game.ui import art
from game.ui.app.window import App
from game.ui.describe import item_caption, item_lines
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud import bar
from game.ui.hud.boons import about_boon
from game.ui.hud.build import paint_build_button
from game.ui.hud.comparison import Comparison
from game.ui.input import Control, Device
from game.ui.names import SLOT_NAMES, keeper_sprite, name_of, names_of_party, picture_of_entry, sprite_of
from game.ui.refusals import refusal_text
from game.ui.routes import Send
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, MARGIN, bottom_row, paint_purse
from game.ui.widgets.widgets import side_by_side, text_top

_SIZE = 430, 202
_ROW, _SHELF, _LIST_WIDTH = 19, 17, 200
_SEE_THROUGH = 215


class ShopView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon, buyer: Hero, send: Send) -> None:
        super().__init__(app)
        self._dungeon, self._buyer, self._recipient, self._send = dungeon, buyer, buyer, send
        self._shop, self._selected = shop_of(dungeon, buyer), 0
        self.ui.focus = 0

    def players(self, control: Control) -> Sequence[int]:
        return self._buyer.id, self._recipient.id

    def paint(self, canvas: Canvas) -> None:
        room = self._paint_frame(canvas)
        buttons, stock = bottom_row(room), offers_of(self._dungeon, self._shop)
        pitch = _SHELF if any(offer.relic for offer in stock) else _ROW
        for index, offer in enumerate(stock):
            if offer.ingredient:
                continue
            shelf = Box(room.x, room.y + 15 + index * pitch, _LIST_WIDTH, pitch - 1)
            self._paint_offer(canvas, shelf, index, offer)
        left, top = room.x + _LIST_WIDTH + 2 * GAP, room.y + 17
        details = Box(left, top, room.right - left, buttons.y - top - 2 - _ROW)
        shown = stock[min(self._selected, len(stock) - 1)]
        self.ui.page(("details", self._selected), details, self._details(shown), "white")
        self._paint_buttons(buttons, details)

    def _paint_frame(self, canvas: Canvas) -> Box:
        """Paint the frame, the shopkeeper and the purse. Return the box inside the frame."""
        frame = canvas.centred(*_SIZE)
        frame = frame._replace(y=frame.y - bar.HEIGHT // 2)
        canvas.panel(*frame, alpha=_SEE_THROUGH)
        room = frame.inset(MARGIN)
        keeper = art.frames(keeper_sprite(self._dungeon.content, self._shop.keeper if self._shop else None))
        canvas.image_within(keeper[int(self.app.clock * 2) % len(keeper)], Box(room.x, room.y - 5, 16, 18))
        buyer = name_of(self._dungeon.content, self._buyer.kind)
        title = f"{_('Shop')} · {buyer}" if len(self._dungeon.party.heroes) > 1 else _("Shop")
        canvas.text(title, room.x + 20, room.y, "gold")
        paint_purse(canvas, room, self._dungeon.party.coins)
        paint_build_button(canvas, self, room.right - 50, room.y - 3, self._show_build)
        return room

    def _paint_buttons(self, row: Box, details: Box) -> None:
        dungeon, ui = self._dungeon, self.ui
        names = names_of_party(dungeon.content, dungeon.party, _("For: {hero}"))
        if len(names) > 1:
            ui.choice("recipient", row._replace(width=_LIST_WIDTH), names, self._recipient.id, self._buy_for)
        if dungeon.party.ingredients and has_bar(self._shop):
            open_bar = partial(self.app.go.bar, dungeon, self._buyer, self._recipient, self._send)
            above = row._replace(x=details.x, y=row.y - _ROW, width=details.width)
            ui.button(_("Mix your own drink"), above, open_bar, "bar", main=True)
        improve, table, leave = side_by_side(row._replace(x=details.x, width=details.width), 3)
        open_improvements = partial(
            self.app.go.improvements, dungeon, self._buyer, self._recipient, self._send
        )
        if has_bar(self._shop):
            ui.button(_("Improve"), improve, open_improvements)
        if has_blackjack(dungeon, self._buyer):
            ui.button(_("Blackjack"), table, partial(self.app.go.blackjack, dungeon, self._buyer, self._send))
        ui.button(_("Leave"), leave, self.close)

    def _paint_offer(self, canvas: Canvas, box: Box, index: int, offer: Offer) -> None:
        content = self._dungeon.content
        focused = self.ui.cell(index, box, partial(self._buy, index))
        self._selected = index if focused else self._selected
        obstacle = self._obstacle(offer)
        possible = obstacle in (None, Refusal.SQUARE_FILLED)
        canvas.panel(*box, "button_focus" if focused else "button" if possible else "inset", _SEE_THROUGH)
        name, picture = _name_and_picture(content, offer)
        icon, top = Box(box.x + 2, box.centre[1] - 8, 16, 16), text_top(box)
        canvas.image_within(art.texture(picture), icon, art.WHITE if possible else "steel")
        colour = "lemon" if offer.relic and not offer.sold else "white" if possible else "steel"
        canvas.text(name, box.x + 22, top, colour, max_width=box.width - 56)
        if offer.sold or obstacle is Refusal.ALREADY_WORN:
            canvas.text(_("Sold") if offer.sold else _("Worn"), box.right - 4, top, "steel", "right")
            return
        width = canvas.text(str(offer.price), box.right - 15, top, "gold" if possible else "rose", "right")
        canvas.image("ui/coin", box.right - 13, top)
        if not possible:
            canvas.rect(box.right - 16 - width, box.centre[1] - 1, width + 2, 1, "rose")

    def _customer_for(self, offer: Offer) -> Hero:
        """Return the chosen hero or, if they cannot use the item or already wear it, one who would gain it.

        An item that is sold is shown on whoever has it.
        """
        if offer.item is None:
            return self._recipient
        item, heroes = self._dungeon.content.items[offer.item], (self._recipient, *self._dungeon.party.heroes)
        return max(heroes, key=lambda hero: (item.suits(hero.kind), _wears(hero, offer) == offer.sold))

    def _obstacle(self, offer: Offer) -> Refusal | None:
        return obstacle_to_buying(self._dungeon, offer, self._customer_for(offer))

    def _details(self, offer: Offer) -> list[Line]:
        dungeon, content, hero = self._dungeon, self._dungeon.content, self._customer_for(offer)
        obstacle = self._obstacle(offer)
        lines: list[Line] = [_("Potion"), (_("Restores half of full health."), "ice")]
        carried = _("Potions: {count}").format(count=hero.potions)
        if offer.item:
            slot = content.items[offer.item].slot
            held = item_caption(content, hero.items[slot], dungeon.scale) if slot in hero.items else "—"
            lines, carried = item_lines(dungeon, hero, offer.item), f"{_(SLOT_NAMES[slot])}: {held}"
        if offer.relic:
            lines = [_(content.boons[offer.relic].name), *about_boon(dungeon, hero, offer.relic)]
            carried = _("A relic takes no square, and lasts for the run.")
        lines += ["", (name_of(content, hero.kind), "gold"), (carried, "silver")]
        if hero is not self._recipient and _wears(self._recipient, offer):
            wearer = name_of(content, self._recipient.kind)
            lines.append((_("{hero} already wears it.").format(hero=wearer), "lemon"))
        if obstacle and obstacle is not Refusal.SQUARE_FILLED:
            lines.append((refusal_text(obstacle), "rose"))
        return lines

    def _buy(self, index: int) -> None:
        dungeon, offer = self._dungeon, offers_of(self._dungeon, self._shop)[index]
        hero, obstacle = self._customer_for(offer), self._obstacle(offer)
        buy = partial(Buy, self._buyer.id, index, hero.id)
        if obstacle is Refusal.ALREADY_WORN:
            self.app.audio.play("refuse")
        elif obstacle is Refusal.SQUARE_FILLED and offer.item:
            held = hero.items[dungeon.content.items[offer.item].slot]
            pair = Comparison(dungeon, hero, held, offer.item)
            choices = [(_("Yes"), partial(self._send, buy(replace=True))), (_("No"), None)]
            text = _("That square is filled. Replace the old item?")
            self.app.push(
                QuestionView(self.app, text, choices, picture=pair.paint, picture_height=pair.height)
            )
        else:
            self._send(buy())

    def _show_build(self) -> None:
        self.app.go.build(self._dungeon, self._recipient)

    def on_press(self, device: Device, control: Control) -> None:
        if control is Control.INVENTORY:
            self._show_build()
        else:
            super().on_press(device, control)

    def _buy_for(self, hero: int) -> None:
        self._recipient = self._dungeon.hero(hero)


def _name_and_picture(content: Registry, offer: Offer) -> tuple[str, str]:
    if offer.relic:
        relic = content.boons[offer.relic]
        return _(relic.name), picture_of_entry("boon", offer.relic, relic)
    if offer.item:
        return name_of(content, offer.item), sprite_of(content, "item", offer.item)
    return _("Potion"), "pickup/potion"


def _wears(hero: Hero, offer: Offer) -> bool:
    return offer.item in hero.items.values()

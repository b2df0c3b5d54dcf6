"""At the shop's bar, a player picks a spirit, a mixer and a garnish, sees what they would do, and pays."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.demonstration import demonstrate
from game.content.drinks import INGREDIENT_PARTS, IngredientPart, Mixture, strength_of
from game.i18n import _, npgettext
from game.rules.core import bar
from game.rules.core.commands import Buy, Command, Mix, Refusal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Refused
from game.rules.core.shop import shop_of
from game.rules.core.state import Hero
from game.ui import art
from game.ui.app.window import App
from game.ui.describe_drinks import (
    PART_TITLES,
    about_ingredient,
    drink_lines,
    drink_name,
    drink_sentences,
    ingredient_picture,
    ingredients_text,
)
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud.drinks import paint_glass
from game.ui.input import Control
from game.ui.names import keeper_sprite, name_of
from game.ui.refusals import refusal_text
from game.ui.routes import Send
from game.ui.view import GameView
from game.ui.views.bar_demonstration import SIZE, DemonstrationPlayer
from game.ui.views.bar_stock import BarStock
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.frames import GAP, bottom_row, paint_purse, paint_sheet
from game.ui.widgets.widgets import side_by_side

_PITCH, _SHELF_HEIGHT, _ON_A_SHELF = 21, 34, 12
_GLASS = 36
_SHAKING_SECONDS = 0.6
_POURING_WIDTH, _POURING_LINES = 260, 17


class BarView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon, buyer: Hero, hero: Hero, send: Send) -> None:
        """Open the bar for the `buyer` who stands in the shop. The drink is for `hero`."""
        super().__init__(app)
        self._dungeon, self._content = dungeon, dungeon.content
        self._buyer, self._hero, self._send = buyer, hero, send
        self._shop = shop_of(dungeon, buyer)
        self._stock = BarStock(dungeon, self._shop, app.profile.recipes)
        self._mixture = self._stock.suggestion(hero)
        self._demonstration = self._demonstrate()
        self._pages = dict.fromkeys(INGREDIENT_PARTS, 0)
        self._drinks_mixed, self._shaking_for = hero.drinks_mixed, 0.0
        self.ui.focus = "mix" if not hero.drinks else ("spirit", self._mixture.spirit)

    @property
    def is_moving(self) -> bool:
        return True

    def players(self, control: Control) -> Sequence[int]:
        return self._buyer.id, self._hero.id

    def on_update(self, delta_time: float) -> None:
        self._demonstration.advance(delta_time)
        self._shaking_for -= delta_time
        # A guest learns of a new drink only with a later frame, so the state is watched and not the events.
        if self._hero.drinks_mixed != self._drinks_mixed:
            self._drinks_mixed, self._shaking_for = self._hero.drinks_mixed, _SHAKING_SECONDS
            if self._drinks_mixed == 1:
                self.ui.focus = "close"

    # Choosing.

    def _demonstrate(self) -> DemonstrationPlayer:
        shown = demonstrate(self._dungeon, self._hero, self._mixture)
        return DemonstrationPlayer(self._content, shown, self.app.audio.play)

    def _show(self, mixture: Mixture) -> None:
        self._mixture = mixture
        self._demonstration = self._demonstrate()

    def _choose(self, part: IngredientPart, name: str | None) -> None:
        self._show(replace(self._mixture, **{part: name}))

    def _turn_page(self, part: IngredientPart) -> None:
        self._pages[part] += 1

    # Paying.

    def _give(self, command: Command) -> None:
        for event in self._send(command):
            if isinstance(event, Refused):
                self.app.notify(refusal_text(event.reason))

    def _same_pair(self) -> int | None:
        """Return the place of the hero's drink that differs from the chosen one at most in its garnish."""
        pairs = [drink.ingredients[:2] for drink in self._hero.drinks]
        return pairs.index(pair) if (pair := self._mixture.ingredients[:2]) in pairs else None

    def _mix(self) -> None:
        mixture, drinks = self._mixture, self._hero.drinks

        def order(replaced: int | None) -> None:
            self._give(Mix(self._hero.id, mixture.spirit, mixture.mixer, mixture.garnish, replaced))

        if self._same_pair() is not None or len(drinks) < bar.MOST_DRINKS:
            order(self._same_pair())
            return
        self._ask_what_to_pour_away(order)

    def _ask_what_to_pour_away(self, order: Callable[[int], None]) -> None:
        """Ask which of the hero's drinks the new one replaces, and show what each of them does."""
        dungeon, hero, lines = self._dungeon, self._hero, list[Line]()
        for number, drink in enumerate(hero.drinks, 1):
            told = drink_sentences(self._content, drink, dungeon.mode, dungeon.stats(hero))
            lines += [(f"{number}. {drink_name(self._content, drink)}", "gold"), (" ".join(told), "ice")]
        height = min(len(wrap_lines(lines, _POURING_WIDTH)), _POURING_LINES) * font.LINE_HEIGHT
        choices = [(str(place + 1), partial(order, place)) for place in range(len(hero.drinks))]
        question = QuestionView(
            self.app,
            refusal_text(Refusal.TOO_MANY_DRINKS),
            [*choices, (_("Cancel"), None)],
            picture=lambda _canvas, box: question.ui.page("drinks", box, lines),
            picture_height=height,
        )
        self.app.push(question)

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, "")
        self._paint_heading(canvas, room)
        top = room.y + 15
        for row, part in enumerate(INGREDIENT_PARTS):
            shelf = Box(room.x, top + row * _SHELF_HEIGHT, _ON_A_SHELF * _PITCH, _SHELF_HEIGHT)
            self._paint_shelf(canvas, shelf, part)
        stage = Box(room.right - SIZE[0] - 1, top + 3, *SIZE)
        canvas.rect(*stage.inset(-1), "bark")
        self._demonstration.paint(canvas, stage.x, stage.y)
        self._paint_carried(canvas, Box(stage.x, stage.bottom + 3, stage.width, 18))
        buttons, top = bottom_row(room), top + len(INGREDIENT_PARTS) * _SHELF_HEIGHT + 5
        remark = Box(room.x, buttons.y - 2 * font.LINE_HEIGHT - 2, room.width, 2 * font.LINE_HEIGHT)
        self._paint_drink(canvas, Box(room.x, top, room.width, remark.y - top - 2))
        keeper = keeper_sprite(self._content, self._shop.keeper if self._shop else None)
        canvas.image_within(art.texture(keeper, int(self.app.clock * 2)), remark._replace(width=_GLASS))
        text, colour = self._remark()
        left = _GLASS + GAP
        canvas.paragraph(text, remark.x + left, remark.y, remark.width - left, colour, max_lines=2)
        self._paint_buttons(buttons)

    def _paint_heading(self, canvas: Canvas, room: Box) -> None:
        canvas.image("bar/shaker", room.x - 2, room.y - 4)
        canvas.text(_("Mix your own drink"), room.x + 16, room.y, "gold")
        paint_purse(canvas, room, self._dungeon.party.coins)

    def _paint_shelf(self, canvas: Canvas, box: Box, part: IngredientPart) -> None:
        names: list[str | None] = [*([None] if part == "garnish" else []), *self._stock.shelf(part)]
        chosen = getattr(self._mixture, part)
        width = canvas.text(_(PART_TITLES[part]), box.x, box.y, "steel") + GAP
        label = _(self._content.ingredients[chosen].name) if chosen else ""
        canvas.text(label, box.x + width, box.y, "white", max_width=box.width - width)
        canvas.rect(box.x, box.bottom - 3, box.width - 1, 1, "leather")
        canvas.rect(box.x, box.bottom - 2, box.width - 1, 1, "bark")
        places = [Box(box.x + n * _PITCH, box.y + 11, _PITCH - 1, _PITCH - 1) for n in range(_ON_A_SHELF)]
        if len(names) > _ON_A_SHELF:
            self.ui.button("▶", places.pop(), partial(self._turn_page, part), key=("more", part))
            names = names[self._pages[part] % math.ceil(len(names) / len(places)) * len(places) :]
        for name, place in zip(names, places, strict=False):
            is_focused = self.ui.cell((part, name), place, partial(self._choose, part, name))
            if name == chosen:
                canvas.panel(*place, "tab")
            self._paint_bottle(canvas, place, name)
            if is_focused:
                canvas.panel(*place.inset(-2), "focus")

    def _paint_bottle(self, canvas: Canvas, box: Box, name: str | None) -> None:
        if name is None:
            canvas.text("×", box.centre[0], box.y + 5, "steel", "centre", outline=True)
            return
        canvas.image_within(art.texture(ingredient_picture(self._content, name)), box.inset(2))
        if price := self._stock.price_of(name):
            colour = "gold" if price <= self._dungeon.party.coins else "rose"
            canvas.text(str(price), box.right, box.bottom - 9, colour, "right", outline=True)

    def _paint_carried(self, canvas: Canvas, box: Box) -> None:
        """Paint the hero's three glasses. Choosing one selects its ingredients."""
        left = box.right - bar.MOST_DRINKS * _PITCH
        name = name_of(self._content, self._hero.kind)
        canvas.text(name, left - GAP, box.y + 4, "silver", "right", max_width=left - GAP - box.x)
        for place in range(bar.MOST_DRINKS):
            square = Box(left + place * _PITCH + 2, box.y, box.height, box.height)
            drink = self._hero.drinks[place] if place < len(self._hero.drinks) else None
            canvas.panel(*square, "slot")
            paint_glass(canvas, square, self._content, drink)
            if drink and self.ui.cell(("drink", place), square, partial(self._show, drink)):
                canvas.panel(*square.inset(-1), "focus")
                canvas.tooltip(drink_lines(self._dungeon, self._hero, drink), *square[:2])

    def _paint_drink(self, canvas: Canvas, box: Box) -> None:
        """Paint the chosen drink's glass, its name and its sentences."""
        content, mixture, mode = self._content, self._mixture, self._dungeon.mode
        canvas.panel(*box, "inset")
        glass = Box(box.x + 2, box.centre[1] - _GLASS // 2, _GLASS, _GLASS)
        if self._shaking_for > 0:
            jolt = round(4 * math.sin(40 * self._shaking_for))
            canvas.image_within(art.texture("bar/shaker"), glass._replace(y=glass.y + jolt))
        else:
            paint_glass(canvas, glass, content, mixture)
        recipe = content.recipe_of(mixture)
        title: Line = (drink_name(content, mixture), "gold" if recipe else "white")
        if recipe and not self._stock.is_known(recipe):
            title = (_("A recipe that is not in your book yet!"), "lime")
        text = Box(glass.right + GAP - 2, box.y + 3, box.right - glass.right - GAP, box.height - 4)
        strength = strength_of(map(content.ingredients.__getitem__, mixture.ingredients), mode)
        label = _("Strength {percent}%").format(percent=strength)
        used = canvas.text(label, text.right - 4, text.y, "steel", "right") + 2 * GAP
        canvas.text(title[0], text.x, text.y, title[1], max_width=text.width - used)
        first, *more = drink_sentences(content, mixture, mode, self._dungeon.stats(self._hero)) or [""]
        page = text._replace(y=text.y + font.LINE_HEIGHT, height=text.height - font.LINE_HEIGHT)
        self.ui.page(("sentence", mixture), page, [(first, "ice"), *((each, "gold") for each in more)])

    def _remark(self) -> tuple[str, str]:
        """Return what the keeper says, and its colour: about the bottle in focus, or the drink, or a hint."""
        content, hero = self._content, self._hero
        if isinstance(focus := self.ui.focus, tuple) and focus[0] in INGREDIENT_PARTS:
            if not (kind := content.ingredients.get(focus[1])):
                return _("No garnish."), "white"
            price = self._stock.price_of(focus[1])
            for_sale = _("On sale for {price}.").format(price=_coins(price)) if price else ""
            return f"{_(kind.name)}: {about_ingredient(kind, self._dungeon.mode)} {for_sale}", "white"
        if self._mixture in hero.drinks and self.ui.focus in ("mix", "close"):
            return _("Your health! It acts by itself from now on, and you keep the ingredients."), "lime"
        if not hero.drinks:
            return _("Pick when it acts and what it does, and I will mix it. It lasts all the run."), "tan"
        return self._stock.hint(), "tan"

    def _paint_buttons(self, row: Box) -> None:
        dungeon, ui, hero = self._dungeon, self.ui, self._hero
        main, rest = side_by_side(row, 2)
        book, close = side_by_side(rest, 2)
        if lacking := next(
            (name for name in self._mixture.ingredients if name in self._stock.on_sale()), None
        ):
            price, name = self._stock.price_of(lacking) or 0, ingredients_text(self._content, (lacking,))
            label = _("Buy {name} for {price}").format(name=name, price=_coins(price))
            pay = partial(self._give, Buy(self._buyer.id, self._stock.on_sale()[lacking], self._buyer.id))
            ui.button(label, main, pay, "mix", enabled=price <= dungeon.party.coins, main=True)
        elif self._mixture in hero.drinks:
            ui.button(_("Mixed"), main, self._mix, "mix", enabled=False)
        else:
            price = bar.mixing_price(dungeon, hero)
            is_new = self._same_pair() is None
            label = _("Mix for {price}") if is_new else _("Change the garnish for {price}")
            ui.button(
                label.format(price=_coins(price)), main, self._mix, "mix", price <= dungeon.party.coins, True
            )
        ui.button(_("Recipes"), book, self.app.go.recipes)
        ui.button(_("Close"), close, self.close, "close")


def _coins(count: int) -> str:
    return npgettext("whom", "{count} coin", "{count} coins", count).format(count=count)

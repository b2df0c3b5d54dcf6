"""This View shows a hero's figures, inventory and boons, to the keys and the pad as well as the mouse."""

from functools import partial
from math import ceil

import arcade

from game.i18n import _
from game.rules.core.commands import Drink
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Refused
from game.rules.core.state import Hero
from game.rules.tabletop import TabletopDungeon
from game.rules.tabletop.actions import known_to
from game.ui import art
from game.ui.app.window import App
from game.ui.describe import rule_lines
from game.ui.describe_drinks import drink_lines, ingredient_picture
from game.ui.hud import bar, boons, drinks, inventory
from game.ui.hud.action_bar import action_lines
from game.ui.input import Control
from game.ui.names import name_of, names_of_party, picture_of_action, portrait_of
from game.ui.refusals import refusal_text
from game.ui.routes import Send
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.frames import GAP, bottom_row, closing_corner, paint_dialog

_PITCH = 37
_BOON_PITCH = 19


class InventoryView(GameView):
    see_through = True
    also_closed_by = Control.INVENTORY

    def __init__(self, app: App, dungeon: AnyDungeon, hero: Hero, send: Send) -> None:
        super().__init__(app)
        self._dungeon, self._hero, self._send = dungeon, hero, send
        self._squares: dict[str, Box] = {}
        self.ui.focus = "potion"

    def paint(self, canvas: Canvas) -> None:
        dungeon, hero = self._dungeon, self._hero
        room = paint_dialog(canvas, name_of(dungeon.content, hero.kind), 420, 250)
        self._squares = inventory.squares_from(room.right - 3 * _PITCH, room.y + 4, _PITCH)
        for text, colour in wrap_lines(boons.experience_lines(dungeon)[:1], 3 * _PITCH):
            canvas.text(text, room.right - 3 * _PITCH // 2, room.y + 3 * _PITCH + 8, colour, "centre")
        width = room.width - 3 * _PITCH - GAP
        canvas.image_within(
            art.texture(portrait_of(dungeon.content, hero.kind)), Box(room.x, room.y + 4, 32, 32)
        )
        top = canvas.paragraph(bar.figures_of(dungeon, hero), room.x + 38, room.y + 2, width - 38)
        top = max(top, room.y + 36) + 4
        traits = rule_lines(
            dungeon.content, dungeon.content.heroes[hero.kind], dungeon.scale, figures=dungeon.stats(hero)
        )
        lines = [*bar.skill_lines(dungeon, hero), *((line, "ice") for line in traits), ""]
        for square, box in self._squares.items():
            inventory.paint_square(canvas, box, square, dungeon, hero)
            if self.ui.cell(square, box, partial(self._use, square)):
                canvas.panel(*box.inset(-1), "focus")
                lines += inventory.square_lines(square, dungeon, hero)
        row = bottom_row(room)
        across = room.width // _BOON_PITCH
        above = row.y - 3 - ceil(len(hero.boons) / across) * _BOON_PITCH
        for place, boon in enumerate(hero.boons):
            box = Box(room.x + place % across * _BOON_PITCH, above + place // across * _BOON_PITCH, 18, 18)
            boons.paint_icon(canvas, box, dungeon.content, boon, hero.rank_of(boon))
            if self.ui.cell(("boon", boon), box):
                canvas.panel(*box.inset(-1), "focus")
                lines += boons.owned_boon_lines(dungeon, hero, boon)
        lines += self._paint_drinks(canvas, closing_corner(room))
        lines += self._paint_ingredients(canvas, closing_corner(room))
        lines += self._paint_actions(canvas, room.right - 3 * _PITCH, room.y + 3 * _PITCH + 22)
        self.ui.page(("about", self.ui.focus), Box(room.x, top, width, above - top), lines, "white")
        if len(dungeon.party.heroes) > 1:
            names = names_of_party(dungeon.content, dungeon.party)
            self.ui.choice("hero", row._replace(width=130), names, hero.id, self._show_hero)
            row = row._replace(x=row.x + 130 + GAP)
        self.ui.button(_("Build"), row._replace(width=70), partial(self.app.go.build, dungeon, hero), "build")
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _paint_drinks(self, canvas: Canvas, close: Box) -> list[Line]:
        """Paint a hero's glasses beside the Close button, and return the lines for the focused one."""
        content, lines = self._dungeon.content, []
        for place, drink in enumerate(self._hero.drinks):
            left = close.x - GAP - (len(self._hero.drinks) - place) * _BOON_PITCH
            box = Box(left, close.y - 1, 18, 18)
            canvas.panel(*box, "slot")
            drinks.paint_glass(canvas, box, content, drink)
            if self.ui.cell(("drink", place), box):
                canvas.panel(*box.inset(-1), "focus")
                lines = drink_lines(self._dungeon, self._hero, drink)
        return lines

    def _paint_ingredients(self, canvas: Canvas, close: Box) -> list[Line]:
        """Paint a square for the party's ingredients, and return their names while it has the focus."""
        content, held = self._dungeon.content, self._dungeon.party.ingredients
        if not held:
            return []
        box = Box(close.x - 2 * GAP - (len(self._hero.drinks) + 1) * _BOON_PITCH, close.y - 1, 18, 18)
        canvas.panel(*box, "slot")
        canvas.image_within(art.texture(ingredient_picture(content, held[0])), box.inset(1))
        if not self.ui.cell("ingredients", box):
            return []
        canvas.panel(*box.inset(-1), "focus")
        names = ", ".join(_(content.ingredients[name].name) for name in held)
        return [_("Ingredients for the shop's bar"), (names, "ice")]

    def _paint_actions(self, canvas: Canvas, left: int, top: int) -> list[Line]:
        """Paint a hero's Tabletop actions, and return the lines that describe the focused one.

        Only here can keys or a pad read about an action that cannot be used just now.
        """
        dungeon, lines, across = self._dungeon, [], 3 * _PITCH // _BOON_PITCH
        known = known_to(dungeon, self._hero) if isinstance(dungeon, TabletopDungeon) else {}
        for place, (action, kind) in enumerate(known.items()):
            box = Box(left + place % across * _BOON_PITCH, top + place // across * _BOON_PITCH, 18, 18)
            canvas.panel(*box, "button")
            canvas.image_within(art.texture(picture_of_action(action, kind)), box.inset(1))
            if self.ui.cell(("action", action), box):
                canvas.panel(*box.inset(-1), "focus")
                lines = action_lines(dungeon.content, kind)
        return lines

    def _show_hero(self, hero: int) -> None:
        self._hero = self._dungeon.hero(hero)

    def _use(self, square: str) -> None:
        if slot := inventory.slot_of(square):
            if slot in self._hero.items:
                inventory.ask_to_destroy(self.app, self._dungeon, self._hero, slot, self._send)
        elif square != "coins":
            for event in self._send(Drink(self._hero.id, "elixir" if square == "elixir" else "potion")):
                if isinstance(event, Refused):
                    self.app.notify(refusal_text(event.reason))

    def on_click(self, x: float, y: float, button: int) -> None:
        for square, box in self._squares.items():
            if button == arcade.MOUSE_BUTTON_RIGHT and box.holds(x, y) and inventory.slot_of(square):
                self._use(square)

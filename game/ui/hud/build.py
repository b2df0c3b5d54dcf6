"""This module lists a hero's build, which is their items, boons and drinks, and paints the way to it."""

from typing import NamedTuple

from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui.describe import item_lines
from game.ui.describe_drinks import drink_lines, drink_name, ingredient_picture
from game.ui.hud.boons import owned_boon_lines, ranked_name
from game.ui.input import Control
from game.ui.names import name_of, picture_of_entry, sprite_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.focus import Spot
from game.ui.widgets.frames import KEY_HEIGHT, key_width, paint_key
from game.ui.widgets.widgets import Action


class Possession(NamedTuple):
    kind: str
    name: str
    picture: str
    about: list[Line]
    """This is its tooltip, whose first line is a caption."""


def items_of(dungeon: AnyDungeon, hero: Hero) -> list[Possession]:
    content = dungeon.content
    return [
        Possession(
            item, name_of(content, item), sprite_of(content, "item", item), item_lines(dungeon, hero, item)
        )
        for item in hero.items.values()
    ]


def boons_and_drinks_of(dungeon: AnyDungeon, hero: Hero) -> list[Possession]:
    content, possessions = dungeon.content, []
    for boon in hero.boons:
        kind = content.boons[boon]
        name, picture = ranked_name(kind, hero.rank_of(boon)), picture_of_entry("boon", boon, kind)
        possessions.append(Possession(boon, name, picture, owned_boon_lines(dungeon, hero, boon)))
    for drink in hero.drinks:
        name, picture = drink_name(content, drink), ingredient_picture(content, drink.mixer)
        possessions.append(Possession(name, name, picture, drink_lines(dungeon, hero, drink)))
    return possessions


def paint_build_button(canvas: Canvas, screen: GameView, right: int, top: int, show: Action) -> None:
    """Paint a small button for a screen on which the inventory key shows the build."""
    key, label = screen.app.input.label(Control.INVENTORY), _("Build")
    width = key_width(key) + font.width(label) + 9
    box = Box(right - width, top, width, KEY_HEIGHT + 2)
    screen.ui.add(Spot("build", box, show, focusable=False))
    canvas.panel(*box, "button_focus" if box.holds(*screen.app.pointer) else "button")
    canvas.text(label, box.x + 4 + paint_key(canvas, key, box.x + 1, box.y + 1), box.y + 2)

"""The inventory is a 3x3 grid: coins, potions and elixirs, then a fixed square for each kind of item."""

from functools import partial

from game.content.fields import SLOTS, Slot
from game.i18n import _
from game.rules.core.commands import Destroy
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui import art
from game.ui.app.window import App
from game.ui.describe import item_lines
from game.ui.dialogs.question_view import QuestionView
from game.ui.names import SLOT_NAMES, name_of, sprite_of
from game.ui.routes import Send
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.repainting import painted_on_change

SQUARES = ("coins", "potion", "elixir", *SLOTS)
PITCH = 16
SIZE = 3 * PITCH - 1


def squares_from(x: int, y: int, pitch: int = PITCH) -> dict[str, Box]:
    return {
        name: Box(x + n % 3 * pitch, y + n // 3 * pitch, pitch - 1, pitch - 1)
        for n, name in enumerate(SQUARES)
    }


def slot_of(square: str) -> Slot | None:
    return next((slot for slot in SLOTS if slot == square), None)


def paint_square(canvas: Canvas, box: Box, square: str, dungeon: AnyDungeon, hero: Hero) -> None:
    if square in SLOTS:
        item = hero.items.get(square)
        _paint_item(canvas, box, sprite_of(dungeon.content, "item", item) if item else f"slot/{square}")
    else:
        _paint_count(canvas, box, square, _count(square, dungeon, hero))


@painted_on_change
def _paint_item(canvas: Canvas, box: Box, picture: str) -> None:
    canvas.panel(*box, "slot")
    canvas.image_within(art.texture(picture), _room_in(box))


@painted_on_change
def _paint_count(canvas: Canvas, box: Box, square: str, count: int) -> None:
    canvas.panel(*box, "slot")
    canvas.image_within(art.texture(f"pickup/{square}"), _room_in(box), art.WHITE if count else "ash")
    figure = str(count) if count < 1000 else f"{min(count // 1000, 99)}k"
    canvas.text(
        figure,
        box.right,
        box.bottom - font.BASELINE - 1,
        "white" if count else "silver",
        "right",
        outline=True,
    )


def _room_in(square: Box) -> Box:
    """Return the room for a picture. The panel's squares are a pixel smaller than one, whose rim is clear."""
    return square.inset(1) if square.width > PITCH else Box(square.x, square.y, PITCH, PITCH)


def square_lines(square: str, dungeon: AnyDungeon, hero: Hero) -> list[Line]:
    if slot := slot_of(square):
        item = hero.items.get(slot)
        empty: list[Line] = [(_(SLOT_NAMES[slot]), "steel")]
        lines = item_lines(dungeon, hero, item) if item else empty
        if slot == "weapon" and hero.tempers:
            lines.append((_("Tempered: {count}").format(count=hero.tempers), "gold"))
        return lines
    caption, about = {
        "coins": (_("Coins: {count}"), _("The whole party shares this purse.")),
        "potion": (_("Potions: {count}"), _("Restores half of full health.")),
        "elixir": (_("Elixirs: {count}"), _("Restores all health.")),
    }[square]
    return [caption.format(count=_count(square, dungeon, hero)), (about, "steel")]


def ask_to_destroy(app: App, dungeon: AnyDungeon, hero: Hero, slot: Slot, send: Send) -> None:
    text = _("{item}: destroy it for good?").format(item=name_of(dungeon.content, hero.items[slot]))
    choices = [(_("Destroy"), partial(send, Destroy(hero.id, slot))), (_("Keep"), None)]
    app.push(QuestionView(app, text, choices))


def _count(square: str, dungeon: AnyDungeon, hero: Hero) -> int:
    return {"coins": dungeon.party.coins, "potion": hero.potions, "elixir": hero.elixirs}[square]

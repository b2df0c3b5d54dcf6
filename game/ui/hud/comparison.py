"""A comparison shows a held item beside the one that would take its square."""

from collections.abc import Sequence

from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.inventory import item_underfoot
from game.rules.core.state import Hero
from game.rules.tabletop import TabletopDungeon, situation
from game.ui import art
from game.ui.describe import item_lines
from game.ui.hud import bar, overlay
from game.ui.names import sprite_of
from game.ui.sheets import Colour
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, wrap_lines

_WIDTH = 272
_ICON_ROOM = 22


class Comparison:
    def __init__(self, dungeon: AnyDungeon, hero: Hero, held: str, offered: str) -> None:
        self._columns: list[tuple[str, list[tuple[str, Colour]]]] = [
            (
                sprite_of(dungeon.content, "item", kind),
                wrap_lines(
                    [(heading, "steel"), *item_lines(dungeon, hero, kind)], _WIDTH // 2 - _ICON_ROOM - 2
                ),
            )
            for heading, kind in ((_("Held"), held), (_("New"), offered))
        ]
        self.height = max(len(lines) for _picture, lines in self._columns) * font.LINE_HEIGHT

    def paint(self, canvas: Canvas, box: Box) -> None:
        for index, (picture, lines) in enumerate(self._columns):
            left = box.x + index * _WIDTH // 2
            canvas.image_within(art.texture(picture), Box(left + 2, box.y + 2, 16, 16))
            canvas.lines(lines, left + _ICON_ROOM, box.y)


def _paint_reason(canvas: Canvas, dungeon: AnyDungeon, reason: str) -> None:
    """Say why an item cannot be taken, except in a boss's fight, where the panel would hide shots."""
    if not any(each.boss and each.alert for each in dungeon.floor.monsters):
        overlay.paint_caption(canvas, reason)


def paint_item_underfoot(canvas: Canvas, dungeon: AnyDungeon, heroes: Sequence[Hero]) -> bool:
    """Compare the item under the first hero who stands on one. Return whether any hero does."""
    content = dungeon.content
    # Nothing can be swapped in a fight on the table, and the card would hide the cells to choose from.
    if isinstance(dungeon, TabletopDungeon) and situation.in_a_fight(dungeon):
        return False
    for hero in heroes:
        if pickup := item_underfoot(dungeon, hero):
            item = content.items[pickup.kind]
            if not item.suits(hero.kind):
                _paint_reason(canvas, dungeon, _("{item} is for another class.").format(item=_(item.name)))
            elif dungeon.already_wears(hero, pickup.kind):
                _paint_reason(canvas, dungeon, _("That hero already has it."))
            elif held := hero.items.get(item.slot):
                pair = Comparison(dungeon, hero, held, pickup.kind)
                top = canvas.height - bar.HEIGHT - pair.height - 8
                box = Box((canvas.width - _WIDTH) // 2 - 15, top, _WIDTH, pair.height)
                canvas.taken.append(box.inset(-4))
                canvas.panel(*box.inset(-4), "plain", 235)
                pair.paint(canvas, box)
            return True
    return False

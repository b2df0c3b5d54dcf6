"""An item that is held, beside the one that would take its square."""

from game.content import Registry
from game.i18n import _
from game.ui import art
from game.ui.describe import item_lines
from game.ui.names import sprite_of
from game.ui.sheets import Colour
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, wrap_lines

WIDTH = 272
_ICON_ROOM = 22


class Comparison:
    def __init__(self, content: Registry, held: str, offered: str, scale: int) -> None:
        self._columns: list[tuple[str, list[tuple[str, Colour]]]] = [
            (
                sprite_of(content, "item", kind),
                wrap_lines(
                    [(heading, "steel"), *item_lines(content, kind, scale)], WIDTH // 2 - _ICON_ROOM - 2
                ),
            )
            for heading, kind in ((_("Held"), held), (_("New"), offered))
        ]
        self.height = max(len(lines) for _picture, lines in self._columns) * font.LINE_HEIGHT

    def paint(self, canvas: Canvas, box: Box) -> None:
        for index, (picture, lines) in enumerate(self._columns):
            left = box.x + index * WIDTH // 2
            canvas.image_within(art.texture(picture), Box(left + 2, box.y + 2, 16, 16))
            for row, (text, colour) in enumerate(lines):
                canvas.text(text, left + _ICON_ROOM, box.y + row * font.LINE_HEIGHT, colour)

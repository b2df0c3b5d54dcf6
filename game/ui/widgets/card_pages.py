"""These functions lay out and paint pages of small cards, each with a picture and a name."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from game.ui import art
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.widgets import Widgets, side_by_side

COLUMNS, _ICON = 3, 22
CARD_PITCH = _ICON + 4
_CHOICE_LEFT, _CHOICE_WIDTH = 150, 70


def paint_page_choice(ui: Widgets, keys: Sequence[str], room: Box, rows: int, bottom: Box) -> dict[str, Box]:
    """Return the box of each card on the page in view.

    If there are several pages, the widget that turns them is painted in the `bottom` row.
    """
    size = rows * COLUMNS
    pages, page = ceil(len(keys) / size), ui.selected.get("page", 0)
    if pages > 1:
        labels = {each: f"{each + 1}/{pages}" for each in range(pages)}
        box = bottom._replace(x=bottom.x + _CHOICE_LEFT, width=_CHOICE_WIDTH)
        ui.choice("page", box, labels, page, lambda chosen: ui.selected.update(page=chosen))
    columns = side_by_side(room._replace(height=_ICON + 2), COLUMNS)
    boxes = (column._replace(y=room.y + row * CARD_PITCH) for row, column in product(range(rows), columns))
    return dict(zip(keys[page * size :], boxes, strict=False))


def paint_card(canvas: Canvas, card: Box, picture: str, name: str, is_on: bool, focused: bool) -> None:
    """Paint a card. One that is on is bright and has a gem, so that colour is not the only sign."""
    canvas.panel(*card, "button_focus" if focused else "button" if is_on else "slot")
    slot = Box(card.x + 2, card.y + 1, _ICON, _ICON)
    canvas.image_within(art.texture(picture), slot, art.WHITE if is_on else "steel")
    width = card.right - slot.right - 14
    top = card.centre[1] - min(len(font.wrap(name, width)), 2) * font.LINE_HEIGHT // 2
    canvas.paragraph(name, slot.right + 2, top, width, "gold" if is_on else "silver", max_lines=2)
    if is_on:
        canvas.image("widget/gem", card.right - 11, card.centre[1] - 4)

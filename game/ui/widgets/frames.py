"""These functions paint and lay out dialogs, key caps and the icons of devices."""

from collections.abc import Sequence

from game.ui import art
from game.ui.input import Device
from game.ui.widgets import font
from game.ui.widgets.canvas import MIN_HEIGHT, MIN_WIDTH, Box, Canvas
from game.ui.widgets.widgets import BUTTON_HEIGHT

MARGIN = 14
TITLE_HEIGHT = 18
GAP = 6
KEY_HEIGHT = 12
_KEY_PADDING = 3
_CLOSE_WIDTH = 90


def paint_purse(canvas: Canvas, room: Box, coins: int) -> None:
    """Paint a number of coins in the top right corner of some room."""
    width = canvas.text(str(coins), room.right, room.y, "gold", "right")
    canvas.image("ui/coin", room.right - width - 12, room.y)


def paint_dialog(canvas: Canvas, title: str, width: int, height: int) -> Box:
    """Paint a framed panel in the middle of a darkened screen, and return the room under its title."""
    canvas.darken()
    frame = canvas.centred(width, height)
    canvas.panel(*frame)
    inner = frame.inset(MARGIN)
    if not title:
        return inner
    middle, top = inner.centre[0], inner.y - 2
    half = canvas.text(title, middle, top, "gold", "centre", max_width=inner.width - 40) // 2 + GAP
    for left, gem in ((inner.x, middle - half - 7), (middle + half, middle + half)):
        canvas.rect(left, top + 4, inner.width // 2 - half, 1, "bark")
        canvas.image("widget/gem", gem, top + 1)
    return Box(inner.x, top + TITLE_HEIGHT, inner.width, inner.bottom - top - TITLE_HEIGHT)


def paint_sheet(canvas: Canvas, title: str, width: int = MIN_WIDTH - 12) -> Box:
    """Paint a dialog as high as the smallest window allows, and by default as wide."""
    return paint_dialog(canvas, title, width, MIN_HEIGHT - 8)


def bottom_row(room: Box, width: int | None = None) -> Box:
    """Return the box for a dialog's buttons."""
    width = width or room.width
    return Box(room.x + (room.width - width) // 2, room.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT)


def closing_corner(room: Box) -> Box:
    """Return the box for a page's Close button."""
    return bottom_row(room)._replace(x=room.right - _CLOSE_WIDTH, width=_CLOSE_WIDTH)


def above_buttons(room: Box) -> Box:
    return room._replace(height=room.height - BUTTON_HEIGHT - GAP)


def key_width(label: str) -> int:
    return max(KEY_HEIGHT, font.width(label) + 2 * _KEY_PADDING + 1)


def paint_key(canvas: Canvas, label: str, x: int, y: int) -> int:
    """Paint a key cap with its top left corner at a point, and return its width."""
    width = key_width(label)
    canvas.panel(x, y, width, KEY_HEIGHT, "key")
    canvas.text(label, x + width // 2, y + 1, "ink", "centre")
    return width


def paint_devices(canvas: Canvas, devices: Sequence[Device], last_used: Device, right: int, y: int) -> None:
    """Paint the icon of a hero's device. It lights up when used, so that people can find their hero."""
    if device := max(devices, key=lambda each: (each == last_used, each.is_pad), default=None):
        sign = art.texture("ui/pad" if device.is_pad else "ui/keys")
        canvas.image(sign, right - sign.width, y, colour="lemon" if device == last_used else "steel")

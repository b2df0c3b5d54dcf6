"""Key caps, for telling the player what to press."""

from game.ui import font
from game.ui.canvas import Canvas

KEY_HEIGHT = 12
_PADDING = 3


def key_width(label: str) -> int:
    return max(KEY_HEIGHT, font.width(label) + 2 * _PADDING + 1)


def paint_key(canvas: Canvas, label: str, x: int, y: int) -> int:
    """A key cap by its top left corner. Returns its width."""
    width = key_width(label)
    canvas.panel(x, y, width, KEY_HEIGHT, "key")
    canvas.text(label, x + width // 2, y + 1, "ink", "centre")
    return width

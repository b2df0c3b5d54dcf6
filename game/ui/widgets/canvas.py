"""The canvas draws in immediate mode, in UI pixels, with the origin at the top left and y downward."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Literal, NamedTuple

import arcade

from game.i18n import _
from game.ui import art
from game.ui.sheets import OPAQUE, Colour
from game.ui.widgets import font, quads
from game.ui.widgets.projection import project

Align = Literal["left", "centre", "right"]
# Text in the default colour, or text and its colour.
Line = str | tuple[str, Colour]

# Every screen is laid out to fit in this.
MIN_WIDTH, MIN_HEIGHT = 480, 270
_WIDE_HEIGHT = 360
_COMFORTABLE_SCALE = 3
_TOOLTIP_WIDTH = 190
_TOOLTIP_PADDING = 4
_MOST_REMEMBERED = 512
_SHARE_LEFT_OF_X = {"left": 0, "centre": 0.5, "right": 1}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, margin: int) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


def largest_scale(width: int, height: int) -> int:
    return max(1, min(width // MIN_WIDTH, height // MIN_HEIGHT))


def scale_for(width: int, height: int, wanted: int = 0) -> int:
    """Return how many of the window's pixels make a UI pixel.

    With `wanted` 0, a big window gets more room as well as bigger text.
    """
    return min(largest_scale(width, height), wanted or max(_COMFORTABLE_SCALE, height // _WIDE_HEIGHT))


def wrap_lines(lines: Sequence[Line], room: int, default: Colour = "white") -> list[tuple[str, Colour]]:
    coloured = [(line, default) if isinstance(line, str) else line for line in lines]
    return [(part, colour) for text, colour in coloured for part in font.wrap(text, room)]


class _Painted(NamedTuple):
    """This holds all that painting one part added to a frame."""

    quads: bytes
    texts: list[str]
    cut: list[str]
    taken: list[Box]
    tooltip: tuple[Sequence[Line], float, float] | None


class Canvas:
    """A canvas collects one frame's pictures and texts, later ones on top, and draws them in one batch."""

    def __init__(self) -> None:
        self.width, self.height, self.scale = MIN_WIDTH, MIN_HEIGHT, 1
        # What this frame says, and which of it was shortened or left the screen.
        self.texts: list[str] = []
        self.cut: list[str] = []
        self.taken: list[Box] = []
        """A notice must not cover these panels and texts of the frame. See `place_notice`."""
        self.pieces: Callable[[], list[Box]] = list
        """This returns the boxes of the actors whom a notice should not cover."""
        self.toasts_go: Literal["edge", "top", "side"] = "edge"
        """A menu leaves toasts only its upper edge. In Action, anything in the middle may hide the fight."""
        self.needs_every_frame = False
        """This is set by whatever is painted beside a moving thing, and would stutter at a lower rate."""
        self.pointer_picture: arcade.Texture | None = None
        """This is drawn over all else, wherever the pointer is by then."""
        self.places: dict[Box, Box] = {}
        self.earlier_places: dict[Box, Box] = {}
        """These give each notice's place, in this frame and the last, by the place that it wanted."""
        self._quads: list[bytes] = []
        self._tooltip: tuple[Sequence[Line], float, float] | None = None
        self._batch = quads.QuadBatch()
        self.window_size = (MIN_WIDTH, MIN_HEIGHT)
        self._remembered: dict[Hashable, _Painted] = {}
        self._remembered_for: object = None

    def begin(self, window_width: int, window_height: int, scale: int) -> None:
        """Start a frame."""
        self._quads, self.texts, self.cut = [], [], []
        self.taken, self.pieces, self.places, self.earlier_places = [], list, {}, self.places
        self.toasts_go, self.needs_every_frame = "edge", False
        self.pointer_picture = None
        self.window_size = window_width, window_height
        self.width, self.height, self.scale = ceil(window_width / scale), ceil(window_height / scale), scale
        # One translated word stands for the language.
        conditions = self.window_size, scale, _("Close"), art.revision()
        if conditions != self._remembered_for or len(self._remembered) > _MOST_REMEMBERED:
            self._remembered, self._remembered_for = {}, conditions

    def draw(self, pointer: tuple[float, float] = (0, 0)) -> None:
        """Draw what was last painted. That may be done again in later frames."""
        width, height = self.window_size
        project((0, 0, width, height), 0, 0, width / self.scale, height / self.scale)
        self._quads = [b"".join(self._quads)]
        self._batch.draw(self._quads[0] + self._pointer_quad(*pointer))

    def _pointer_quad(self, x: float, y: float) -> bytes:
        if (picture := self.pointer_picture) is None:
            return b""
        left, top = round(x - picture.width / 2), round(y - picture.height / 2)
        return quads.of_picture(picture, left, top, *picture.size, art.WHITE, OPAQUE)

    @property
    def is_as_last_drawn(self) -> bool:
        return b"".join(self._quads) == self._batch.drawn

    @contextmanager
    def remembering(self, key: Hashable) -> Iterator[None]:
        """Keep what is painted within for `repeat`. `painted_on_change` is the safe way to use it."""
        first_quad, first_text, first_cut, tooltip = (
            len(self._quads),
            len(self.texts),
            len(self.cut),
            self._tooltip,
        )
        first_taken, placed = len(self.taken), len(self.places)
        yield
        assert len(self.places) == placed, "A notice's place depends on others: find it first, and pass it in"
        self._remembered[key] = _Painted(
            b"".join(self._quads[first_quad:]),
            self.texts[first_text:],
            self.cut[first_cut:],
            self.taken[first_taken:],
            None if self._tooltip is tooltip else self._tooltip,
        )

    def repeat(self, key: Hashable) -> bool:
        """Paint again what was remembered under a key, and say whether anything was."""
        painted = self._remembered.get(key)
        if painted is None:
            return False
        self._quads.append(painted.quads)
        self.texts += painted.texts
        self.cut += painted.cut
        self.taken += painted.taken
        self._tooltip = painted.tooltip or self._tooltip
        return True

    def centred(self, width: int, height: int) -> Box:
        return Box((self.width - width) // 2, (self.height - height) // 2, width, height)

    def image(
        self,
        picture: str | arcade.Texture,
        x: float,
        y: float,
        frame: int = 0,
        scale: float = 1,
        colour: Colour = art.WHITE,
        alpha: int = OPAQUE,
        is_mirrored: bool = False,
    ) -> None:
        """Paint a sprite, by its top left corner."""
        texture = art.texture(picture, frame) if isinstance(picture, str) else picture
        width, height = texture.size
        if is_mirrored:
            x, width = x + width * scale, -width
        self._quads.append(
            quads.of_picture(texture, round(x), round(y), width * scale, height * scale, colour, alpha)
        )

    def image_stretched(self, texture: arcade.Texture, box: Box) -> None:
        self._quads.append(quads.of_picture(texture, *box, art.WHITE, OPAQUE))

    def image_within(self, texture: arcade.Texture, box: Box, colour: Colour = art.WHITE) -> None:
        """Paint a sprite in the middle of a box, at the largest whole scale that fits, or else shrunk."""
        fit = min(box.width / texture.width, box.height / texture.height)
        scale = int(fit) or fit
        x, y = box.centre
        self.image(texture, x - texture.width * scale // 2, y - texture.height * scale // 2, 0, scale, colour)

    def rect(
        self, x: float, y: float, width: float, height: float, colour: Colour, alpha: int = OPAQUE
    ) -> None:
        size = max(0, round(width)), max(0, round(height))
        self._quads.append(quads.of_picture(art.solid(), round(x), round(y), *size, colour, alpha))

    def darken(self, alpha: int = 170) -> None:
        """Darken everything drawn so far."""
        self.rect(0, 0, self.width, self.height, "void", alpha)

    def panel(
        self, x: int, y: int, width: int, height: int, style: str = "frame", alpha: int = OPAQUE
    ) -> None:
        """Paint one of the `panel/` sprites, stretched to any size."""
        self._quads.append(quads.of_panel(style, x, y, width, height, alpha))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = "white",
        align: Align = "left",
        scale: int = 1,
        outline: bool = False,
        max_width: int | None = None,
        alpha: int = OPAQUE,
    ) -> int:
        """Paint one line whose top is at `y`, and return its width."""
        shown = text if max_width is None else font.shorten(text, max_width // scale)
        width = font.width(shown) * scale
        left, top = round(x - width * _SHARE_LEFT_OF_X[align]), round(y)
        on_screen = 0 <= left <= self.width - width and 0 <= top <= self.height - font.LINE_HEIGHT * scale
        self.texts.append(text)
        if shown != text or not on_screen:
            self.cut.append(text)
        self._quads.append(quads.of_text(shown, left, top, colour, alpha, scale, outline))
        return width

    def paragraph(
        self,
        text: str,
        x: int,
        y: int,
        width: int,
        colour: Colour = "white",
        align: Align = "left",
        max_lines: int | None = None,
    ) -> int:
        """Paint text wrapped in a column that starts at `x`, and return the y below it."""
        lines = font.wrap(text, width)
        if max_lines and len(lines) > max_lines:
            lines = (*lines[: max_lines - 1], " ".join(lines[max_lines - 1 :]))
        for line in lines:
            self.text(line, x + width * _SHARE_LEFT_OF_X[align], y, colour, align, max_width=width)
            y += font.LINE_HEIGHT
        return y

    def lines(self, wrapped: Sequence[tuple[str, Colour]], x: int, y: int) -> None:
        """Paint coloured lines that are already wrapped, one under another."""
        for row, (text, colour) in enumerate(wrapped):
            self.text(text, x, y + row * font.LINE_HEIGHT, colour)

    def tooltip(self, lines: Sequence[Line], x: float, y: float) -> None:
        """Paint a small black note above a point, over the rest of its screen.

        The last one asked for wins.
        """
        if lines:
            self._tooltip = [lines] if isinstance(lines, str) else lines, x, y

    def end_screen(self, show_tooltip: bool) -> None:
        tooltip, self._tooltip = self._tooltip, None
        if tooltip and show_tooltip:
            self.needs_every_frame = True
            self._paint_tooltip(*tooltip)

    def _paint_tooltip(self, lines: Sequence[Line], x: float, y: float) -> None:
        wrapped = wrap_lines(lines, _TOOLTIP_WIDTH)
        width = max(font.width(text) for text, _colour in wrapped) + 2 * _TOOLTIP_PADDING
        height = len(wrapped) * font.LINE_HEIGHT + 2 * _TOOLTIP_PADDING - 1
        left = max(0, min(int(x) - width // 2, self.width - width))
        above = int(y) - height - _TOOLTIP_PADDING
        top = max(0, min(above if above >= 0 else int(y) + font.LINE_HEIGHT, self.height - height))
        self.panel(left, top, width, height, "tooltip")
        self.lines(wrapped, left + _TOOLTIP_PADDING, top + _TOOLTIP_PADDING)

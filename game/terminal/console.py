"""The terminal itself: taking it over, painting it, and giving it back."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

import blessed
from blessed.keyboard import Keystroke

from game.i18n import _
from game.rules.chase import Size
from game.terminal.picture import SMALLEST_SCREEN, Colour, Glyph, Picture, is_large_enough

# Windows has no signal for a resize, so the wait for a key is broken this often to look.
RESIZE_POLL_SECONDS = 0.1
# How long a lone Escape waits to see whether it begins an arrow key.
ESCAPE_DELAY_SECONDS = 0.05
BASIC_COLOURS = 8
# Shells report a death by signal as this plus the signal's number.
SIGNAL_STATUS = 128


class TerminalError(Exception):
    """The game cannot be played here. The message is for the player."""


class Console:
    """A screen of coloured cells, and its keyboard."""

    def __init__(self) -> None:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            raise TerminalError(_("Chase needs a terminal, but its input or output is not one."))
        if os.environ.get("TERM") == "dumb":
            raise TerminalError(_("Chase needs a terminal that can move its cursor, but TERM is dumb."))
        self.first_size = self.size
        if not is_large_enough(self.first_size):
            message = _("The terminal is too small: it is {size}, and Chase needs {needed}.")
            size, needed = (f"{width}×{height}" for width, height in (self.first_size, SMALLEST_SCREEN))
            raise TerminalError(message.format(size=size, needed=needed))
        self._terminal = _open_terminal()
        self._coloured = self._terminal.number_of_colors > 0 and not os.environ.get("NO_COLOR")
        self._shown: Picture = {}
        self._shown_size: Size | None = None

    @property
    def size(self) -> Size:
        width, height = os.get_terminal_size()
        return width, height

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """Use the whole screen, and put everything back however the block ends."""
        terminal = self._terminal
        with _exit_on_sigterm(), terminal.cbreak(), terminal.fullscreen(), terminal.hidden_cursor():
            try:
                yield
            finally:
                # Not every terminal has a second screen to switch back from.
                self._write(terminal.normal + terminal.clear)

    def read_key(self) -> Keystroke:
        """The next key, or an empty one after a short wait."""
        return self._terminal.inkey(timeout=RESIZE_POLL_SECONDS, esc_delay=ESCAPE_DELAY_SECONDS)

    def show(self, picture: Picture, size: Size) -> None:
        """Paint only the cells that changed, in one write, so that nothing flickers."""
        width, height = size
        output = []
        if size != self._shown_size:
            # Spaces as well as `clear`, which some terminals do in their default colour.
            output.append(self._style(Glyph()) + self._terminal.clear)
            output += [self._terminal.move_xy(0, y) + " " * width for y in range(height)]
            self._shown, self._shown_size = {}, size
        for x, y in sorted(picture.keys() | self._shown.keys()):
            glyph = picture.get((x, y), Glyph())
            if glyph != self._shown.get((x, y), Glyph()) and 0 <= x < width and 0 <= y < height:
                output.append(self._terminal.move_xy(x, y) + self._style(glyph) + glyph.character)
        self._shown = picture
        self._write("".join(output))

    def _style(self, glyph: Glyph) -> str:
        if not self._coloured:
            return ""
        ink, paper = str(glyph.ink), str(glyph.paper)
        bold = glyph.ink not in (Colour.BLACK, Colour.GREY)
        if self._terminal.number_of_colors <= BASIC_COLOURS:
            # With eight colours, bold is how the bright ones are asked for.
            bold = ink.startswith("bright_")
            ink, paper = ink.removeprefix("bright_"), paper.removeprefix("bright_")
        weight = "bold_" if bold else ""
        return self._terminal.normal + self._terminal.formatter(f"{weight}{ink}_on_{paper}")

    def _write(self, text: str) -> None:
        self._terminal.stream.write(text)
        self._terminal.stream.flush()


def _open_terminal() -> blessed.Terminal:
    """Under NO_COLOR blessed will not even move the cursor, so hide that from it."""
    no_colour = os.environ.pop("NO_COLOR", "")
    terminal = blessed.Terminal()
    if no_colour:
        os.environ["NO_COLOR"] = no_colour
    return terminal


@contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    """By default SIGTERM kills Python on the spot, with no `finally` run."""

    def leave(number: int, _frame: FrameType | None) -> None:
        raise SystemExit(SIGNAL_STATUS + number)

    before = signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)

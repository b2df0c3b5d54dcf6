"""This module takes the terminal over, paints it, and gives it back."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import blessed
from blessed.keyboard import Keystroke

from game.i18n import _
from game.rules.chase import Size
from game.terminal.picture import SMALLEST_SCREEN, Colour, Glyph, Picture, is_large_enough

# What a terminal raises once it has been closed.
if sys.platform == "win32":
    _CLOSED = (OSError,)
else:
    import termios

    _CLOSED = (OSError, termios.error)

# Windows has no signal for a resize, so the wait for a key is broken this often to look.
RESIZE_POLL_SECONDS = 0.1
# How long a lone Escape waits to see whether it begins an arrow key.
ESCAPE_DELAY_SECONDS = 0.05
BASIC_COLOURS = 8


class TerminalError(Exception):
    """The game cannot be played here. The message is for the player."""


class Console:
    """A console is a screen of coloured cells, with its keyboard."""

    def __init__(self) -> None:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            raise TerminalError(_("Chase needs a terminal, but its input or output is not one."))
        if os.environ.get("TERM") == "dumb":
            raise TerminalError(_("Chase needs a terminal that can move its cursor, but TERM is dumb."))
        self._size = os.get_terminal_size()
        self.first_size = self.size
        if not is_large_enough(self.first_size):
            message = _("The terminal is too small: it is {size}, and Chase needs {needed}.")
            size, needed = (f"{width}×{height}" for width, height in (self.first_size, SMALLEST_SCREEN))
            raise TerminalError(message.format(size=size, needed=needed))
        self._terminal = _open_terminal()
        self._coloured = self._terminal.number_of_colors > 0 and not os.environ.get("NO_COLOR")
        self._shown: Picture = {}
        self._shown_size: Size | None = None
        self._modes = ExitStack()
        self._is_waiting = self._must_suspend = self._must_retake = False

    @property
    def size(self) -> Size:
        # A terminal that has been closed keeps its last size.
        with suppress(OSError):
            self._size = os.get_terminal_size()
        return self._size.columns, self._size.lines

    @contextmanager
    def full_screen(self) -> Iterator[None]:
        """Use the whole screen, and put everything back however the block ends."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_suspend)
            signal.signal(signal.SIGCONT, self._on_resume)
            signal.siginterrupt(signal.SIGCONT, False)
        try:
            self._take_over()
            yield
        finally:
            self._give_back()

    def read_key(self) -> Keystroke | None:
        """Return the next key, an empty one after a short wait, or None if the terminal has been closed."""
        try:
            if self._must_suspend:
                self._suspend()
            if self._must_retake:
                self._take_over()
            self._is_waiting = True
            key = self._terminal.inkey(timeout=RESIZE_POLL_SECONDS, esc_delay=ESCAPE_DELAY_SECONDS)
        except (EOFError, *_CLOSED):
            return None
        finally:
            self._is_waiting = False
        return key if sys.stdin.isatty() else None

    def _take_over(self) -> None:
        self._give_back()
        if sys.platform != "win32":
            # After `bg` this waits for `fg`, so that the modes to go back to are not the shell's own.
            termios.tcdrain(sys.stdin)
        self._must_retake, self._shown_size = False, None
        terminal = self._terminal
        for mode in (terminal.cbreak(), terminal.fullscreen(), terminal.hidden_cursor()):
            self._modes.enter_context(mode)
        # Not every terminal has a second screen to switch back from.
        self._modes.callback(self._write, terminal.normal + terminal.clear)

    def _give_back(self) -> None:
        with suppress(*_CLOSED):
            self._modes.close()

    def _on_suspend(self, *_signal: object) -> None:
        """Handle Ctrl+Z. The shell may be about to show its prompt, so suspend at once unless painting."""
        self._must_suspend = True
        if self._is_waiting:
            self._suspend()

    def _on_resume(self, *_signal: object) -> None:
        self._must_suspend, self._must_retake = False, True

    def _suspend(self) -> None:
        self._give_back()
        # If the shell was quicker, giving back has already waited for `fg`.
        if self._must_suspend and sys.platform != "win32":
            os.kill(os.getpid(), signal.SIGSTOP)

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
        with suppress(OSError):
            self._terminal.stream.write(text)
            self._terminal.stream.flush()


def _open_terminal() -> blessed.Terminal:
    """Open the terminal with NO_COLOR hidden, or blessed would not even move the cursor."""
    no_colour = os.environ.pop("NO_COLOR", "")
    terminal = blessed.Terminal()
    if no_colour:
        os.environ["NO_COLOR"] = no_colour
    return terminal

"""The log keeps the messages, and picks a few for the panel. Their sentences are written in `ui/events`."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

MESSAGES = 5
_HISTORY = 500
# Routine messages always get this many lines, and take no more from the others.
_ROUTINE_LINES = 2

_HEADING = "steel"
HARM, BLOW, GOOD, LOOT, NEWS, PLAIN = "rose", "white", "lime", "gold", "ice", "silver"


class Message(NamedTuple):
    text: str
    colour: str
    routine: bool = False
    """A fight in Action brings many routine messages, so they are the first to leave the panel."""
    is_detail: bool = False
    """The picture already tells of it, so in Action only the history keeps it."""


class Log:
    def __init__(self) -> None:
        self.lines: list[tuple[Message, int]] = []
        """The panel shows these. The newest message comes first, and each has a count of its repeats."""
        self.history: deque[tuple[Message, int]] = deque(maxlen=_HISTORY)
        """This is laid out like `lines`, and counts only repeats that follow each other."""
        self.is_turn_based = False
        """Turns bring few messages, so the panel then simply shows the newest."""

    def add(self, message: Message) -> None:
        self._record(message)
        self._show(message)

    def add_all(self, messages: Sequence[Message]) -> None:
        """Add the messages of one moment, so that the important ones end up on top of the panel."""
        for message in messages:
            self._record(message)
        if not self.is_turn_based:
            messages = [each for each in messages if not each.is_detail]
        # One step of a horde may bring hundreds of hits, and only the last few could be read.
        routine = [each for each in messages if each.routine][-2 * MESSAGES :]
        for message in (*routine, *(each for each in messages if not each.routine)):
            self._show(message)

    def add_heading(self, text: str) -> None:
        """Close a part of the history with a heading, unless nothing has happened in that part."""
        if self.history and self.history[0][0].colour != _HEADING:
            self._record(Message(text, _HEADING))

    def clear(self) -> None:
        self.lines.clear()
        self.history.clear()

    def _record(self, message: Message) -> None:
        repeats = self.history.popleft()[1] if self.history and self.history[0][0] == message else 0
        self.history.appendleft((message, repeats + 1))

    def _show(self, message: Message) -> None:
        if self.is_turn_based:
            repeats = self.lines.pop(0)[1] if self.lines and self.lines[0][0] == message else 0
            self.lines = [(message, repeats + 1), *self.lines[: MESSAGES - 1]]
            return
        counts = dict(self.lines)
        self.lines = lines = [(message, counts.pop(message, 0) + 1), *counts.items()]
        if len(lines) <= MESSAGES:
            return
        routine = [line for line in lines if line[0].routine]
        if len(routine) <= _ROUTINE_LINES:
            lines.pop()
            return
        # Finds and warnings are worth keeping, but news never outlasts a later blow.
        older_news = [line for line in lines[lines.index(routine[-1]) :] if line[0].colour == NEWS]
        lines.remove((older_news or routine)[-1])

"""The log keeps the last few messages. Their sentences are written in `ui/events`."""

from collections.abc import Sequence
from typing import NamedTuple

MESSAGES = 5
# Routine messages always get this many lines, and take no more from the others.
_ROUTINE_LINES = 2

HARM, BLOW, GOOD, LOOT, NEWS, PLAIN = "rose", "white", "lime", "gold", "ice", "silver"


class Message(NamedTuple):
    text: str
    colour: str
    routine: bool = False
    """Every fight brings many routine messages, so they are the first to be dropped."""


class Log:
    def __init__(self) -> None:
        self.lines: list[tuple[Message, int]] = []
        """The newest message comes first, and each has a count of its repeats."""

    def add(self, message: Message) -> None:
        counts = dict(self.lines)
        self.lines = lines = [(message, counts.pop(message, 0) + 1), *counts.items()]
        if len(lines) > MESSAGES:
            routine = [line for line in lines if line[0].routine]
            lines.remove(routine[-1] if len(routine) > _ROUTINE_LINES else lines[-1])

    def add_all(self, messages: Sequence[Message]) -> None:
        """Add the messages of one moment, so that the important ones end up on top."""
        # One step of a horde may bring hundreds of hits, and only the last few could be read.
        routine = [each for each in messages if each.routine][-2 * MESSAGES :]
        for message in (*routine, *(each for each in messages if not each.routine)):
            self.add(message)

"""What can be wrong with a map, and how it is collected so that one reading lists it all."""

import difflib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import msgspec

from game.i18n import _
from game.level.model import Cell

Severity = Literal["error", "warning"]
_LONGEST_QUOTE = 80


class Problem(msgspec.Struct, frozen=True):
    severity: Severity
    message: str
    """Where it is, what it is and how to fix it. It has no control characters."""


class MapError(Exception):
    """A map that cannot be played."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(tuple(problems))
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems if problem.severity == "error")


class PartError(Exception):
    """One part of a map cannot be read. The rest is still worth checking."""


class LimitError(Exception):
    """A map is too big to read any further."""


class Place(msgspec.Struct, frozen=True):
    """Where a problem is: a file, and then ever smaller parts of it."""

    parts: tuple[str, ...]

    def within(self, part: str) -> "Place":
        return Place((*self.parts, part))

    def layer(self, name: object) -> "Place":
        return self.within(_("layer “{name}”").format(name=quoted(name)))

    def cell(self, cell: Cell, origin: Cell) -> "Place":
        """Name one of our cells as Tiled's status bar does."""
        return self.within(_("cell ({x}, {y})").format(x=cell[0] + origin[0], y=cell[1] + origin[1]))


class Report:
    """The problems found so far, each listed once."""

    def __init__(self) -> None:
        self._problems: dict[str, Severity] = {}
        self.has_errors = False
        self.has_gaps = False
        """Whether a part was skipped, so that nothing can be said about what is reachable."""

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first."""
        problems = (Problem(severity, message) for message, severity in self._problems.items())
        return tuple(sorted(problems, key=lambda problem: problem.severity != "error"))

    def add(self, severity: Severity, place: Place, message: str) -> None:
        self.has_errors |= severity == "error"
        message = printable(f"{', '.join(place.parts)}: {message}")
        if self._problems.get(message) != "error":
            self._problems[message] = severity

    def adopt(self, problem: Problem) -> None:
        """Add a problem that another report has found."""
        self.has_errors |= problem.severity == "error"
        self._problems.setdefault(problem.message, problem.severity)

    def error(self, place: Place, message: str) -> None:
        self.add("error", place, message)

    def warn(self, place: Place, message: str) -> None:
        self.add("warning", place, message)

    @contextmanager
    def part(self, place: Place) -> Iterator[None]:
        """Read one part of a map. If it is faulty, note that and carry on after it."""
        try:
            yield
        except PartError as fault:
            self.has_gaps = True
            self.error(place, str(fault))


def printable(text: str) -> str:
    """Text from a file, without anything that a terminal would obey or fail to encode."""
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


def quoted(value: object) -> str:
    """A value from a file, short enough for a message."""
    text = str(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def nearest_of(known: Sequence[str], written: str) -> str:
    """The name to suggest. A registry may have none of some class."""
    return next(iter(difflib.get_close_matches(written[:_LONGEST_QUOTE], known, n=1, cutoff=0)), "random")

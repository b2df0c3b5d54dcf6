"""A map's problems are collected as it is read, so that one reading lists them all."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from game.problems import Place, Problem, Severity, errors_first


class MapError(Exception):
    """The map cannot be played."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(tuple(problems))
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems if problem.is_error)


class PartError(Exception):
    """One part of a map cannot be read. The rest is still worth checking."""


class LimitError(Exception):
    """A map is too big to read any further."""


class Report:
    """A report holds the problems found so far, each listed once."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self.has_errors = False
        self.has_gaps = False
        """This is set once a part has been skipped,
        since nothing can then be said about what is reachable.
        """

    @property
    def problems(self) -> tuple[Problem, ...]:
        return errors_first(self._problems)

    def add(self, severity: Severity, place: Place, message: str) -> None:
        self.extend([Problem(severity, message, place)])

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.has_errors |= problem.is_error
            self._problems[problem] = None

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

"""These events tell what can happen to a run as a whole."""

from game.content.tuning import Mode
from game.rules.core.events import Event


class FloorBegan(Event, frozen=True):
    depth: int
    mode: Mode


class FloorCleared(Event, frozen=True):
    depth: int


class RunWon(Event, frozen=True):
    pass


class EndingReached(Event, frozen=True):
    """The party took a portal that wins the run and ends it."""

    text: str


class RunLost(Event, frozen=True):
    cause: str


class VaultPaid(Event, frozen=True):
    coins: int


class NextMapFailed(Event, frozen=True):
    """The map that a portal leads to could not be played, so a generated floor took its place.

    In an adventure the party stays where it was.
    """

    problems: tuple[str, ...]

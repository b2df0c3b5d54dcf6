"""What can be asked of a run between floors, and what can happen to it."""

from game.content.tuning import Mode
from game.level.model import Level
from game.rules.action import ActionCommand
from game.rules.chase import ChaseCommand
from game.rules.core.commands import SharedCommand
from game.rules.core.messages import Command, Event
from game.rules.tabletop import TabletopCommand


class Descend(Command, frozen=True):
    """Go on from a portal, and play the next floor in a mode."""

    mode: Mode


class EnterVault(Command, frozen=True):
    """Play this portal's one game of Chase."""


class Resume(Command, frozen=True):
    """Make the caches again from the state, as loading a save does.

    A rebuilt physics space drifts from one that kept running, so a replay has to rebuild at the same step.
    """


class ChangeMap(Command, frozen=True):
    """Begin the floor again on an edited level, with the party where it stands if it still can."""

    level: Level


AnyCommand = (
    Descend | EnterVault | Resume | ChangeMap | SharedCommand | ActionCommand | TabletopCommand | ChaseCommand
)


class FloorBegan(Event, frozen=True):
    depth: int
    mode: Mode


class FloorCleared(Event, frozen=True):
    depth: int


class RunWon(Event, frozen=True):
    pass


class RunLost(Event, frozen=True):
    cause: str


class VaultPaid(Event, frozen=True):
    coins: int


class NextMapFailed(Event, frozen=True):
    """The map that a portal leads to could not be played, so a generated floor took its place."""

    problems: tuple[str, ...]

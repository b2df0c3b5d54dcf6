"""What can be asked of a run between floors."""

from game.content.tuning import Mode
from game.level.model import Level
from game.rules.action import ActionCommand
from game.rules.chase import ChaseCommand
from game.rules.core.commands import Command, SharedCommand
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

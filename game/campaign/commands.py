"""A run takes these commands at any stage. Every command's types are checked here too."""

import msgspec
import numpy as np

from game.campaign.stages import StageCommand
from game.campaign.stages.floor import ChangeMap
from game.level.model import Level
from game.rules.action import FULL, Steer, Tick
from game.rules.action.commands import FARTHEST_AIM
from game.rules.core.commands import Command


class Recruit(Command, frozen=True):
    """Add a hero of a class that the party lacks, for a friend who joins late."""

    kind: str


class Resume(Command, frozen=True):
    """Make the caches again from the state, as loading a save does.

    A rebuilt physics space drifts from one that kept running, so a replay has to rebuild at the same step.
    """


AnyCommand = StageCommand | Recruit | Resume


def checked(command: object) -> Command | None:
    """Return the command with every field of its declared type, or None if it has no plain meaning."""
    if type(command) is Tick or (isinstance(command, ChangeMap) and isinstance(command.level, Level)):
        return command
    if not isinstance(command, AnyCommand):
        return None
    try:
        fields = {name: _plain(value) for name, value in msgspec.structs.asdict(command).items()}
        if "x" in fields:
            longest = FULL if isinstance(command, Steer) else FARTHEST_AIM
            fields["x"], fields["y"] = _whole_vector(fields["x"], fields["y"], longest)
        return msgspec.convert([command.__struct_config__.tag, *fields.values()], type(command), strict=False)
    except (msgspec.ValidationError, ValueError, OverflowError):
        return None


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [part.item() if isinstance(part, np.generic) else part for part in value]
    return value.strip().lower() if isinstance(value, str) else value


def _whole_vector(x: object, y: object, longest: int) -> tuple[int, int]:
    """Round a direction to whole numbers, and shorten it if it is longer than `longest`."""
    across, down = msgspec.convert((x, y), tuple[float, float], strict=False)
    excess = max(abs(across) / longest, abs(down) / longest, 1)
    return round(across / excess), round(down / excess)

"""Each module here defines a stage of a run: its state, its commands, who may give them, and what bots do.

A stage's module is imported by the stage that leads to it, and that is enough to make it a member of the
two unions here, through which it is saved, recorded and sent.
"""

from typing import TYPE_CHECKING, Union

from game.campaign.stages.endings import Ended, Lost
from game.campaign.stages.floor import OnFloor
from game.campaign.stages.portal import AtPortal
from game.campaign.stages.stage import Stage
from game.campaign.stages.vault import InVault
from game.rules.core.commands import Command

__all__ = ["AnyStage", "AtPortal", "Ended", "InVault", "Lost", "OnFloor", "Stage", "StageCommand"]

if TYPE_CHECKING:
    AnyStage = Stage
    StageCommand = Command
else:
    _STAGES = tuple(Stage.__subclasses__())
    AnyStage = Union[_STAGES]  # noqa: UP007 - `|` cannot join a list
    StageCommand = Union[tuple(kind for stage in _STAGES for kind in stage.commands)]  # noqa: UP007

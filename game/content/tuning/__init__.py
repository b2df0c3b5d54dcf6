"""The figures that set each mode's pace and balance. Changing one never changes the rules' version."""

from typing import Literal

import msgspec

from game.content.tuning.action import ActionTuning
from game.content.tuning.common import ModeTuning
from game.content.tuning.tabletop import TabletopTuning

__all__ = ["ActionTuning", "Mode", "ModeTuning", "TabletopTuning", "Tuning"]

Mode = Literal["action", "tabletop"]


class Tuning(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    action: ActionTuning
    tabletop: TabletopTuning

"""The figures that only Action has."""

from game.content.tuning.common import ModeTuning


class ActionTuning(ModeTuning, frozen=True, kw_only=True):
    pass

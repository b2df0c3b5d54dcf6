"""The figures that only Tabletop has."""

from game.content.tuning.common import ModeTuning


class TabletopTuning(ModeTuning, frozen=True, kw_only=True):
    pass

"""The figures that only Tabletop has."""

from game.content.tuning.common import ModeTuning


class TabletopTuning(ModeTuning, frozen=True, kw_only=True):
    charge_a_pip: int
    """How much of a skill, in percent, each unspent pip of a fight charges."""

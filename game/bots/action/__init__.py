"""Players of Action."""

from game.bots.action.players import Careful, HitAndRun, Random, StandStill

__all__ = ["Careful", "HitAndRun", "Random", "StandStill"]

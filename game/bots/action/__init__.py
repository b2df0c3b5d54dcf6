"""This package holds the bots that play Action."""

from game.bots.action.players import Careful, HitAndRun, Random, StandStill

__all__ = ["Careful", "HitAndRun", "Random", "StandStill"]

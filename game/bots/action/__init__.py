"""Players of Action."""

from game.bots.action.players import Careful, HitAndRun, Random

__all__ = ["Careful", "HitAndRun", "Random"]

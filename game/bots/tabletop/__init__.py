"""Players of Tabletop."""

from game.bots.tabletop.march import Exploration, March, can_march
from game.bots.tabletop.players import Careful, HitAndRun, Plain, Random, Reckless

__all__ = ["Careful", "Exploration", "HitAndRun", "March", "Plain", "Random", "Reckless", "can_march"]

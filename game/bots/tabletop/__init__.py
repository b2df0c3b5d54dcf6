"""Players of Tabletop."""

from game.bots.tabletop.march import Exploration, March
from game.bots.tabletop.players import Careful, HitAndRun, Plain, Random, Reckless

__all__ = ["Careful", "Exploration", "HitAndRun", "March", "Plain", "Random", "Reckless"]

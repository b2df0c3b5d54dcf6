"""This package holds the bots that play Tabletop."""

from game.bots.tabletop.players import Careful, HitAndRun, Plain, Random, Reckless

__all__ = ["Careful", "HitAndRun", "Plain", "Random", "Reckless"]

"""The planner fights as the careful bot does, but picks, buys and mixes with a build in mind."""

from game.bots.planner.spending import Planner

__all__ = ["Planner"]

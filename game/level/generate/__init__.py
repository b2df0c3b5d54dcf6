"""This package generates seeded floors in five styles, for Action and for Tabletop."""

from game.level.generate.floor import generate
from game.level.generate.plan import MAX_SIDE, MIN_SIDE, STYLES, Plan, Style

__all__ = ["MAX_SIDE", "MIN_SIDE", "STYLES", "Plan", "Style", "generate"]

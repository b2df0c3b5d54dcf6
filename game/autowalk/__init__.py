"""Tabletop's party walks by itself to a cell that a player chose, or explores. It gives ordinary commands."""

from game.autowalk.exploration import Exploration
from game.autowalk.march import Halt, March

__all__ = ["Exploration", "Halt", "March"]

"""Marks that a View lays on the floor, under everyone's feet."""

from typing import NamedTuple

from game.rules.core.state import Point
from game.ui.sheets import OPAQUE, Colour

FILL = "fill"


class Mark(NamedTuple):
    picture: str
    """A sprite's name, or `FILL` for a plain square."""
    cell: Point
    """Its top left corner, which may lie between cells."""
    colour: Colour = (255, 255, 255)
    alpha: int = OPAQUE

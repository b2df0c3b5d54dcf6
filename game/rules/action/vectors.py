"""These functions do the little geometry that Action needs."""

import math

from game.rules.core.state import Point


def length(vector: Point) -> float:
    return math.sqrt(vector[0] * vector[0] + vector[1] * vector[1])


def sized(vector: Point, size: float) -> Point:
    """Return a vector in the same direction with another length. A vector of no length stays so."""
    factor = size / (length(vector) or math.inf)
    return vector[0] * factor, vector[1] * factor


def toward(start: Point, end: Point, size: float = 1) -> Point:
    """Return the vector of some length that points from one place to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    factor = size / (math.sqrt(dx * dx + dy * dy) or math.inf)
    return dx * factor, dy * factor


def turned(vector: Point, degrees: float) -> Point:
    # Platforms disagree on the last digits of a sine, and a replay must not.
    cos, sin = round(math.cos(math.radians(degrees)), 9), round(math.sin(math.radians(degrees)), 9)
    return vector[0] * cos - vector[1] * sin, vector[0] * sin + vector[1] * cos

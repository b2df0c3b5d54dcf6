"""These functions find the cells, the features and the actors that are near a place."""

import math
from collections.abc import Collection, Sequence

from game.level.masks import square
from game.level.model import Cell, steps_apart
from game.level.sight import in_line
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import (
    Actor,
    Feature,
    Point,
    middle,
)

# Platforms round distances differently, which must not decide whether a cell at a whole distance counts.
_TOLERANCE = 1e-6


def cells_within(dungeon: AnyDungeon, point: Point, radius: float) -> list[Cell]:
    """Return the cells whose middles are within a radius of a point and can be reached from it."""
    here = int(point[0]), int(point[1])
    return [
        cell
        for cell in square(here, math.ceil(radius))
        if math.dist(point, middle(cell)) <= radius + _TOLERANCE and in_line(dungeon.grid, here, cell)
    ]


def features_near(dungeon: AnyDungeon, point: Point, radius: float) -> list[Feature]:
    """Return the features within a radius, nearest first, and none round a corner.

    A closed door can be reached from the cell before it.
    """
    x, y = here = int(point[0]), int(point[1])
    near = [dungeon.features[cell] for cell in square(here, math.ceil(radius)) if cell in dungeon.features]
    near = [each for each in near if math.dist(point, middle(each.cell)) <= radius + _TOLERANCE]
    near = [
        each
        for each in near
        if steps_apart(here, each.cell) == 1 or dungeon.reaches(point, middle(each.cell))
    ]
    return sorted(near, key=lambda each: (each.cell[0] - x) ** 2 + (each.cell[1] - y) ** 2)


def actors_on(dungeon: AnyDungeon, cells: Collection[Cell]) -> list[Actor]:
    actors = (*dungeon.party.standing, *dungeon.floor.monsters) if cells else ()
    return [actor for actor in actors if (int(actor.x), int(actor.y)) in cells]


def actors_near(dungeon: AnyDungeon, actors: Sequence[Actor], point: Point, radius: float) -> list[Actor]:
    """Return the given actors who can be reached from a point within a radius, nearest first."""
    x = point[0]
    close = [a for a in actors if abs(a.x - x) <= radius and a.distance_to(point) <= radius]
    close.sort(key=lambda actor: actor.distance_to(point))
    return [actor for actor in close if dungeon.reaches(point, actor.point)]

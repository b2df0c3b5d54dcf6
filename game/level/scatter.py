"""This module puts the well, the enemies and the pickups on a surveyed floor, generated or not."""

from collections.abc import Iterable

import numpy as np

from game.level.masks import can_block, count_around, shrunk, without
from game.level.model import DIRECTIONS, Cell, Marker, Mask, Role
from game.level.survey import Survey, cheapest
from game.rng import Rng

SAFE_STEPS = 7
"""No enemy stands this near to the start."""
NEAR_ROUTE = 2
"""A detour up to this long still counts as the main route."""
WELL_PROGRESS = (50, 70)
DETOUR_COST = 5
"""A step off the route counts as much against a cell as being this many per cent early or late."""
CRAMPED_COST = 25
PICKUP_ROLES: tuple[Role, ...] = ("powerup", "coins", "powerup", "item", "powerup", "coins")
ENEMIES_PER_STRAY = 4
"""One enemy in this many lurks away from the main route."""


def scatter(survey: Survey, rng: Rng, shop: Iterable[Cell], enemies: int, pickups: int) -> list[Marker]:
    """Place a well, and as many of the enemies and pickups as there is room for."""
    well = _place_well(survey, rng, shop)
    return [*well, *scatter_enemies(survey, rng, enemies), *scatter_pickups(survey, rng, pickups)]


def _place_well(survey: Survey, rng: Rng, shop: Iterable[Cell]) -> list[Marker]:
    # Enemies cannot cross the shop, so the well must leave a way round for them too.
    harmless = can_block(survey.floor, 0) & can_block(without(survey.floor, shop), 0)
    cramped = ~(shrunk(survey.floor, 1) | (count_around(survey.floor, DIRECTIONS) == 1))
    earliest, latest = WELL_PROGRESS
    cost = abs(survey.progress - rng.between(earliest, latest)) + DETOUR_COST * survey.detour
    cost += CRAMPED_COST * cramped
    places = survey.free & harmless & ~survey.on_route
    cell = cheapest(cost, places & (survey.progress >= earliest)) or cheapest(cost, places)
    if cell is None:
        return []
    survey.take([cell])
    return [Marker("well", cell)]


def scatter_enemies(survey: Survey, rng: Rng, count: int) -> list[Marker]:
    allowed = survey.from_start > SAFE_STEPS
    near = allowed & (survey.detour <= NEAR_ROUTE)
    strays = count // ENEMIES_PER_STRAY
    cells = spread(survey, rng, count - strays, [near, allowed])
    cells += spread(survey, rng, strays, [allowed & ~near, allowed])
    return [Marker("enemy", cell) for cell in cells]


def scatter_pickups(survey: Survey, rng: Rng, count: int) -> list[Marker]:
    exits = count_around(survey.floor, DIRECTIONS)
    aside = (survey.detour > 0) & (survey.from_start > SAFE_STEPS)
    corners = (exits == 2) & can_block(survey.floor, 0)
    cells = spread(survey, rng, count, [aside & ((exits == 1) | corners), aside, survey.floor])
    roles = rng.shuffled([PICKUP_ROLES[index % len(PICKUP_ROLES)] for index in range(len(cells))])
    return [Marker(role, cell) for role, cell in zip(roles, cells, strict=True)]


def spread(survey: Survey, rng: Rng, count: int, pools: list[Mask]) -> list[Cell]:
    """Take free cells at all distances from the start, using up each pool before the next."""
    cells: list[Cell] = []
    for pool in pools:
        if len(cells) >= count:
            break
        rows, columns = np.nonzero(pool & survey.free)
        wanted = min(count - len(cells), len(rows))
        if not wanted:
            continue
        outward = np.argsort(survey.from_start[rows, columns], kind="stable")
        for band in np.array_split(outward, wanted):
            # The band's edges are left out, so that neighbouring picks do not crowd each other.
            edge = len(band) // 4
            index = band[rng.between(edge, len(band) - 1 - edge)]
            cells.append((int(columns[index]), int(rows[index])))
        survey.take(cells)
    return cells

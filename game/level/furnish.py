"""This module makes any terrain playable by adding markers. It never changes the terrain."""

import numpy as np
from msgspec.structs import replace

from game.level.locks import is_solid, reachable
from game.level.masks import can_block, count_around, square, without
from game.level.model import Cell, Level, Marker, Mask, neighbours
from game.level.pathfinding import UNREACHABLE, Field, distances, largest_region, region_labels, walkable
from game.level.scatter import DETOUR_COST, SAFE_STEPS, scatter
from game.level.survey import Survey, cheapest, survey_floor
from game.rng import Rng

SHOP_PROGRESS = 68
ARENA_RADIUS = 2
BOSS_STEPS_BEFORE_PORTAL = 2
"""The boss stands this many steps before the portal, unless another cell has more room."""
WALL_COST = 2
"""Each wall beside a possible start counts as much against it as being this many steps nearer the goal."""


def furnish(level: Level, rng: Rng, enemies: int, pickups: int) -> Level:
    """Add a start and a portal if they are missing, and a boss, shop, well, enemies and pickups that fit."""
    level = with_start(level)
    starts = [(x, y) for x, y in level.cells_of("start")[:1] if level.is_open((x, y))]
    if not starts:
        return level
    passable = reachable(level, starts[0])
    from_start = distances(passable, starts)
    level = _with_portal(level, from_start)
    survey = survey_floor(passable, from_start, level.cells_of("portal")[0])
    survey.take(_occupied(level))
    survey.take(cell for marker in filter(is_solid, level.markers) for cell in neighbours(marker.cell))
    bosses = _place_boss(survey)
    shops = _place_shop(survey)
    rest = scatter(survey, rng, [cell for shop in shops for cell in shop.area], enemies, pickups)
    return replace(_with_markers(level, *bosses, *shops, *rest), safe_start=True)


def complete(level: Level) -> Level:
    """Add a start or a portal, if one is missing, and nothing else."""
    level = with_start(level)
    starts = level.cells_of("start")[:1]
    if level.cells_of("portal") or not starts:
        return level
    return _with_portal(level, distances(reachable(level, starts[0]), starts))


def with_start(level: Level) -> Level:
    """Put a missing start somewhere open, far from the boss or the portal, else in the north-west."""
    if level.cells_of("start"):
        return level
    floor = _home_region(level)
    goals = level.cells_of("boss") or level.cells_of("portal") or level.cells_of("enemy")
    if goals := [cell for cell in goals if _is_open_in(level, floor, cell)]:
        remoteness = np.where(floor, distances(floor, goals), 0)
    else:
        remoteness = -np.add.outer(np.arange(level.height), np.arange(level.width))
    cost = -remoteness - WALL_COST * count_around(floor, square((0, 0), 1))
    start = cheapest(cost, without(floor, _occupied(level))) or cheapest(cost, floor)
    return _with_markers(level, Marker("start", start)) if start else level


def _home_region(level: Level) -> Mask:
    """Return the region with the most bosses and portals, then the most markers; with none, the largest."""
    passable = walkable(level)
    standing = [marker for marker in level.markers if _is_open_in(level, passable, marker.cell)]
    if not standing:
        return largest_region(passable)
    labels = region_labels(passable)
    votes = np.zeros(labels.max() + 1, np.int64)
    for marker in standing:
        x, y = marker.cell
        votes[labels[y, x]] += len(standing) if marker.role in ("boss", "portal") else 1
    return np.asarray(labels == votes.argmax())


def _with_portal(level: Level, from_start: Field) -> Level:
    """Put a missing portal on the farthest free cell, or failing that, under something else."""
    if level.cells_of("portal"):
        return level
    floor = (from_start != UNREACHABLE) & ~level.solid
    portal = cheapest(-from_start, without(floor, _occupied(level))) or cheapest(-from_start, floor)
    return _with_markers(level, Marker("portal", portal)) if portal else level


def _place_boss(survey: Survey) -> list[Marker]:
    """Place a boss in the roomiest cell a little before the portal, and keep its surroundings clear."""
    length = int(survey.from_start[survey.on_route].max())
    to_portal = length - survey.from_start + 2 * survey.detour
    room = count_around(survey.floor, square((0, 0), ARENA_RADIUS))
    cost = abs(to_portal - BOSS_STEPS_BEFORE_PORTAL) - room
    cell = cheapest(cost, survey.free & (to_portal <= SAFE_STEPS) & (to_portal <= survey.from_start))
    if cell is None:
        return []
    survey.take(square(cell, ARENA_RADIUS if length > 2 * SAFE_STEPS else 0))
    return [Marker("boss", cell)]


def _place_shop(survey: Survey) -> list[Marker]:
    """Place a 3x3 shop that can be walked round, or a one-cell shop where the floor is too narrow."""
    cost = abs(survey.progress - SHOP_PROGRESS) + DETOUR_COST * survey.detour
    for radius in (1, 0):
        area = square((0, 0), radius)
        vacant = count_around(survey.free, area) == len(area)
        if centre := cheapest(cost, vacant & can_block(survey.floor, radius)):
            area = square(centre, radius)
            survey.take(area)
            return [Marker("shop", centre, area=tuple(area))]
    return []


def _is_open_in(level: Level, mask: Mask, cell: Cell) -> bool:
    return level.is_open(cell) and bool(mask[cell[1], cell[0]])


def _occupied(level: Level) -> list[Cell]:
    return [cell for marker in level.markers for cell in (marker.cell, *marker.area)]


def _with_markers(level: Level, *markers: Marker) -> Level:
    return replace(level, markers=level.markers + markers)

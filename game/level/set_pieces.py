"""This module adds a set piece to a finished floor, where it can be reached and is in nobody's way."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.content.set_pieces import Thing, Where
from game.flags import joined_condition
from game.ids import as_id
from game.level.locks import blocks_walking, clear_floor
from game.level.masks import can_block, cells_in, count_around, grown, square, with_cells, without
from game.level.model import Cell, Level, Marker, Mask, is_feature_role
from game.level.pathfinding import distances
from game.level.survey import Survey, cheapest, survey_floor
from game.level.traits import traits_of, with_traits
from game.rng import Rng

_PROGRESS: dict[Where, tuple[int, int]] = {
    "early": (0, 35),
    "aside": (10, 80),
    "midway": (40, 75),
    "late": (60, 100),
}
"""Each place lies between these percentages of the way from the start to the boss."""
_STEPS_FROM_START = 3
_LONGEST_DETOUR = 5
"""A set piece this near to the way to the boss is seen by a party that does not explore."""
_STEPS_APART = 8
_ROOM_FOR_A_BLOCK = 4


def with_set_piece(
    level: Level, rng: Rng, things: Sequence[Thing], content: Registry, where: Where = "aside"
) -> Level:
    """Return a level with some things added, or as it was if it has no room for them all.

    The others stand as near as they can to the first, unless they are to lie apart.
    """
    clear = clear_floor(level, content)
    goal = (level.cells_of("boss") or level.cells_of("portal"))[0]
    survey = survey_floor(clear, distances(clear, level.cells_of("start")[:1]), goal)
    furnished = level
    spots: list[Cell] = []
    for thing in (each for each in things for _copy in range(each.count)):
        marker = with_traits(_marker_of(thing), content)
        free = _free_cells(furnished, survey, marker, content)
        if spots and not thing.apart:
            cell = cheapest(distances(clear, spots[:1]), free)
        elif spots:
            cell = _draw(rng, free, [distances(clear, spots) >= _STEPS_APART, ~survey.on_route])
        else:
            cell = _draw(rng, free, _wishes(level, survey, where))
        if cell is None:
            return level
        spots.append(cell)
        furnished = replace(furnished, markers=(*furnished.markers, replace(marker, cell=cell)))
    return furnished


def _marker_of(thing: Thing) -> Marker:
    return Marker(
        thing.role,
        (0, 0),
        thing.kind,
        thing.amount,
        key=as_id(thing.key) or None,
        switch=as_id(thing.switch) or None,
        text=thing.text,
        group=as_id(thing.group),
        champion=thing.champion,
        hidden=thing.hidden,
        time=thing.time,
        condition=joined_condition(None, thing.needs, thing.unless),
        sets=thing.sets,
    )


def _free_cells(level: Level, survey: Survey, marker: Marker, content: Registry) -> Mask:
    """Return the cells on which a marker could stand, outside the arena and the shop."""
    taken = [cell for each in level.markers for cell in (each.cell, *each.area, *each.cells)]
    free = without(survey.floor & (survey.from_start >= _STEPS_FROM_START), taken)
    if not is_feature_role(marker.role):
        return free
    blocks = [each.cell for each in level.markers if traits_of(each).is_pushable]
    free = without(free, level.ground_cells()) & ~_near(level, blocks, _ROOM_FOR_A_BLOCK)
    if blocks_walking(marker) or traits_of(marker).is_trap:
        # Doors, shops and whatever is used from beside it need the cells around them.
        needy = [each for each in level.markers if blocks_walking(each) or each.area]
        free &= ~_near(level, [cell for each in needy for cell in (each.cell, *each.area)], 1)
        free &= can_block(clear_floor(level, content), 0) & can_block(~level.solid, 0)
    return free


def _near(level: Level, cells: list[Cell], radius: int) -> Mask:
    return grown(with_cells(np.zeros_like(level.solid), cells), radius)


def _wishes(level: Level, survey: Survey, where: Where) -> list[Mask]:
    """Return what makes a good spot for a set piece, with the most important first."""
    least, most = _PROGRESS[where]
    return [
        (survey.progress >= least) & (survey.progress <= most),
        survey.detour <= _LONGEST_DETOUR,
        ~_near(level, [each.cell for each in level.markers if traits_of(each).talks], 3),
        ~survey.on_route,
        # A cell with five open neighbours is in a room, or at least not in a corner.
        count_around(survey.floor, square((0, 0), 1)) > 5,
        *(~_near(level, level.cells_of("enemy"), radius) for radius in (1, 2, 4)),
    ]


def _draw(rng: Rng, free: Mask, wishes: list[Mask]) -> Cell | None:
    """Draw one of the free cells. Each wish in turn narrows them down, unless it would leave none."""
    for wish in wishes:
        if (free & wish).any():
            free = free & wish
    return rng.choice(cells_in(free)) if free.any() else None

"""These functions tell which cells the party has seen, and what it costs to walk over each."""

import numpy as np
from numpy.typing import NDArray

from game.level.model import Cell, Mask
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import opens_to_a_push
from game.rules.core.hazards import is_hazard, is_live_trap
from game.rules.core.state import Feature

HAZARD_COST = 12


def seen_cells(dungeon: AnyDungeon) -> Mask:
    return np.frombuffer(dungeon.floor.seen, np.bool_).reshape(dungeon.walkable.shape)


def _is_trap_or_door(dungeon: AnyDungeon, feature: Feature) -> bool:
    traits = dungeon.traits_of(feature)
    return traits.is_trap or traits.is_door


def known_costs(dungeon: AnyDungeon, secret_doors: bool = True) -> NDArray[np.int8]:
    """Return what it costs to enter each seen cell: more for a hazard, and 0 where there is no way."""
    costs = dungeon.walkable.astype(np.int8)
    if dungeon.floor.ground:
        kinds = dungeon.content.ground.values()
        by_ground = np.array(
            [1, *(HAZARD_COST if kind.hurts_heroes else 1 + kind.slows for kind in kinds)], np.int8
        )
        costs *= by_ground[np.frombuffer(dungeon.floor.ground, np.uint8)].reshape(costs.shape)
    for feature in dungeon.features_where(_is_trap_or_door):
        (x, y), traits = feature.cell, dungeon.traits_of(feature)
        if traits.is_trap and is_hazard(dungeon, (x, y)):
            costs[y, x] = HAZARD_COST
        elif traits.is_door and opens_to_a_push(dungeon, (x, y)):
            costs[y, x] = secret_doors or not feature.marker.secret
    # A way goes round a doorway if it can, or the party would leave by accident.
    for x, y in filter(dungeon.can_walk, dungeon.doorways):
        costs[y, x] = HAZARD_COST
    return costs * seen_cells(dungeon)


def is_leaving(dungeon: AnyDungeon) -> bool:
    """Return whether the party should head for a portal. In an adventure it searches the map first."""
    return dungeon.floor.portal_open and not dungeon.level.in_adventure


def hazard_cells(dungeon: AnyDungeon) -> set[Cell]:
    """Return all the cells that `is_hazard` holds for, which is quicker than asking about each."""
    ground, width = dungeon.floor.ground, dungeon.grid.width
    cells = {each.cell for each in dungeon.features_where(_is_trap_or_door) if is_live_trap(dungeon, each)}
    for number, kind in enumerate(dungeon.content.ground.values(), 1):
        index = ground.find(number) if kind.hurts_heroes else -1
        while index >= 0:
            cells.add((index % width, index // width))
            index = ground.find(number, index + 1)
    return cells

"""What a bot may know: the cells that the party has seen, and the monsters that it sees now."""

from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.dungeon import AnyDungeon, Dungeon
from game.rules.core.features import opens_to_a_push
from game.rules.core.hazards import is_hazard, threatened_cells
from game.rules.core.places import can_be_used, obstacle_to_using
from game.rules.core.state import Feature, Floor, Hero, Monster

M = TypeVar("M", bound=Monster)
_ROUTES_REMEMBERED = 32
_HAZARD_COST = 12


def monsters_in_sight(dungeon: Dungeon[Floor[M]]) -> list[M]:
    return list(filter(dungeon.is_in_view, dungeon.floor.monsters))


def seen_cells(dungeon: AnyDungeon) -> Mask:
    return np.frombuffer(dungeon.floor.seen, np.bool_).reshape(dungeon.walkable.shape)


def known_ways(dungeon: AnyDungeon) -> NDArray[np.int8]:
    """What it costs to enter each seen cell: more for a hazard, and 0 where there is no way."""
    costs = dungeon.walkable.astype(np.int8)
    if dungeon.floor.ground:
        kinds = dungeon.content.ground.values()
        by_ground = np.array(
            [1, *(_HAZARD_COST if kind.hurts_heroes else 1 + kind.slows for kind in kinds)], np.int8
        )
        costs *= by_ground[np.frombuffer(dungeon.floor.ground, np.uint8)].reshape(costs.shape)
    for (x, y), feature in dungeon.features.items():
        if feature.role == "trap" and is_hazard(dungeon, (x, y)):
            costs[y, x] = _HAZARD_COST
        elif feature.role == "door" and opens_to_a_push(dungeon, (x, y)):
            costs[y, x] = 1
    return costs * seen_cells(dungeon)


def warned_cells(dungeon: AnyDungeon) -> set[Cell]:
    """What the traps in sight are about to hit."""
    traps = (dungeon.features[cell] for cell in dungeon.features.keys() & dungeon.visible)
    return {cell for trap in traps if trap.state == "warning" for cell in threatened_cells(dungeon, trap)}


def wants_to_use(dungeon: AnyDungeon, hero: Hero, feature: Feature) -> bool:
    """It opens and throws all that it can, and takes a bargain that leaves it strong."""
    if not can_be_used(feature) or obstacle_to_using(dungeon, hero, feature):
        return False
    price, full = dungeon.kind_of(feature).price, dungeon.stats(hero).health
    left = hero.health - (price.health + 2 * price.life) * dungeon.scale
    return feature.role != "shrine" or (2 * left >= full and not (price.enemies and hero.health < full))


class Routes:
    """Ways over known cells, remembered until more is seen or a cell changes."""

    def __init__(self, dungeon: AnyDungeon, radius: int) -> None:
        self._dungeon, self._radius = dungeon, radius
        self._find = lru_cache(_ROUTES_REMEMBERED)(self._find_afresh)

    def between(self, start: Cell, end: Cell) -> Route:
        """Where no way is known, it hopes that what it has not seen is open."""
        known = self._find(end, False, self._dungeon.revision)
        return (
            known if known.steps_from(start) != UNREACHABLE else self._find(end, True, self._dungeon.revision)
        )

    def _find_afresh(self, cell: Cell, hopeful: bool, _revision: int) -> Route:
        ways = known_ways(self._dungeon)
        return Route(ways | ~seen_cells(self._dungeon) if hopeful else ways, [cell], self._radius)

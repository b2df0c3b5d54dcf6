"""Which cells a march would rather cross, of those that the party has seen."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Route, without
from game.rules.core.features import opens_to_a_push
from game.rules.tabletop import TabletopDungeon


class Ways:
    """It is good until the next command. A secret door counts as the wall that it looks like."""

    def __init__(self, dungeon: TabletopDungeon, shunned: Collection[Cell]) -> None:
        shape, floor = dungeon.walkable.shape, dungeon.floor
        doors = [f.cell for f in floor.features if opens_to_a_push(dungeon, f.cell) and not f.marker.secret]
        barrels = [each.cell for each in floor.features if each.state == "whole"]
        self.seen = np.frombuffer(floor.seen, np.bool_).reshape(shape)
        self.open = _with(dungeon.walkable, doors)
        known, risky = self.open & self.seen, _hazards(dungeon)
        cleared = _with(known, barrels) & self.seen
        self.safe: list[Mask] = [without(known & ~risky, shunned), known & ~risky]
        """The better first."""
        self.last_resorts: list[Mask] = [cleared & ~risky, cleared]
        """Through barrels, and then through hazards too."""


def first_route(
    masks: Iterable[Mask], goals: Sequence[Cell], start: Cell, radius: int | None = None
) -> Route:
    """Over the first of some masks that leads there, or else over the last."""
    for mask in masks:
        if (route := Route(mask, goals, radius)).steps_from(start) != UNREACHABLE:
            break
    return route


def _with(mask: Mask, cells: Iterable[Cell]) -> Mask:
    return ~without(~mask, cells)


def _hazards(dungeon: TabletopDungeon) -> Mask:
    floor, shape = dungeon.floor, dungeon.walkable.shape
    hurts = np.array([False, *(kind.hurts_heroes for kind in dungeon.content.ground.values())])
    ground = np.frombuffer(floor.ground, np.uint8).reshape(shape) if floor.ground else np.zeros(shape, int)
    return _with(hurts[ground], (f.cell for f in floor.features if f.role == "trap" and f.state != "spent"))

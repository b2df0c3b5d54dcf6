"""Which cells a march would rather cross, of those that the party has seen."""

from collections.abc import Collection, Iterable, Sequence

from game.level.masks import with_cells, without
from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.features import opens_to_a_push
from game.rules.core.ways import hazard_cells, seen_cells
from game.rules.tabletop import TabletopDungeon


class Ways:
    """It is good until the next command. A secret door counts as the wall that it looks like."""

    def __init__(self, dungeon: TabletopDungeon, shunned: Collection[Cell]) -> None:
        floor = dungeon.floor
        doors = [f.cell for f in floor.features if opens_to_a_push(dungeon, f.cell) and not f.marker.secret]
        barrels = [each.cell for each in floor.features if each.state == "whole"]
        self.seen = seen_cells(dungeon)
        self.open = with_cells(dungeon.walkable, doors)
        known, risky = self.open & self.seen, hazard_cells(dungeon)
        cleared = with_cells(known, barrels) & self.seen
        self.safe: list[Mask] = [without(known, {*risky, *shunned}), without(known, risky)]
        """The better first."""
        self.last_resorts: list[Mask] = [without(cleared, risky), cleared]
        """Through barrels, and then through hazards too."""


def first_route(
    masks: Iterable[Mask], goals: Sequence[Cell], start: Cell, radius: int | None = None
) -> Route:
    """Over the first of some masks that leads there, or else over the last."""
    for mask in masks:
        if (route := Route(mask, goals, radius)).steps_from(start) != UNREACHABLE:
            break
    return route

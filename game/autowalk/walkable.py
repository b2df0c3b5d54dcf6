"""A march prefers some of the cells that the party has seen to others."""

from collections.abc import Collection, Iterable, Sequence

from game.level.masks import with_cells, without
from game.level.model import Cell, Mask
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core import features
from game.rules.core.features import opens_to_a_push
from game.rules.core.known_floor import hazard_cells, seen_cells
from game.rules.tabletop import TabletopDungeon


class Walkable:
    """These masks are valid until the next command. A secret door counts as the wall that it looks like."""

    def __init__(self, dungeon: TabletopDungeon, avoided: Collection[Cell]) -> None:
        floor = dungeon.floor
        doors = [f.cell for f in floor.features if opens_to_a_push(dungeon, f.cell) and not f.marker.secret]
        barrels = [each.cell for each in floor.features if features.can_be_broken_through(dungeon, each)]
        self.seen = seen_cells(dungeon)
        self.open = with_cells(dungeon.walkable, doors)
        known, risky = self.open & self.seen, hazard_cells(dungeon)
        avoided = {*avoided, *dungeon.doorways}
        cleared = with_cells(known, barrels) & self.seen
        self.safe: list[Mask] = [without(known, {*risky, *avoided}), without(known, risky)]
        """The first mask leaves out hazards and the avoided cells, and the second only hazards."""
        self.last_resorts: list[Mask] = [without(cleared, risky), cleared]
        """The first mask leads through barrels, and the second through hazards too."""


def first_route(
    masks: Iterable[Mask], goals: Sequence[Cell], start: Cell, radius: int | None = None
) -> Route:
    """Return the route over the first mask that connects the start to a goal, or else over the last."""
    for mask in masks:
        if (route := Route(mask, goals, radius)).steps_from(start) != UNREACHABLE:
            break
    return route

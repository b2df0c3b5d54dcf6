"""This module decides which of a level's features come into play, for the rules and the map checks."""

from collections.abc import Iterable

from game.level.masks import cells_in, without
from game.level.model import FEATURE_ROLES, Cell, Level, Marker, steps_apart
from game.level.traits import traits_of

# A shop with a chosen stock has a bar only if the stock names this.
BAR = "bar"


def shop_cells(level: Level) -> frozenset[Cell]:
    return frozenset(cell for marker in level.markers for cell in marker.area)


def placed_features(level: Level, markers: Iterable[Marker] | None = None) -> dict[Cell, Marker]:
    """Return the feature that stands on each cell, chosen from some markers or else from the level's.

    A cell holds only the first feature that asks for it, and a wall or a well holds none.
    """
    shop, wells = shop_cells(level), set(level.cells_of("well"))
    placed: dict[Cell, Marker] = {}
    for marker in level.markers if markers is None else markers:
        has_room = level.is_open(marker.cell) and marker.cell not in wells
        is_allowed = marker.cell not in shop or traits_of(marker).is_harmless
        if marker.role in FEATURE_ROLES and has_room and is_allowed:
            placed.setdefault(marker.cell, marker)
    return placed


def place_beside(level: Level, cell: Cell) -> Cell | None:
    """Return the nearest open cell that holds nothing but a start. Of equals, it is the lowest on the map."""
    taken = (each.cell for each in level.markers if each.role != "start" and level.is_open(each.cell))
    free = cells_in(without(~level.solid, taken))
    return min(free, key=lambda each: (steps_apart(each, cell), -each[1]), default=None)

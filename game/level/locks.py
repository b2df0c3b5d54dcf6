"""What stands in the party's way on a level, and how far it gets with the keys and switches that it finds."""

from collections import Counter
from collections.abc import Iterable

from game.level.masks import without
from game.level.model import Cell, Level, Marker, Mask, neighbours
from game.level.pathfinding import region

HARMLESS_GROUND = frozenset({"grass", "web", "oil", "water", "ice", "ash"})
"""Any other, a pack's too, is kept off the way to the boss."""


def is_solid(marker: Marker) -> bool:
    """Whether it fills its cell when the floor begins. A plain door gives way to a step."""
    is_lever = marker.role == "switch" and marker.kind != "plate"
    return is_lever or marker.role in ("well", "chest", "shrine", "barrel")


def lasting_floor(level: Level) -> Mask:
    """Without the cells that may be filled for good. A shrine's is, if its price is never paid."""
    return without(~level.solid, (*level.cells_of("well"), *level.cells_of("shrine")))


def is_locked(marker: Marker) -> bool:
    return marker.role in ("door", "chest") and bool(marker.key or marker.switch)


def is_switch(marker: Marker) -> bool:
    """Whether the doors of its name wait for it."""
    return marker.role in ("switch", "trigger") and marker.switch is not None


def clear_floor(level: Level) -> Mask:
    """The cells that can be crossed with no key, switch or secret, with nothing to break, and unhurt."""
    barred = [
        marker.cell
        for marker in level.markers
        if is_solid(marker) or is_locked(marker) or marker.secret or marker.role == "trap"
    ]
    barred += [cell for cell, kind in level.ground_cells().items() if kind not in HARMLESS_GROUND]
    return without(~level.solid, barred)


def reachable(level: Level, *starts: Cell) -> Mask:
    """The cells that a party can get to, if it picks up every key and throws every switch that it can."""
    floor = lasting_floor(level)
    shut = list(filter(is_locked, level.markers))
    openers = [marker for marker in level.markers if marker.role in ("key", "switch", "trigger")]
    while True:
        reached = region(without(floor, (door.cell for door in shut)), *starts)
        still_shut = shut_doors(shut, openers, reached)
        if len(still_shut) == len(shut):
            return reached
        shut = still_shut


def shut_doors(doors: Iterable[Marker], markers: Iterable[Marker], reached: Mask) -> list[Marker]:
    """The locks that the keys and switches in reach do not open. One needs all switches of its name."""
    keys: set[str | None] = {None}
    unthrown: Counter[str | None] = Counter()
    for marker in markers:
        if marker.role == "key" and is_in_reach(marker, reached):
            keys.add(marker.kind)
        elif is_switch(marker) and not is_in_reach(marker, reached):
            unthrown[marker.switch] += 1
    return [door for door in doors if door.key not in keys or unthrown[door.switch]]


def is_in_reach(marker: Marker, reached: Mask) -> bool:
    """What cannot be stood on is in reach from the next cell."""
    height, width = reached.shape
    touched = is_solid(marker) or marker.role == "door"
    cells = (
        [marker.cell, *neighbours(marker.cell)] if touched else marker.area or marker.cells or [marker.cell]
    )
    return any(0 <= x < width and 0 <= y < height and reached[y, x] for x, y in cells)


def missing_keys(level: Level) -> list[str]:
    """The keys that a level's doors and chests need and that do not lie on it."""
    held = {marker.kind for marker in level.markers if marker.role == "key"}
    return sorted({marker.key for marker in level.markers if marker.key and marker.key not in held})

"""This module finds what blocks the party on a level, and how far its keys and switches take it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.content import Registry
from game.flags import read_flags
from game.level.masks import without
from game.level.model import Cell, Level, Marker, Mask, neighbours
from game.level.pathfinding import region
from game.level.placing import shop_cells
from game.level.traits import traits_of


def is_solid(marker: Marker) -> bool:
    """Return whether a marker fills its cell when the floor begins. A plain door gives way to a step."""
    return marker.role == "well" or traits_of(marker).is_solid


def blocks_walking(marker: Marker) -> bool:
    """Return whether a marker has to be opened, used or broken before a hero can stand on its cell."""
    return marker.role == "well" or "feet" in traits_of(marker).blocks


def lasting_features(level: Level) -> list[Marker]:
    """Return the features that a party may never be able to remove from their cells.

    Some stay once they are used. The party may never afford a bargain, and it cannot strike from a shop.
    A block is taken to give way, and the check of a map says so.
    """
    shop = shop_cells(level)

    def may_last(marker: Marker) -> bool:
        traits = traits_of(marker)
        can_be_struck = "hit" in traits.used_by and shop.isdisjoint(neighbours(marker.cell))
        stays = traits.stays and not traits.is_pushable
        return stays or traits.is_bargain or not (traits.is_used_from_beside or can_be_struck)

    return [
        marker
        for marker in level.markers
        if traits_of(marker).is_solid and may_last(marker) and not marker.condition
    ]


def lasting_obstacles(level: Level) -> set[Cell]:
    return {marker.cell for marker in lasting_features(level)}


def lasting_floor(level: Level) -> Mask:
    """Return the open cells, without those that may be filled for good."""
    wells = [each.cell for each in level.markers if each.role == "well" and not each.condition]
    return without(~level.solid, (*wells, *lasting_obstacles(level)))


def is_locked(marker: Marker) -> bool:
    return traits_of(marker).is_lockable and bool(marker.key or marker.switch)


def is_switch(marker: Marker) -> bool:
    """Return whether a marker is a switch or a trigger that doors of the same name wait for."""
    return marker.switch is not None and (marker.role == "trigger" or traits_of(marker).is_switch)


def opens_locks(marker: Marker) -> bool:
    """Return whether a marker is a key, signals a name that a lock may wait for, or sets a flag."""
    return traits_of(marker).is_key or is_switch(marker) or bool(marker.sets)


def clear_floor(level: Level, content: Registry) -> Mask:
    """Return the cells that can be crossed unhurt, with no key, switch or secret, and nothing to break."""
    barred = [
        marker.cell
        for marker in level.markers
        if is_solid(marker) or is_locked(marker) or marker.secret or traits_of(marker).is_trap
    ]
    barred += [cell for cell, kind in level.ground_cells().items() if kind not in content.harmless_ground]
    return without(~level.solid, barred)


def reachable(level: Level, *starts: Cell) -> Mask:
    """Return the cells that a party can get to, if it takes every key and throws every switch it can."""
    floor = lasting_floor(level)
    shut = [marker for marker in level.markers if is_locked(marker) and not marker.condition]
    openers = list(filter(opens_locks, level.markers))
    while True:
        reached = region(without(floor, (door.cell for door in shut)), *starts)
        still_shut = shut_doors(shut, openers, reached)
        if len(still_shut) == len(shut):
            return reached
        shut = still_shut


def shut_doors(doors: Iterable[Marker], markers: Iterable[Marker], reached: Mask) -> list[Marker]:
    """Return the locks that the keys and switches in reach leave shut. A lock needs all its switches."""
    keys: set[str | None] = {None}
    unthrown: Counter[str | None] = Counter()
    for marker in markers:
        if marker.sets and is_in_reach(marker, reached):
            keys.update(read_flags(marker.sets))
        if traits_of(marker).is_key and is_in_reach(marker, reached):
            keys.add(marker.kind)
        elif is_switch(marker) and not is_in_reach(marker, reached):
            unthrown[marker.switch] += 1
    return [door for door in doors if door.key not in keys or unthrown[door.switch]]


def cells_to_reach(marker: Marker) -> Sequence[Cell]:
    """Return the cells from which a party can use a marker. What blocks its cell is used from beside it."""
    if blocks_walking(marker):
        return [marker.cell, *neighbours(marker.cell)]
    return marker.area or marker.cells or [marker.cell]


def is_in_reach(marker: Marker, reached: Mask) -> bool:
    height, width = reached.shape
    return any(0 <= x < width and 0 <= y < height and reached[y, x] for x, y in cells_to_reach(marker))


def missing_keys(level: Level) -> list[str]:
    """Return the keys that a level's doors and chests need and that do not lie on it."""
    held = {marker.kind for marker in level.markers if traits_of(marker).is_key}
    return sorted({marker.key for marker in level.markers if marker.key and marker.key not in held})

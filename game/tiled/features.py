"""This module fits a map's doors, chests and other features to its walls and to each other.

Maps made for other games use the same class names, so a feature that makes no sense is set right with a
warning, and is never an error.
"""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.flags import Condition, read_flags
from game.i18n import _
from game.level.locks import blocks_walking, is_switch, lasting_features, reachable
from game.level.masks import cells_in, without
from game.level.model import FEATURE_ROLES, Cell, Level, Marker, Mask, neighbours
from game.level.pathfinding import distances, path_down, region, walkable
from game.level.placing import placed_features
from game.level.traits import door_cells, traits_of
from game.problems import Place, shortened
from game.tiled.markers import Found
from game.tiled.problems import Report

# How many steps round are better than going through one wall.
_BREACH_COST = 100
# Of the features on one cell, the one that the way to the ending is likeliest to depend on is kept.
_BY_IMPORTANCE = (
    "key",
    "switch",
    "door",
    "person",
    "block",
    "chest",
    "feature",
    "sign",
    "shrine",
    "trap",
    "barrel",
)


def with_doorways(level: Level) -> Level:
    """Return the level with an opening for each door on a wall that has floor on both sides.

    A portal that is a doorway needs floor on only one, as on the front of a house.
    """
    doors = set(door_cells(level))

    def leads_to_floor(x: int, y: int, dx: int, dy: int) -> bool:
        while (x, y) in doors and not level.is_open((x, y)):
            x, y = x + dx, y + dy
        return level.is_open((x, y))

    solid = level.solid.copy()
    for x, y in doors:
        if any(
            leads_to_floor(x, y, *way) and leads_to_floor(x, y, -way[0], -way[1]) for way in ((1, 0), (0, 1))
        ):
            solid[y, x] = False
    for x, y in (marker.cell for marker in level.markers if marker.doorway):
        solid[y, x] &= not any(map(level.is_open, neighbours((x, y))))
    return replace(level, terrain=solid.tobytes())


def with_walls_breached(level: Level, firm: Mask, place: Place, report: Report) -> Level:
    """Open the fewest walls that are not firm, so that the start, bosses and portals are joined."""
    ends = [cell for role in ("start", "boss", "portal") for cell in level.cells_of(role)]
    named = {marker.cell for marker in level.markers if marker.role == "start" and marker.start}
    if not ends or not (level.solid & ~firm).any():
        return level
    joined = reachable(replace(level, markers=()), ends[0], *named)
    if all(joined[y, x] for x, y in ends):
        return level
    field = distances(np.where(firm, 0, np.where(level.solid, _BREACH_COST, 1)).astype(np.int8), ends[:1])
    solid = level.solid.copy()
    for end in (end for end in ends if not joined[end[::-1]]):
        for x, y in (end, *path_down(field, end)):
            if solid[y, x] and not firm[y, x]:
                solid[y, x] = False
                message = _("This wall was opened, or the map could not be played. Leave a way through.")
                report.warn(place.cell((x, y), level.origin), message)
    return replace(level, terrain=solid.tobytes())


def without_unplaced(level: Level, found: Sequence[Found], report: Report) -> Level:
    """Leave out the features and portals that would not come into play, and say why.

    A feature inside a wall stays, as scenery.
    """
    starts, wells = set(level.cells_of("start")), set(level.cells_of("well"))
    features = [each for each in level.markers if each.role in FEATURE_ROLES and level.is_open(each.cell)]
    wanted = [each for each in features if not (each.cell in starts and blocks_walking(each))]
    placed = placed_features(level, sorted(wanted, key=lambda each: _BY_IMPORTANCE.index(each.role)))
    portals = {each.cell: each for each in reversed(level.markers) if each.role == "portal"}

    def complaint(marker: Marker) -> str | None:
        if not level.is_open(marker.cell) or marker.role not in ("portal", *FEATURE_ROLES):
            return None
        kept = (portals if marker.role == "portal" else placed).get(marker.cell)
        # Things with different conditions may take turns on one cell.
        if kept and (kept == marker or kept.condition != marker.condition):
            return None
        if kept or marker.cell in wells:
            other = kept.role if kept else "well"
        else:
            other = "start" if marker.cell in starts and blocks_walking(marker) else "shop"
        message = _("The {thing} was left out, because the {other} takes up its cell. Move one of them.")
        return message.format(thing=marker.role, other=other)

    for each in found:
        if message := complaint(each.marker):
            report.warn(each.place, message)
    markers, used = [], set[tuple[Cell, str, Condition | None]]()
    for marker in level.markers:
        # A second copy of the same thing loses nothing, so it goes in silence.
        is_copy = (
            marker.role in ("portal", *FEATURE_ROLES) and (marker.cell, marker.role, marker.condition) in used
        )
        if not (is_copy or complaint(marker)):
            markers.append(marker)
            used.add((marker.cell, marker.role, marker.condition))
    return replace(level, markers=tuple(markers))


def without_dead_locks(level: Level, found: Sequence[Found], report: Report, *, keys: bool = True) -> Level:
    """Take off the locks whose key or switch is nowhere on the map. `keys` may come from elsewhere."""
    markers = [each for each in level.markers if not traits_of(each).is_switch or level.is_open(each.cell)]
    key_names = {None} | {each.kind for each in markers if traits_of(each).is_key}
    key_names.update(name for each in markers for name in read_flags(each.sets))
    switch_names = {None} | {each.switch for each in markers if is_switch(each)}

    def has_dead_key(marker: Marker) -> bool:
        return keys and marker.key not in key_names

    for each in found:
        if has_dead_key(each.marker):
            message = _("The map has no key “{name}”, so this is not locked. Add a key of that kind.")
            report.warn(each.place, message.format(name=shortened(each.marker.key)))
        if not is_switch(each.marker) and each.marker.switch not in switch_names:
            message = _(
                "The map has no switch “{name}”, so this does not wait for one. Add one of that name."
            )
            if traits_of(each.marker).is_door:
                message += " " + _("To wait for a flag, write that as the door's “key”.")
            report.warn(each.place, message.format(name=shortened(each.marker.switch)))
    markers = [replace(each, key=None) if has_dead_key(each) else each for each in markers]
    markers = [each if each.switch in switch_names else replace(each, switch=None) for each in markers]
    return replace(level, markers=tuple(markers))


def with_way_cleared(level: Level, found: Sequence[Found], report: Report) -> Level:
    """Leave out the lasting obstacles that stand on the start or bar the way to a boss or portal."""
    lasting = lasting_features(level)
    obstacles = {marker.cell for marker in lasting}
    if not (obstacles and level.cells_of("start")):
        return level
    start, floor = level.cells_of("start")[0], walkable(level)
    barring = obstacles & {start}
    reached = region(without(floor, obstacles - barring), start)
    goals = [cell for role in ("boss", "portal") for cell in level.cells_of(role) if level.is_open(cell)]
    if cut_off := [(x, y) for x, y in goals if not reached[y, x]]:
        field = distances(floor, cells_in(reached))
        barring |= obstacles & {cell for goal in cut_off for cell in (goal, *path_down(field, goal))}

    def bars(marker: Marker) -> bool:
        return marker.cell in barring and marker in lasting

    for each in found:
        if bars(each.marker):
            message = _("The {thing} bars the party's way, so it was left out. Move it aside.")
            report.warn(each.place, message.format(thing=each.marker.role))
    return replace(level, markers=tuple(each for each in level.markers if not bars(each)))

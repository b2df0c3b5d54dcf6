"""A room must fit the generator's grid, and must never bar the way to the boss."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.content.tuning import Mode
from game.i18n import _
from game.level.locks import clear_floor, is_in_reach, missing_keys, opens_locks, reachable
from game.level.model import Cell, Level, Marker, Mask, Role, is_feature_role
from game.level.pathfinding import region
from game.level.room import PITCHES, THROUGH_ROLES, Exit, Room, RoomRole
from game.problems import Place
from game.tiled.markers import Found
from game.tiled.problems import Report

# What a room of each role holds exactly one of, and no other room holds.
_LANDMARKS: dict[Role, RoomRole] = {
    "start": "start", "well": "rest", "shop": "shop", "boss": "arena", "portal": "arena",
}  # fmt: skip


def check_room(room: Room, found: Sequence[Found], content: Registry, place: Place, report: Report) -> None:
    for role, owner in _LANDMARKS.items():
        wanted = int(owner == room.role)
        if len(room.level.cells_of(role)) != wanted:
            message = _("A room whose role is {role} must hold {count} of the class {thing}.")
            report.error(place, message.format(role=room.role, count=wanted, thing=role))
    for mode in room.modes:
        if exits := _exits(room, mode, place, report):
            _check_clear_way(
                room, clear_floor(room.level, content), exits, PITCHES[mode], found, place, report
            )
            _check_reach(room, exits, PITCHES[mode], found, report)


def _exits(room: Room, mode: Mode, place: Place, report: Report) -> list[Exit]:
    level, pitch = room.level, PITCHES[mode]
    if not all(side > pitch and side % pitch == 1 for side in (level.width, level.height)):
        message = _("A room for {mode} cannot be {width}×{height}. Make each side one of {sides}…")
        sides = ", ".join(str(blocks * pitch + 1) for blocks in range(1, 6))
        report.error(place, message.format(mode=mode, width=level.width, height=level.height, sides=sides))
        return []
    exits = room.exits(pitch)
    least = 2 if room.role in ("fight", "rest") else 1
    if len(exits) < least:
        message = _(
            "The room has too few exits for {mode}: it needs {count}. An exit is a gap in the outer wall, "
            "{width} wide, that begins at cell {places}…"
        )
        places = ", ".join(str(block * pitch + 1) for block in range(4))
        report.error(place, message.format(mode=mode, count=least, width=pitch - 1, places=places))
        return []
    return exits


def _inside(way_in: Exit, pitch: int) -> list[Cell]:
    dx, dy = way_in.direction
    return [(x - dx, y - dy) for x, y in way_in.gap(pitch)]


def _check_clear_way(
    room: Room,
    clear: Mask,
    exits: list[Exit],
    pitch: int,
    found: Sequence[Found],
    place: Place,
    report: Report,
) -> None:
    """Check that the exits of a room on the main way are joined to each other, and to its landmarks."""
    if room.role not in (*THROUGH_ROLES, *_LANDMARKS.values()):
        return
    # A gap may be walled up, so no way can count on passing through one.
    joined = region(np.pad(clear[1:-1, 1:-1], 1), _inside(exits[0], pitch)[0])
    message = _(
        "There is no clear way from the room's exits to here. Leave one with no lock, secret door, "
        "trap, harmful ground or anything solid."
    )
    for way_in in exits:
        gap = way_in.gap(pitch)
        if not all(clear[y, x] for x, y in gap) or not all(joined[y, x] for x, y in _inside(way_in, pitch)):
            report.error(place.cell(gap[0], room.level.origin), message)
    for each in found:
        if each.marker.role in _LANDMARKS and not (
            _is_within_walls(room.level, each.marker.cell) and is_in_reach(each.marker, joined)
        ):
            report.error(each.place, message)


def _check_reach(room: Room, exits: list[Exit], pitch: int, found: Sequence[Found], report: Report) -> None:
    """Check that each exit leads to everything, given the keys that the generator will place outside."""
    level = room.level
    gaps = {cell for way_in in exits for cell in way_in.gap(pitch)}
    # The exits of a room on the main way are known to be joined, so one stands for them all.
    for way_in in exits[:1] if room.role in THROUGH_ROLES else exits:
        gap = way_in.gap(pitch)
        solid = np.pad(level.solid[1:-1, 1:-1], 1, constant_values=True)
        for x, y in gap:
            solid[y, x] = False
        (x, y), (dx, dy) = gap[0], way_in.direction
        # A ring of floor round the room, for the party to stand on with its keys.
        outside = x + dx + 1, y + dy + 1
        markers = [
            *map(_shifted, level.markers),
            *(Marker("key", outside, name) for name in missing_keys(level)),
        ]
        ringed = Level(level.width + 2, level.height + 2, np.pad(solid, 1).tobytes(), tuple(markers))
        reached = reachable(ringed, outside)[1:-1, 1:-1]
        for each in found:
            marker = each.marker
            if marker.cell not in gaps and not (
                _is_within_walls(level, marker.cell) and is_in_reach(marker, reached)
            ):
                message = _("The {thing} cannot be reached from the room's exit. Open a way to it.")
                tell = report.error if is_feature_role(marker.role) and opens_locks(marker) else report.warn
                tell(each.place, message.format(thing=marker.role))


def _shifted(marker: Marker) -> Marker:
    return replace(marker, cell=(marker.cell[0] + 1, marker.cell[1] + 1))


def _is_within_walls(level: Level, cell: Cell) -> bool:
    return 0 < cell[0] < level.width - 1 and 0 < cell[1] < level.height - 1 and level.is_open(cell)

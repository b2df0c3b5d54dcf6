"""The party must be able to get to everything on a map, and this module checks that."""

from msgspec.structs import replace

from game.i18n import _
from game.level.locks import is_in_reach, is_locked, reachable, shut_doors
from game.level.model import Level, Marker, Mask
from game.level.pathfinding import distances, path_down, walkable
from game.level.traits import traits_of
from game.tiled.markers import Found
from game.tiled.problems import Report

# A flood of painted coins behind a wall needs no line for each.
_MOST_WARNINGS = 50


def check_starts(level: Level, found: list[Found], report: Report) -> bool:
    """Return whether the party has somewhere to stand."""
    starts = [each for each in found if each.marker.role == "start"]
    for extra in starts[1:_MOST_WARNINGS]:
        if not (extra.marker.start or starts[0].marker.condition):
            report.warn(extra.place, _("The party begins at the first start, so this one is not used."))
        elif not level.is_open(extra.marker.cell):
            report.warn(extra.place, _("The start is inside a wall. Move it onto the floor."))
    if not starts:
        return True
    cell, place = starts[0].marker.cell, starts[0].place
    if not level.has_cell(cell):
        report.error(place, _("The start is outside the map. Move it onto the floor."))
    elif not level.is_open(cell):
        report.error(place, _("The start is inside a wall. Move it onto the floor."))
    elif cell in level.cells_of("well"):
        report.error(place, _("The start is inside the well. Move one of them."))
    else:
        return True
    return False


def check_reach(level: Level, found: list[Found], report: Report) -> None:
    """Report what the party cannot reach.

    The party may come in at the first start, at any that has a name, and over the map's edges.
    """
    first = next(each for each in level.markers if each.role == "start")
    entrances = [
        each.cell
        for each in level.markers
        if each.way or (each.role == "start" and (each.start or first.condition))
    ]
    reached = reachable(level, level.entrance(), *entrances)
    warnings = 0
    for each in found:
        marker = each.marker
        # A passage is reached by talking to its person, who is checked too.
        if marker.role in ("start", "passage") or _is_reached(level, reached, marker):
            continue
        is_error = marker.role in ("boss", "portal")
        if is_error or (warnings := warnings + 1) <= _MOST_WARNINGS:
            thing = " ".join(filter(None, (marker.role, marker.kind)))
            message = _locked_away(level, reached, marker, thing) or _complaint(level, marker).format(
                thing=thing
            )
            report.add("error" if is_error else "warning", each.place, message)


def check_each_start(level: Level, found: list[Found], report: Report) -> None:
    """Warn of a start from which the map cannot be left, although it can be from another."""
    starts = [each for each in found if each.marker.role == "start" and level.is_open(each.marker.cell)]
    starts = [*starts[:1], *(each for each in starts[1:_MOST_WARNINGS] if each.marker.start)]
    for start in starts if len(starts) > 1 else ():
        reached = reachable(level, start.marker.cell)
        bosses, portals = ([reached[y, x] for x, y in level.cells_of(role)] for role in ("boss", "portal"))
        if not (all(bosses) and any(portals)):
            message = _("A party that begins here cannot leave. Open a way to the map's bosses and a portal.")
            report.warn(start.place, message)


def _is_reached(level: Level, reached: Mask, marker: Marker) -> bool:
    return (bool(marker.area or marker.cells) or level.is_open(marker.cell)) and is_in_reach(marker, reached)


def _locked_away(level: Level, reached: Mask, marker: Marker, thing: str) -> str | None:
    """Return the complaint, if a locked door or chest is all that keeps the party from a marker."""
    shut = {door.cell: door for door in shut_doors(filter(is_locked, level.markers), level.markers, reached)}
    if not (shut and level.is_open(marker.cell)):
        return None
    way = path_down(distances(walkable(level), [marker.cell]), level.cells_of("start")[0])
    door = next((shut[cell] for cell in way if cell in shut), None)
    if door is None:
        return None
    if door.key and shut_doors([replace(door, switch=None)], level.markers, reached):
        name = door.key
        message = _(
            "The {thing} is behind the door at ({x}, {y}), whose key “{name}” cannot be reached first. "
            "Move the key to this side of the door."
        )
    else:
        name = door.switch or ""
        message = _(
            "The {thing} is behind the door at ({x}, {y}), whose switch “{name}” cannot be reached first. "
            "Move the switch to this side of the door."
        )
    return message.format(
        thing=thing, name=name, x=door.cell[0] + level.origin[0], y=door.cell[1] + level.origin[1]
    )


def _complaint(level: Level, marker: Marker) -> str:
    if not level.has_cell(marker.cell):
        return _("The {thing} cannot be reached: it is outside the map. Move it onto the floor.")
    if traits_of(marker).is_door and not level.is_open(marker.cell):
        return _("The door is inside a wall. It needs floor on both sides, so thin the wall or cut a gap.")
    if not level.is_open(marker.cell):
        return _("The {thing} cannot be reached: it is inside a wall. Move it onto the floor.")
    return _("The {thing} cannot be reached from the start. Open a way to it, with no diagonal steps.")

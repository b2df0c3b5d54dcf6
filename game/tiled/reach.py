"""Checks that the party can get to everything on a map."""

from game.i18n import _
from game.level.model import Cell, Level, Marker, Mask, neighbours
from game.level.pathfinding import region, walkable
from game.tiled.markers import Found
from game.tiled.problems import Report

# A flood of painted coins behind a wall needs no line for each.
_MOST_WARNINGS = 50


def check_starts(level: Level, found: list[Found], report: Report) -> bool:
    """Whether the party has somewhere to stand."""
    starts = [each for each in found if each.marker.role == "start"]
    for extra in starts[1:_MOST_WARNINGS]:
        report.warn(extra.place, _("The party begins at the first start, so this one is not used."))
    if not starts:
        return True
    cell, place = starts[0].marker.cell, starts[0].place
    if not is_on(level, cell):
        report.error(place, _("The start is outside the map. Move it onto the floor."))
    elif not level.is_open(cell):
        report.error(place, _("The start is inside a wall. Move it onto the floor."))
    elif cell in level.cells_of("well"):
        report.error(place, _("The start is inside the well. Move one of them."))
    else:
        return True
    return False


def check_reach(level: Level, found: list[Found], report: Report) -> None:
    reached = region(walkable(level), level.cells_of("start")[0])
    warnings = 0
    for each in found:
        marker = each.marker
        if marker.role == "start" or _is_reached(level, reached, marker):
            continue
        message = _complaint(level, marker).format(thing=" ".join(filter(None, (marker.role, marker.kind))))
        if marker.role in ("boss", "portal"):
            report.error(each.place, message)
        elif (warnings := warnings + 1) <= _MOST_WARNINGS:
            report.warn(each.place, message)


def is_on(level: Level, cell: Cell) -> bool:
    return 0 <= cell[0] < level.width and 0 <= cell[1] < level.height


def _is_reached(level: Level, reached: Mask, marker: Marker) -> bool:
    if marker.role == "well":
        cells = neighbours(marker.cell) if level.is_open(marker.cell) else []
    else:
        cells = list(marker.area) or [marker.cell]
    return any(level.is_open((x, y)) and reached[y, x] for x, y in cells)


def _complaint(level: Level, marker: Marker) -> str:
    if not is_on(level, marker.cell):
        return _("The {thing} cannot be reached: it is outside the map. Move it onto the floor.")
    if not level.is_open(marker.cell):
        return _("The {thing} cannot be reached: it is inside a wall. Move it onto the floor.")
    return _("The {thing} cannot be reached from the start. Open a way to it, with no diagonal steps.")

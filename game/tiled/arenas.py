"""Each arena of a map must close round its boss and a party. It is checked and given its gates here."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content import Registry
from game.i18n import _
from game.level.arenas import arenas_of, ways_in, with_gates
from game.level.locks import clear_floor
from game.level.masks import with_cells
from game.level.model import FEATURE_ROLES, Level, Marker
from game.level.pathfinding import region
from game.level.traits import traits_of
from game.tiled.markers import Found
from game.tiled.problems import Report

SMALLEST_ARENA = 9
"""An arena has at least this many clear cells that are joined to its boss."""


def with_arenas_fitted(level: Level, found: Sequence[Found], content: Registry, report: Report) -> Level:
    """Give each sound arena its gates. Any other is left out, with a warning."""
    places = {each.marker.cell: each.place for each in found if each.marker.role == "arena"}
    arenas = arenas_of(level)
    level = replace(level, markers=tuple(marker for marker in level.markers if marker.role != "arena"))
    for arena in arenas:
        if complaint := _complaint(level, arena, content):
            report.warn(places[arena.cell], complaint)
        else:
            level = with_gates(replace(level, markers=(*level.markers, arena)), arena)
    return level


def _complaint(level: Level, arena: Marker, content: Registry) -> str | None:
    inside, ways = set(filter(level.is_open, arena.cells)), set(ways_in(level, arena))
    bosses = [cell for cell in level.cells_of("boss") if cell in inside]
    if not bosses:
        return _("This arena was left out, because no boss stands in it. Draw it round one.")
    for other in arenas_of(level):
        if other.group == arena.group or not (inside | ways).isdisjoint(
            [*other.cells, *ways_in(level, other)]
        ):
            return _("This arena was left out. It shares its name, its floor or a way in with another.")
    if any(arena.group in (marker.key, marker.switch) for marker in level.markers):
        return _("This arena was left out, because a key or a switch has the same name. Rename one.")
    for marker in level.markers:
        if marker.cell in ways and marker.role in FEATURE_ROLES and not traits_of(marker).is_door:
            thing: str = marker.role
        elif not ways.isdisjoint(marker.area):
            thing = "shop"
        else:
            continue
        return _("This arena was left out, because the {thing} stands where it would close. Move it.").format(
            thing=thing
        )
    clear = clear_floor(level, content)
    joined = region(with_cells(clear & with_cells(clear & False, inside), bosses), bosses[0])
    if joined.sum() < SMALLEST_ARENA or not all(joined[y, x] for x, y in bosses):
        message = _(
            "This arena was left out. It needs {count} clear cells that are joined to each of its bosses."
        )
        return message.format(count=SMALLEST_ARENA)
    return None

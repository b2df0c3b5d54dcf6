"""An arena is an area round a boss. This module finds its ways in, and gives each a door that closes."""

from msgspec.structs import replace

from game.level.model import Cell, Level, Marker, neighbours
from game.level.traits import door_cells, traits_of


def arenas_of(level: Level) -> list[Marker]:
    return [marker for marker in level.markers if marker.role == "arena"]


def arena_name(cell: Cell) -> str:
    """Return the name of an arena that was given none, from the cell at its middle."""
    return f"arena_{cell[0]}_{cell[1]}"


def ways_in(level: Level, arena: Marker) -> list[Cell]:
    """Return the open cells that border an arena from outside."""
    border = {near for cell in arena.cells if level.is_open(cell) for near in neighbours(cell)}
    return sorted(filter(level.is_open, border - set(arena.cells)))


def with_gates(level: Level, arena: Marker) -> Level:
    """Return the level with the bosses in an arena in its group, and its ways in closed by its flag.

    A way in that has no door gets a hidden one, which stands open and is seen only while it is shut.
    """
    ways, inside = ways_in(level, arena), set(arena.cells)

    def tied_to_arena(marker: Marker) -> Marker:
        if marker.cell in ways and traits_of(marker).is_door:
            return replace(marker, closed_by=arena.group)
        return (
            replace(marker, group=arena.group) if marker.role == "boss" and marker.cell in inside else marker
        )

    doors = set(door_cells(level))
    gates = [Marker("door", cell, hidden=True, closed_by=arena.group) for cell in ways if cell not in doors]
    return replace(level, markers=(*map(tied_to_arena, level.markers), *gates))


def without_gates(level: Level) -> Level:
    """Return the level as a map-maker draws it, without what `with_gates` adds."""
    drawn = (marker for marker in level.markers if not (marker.closed_by and marker.hidden))
    markers = (
        replace(each, closed_by=None, group="" if each.role == "boss" else each.group) for each in drawn
    )
    return replace(level, markers=tuple(markers))

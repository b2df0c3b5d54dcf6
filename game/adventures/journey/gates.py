"""A gate is a cell of a map that can be passed only at times, or whose crossing sets a flag."""

from collections import defaultdict
from collections.abc import Sequence

from game.adventures.journey.areas import Gate
from game.adventures.journey.guards import Guards
from game.adventures.journey.moves import Guard, any_of
from game.flags import Condition
from game.level.locks import is_locked
from game.level.model import Cell, Level, Marker
from game.level.traits import traits_of


def find_gates(level: Level, markers: Sequence[Marker], guards: Guards) -> dict[Cell, Gate]:
    """Return the gates of a level. `markers` are those of its markers that are not buried in a wall."""
    gates = defaultdict[Cell, Gate](Gate)
    floors: dict[Cell, list[Guard]] = defaultdict(list)

    def shut(cell: Cell, unless: Guard, lock: Marker | None = None) -> None:
        gates[cell] = Gate(gates[cell].guard + unless, gates[cell].lock or lock)

    for patch in level.patches:
        is_absent, is_present = guards.fails(patch.condition), guards.holds(patch.condition)
        for cell in patch.walls:
            shut(cell, is_absent)
        for cell in patch.floor:
            floors[cell].append(is_present)
    for cell, ways in floors.items():
        shut(cell, any_of(*ways))
    for marker in markers:
        traits = traits_of(marker)
        stays = marker.role == "well" or (traits.is_solid and traits.stays and not traits.is_pushable)
        if is_locked(marker) or (stays and (marker.condition or traits_of(marker).talks)):
            shut(marker.cell, guards.is_passable(marker), marker if is_locked(marker) else None)
    # An arena opens again, and so does a door that is closed by a switch which springs back.
    passing = {each.group for each in markers if each.role == "arena"}
    passing |= {each.switch or "" for each in markers if each.time or traits_of(each).is_held}
    for marker in markers:
        if marker.closed_by and marker.closed_by not in passing:
            is_lifted = guards.fails(Condition(needs=marker.closed_by))
            shut(marker.cell, any_of(guards.fails(marker.condition), is_lifted))
    for marker in markers:
        cells = marker.cells or [marker.cell]
        if marker.sets and not traits_of(marker).is_solid and gates.keys().isdisjoint(cells):
            gates |= dict.fromkeys(cells, Gate(trigger=marker))
    return gates

"""Which of a floor's portals a party of bots takes."""

from collections import Counter

from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon


def is_leaving(dungeon: AnyDungeon) -> bool:
    """Whether it makes straight for a portal. In an adventure it searches the whole map for keys first."""
    return dungeon.floor.portal_open and not dungeon.level.in_adventure


def rank_portals(dungeon: AnyDungeon) -> dict[Cell, tuple[bool, int, bool]]:
    """The lowest is best: an ending, then the way least often taken, and of those not the way back.

    Taking each way in turn brings a party to every map, and back to each lock once it has the key.
    """
    floor = dungeon.floor
    portals = {marker.cell: marker for marker in reversed(dungeon.level.markers) if marker.role == "portal"}
    times = Counter((portals[cell].next_map, portals[cell].start) for cell in floor.taken)
    return {
        cell: (
            not each.ending,
            times[each.next_map, each.start],
            bool(each.next_map) and each.next_map == floor.came_from,
        )
        for cell, each in portals.items()
    }

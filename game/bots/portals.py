"""A party of bots ranks a floor's portals to choose which one to take."""

from collections import Counter

from game.level.model import Cell, Marker
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.quests import current_quest

_LOOKS_FOR_A_QUEST = 2


def rank_portals(dungeon: AnyDungeon) -> dict[Cell, tuple[bool, int, bool]]:
    """Rank the portals, lowest first: an ending, then the least taken, and of those not the way back.

    Taking each way in turn brings a party to every map, and back to each lock once it has the key.
    """
    floor = dungeon.floor
    portals = {marker.cell: marker for marker in reversed(dungeon.level.markers) if marker.role == "portal"}
    ways = _ways_out(dungeon, portals)
    times = Counter(ways[cell] for cell in floor.taken if cell in ways)
    # An open quest is worth two more looks along every other way before the story is ended.
    puts_off_ending = current_quest(dungeon.party) is not None and any(
        times[ways[cell]] < _LOOKS_FOR_A_QUEST for cell, each in portals.items() if each.next_map
    )
    return {
        cell: (
            bool(each.ending) == puts_off_ending,
            times[ways[cell]],
            bool(each.next_map) and each.next_map == floor.came_from,
        )
        for cell, each in portals.items()
    }


def _ways_out(dungeon: AnyDungeon, portals: dict[Cell, Marker]) -> dict[Cell, Cell]:
    """Name each portal's way out by its first cell. An unbroken stretch of a world's edge is one way."""

    def crossing(cell: Cell) -> object:
        portal = portals.get(cell)
        is_plain_edge = portal and portal.way and cell not in dungeon.features
        return (portal.next_map, portal.way, portal.key) if portal and is_plain_edge else cell

    ways: dict[Cell, Cell] = {}
    for x, y in sorted(portals):
        joined = (ways[before] for before in ((x - 1, y), (x, y - 1)) if crossing(before) == crossing((x, y)))
        ways[x, y] = next(joined, (x, y))
    return ways

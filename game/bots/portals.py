"""A party of bots ranks a floor's portals to choose which one to take."""

from collections import Counter
from typing import NamedTuple

from game.level.model import Cell, Marker
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.quests import current_quest

# The party tries every other way so many times before it gives something up, or leaves a quest unfinished.
LOOKS_BEFORE_A_RISK = 2


class Rank(NamedTuple):
    """A rank orders the portals and people that may take the story on. The party goes to the lowest.

    Taking each way in turn brings a party to every map, and back to each lock once it has the key.
    """

    tries: float
    is_second_best: bool = False


def rank_of_ending(dungeon: AnyDungeon, tries: int = 0) -> Rank:
    """Rank an ending first, or if a quest is open, just before what the party may regret."""
    first_rank = LOOKS_BEFORE_A_RISK - 0.5 if current_quest(dungeon.party) else -0.5
    return Rank(first_rank + tries)


def rank_portals(dungeon: AnyDungeon) -> dict[Cell, Rank]:
    """Rank the portals by how often they were taken. Among equals, the way back is the second best."""
    floor = dungeon.floor
    portals = {marker.cell: marker for marker in reversed(dungeon.level.markers) if marker.role == "portal"}
    ways = _ways_out(dungeon, portals)
    times = Counter(ways[cell] for cell in floor.taken if cell in ways)
    return {
        cell: rank_of_ending(dungeon)
        if each.ending
        else Rank(times[ways[cell]], bool(each.next_map) and each.next_map == floor.came_from)
        for cell, each in portals.items()
    }


def _ways_out(dungeon: AnyDungeon, portals: dict[Cell, Marker]) -> dict[Cell, Cell]:
    """Name each portal's way out by its first cell. A row of edge cells or of doorways is one way."""

    def crossing(cell: Cell) -> object:
        portal = portals.get(cell)
        if portal and portal.doorway:
            return portal.next_map, portal.start, portal.ending
        is_plain_edge = portal and portal.way and cell not in dungeon.features
        return (portal.next_map, portal.way, portal.key) if portal and is_plain_edge else cell

    ways: dict[Cell, Cell] = {}
    for x, y in sorted(portals):
        joined = (ways[before] for before in ((x - 1, y), (x, y - 1)) if crossing(before) == crossing((x, y)))
        ways[x, y] = next(joined, (x, y))
    return ways

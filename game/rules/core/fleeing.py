"""A monster whose gait is to flee runs from the heroes until it is safe or cornered."""

from game.level.model import Cell, neighbours
from game.level.pathfinding import UNREACHABLE
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Monster

# It looks this many steps ahead, which is enough to prefer a door to the corner of a room.
_STEPS_AHEAD = 8
# It stops to rest this many steps from the nearest hero.
_SAFE_STEPS = 9


def way_of_flight(dungeon: AnyDungeon, monster: Monster) -> list[Cell] | None:
    """Return the cells that a monster runs along, which are none if it feels safe.

    Return None if it is not one to flee, or is cornered. It then fights like any other.
    """
    if dungeon.content.monster(monster.kind).gait != "flee" or monster.boss:
        return None
    heroes = dungeon.foes_of(monster)
    routes = [dungeon.route_to(hero.cell) for hero in heroes]

    def steps_from_heroes(cell: Cell) -> int:
        return min((route.steps_from(cell) for route in routes), default=UNREACHABLE)

    if steps_from_heroes(monster.cell) >= _SAFE_STEPS:
        return []
    taken = {actor.cell for actor in (*heroes, *dungeon.floor.monsters)}
    ways: dict[Cell, list[Cell]] = {monster.cell: []}
    waiting = [monster.cell]
    for cell in waiting:
        steps = len(ways[cell]) + 1
        for step in neighbours(cell) if steps <= _STEPS_AHEAD else ():
            is_open = step not in ways and step not in taken and dungeon.monsters_can_walk(step)
            # It goes only where it would arrive before any hero.
            if is_open and steps_from_heroes(step) > steps and not is_hazard(dungeon, step):
                ways[step] = [*ways[cell], step]
                waiting.append(step)
    return ways[max(ways, key=steps_from_heroes)] or None

"""These functions find where a bot should stand or lead the party in Tabletop, for a task."""

from game.bots.tasks import Task
from game.level.model import Cell, steps_apart
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.known_floor import known_costs
from game.rules.tabletop import (
    TabletopDungeon,
)
from game.rules.tabletop.lead import path_of_leader, route_to

_FARTHEST = 200


def known_route_to(dungeon: TabletopDungeon, cell: Cell) -> Route:
    return Route(known_costs(dungeon), [cell], _FARTHEST // 4)


def cell_to_lead_to(dungeon: TabletopDungeon, task: Task, route: Route, end: Cell) -> Cell:
    """Return where to lead the party: the task's cell, unless there is a reason to stop at `end`."""
    hero = dungeon.current
    arrives = steps_apart(end, task.cell) <= 1 and end != hero.cell
    if (arrives and hero.id in task.heroes) or not dungeon.can_walk(end):
        return end
    path = path_of_leader(dungeon, task.cell, route_to(dungeon, task.cell))
    gets_on = path and route.steps_from(path[-1]) < route.steps_from(hero.cell)
    return task.cell if path is not None and (gets_on or end == hero.cell) else end


def distance_from_task(dungeon: TabletopDungeon, task: Task, route: Route, cell: Cell) -> float:
    """Return how far a cell is from where the current hero ought to stand."""
    steps = route.steps_from(cell)
    if steps == UNREACHABLE:
        return _FARTHEST + dungeon.level.width * dungeon.level.height
    if task.purpose in ("use", "well", "break") and steps_apart(cell, task.cell) == 1:
        steps = 1  # even on a hazard
    if dungeon.current.id not in task.heroes:
        return abs(steps - 2)
    # Nobody can hit from the shop, and a bot that hid there would wait for ever.
    hiding = task.purpose == "boss" and cell in dungeon.shop_cells
    in_the_way = task.purpose == "raise" and steps == 0
    return steps + 4 if hiding or in_the_way else steps

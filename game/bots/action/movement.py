"""Which way a bot steps in a fight."""

from collections import deque
from itertools import islice

from game.bots.knowledge import monsters_in_sight, warned_cells
from game.level.model import Cell
from game.level.pathfinding import Route
from game.rules.action import STEPS_A_SECOND, ActionDungeon, Bolt, Mob
from game.rules.action.pace import hero_speed
from game.rules.action.state import STILL
from game.rules.action.vectors import length, toward
from game.rules.core.attacks import range_of
from game.rules.core.cells import cells_around
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero, Point, middle

_SLANT = 0.7071
_WAYS: tuple[Point, ...] = (
    STILL,
    *((1, 0), (0, 1), (-1, 0), (0, -1)),
    *((x * _SLANT, y * _SLANT) for x in (1, -1) for y in (1, -1)),
)
_STRIDE = 1.0
_CELLS_SEARCHED = 60
# A bolt is noticed from this near, and counts if it would pass within the margin.
_WARY, _MARGIN = 3.0, 0.5
_COST_OF_A_HIT = 3.0
_CROWDED = 2.0
_GLANCES_TO_NOTICE = 2


def along(route: Route, hero: Hero, goal: Point) -> Point:
    cell = route.next_from(hero.cell)
    return toward(hero.point, middle(cell) if cell else goal)


class Dangers:
    """The marks and shots that a bot has had time to notice. With no such delay it would be untouchable."""

    def __init__(self) -> None:
        self.marked: set[Cell] = set()
        self.bolts: list[Bolt] = []
        self._glimpses: deque[tuple[set[Cell], int]] = deque([(set(), 0)], maxlen=_GLANCES_TO_NOTICE)

    def glance(self, dungeon: ActionDungeon) -> None:
        floor = dungeon.floor
        visible = dungeon.visible
        marked = {
            cell for mob in floor.monsters if mob.threat for cell in mob.threat.cells if cell in visible
        }
        marked |= warned_cells(dungeon)
        marked_before, first_new_id = self._glimpses[0]
        self._glimpses.append((marked, floor.next_id))
        self.marked = marked & marked_before
        self.bolts = [
            bolt
            for bolt in floor.bolts
            if not bolt.friendly and bolt.id < first_new_id and bolt.cell in visible
        ]


def way_out(dungeon: ActionDungeon, hero: Hero, marked: set[Cell]) -> Point:
    """Toward the nearest cell that is not marked."""
    taken = marked | {mob.cell for mob in monsters_in_sight(dungeon) if mob.boss}
    safe = [
        cell
        for cell in islice(cells_around(dungeon, hero.cell), _CELLS_SEARCHED)
        if cell not in taken and not is_hazard(dungeon, cell)
    ]
    if not safe:
        return STILL
    cell = min(safe[:4], key=lambda cell: hero.distance_to(middle(cell)))
    return along(Route(dungeon.monster_walkable, [cell], 8), hero, middle(cell))


def best_step(
    dungeon: ActionDungeon, hero: Hero, foes: list[Mob], dangers: Dangers, onward: Point, shyness: float
) -> Point:
    """Keep the first foe at arm's length and the rest further, step out of shots, and drift onward.

    `shyness` is how many cells further off it wants that foe, whatever backing away costs.
    """
    keep_at = range_of(dungeon, hero) - 0.5 + shyness
    bolts = [bolt for bolt in dangers.bolts if bolt.distance_to(hero.point) < _WARY]
    pace = hero_speed(dungeon, hero) / STEPS_A_SECOND

    def cost(way: Point) -> float:
        end = hero.x + way[0] * _STRIDE, hero.y + way[1] * _STRIDE
        cells = {
            (int((hero.x + way[0] * part) // 1), int((hero.y + way[1] * part) // 1)) for part in (0.5, 1)
        }
        if not all(dungeon.monsters_can_walk(cell) for cell in cells):
            return 100
        gap = foes[0].distance_to(end) - keep_at
        return (
            (gap if gap > 0 else -0.4 * gap)
            + sum(max(_CROWDED - foe.distance_to(end), 0) for foe in foes)
            + _COST_OF_A_HIT * sum(_would_hit(bolt, hero, (way[0] * pace, way[1] * pace)) for bolt in bolts)
            + 3 * _COST_OF_A_HIT * bool(cells & dangers.marked)
            + _COST_OF_A_HIT * any(is_hazard(dungeon, cell) for cell in cells)
            - 0.3 * (way[0] * onward[0] + way[1] * onward[1])
        )

    return min(_WAYS, key=cost)


def _would_hit(bolt: Bolt, hero: Hero, stride: Point) -> bool:
    x, y, dx, dy = hero.x - bolt.x, hero.y - bolt.y, bolt.dx - stride[0], bolt.dy - stride[1]
    when = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0), bolt.steps_left)
    return length((x - dx * when, y - dy * when)) < _MARGIN

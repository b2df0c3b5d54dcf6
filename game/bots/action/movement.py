"""These functions decide which way a bot steps or dashes in a fight."""

import math
from itertools import islice
from typing import NamedTuple

from game.bots.action.dangers import CLEAR_OF_A_BLAST, Dangers, would_hit
from game.level.grid import SHOTS, WALKING
from game.level.masks import square
from game.level.model import Cell
from game.level.pathfinding import Route
from game.level.sight import in_line
from game.rules.action import STEPS_A_SECOND, ActionDungeon, Mob
from game.rules.action.pace import hero_speed
from game.rules.action.state import STILL
from game.rules.action.vectors import toward
from game.rules.core.cells import cells_around
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero, Point, middle

_DIAGONAL = 0.7071
_WAYS: tuple[Point, ...] = (
    STILL,
    *((1, 0), (0, 1), (-1, 0), (0, -1)),
    *((x * _DIAGONAL, y * _DIAGONAL) for x in (1, -1) for y in (1, -1)),
)
_CELLS_SEARCHED = 60
_COST_OF_A_HIT, _BLOCKED = 3.0, 100
_ROOM_FROM_FOES = 2.0
_LEAN_AT_AN_EDGE = 0.5


class Move(NamedTuple):
    way: Point
    is_too_slow: bool = False
    """Walking will not save it, and a dash would."""


def along(route: Route, hero: Hero, goal: Point) -> Point:
    cell = route.next_from(hero.cell)
    return toward(hero.point, middle(cell) if cell else goal)


def cell_toward(hero: Hero, way: Point, cells: float = 1) -> Cell:
    return math.floor(hero.x + way[0] * cells), math.floor(hero.y + way[1] * cells)


def short_of_edges(dungeon: ActionDungeon, hero: Hero, way: Point) -> Point:
    """Return a way that leans too little toward a world's edge to cross it. Bots cross with the use key."""
    x, y = way
    for dx, dy in filter(None, map(dungeon.edges.get, square(hero.cell, 1) if dungeon.edges else ())):
        x = dx * min(dx * x, _LEAN_AT_AN_EDGE) if dx else x
        y = dy * min(dy * y, _LEAN_AT_AN_EDGE) if dy else y
    return x, y


def way_out(dungeon: ActionDungeon, hero: Hero, foes: list[Mob], dangers: Dangers) -> Move:
    """Return the direction of the nearest cell that is neither marked nor a hazard."""
    taken = {*dangers.marked, *(foe.cell for foe in foes), *dungeon.shop_cells}
    around = islice(cells_around(dungeon, hero.cell), _CELLS_SEARCHED)
    safe = islice((cell for cell in around if cell not in taken and not is_hazard(dungeon, cell)), 4)
    if not (cell := min(safe, key=lambda cell: hero.distance_to(middle(cell)), default=None)):
        return Move(STILL)
    way = toward(hero.point, middle(cell))
    if not in_line(dungeon.grid, hero.cell, cell, WALKING | SHOTS):
        way = along(Route(dungeon.monster_walkable, [cell], 8), hero, middle(cell))
    seconds = max(dangers.marked.get(hero.cell, 0) - dungeon.floor.step, 0) / STEPS_A_SECOND
    return Move(way, hero.distance_to(middle(cell)) - 0.3 > hero_speed(dungeon, hero) * seconds)


def best_step(
    dungeon: ActionDungeon, hero: Hero, foes: list[Mob], dangers: Dangers, pull: Point, keep_at: float | None
) -> Move:
    """Keep the first foe at some distance and the rest away, step out of shots, and lean along `pull`."""
    bolts, pace = dangers.bolts_near(hero), hero_speed(dungeon, hero) / STEPS_A_SECOND
    close = [foe for foe in foes if foe.distance_to(hero.point) < _ROOM_FROM_FOES + 1]
    explosives = dangers.explosives_near(hero, CLEAR_OF_A_BLAST + 1)
    cell_costs = {
        (x, y): _cost_of_cell(dungeon, (x, y), dangers)
        for x in range(int(hero.x) - 1, int(hero.x) + 2)
        for y in range(int(hero.y) - 1, int(hero.y) + 2)
    }

    def hits(way: Point) -> int:
        return sum(would_hit(bolt, hero, (way[0] * pace, way[1] * pace)) for bolt in bolts)

    def cost(way: Point) -> float:
        end = hero.x + way[0], hero.y + way[1]
        gap = 0 if keep_at is None else foes[0].distance_to(end) - keep_at
        return (
            max(cell_costs[cell_toward(hero, way, part)] for part in (0.5, 0.99))
            + (gap if gap > 0 else -0.4 * gap)
            + sum(max(_ROOM_FROM_FOES - foe.distance_to(end), 0) for foe in close)
            + _cost_of_explosives(end, explosives)
            + _COST_OF_A_HIT * hits(way)
            - (way[0] * pull[0] + way[1] * pull[1])
        )

    way = min(_WAYS, key=cost)
    return Move(way, hits(way) > 0)


def _cost_of_cell(dungeon: ActionDungeon, cell: Cell, dangers: Dangers) -> float:
    if not dungeon.monsters_can_walk(cell):
        return _BLOCKED
    return _COST_OF_A_HIT * (3 * (cell in dangers.marked) + is_hazard(dungeon, cell))


def _cost_of_explosives(point: Point, explosives: list[Point]) -> float:
    return sum(max(CLEAR_OF_A_BLAST - math.dist(point, barrel), 0) for barrel in explosives)


def way_to_dash(
    dungeon: ActionDungeon, hero: Hero, foes: list[Mob], dangers: Dangers, keep_at: float
) -> Point:
    """Return a dash that lands clear of marks, hazards, explosives and foes, and still in range."""
    explosives = dangers.explosives_near(hero, CLEAR_OF_A_BLAST + dungeon.tuning.dash_length)

    def cost(way: Point) -> float:
        far = 0
        while far < dungeon.tuning.dash_length and dungeon.monsters_can_walk(cell_toward(hero, way, far + 1)):
            far += 1
        end = hero.x + way[0] * far, hero.y + way[1] * far
        return (
            _cost_of_cell(dungeon, cell_toward(hero, way, far), dangers)
            + sum(max(_ROOM_FROM_FOES - foe.distance_to(end), 0) for foe in foes)
            + sum(0.3 * abs(foe.distance_to(end) - keep_at) for foe in foes[:1])
            + _cost_of_explosives(end, explosives)
            - far
        )

    return min(_WAYS[1:], key=cost)

"""This module decides what an idle enemy does."""

from itertools import takewhile

from game.level.model import DIRECTIONS, Cell
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.pace import monster_speed
from game.rules.action.state import STILL, Mob, steps
from game.rules.action.vectors import toward
from game.rules.core.hazards import is_hazard
from game.rules.core.state import middle

WANDER_STEPS = steps(2)
_LONGEST_STROLL = 4
_STROLLING_PACE = 0.6
_ARRIVED = 0.2


def wander(dungeon: ActionDungeon, mob: Mob, picks_anew: bool) -> None:
    if picks_anew:
        lanes = [lane for way in DIRECTIONS if (lane := _lane(dungeon, mob.cell, way))]
        mob.goal = middle(dungeon.rng.choice(dungeon.rng.choice(lanes))) if lanes else None
    if mob.goal and mob.distance_to(mob.goal) < _ARRIVED:
        mob.goal = None
    mob.heading = (
        toward(mob.point, mob.goal, monster_speed(dungeon, mob) * _STROLLING_PACE) if mob.goal else STILL
    )


def _lane(dungeon: ActionDungeon, start: Cell, way: Cell) -> list[Cell]:
    cells = ((start[0] + way[0] * n, start[1] + way[1] * n) for n in range(1, _LONGEST_STROLL + 1))
    return list(
        takewhile(lambda cell: dungeon.monsters_can_walk(cell) and not is_hazard(dungeon, cell), cells)
    )

"""A well empties when it is used, and refills with time."""

from game.level.model import Cell
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import WellRefilled
from game.rules.action.physics import HERO_RADIUS, WELL_RADIUS
from game.rules.action.state import steps
from game.rules.core.combat import missing_health
from game.rules.core.commands import Refusal, require
from game.rules.core.interacting import drink_from_well
from game.rules.core.state import Hero, middle

_TOUCHING = HERO_RADIUS + WELL_RADIUS + 0.05


def _number_of(dungeon: ActionDungeon, well: Cell) -> int:
    """Return a well's place among all those of the level, which stays the same as others come and go."""
    return dungeon.floor.level.cells_of("well").index(well)


def fullness(dungeon: ActionDungeon, well: Cell) -> float:
    """Return how full a well is, from 0 just after a drink to 1."""
    left = dungeon.floor.wells_full_at.get(_number_of(dungeon, well), 0) - dungeon.floor.step
    return 1 - max(left, 0) / steps(dungeon.tuning.well_refill)


def drink(dungeon: ActionDungeon, hero: Hero, well: Cell) -> None:
    index = _number_of(dungeon, well)
    require(index not in dungeon.floor.wells_full_at, Refusal.WELL_EMPTY)
    drink_from_well(dungeon, hero, well)
    dungeon.floor.wells_full_at[index] = dungeon.floor.step + steps(dungeon.tuning.well_refill)


def drink_on_touch(dungeon: ActionDungeon, hero: Hero) -> None:
    for well in dungeon.wells:
        touching = hero.distance_to(middle(well)) <= _TOUCHING
        if (
            touching
            and missing_health(dungeon, hero)
            and _number_of(dungeon, well) not in dungeon.floor.wells_full_at
        ):
            drink(dungeon, hero, well)


def refill(dungeon: ActionDungeon) -> None:
    waiting = dungeon.floor.wells_full_at
    if not waiting:
        return
    for index in sorted(index for index, full_at in waiting.items() if full_at <= dungeon.floor.step):
        del waiting[index]
        dungeon.emit(WellRefilled(dungeon.floor.level.cells_of("well")[index]))

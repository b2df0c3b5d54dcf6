"""The well, which empties when it is used and refills with time."""

from game.level.model import Cell
from game.rules.action.arena import Arena
from game.rules.action.events import WellRefilled
from game.rules.action.physics import HERO_RADIUS, WELL_RADIUS
from game.rules.action.state import steps
from game.rules.core.combat import missing_health
from game.rules.core.messages import Refusal, require
from game.rules.core.places import drink_from_well
from game.rules.core.state import Hero, middle

_TOUCHING = HERO_RADIUS + WELL_RADIUS + 0.05


def fullness(arena: Arena, well: Cell) -> float:
    """From 0 just after a drink, to 1."""
    left = arena.floor.wells_full_at.get(arena.wells.index(well), 0) - arena.floor.step
    return 1 - max(left, 0) / steps(arena.tuning.well_refill)


def drink(arena: Arena, hero: Hero, well: Cell) -> None:
    index = arena.wells.index(well)
    require(index not in arena.floor.wells_full_at, Refusal.WELL_EMPTY)
    drink_from_well(arena, hero, well)
    arena.floor.wells_full_at[index] = arena.floor.step + steps(arena.tuning.well_refill)


def drink_on_touch(arena: Arena, hero: Hero) -> None:
    for well in arena.wells:
        touching = hero.distance_to(middle(well)) <= _TOUCHING
        if touching and missing_health(arena, hero) and fullness(arena, well) == 1:
            drink(arena, hero, well)


def refill(arena: Arena) -> None:
    waiting = arena.floor.wells_full_at
    for index in sorted(index for index, full_at in waiting.items() if full_at <= arena.floor.step):
        del waiting[index]
        arena.emit(WellRefilled(arena.wells[index]))

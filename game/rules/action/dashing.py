"""A dash is a moment of great speed, in which nothing can touch the hero and the floor does not act."""

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import Dashed, DashRecharged
from game.rules.action.state import steps
from game.rules.action.vectors import sized
from game.rules.core import triggers
from game.rules.core.commands import Refusal, require
from game.rules.core.events import who
from game.rules.core.state import Hero, middle

# In cells a second. A step of it is less than a hero's radius, so that walls hold.
DASH_SPEED = 14
# No heap of effects leaves a hero untouchable for good.
_SHORTEST_REST = steps(0.3)


def can_dash(dungeon: ActionDungeon, hero: Hero) -> bool:
    return dungeon.floor.step >= dungeon.floor.stances[hero.id].dash_ready_at and not dungeon.has_trait(
        hero, "stops_moving"
    )


def dash(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> None:
    require(can_dash(dungeon, hero), Refusal.NOT_NOW)
    stance, now, tuning = dungeon.floor.stances[hero.id], dungeon.floor.step, dungeon.tuning
    way = sized((x, y), 1) if x or y else stance.facing
    dashing = triggers.fire_dash(dungeon, hero, tuning.dash_length, tuning.dash_recharge)
    stance.dash, stance.dashed_at, stance.dash_cell = sized(way, DASH_SPEED), now, hero.cell
    # A body moves in the step after it is pushed.
    stance.dash_ends_at = now + steps(dashing.length / DASH_SPEED) + 1
    stance.dash_ready_at = max(now + steps(dashing.recharge), stance.dash_ends_at + _SHORTEST_REST)
    dungeon.emit(Dashed(who(hero), way))


def go_on(dungeon: ActionDungeon, hero: Hero) -> None:
    stance = dungeon.floor.stances[hero.id]
    if dungeon.is_dashing(hero) and (left := stance.dash_cell) and left != hero.cell:
        stance.dash_cell = hero.cell
        triggers.DASH_STEP.fire(dungeon, hero, None, at=middle(left))
    if dungeon.floor.step == stance.dash_ready_at:
        dungeon.emit(DashRecharged(who(hero)))


def dash_readiness(dungeon: ActionDungeon, hero: Hero) -> float:
    """Return how far the dash has recharged, from 0 as it begins to 1."""
    stance = dungeon.floor.stances[hero.id]
    return min(1, (dungeon.floor.step - stance.dashed_at) / (stance.dash_ready_at - stance.dashed_at))

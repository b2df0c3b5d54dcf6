"""A potion or an elixir takes a moment to drink, in which the hero walks slowly and cannot attack."""

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import steps
from game.rules.core import inventory
from game.rules.core.commands import Refusal, require
from game.rules.core.state import Hero


def is_drinking(dungeon: ActionDungeon, hero: Hero) -> bool:
    return dungeon.floor.step < dungeon.floor.stances[hero.id].drink_ends_at


def drink(dungeon: ActionDungeon, hero: Hero, what: str) -> None:
    """Begin to drink. In the shop it takes no time, since nothing could happen there meanwhile."""
    require(not is_drinking(dungeon, hero), Refusal.STILL_DRINKING)
    duration = steps(dungeon.tuning.drink_time)
    if dungeon.in_shop(hero) or not duration:
        inventory.drink(dungeon, hero, what)
        return
    stance = dungeon.floor.stances[hero.id]
    stance.drink_restores = inventory.begin_drink(dungeon, hero, what)
    stance.drink_ends_at = dungeon.floor.step + duration
    stance.armed_at = max(stance.armed_at, stance.drink_ends_at)


def finish_when_due(dungeon: ActionDungeon, hero: Hero) -> None:
    stance = dungeon.floor.stances[hero.id]
    if dungeon.floor.step == stance.drink_ends_at:
        inventory.finish_drink(dungeon, hero, stance.drink_restores)

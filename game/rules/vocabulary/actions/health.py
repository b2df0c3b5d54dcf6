"""These actions heal an actor, shield it or keep it from falling."""

from typing import Any

from game.rules.core import combat
from game.rules.core.events import Healed, who
from game.rules.core.moment import Moment
from game.rules.core.rounding import divide_rounding_up, percent_of
from game.rules.core.state import Actor, Hero
from game.rules.core.words import LARGEST_FIGURE, action
from game.rules.vocabulary.values import Coins, Health, Share

_REGENERATION_CHANCE = 25
_BOUGHT_HEALTH = 25


@action(
    "heals {whom} by {value}",
    nature=("heals",),
    applies=lambda moment, target, _: combat.missing_health(moment.dungeon, target),
    ranks_up_to=LARGEST_FIGURE,
)
def heal(moment: Moment[Any], target: Actor, value: Health) -> None:
    combat.heal(moment.dungeon, target, moment.scaled(value * moment.dungeon.scale))


@action("wounds {whom} for {value}% of the health that is left", nature=("hurts", "wounds"))
def wound(moment: Moment[Any], target: Actor, value: Share) -> None:
    """Take a share of the target's health, but never the last of it. So a gamble costs alike at any depth."""
    amount = min(percent_of(target.health, value), target.health - 1)
    if amount > 0:
        combat.lose_health(moment.dungeon, target, amount, moment.cause or target.kind, "")


def _temporary_health_to_give(
    moment: Moment[Any], target: Actor, value: int, up_to: int | None = None
) -> int:
    scale = moment.dungeon.scale
    return (
        value * scale
        if up_to is None
        else max(min(value * scale, up_to * scale - target.temporary_health), 0)
    )


@action(
    "gives {to_whom} {value} temporary health",
    up_to="gives {to_whom} {value} temporary health, up to {up_to}",
    applies=_temporary_health_to_give,
    ranks_up_to=LARGEST_FIGURE,
    growing_options=("up_to",),
)
def temporary_health(
    moment: Moment[Any], target: Actor, value: Health, *, up_to: Health | None = None
) -> None:
    combat.give_temporary_health(
        moment.dungeon, target, _temporary_health_to_give(moment, target, value, up_to)
    )


@action("sometimes heals {whom} by {value}, up to half health")
def regenerate(moment: Moment[Any], target: Actor, value: Health) -> None:
    dungeon = moment.dungeon
    # Only up to half, or waiting in a corner would be the best way to play.
    room = divide_rounding_up(dungeon.stats(target).health, 2) - target.health
    if room > 0 and dungeon.rng.chance(_REGENERATION_CHANCE):
        combat.heal(dungeon, target, min(room, value * dungeon.scale))


@action(
    "keeps {whom} standing with {value}% health",
    whole="keeps {whom} standing with {of_health} health",
    table="keeps {whom} standing with {part} health for every {parts} of full health",
    at=("fall",),
    ranks_up_to=100,
)
def rise(moment: Moment[Any], target: Hero, value: Share) -> None:
    target.health = max(1, moment.dungeon.stats(target).health * min(value, 100) // 100)
    moment.dungeon.emit(Healed(who(target), target.health))


@action("pays {value} to keep {whom} standing with a quarter of full health", at=("fall",))
def buy_off(moment: Moment[Any], target: Hero, value: Coins) -> None:
    dungeon = moment.dungeon
    if not target.standing and dungeon.party.coins >= value:
        dungeon.party.coins -= value
        target.health = percent_of(dungeon.stats(target).health, _BOUGHT_HEALTH)
        dungeon.emit(Healed(who(target), target.health))

"""These actions give and end statuses, and deal the harm that the game's own statuses do."""

from typing import Any

from game.content.references import StatusId
from game.rules.core.combat import lose_health, wound
from game.rules.core.events import Burned, who
from game.rules.core.moment import Moment
from game.rules.core.rounding import divide_rounding_up
from game.rules.core.state import Actor, Hero
from game.rules.core.statuses import (
    can_have,
    cause_of_harm,
    give_status,
    give_statuses_of_cell,
    origin_of_status,
)
from game.rules.core.words import action
from game.rules.vocabulary.conditions import statuses_of
from game.rules.vocabulary.values import BRIEFLY, Beats

_MOST_STACKED = 12
_BEATS_A_POINT = 3


def _can_have(moment: Moment[Any], target: Actor, value: str, **_options: object) -> bool:
    return can_have(moment.dungeon, target, value)


@action("leaves {whom} {value} for {beats}", applies=_can_have)
def status(moment: Moment[Any], target: Actor, value: StatusId, *, beats: Beats = BRIEFLY) -> None:
    if moment.cause and not moment.cause.startswith("status/") and target.cell == moment.place.cell:
        give_statuses_of_cell(moment.dungeon, target, {value: beats})
    else:
        give_status(moment.dungeon, target, value, beats)


@action("leaves {whom} {value} for another {beats}", applies=_can_have)
def stack(moment: Moment[Any], target: Actor, value: StatusId, *, beats: Beats = BRIEFLY) -> None:
    """Add beats to those that the status has left, where `status` would only top them up."""
    beats = target.statuses.get(value, 0) + moment.scaled(beats)
    give_status(moment.dungeon, target, value, min(beats, _MOST_STACKED))


@action("leaves {whom} {value} for twice as long as it had left", applies=_can_have)
def infect(moment: Moment[Any], target: Actor, value: StatusId) -> None:
    if beats := statuses_of(moment, moment.target).get(value):
        stack(moment, target, value, beats=2 * beats)


@action("stops {whom} being {any}", applies=lambda _, target, value: target.statuses.keys() & set(value))
def cure(moment: Moment[Any], target: Actor, value: list[StatusId]) -> None:
    for name in value:
        target.statuses.pop(name, None)


@action("burns {whom}", nature=("hurts",))
def burn(moment: Moment[Any], target: Actor) -> None:
    """Deal the damage that the mode's tuning gives to one beat of fire."""
    dungeon = moment.dungeon
    # A dash, or the moment of grace after a hit, does not keep a hero from burning.
    is_safe = dungeon.in_shop(target) if isinstance(target, Hero) else not dungeon.can_be_hurt(target)
    if target.standing and not is_safe:
        cause = cause_of_harm(moment)
        dungeon.emit(Burned(who(target), dungeon.tuning.burn, cause, origin_of_status(target, moment.cause)))
        wound(dungeon, target, dungeon.tuning.burn, cause)


@action("hurts {whom} the more, the longer they are still {value}", nature=("hurts",))
def sicken(moment: Moment[Any], target: Actor, value: StatusId) -> None:
    """Deal a point of damage for every three beats that a status has left."""
    amount = divide_rounding_up(target.statuses.get(value, 0) * moment.dungeon.scale, _BEATS_A_POINT)
    lose_health(moment.dungeon, target, amount, cause_of_harm(moment), origin_of_status(target, moment.cause))

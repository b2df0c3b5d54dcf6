"""These actions change what is about to happen: a blow, a hazard, a shot, a dash or a roll."""

from game.rules.core.combat import DIE_SIDES
from game.rules.core.moment import Moment
from game.rules.core.rounding import percent_of
from game.rules.core.state import Placed
from game.rules.core.triggers import Blow, Dashing, Hazard, Roll, Shot
from game.rules.core.words import LARGEST_FIGURE, action
from game.rules.vocabulary.targets import others_near_owner
from game.rules.vocabulary.values import (
    LONGEST_STREAK,
    NEARBY,
    Change,
    Health,
    Number,
    PercentOfHit,
    Pips,
    Share,
)

# Stacked items must never make anyone untouchable.
_MOST_DODGED = 75
_MOST_QUICKENED = 50
_FAN_SPREAD, _MOST_PROJECTILES, _WEAKEST_PROJECTILE = 14, 36, 10
# Ranks never let a hero avoid more than this percentage of harm.
_MOST_AVOIDED = 75


@action("deals {value} more damage", at=("aim",), ranks_up_to=LARGEST_FIGURE)
def more_damage(moment: Moment[Blow], target: Placed, value: Health) -> None:
    moment.detail.attack += value * moment.dungeon.scale


@action(
    "deals {value}% more damage",
    whole="deals {value} more damage",
    table="deals {part} more damage for every {parts} of attack",
    at=("aim",),
    ranks_up_to=LARGEST_FIGURE,
)
def more_percent(moment: Moment[Blow], target: Placed, value: PercentOfHit) -> None:
    moment.detail.attack += percent_of(moment.detail.attack, value)


@action(
    "deals {value}% more damage for each hit in a row on one foe, up to four",
    whole="deals up to {most} more damage over four hits in a row on one foe",
    at=("aim",),
    ranks_up_to=LARGEST_FIGURE,
)
def more_for_streak(moment: Moment[Blow], target: Placed, value: PercentOfHit) -> None:
    last, streak = moment.detail.attacker.streak
    if last == moment.target.id:
        more_percent(moment, target, value * min(streak, LONGEST_STREAK))


@action(
    "deals {value}% more damage for each other foe nearby",
    whole="deals {value} more damage for each other foe nearby",
    at=("aim",),
    ranks_up_to=LARGEST_FIGURE,
)
def more_for_foes(moment: Moment[Blow], target: Placed, value: PercentOfHit) -> None:
    more_percent(moment, target, value * len(others_near_owner(moment, NEARBY)))


@action(
    "deals 1% more damage for each coin in the purse, up to {value}%",
    whole="deals up to {value} more damage as the purse fills",
    at=("aim",),
    ranks_up_to=LARGEST_FIGURE,
)
def more_for_coins(moment: Moment[Blow], target: Placed, value: PercentOfHit) -> None:
    blow = moment.detail
    blow.attack += (blow.attack * min(moment.dungeon.party.coins, value) + 50) // 100


@action("makes it a double hit", at=("aim",))
def double(moment: Moment[Blow], target: Placed) -> None:
    moment.detail.critical = True


@action(
    "takes {value}% less damage",
    table="takes {of_4} less from a hit of 4, and {of_10} less from a hit of 10",
    at=("brace",),
    ranks_up_to=_MOST_AVOIDED,
)
def soften(moment: Moment[Blow], target: Placed, value: Share) -> None:
    blow = moment.detail
    # A hit that would hurt still does, so that every fight comes to an end.
    blow.damage = max(blow.damage - percent_of(blow.damage, value), min(blow.damage, 1))


@action("takes {value} more damage", at=("brace",))
def extra_damage_taken(moment: Moment[Blow], target: Placed, value: Health) -> None:
    moment.detail.damage += value * moment.dungeon.scale


@action("dodges {value}% of hits", at=("defend",), ranks_up_to=_MOST_AVOIDED)
def dodge(moment: Moment[Blow], target: Placed, value: Share) -> None:
    moment.detail.dodged |= moment.dungeon.rng.chance(min(value, _MOST_DODGED))


@action(
    "changes the damage of traps, barrels, walls and the ground by {value}%",
    table="turns every 4 damage of traps, barrels, walls and the ground into {from_4}",
    at=("hazard",),
)
def hazard_percent(moment: Moment[Hazard], target: Placed, value: Change) -> None:
    moment.detail.damage += percent_of(moment.detail.damage, value)


@action("fires two more, and each deals {value}% of a hit")
def fan(moment: Moment[Shot], target: Placed, value: Share) -> None:
    thrown = moment.detail.projectiles
    moment.detail.add(
        count=min(2, _MOST_PROJECTILES - thrown.count),
        spread=0 if thrown.spread else _FAN_SPREAD,
        strength=max(percent_of(thrown.strength, min(value, 100)), _WEAKEST_PROJECTILE) - thrown.strength,
    )


@action("recharges the dash {value}% sooner")
def quicker_dash(moment: Moment[Dashing], target: Placed, value: Share) -> None:
    moment.detail.recharge *= 1 - min(value, _MOST_QUICKENED) / 100


@action(("rolls one more die and keeps the better", "rolls {value} more dice and keeps the best"))
def reroll(moment: Moment[Roll], target: Placed, value: Number) -> None:
    roll = moment.detail
    roll.pips = max(roll.pips, *(moment.dungeon.rng.between(1, DIE_SIDES) for _ in range(value)))


@action("counts the die as at least {value}")
def least_pips(moment: Moment[Roll], target: Placed, value: Pips) -> None:
    moment.detail.pips = max(moment.detail.pips, value)

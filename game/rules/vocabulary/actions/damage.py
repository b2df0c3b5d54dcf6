"""These actions deal damage."""

from typing import Any, Literal

from game.content.references import StatusId
from game.level.model import neighbours
from game.rules.core import hazards
from game.rules.core.cells import look_around
from game.rules.core.combat import blow_of, harm, lose_health, strike, strike_indirectly
from game.rules.core.events import Leapt
from game.rules.core.moment import Moment
from game.rules.core.nearby import actors_near, actors_on, cells_within
from game.rules.core.origins import origin_now
from game.rules.core.rounding import percent_of
from game.rules.core.skills import charge_skill
from game.rules.core.state import FULL_CHARGE, Actor, Hero, Monster, Placed, middle
from game.rules.core.statuses import cause_of_harm, give_status, origin_of_status
from game.rules.core.triggers import Activation, Blow
from game.rules.core.words import LARGEST_FIGURE, action
from game.rules.vocabulary.targets import foes_around, foes_on_line
from game.rules.vocabulary.values import BRIEFLY, NEARBY, Cells, Damage, Health, Number, PercentOfHit, Share

# A quarter of any hit gets through armour, so four times an enemy's health is sure to finish it.
_FINISHING = 4


def has_attacker(moment: Moment[Any], *_arguments: object, **_options: object) -> bool:
    """Say whether the rule has an actor to deal its blows. A trap that went off by itself has none."""
    return isinstance(moment.owner, Actor)


def _attacker(moment: Moment[Any]) -> Actor:
    assert isinstance(moment.owner, Actor)
    return moment.owner


@action("deals {value} to {to_whom}", nature=("hurts",), ranks_up_to=LARGEST_FIGURE)
def damage(moment: Moment[Any], target: Actor, value: Damage) -> None:
    """Deal damage as the rule's source does: as a hazard, as a loss of health, or as the owner's hit."""
    dungeon, amount = moment.dungeon, moment.scaled(value * moment.dungeon.scale)
    if moment.cause.startswith("status/"):
        lose_health(dungeon, target, amount, cause_of_harm(moment), origin_of_status(target, moment.cause))
    elif moment.cause:
        harm(dungeon, target, value, moment.cause)
    elif target is moment.owner:
        lose_health(dungeon, target, amount, target.kind, origin_now(dungeon))
    else:
        strike_indirectly(dungeon, _attacker(moment), target, amount)


@action(
    "deals {value}% of a hit to {to_whom}",
    whole="deals {value} damage to {to_whom}",
    nature=("hurts",),
    applies=has_attacker,
    ranks_up_to=LARGEST_FIGURE,
)
def partial_hit(moment: Moment[Any], target: Actor, value: PercentOfHit) -> None:
    dungeon, owner = moment.dungeon, _attacker(moment)
    strike_indirectly(dungeon, owner, target, percent_of(dungeon.stats(owner).attack, moment.scaled(value)))


@action("lands a double hit on {whom}", nature=("hurts",), applies=has_attacker)
def double_hit(moment: Moment[Any], target: Actor) -> None:
    """Land the owner's own blow, doubled. It cannot be dodged, and it sets off the owner's other rules."""
    blow = blow_of(moment.dungeon, _attacker(moment), target)
    blow.critical = blow.sure = True
    strike(moment.dungeon, blow)


@action()
def arc(moment: Moment[Any], target: Actor, value: Literal["self", "target", "sky"]) -> None:
    """Show a streak that leaps to the target. It does nothing else."""
    starts = {"self": moment.owner.point, "target": moment.target.point, "sky": (target.x, target.y - NEARBY)}
    if target.standing:
        moment.dungeon.emit(Leapt(starts[value], target.point))


@action("also hits the foes up to {value} behind the first", at=("hit",), nature=("hurts",))
def pierce(moment: Moment[Blow], target: Placed, value: Cells) -> None:
    dungeon, blow = moment.dungeon, moment.detail
    distance = blow.attacker.distance_to(blow.target.point)
    for foe in foes_on_line(dungeon, blow.attacker, blow.target.point, distance + value):
        if blow.attacker.distance_to(foe.point) > distance:
            dungeon.emit(Leapt(blow.target.point, foe.point))
            strike_indirectly(dungeon, blow.attacker, foe, moment.scaled(blow.attack))


@action(("bounces on to another foe nearby", "bounces on to as many as {value} other foes"), at=("hit",))
def ricochet(moment: Moment[Blow], target: Placed, value: Number) -> None:
    dungeon, blow = moment.dungeon, moment.detail
    struck = [blow.target]
    for _ in range(value):
        start = struck[-1].point
        nearby = actors_near(dungeon, dungeon.foes_of(blow.attacker), start, NEARBY)
        foe = next((foe for foe in nearby if foe not in struck), None)
        if foe is None:
            return
        struck.append(foe)
        dungeon.emit(Leapt(start, foe.point))
        strike_indirectly(dungeon, blow.attacker, foe, moment.scaled(blow.attack))


@action("passes what a kill had to spare to the next foe, with {value} more damage", at=("hit",))
def overkill(moment: Moment[Blow], target: Placed, value: Health) -> None:
    dungeon, blow = moment.dungeon, moment.detail
    spare, start = blow.damage - blow.health_before, blow.target.point
    while spare >= 0 and (foes := foes_around(moment, start, NEARBY + 1)):
        foe, amount = foes[0], spare + value * dungeon.scale
        dungeon.emit(Leapt(start, foe.point))
        spare, start = amount - foe.health, foe.point
        strike_indirectly(dungeon, blow.attacker, foe, amount)
        if foe.standing:
            return


@action(
    "finishes off {whom} at {value}% health or less, unless it is a boss",
    table="finishes off {whom} at {part} health in {parts} or less, unless it is a boss",
    applies=has_attacker,
)
def finish(moment: Moment[Any], target: Monster, value: Share) -> None:
    if not target.boss and target.health <= percent_of(target.stats.health, value):
        amount = _FINISHING * (target.health + target.temporary_health)
        strike_indirectly(moment.dungeon, _attacker(moment), target, amount)


@action("lands a double hit on everything around", nature=("hurts",), applies=has_attacker)
def whirl(moment: Moment[Any], target: Placed) -> None:
    dungeon, owner = moment.dungeon, _attacker(moment)
    radius = dungeon.stats(owner).range + dungeon.reach - 0.5
    for foe in foes_around(moment, owner.point, radius):
        double_hit(moment, foe)
    hazards.scorch(dungeon, cells_within(dungeon, owner.point, radius), element="")


@action("leaps behind a foe up to {value} away for a double hit", at=("use",), nature=("hurts",))
def backstab(moment: Moment[Any], target: Hero, value: Cells, *, leaving: StatusId | None = None) -> None:
    """Strike the foe who is nearest to the place from behind. A kill gives half the skill's charge back."""
    dungeon, hero = moment.dungeon, target
    if not (foes := foes_around(moment, hero.point, value)):
        return
    foe = min(foes, key=lambda each: each.distance_to(moment.place.point))
    landings = [
        cell
        for cell in neighbours(foe.cell)
        if dungeon.is_free(cell)
        and not hazards.is_hazard(dungeon, cell)
        and dungeon.could_walk_between(hero.cell, cell)
    ]
    if landings:
        behind = max(landings, key=lambda cell: hero.distance_to(middle(cell)))
        hazards.jump(dungeon, hero, behind)
        look_around(dungeon)
        hazards.step_on(dungeon, hero)
    if leaving:
        give_status(dungeon, foe, leaving, BRIEFLY)
    double_hit(moment, foe)
    if not foe.standing:
        charge_skill(hero, FULL_CHARGE // 2)


@action("deals {value} to the first in its lane", nature=("hurts", "shoots_lane"))
def dart(moment: Moment[Activation], target: Placed, value: Damage) -> None:
    dungeon, start = moment.dungeon, moment.place.point
    lane = hazards.lane_of(dungeon, moment.detail.feature)
    struck = sorted(actors_on(dungeon, lane), key=lambda actor: actor.distance_to(start))[:1]
    dungeon.emit(Leapt(start, struck[0].point if struck else middle(lane[-1]) if lane else start))
    for actor in struck:
        damage(moment, actor, value)

"""These words go in a rule's `if`, and change nothing. One with no value may be written `= false` too."""

from collections.abc import Mapping
from typing import Any

from game.content.references import GroundId, StatusId
from game.rules.core.cells import is_lit
from game.rules.core.combat import missing_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.landmarks import points_of
from game.rules.core.moment import Moment
from game.rules.core.nearby import actors_near
from game.rules.core.rulebook import SEARCH_RADIUS
from game.rules.core.state import Actor, Hero, Monster, Placed
from game.rules.core.triggers import Blow, Roll
from game.rules.core.words import condition
from game.rules.vocabulary.targets import allies_near, foes_near
from game.rules.vocabulary.values import AROUND, NEARBY, Coins, HealthShare, LandmarkName, Pips, Radius, Sort


def statuses_of(moment: Moment[Any], whose: Placed) -> Mapping[str, int]:
    """Return an actor's statuses, or those that it died with if its death is the occasion."""
    if whose is moment.target and moment.last_statuses is not None:
        return moment.last_statuses
    return whose.statuses if isinstance(whose, Actor) else {}


def _is_at_most(dungeon: AnyDungeon, whose: Placed, percent: float) -> bool:
    return isinstance(whose, Actor) and 100 * whose.health <= percent * dungeon.stats(whose).health


# The owner.


@condition("while {all}")
def has(moment: Moment[Any], value: list[StatusId]) -> bool:
    return statuses_of(moment, moment.owner).keys() >= set(value)


@condition("while not {any}")
def lacks(moment: Moment[Any], value: list[StatusId]) -> bool:
    return statuses_of(moment, moment.owner).keys().isdisjoint(value)


@condition(
    "at {value}% health or less",
    whole="at {of_health} health or less",
    half="at half health or less",
    table="at {part} health in {parts} or less",
)
def health_at_most(moment: Moment[Any], value: HealthShare) -> bool:
    return _is_at_most(moment.dungeon, moment.owner, value)


@condition("at full health", false="while hurt")
def unhurt(moment: Moment[Any]) -> bool:
    return isinstance(moment.owner, Actor) and not missing_health(moment.dungeon, moment.owner)


@condition("with temporary health", false="with no temporary health")
def has_temporary_health(moment: Moment[Any]) -> bool:
    return isinstance(moment.owner, Actor) and moment.owner.temporary_health > 0


@condition("while standing on {any}")
def standing_on(moment: Moment[Any], value: list[GroundId]) -> bool:
    return moment.dungeon.ground_id(moment.owner.cell) in value


@condition("in the light", false="in the dark")
def lit(moment: Moment[Any]) -> bool:
    """Say whether a feature lights the owner's cell, or the owner is on fire."""
    dungeon, owner = moment.dungeon, moment.owner
    return is_lit(dungeon, owner.cell) or (isinstance(owner, Actor) and dungeon.has_trait(owner, "ignites"))


@condition("in tall grass", false="in the open")
def hidden(moment: Moment[Any]) -> bool:
    ground = moment.dungeon.ground_at(moment.owner.cell)
    return ground is not None and ground.hides


@condition("with a foe {value}")
def foe_within(moment: Moment[Any], value: Radius) -> bool:
    return bool(foes_near(moment, value))


@condition("with no foe {value}")
def no_foe_within(moment: Moment[Any], value: Radius) -> bool:
    return not foes_near(moment, value)


@condition("with an ally {value}")
def ally_within(moment: Moment[Any], value: Radius) -> bool:
    return bool(allies_near(moment, value))


@condition("if any foe nearby is {all}")
def any_foe_has(moment: Moment[Any], value: list[StatusId]) -> bool:
    foes = [*foes_near(moment, SEARCH_RADIUS), *([] if moment.target is moment.owner else [moment.target])]
    return any(statuses_of(moment, foe).keys() >= set(value) for foe in foes)


@condition("if the purse holds {value} or more")
def coins_at_least(moment: Moment[Any], value: Coins) -> bool:
    return moment.dungeon.party.coins >= value


# Things on the floor.


@condition("with a hero {within} of “{value}”")
def hero_near(moment: Moment[Any], value: LandmarkName, *, within: Radius = NEARBY) -> bool:
    """Hold if a hero is near a feature, a person or a monster with some id, or near a landmark."""
    dungeon = moment.dungeon
    return any(
        actors_near(dungeon, dungeon.party.standing, point, within) for point in points_of(dungeon, value)
    )


@condition("with a monster {within} of “{value}”")
def monster_near(moment: Moment[Any], value: LandmarkName, *, within: Radius = NEARBY) -> bool:
    dungeon = moment.dungeon
    return any(
        actors_near(dungeon, dungeon.floor.monsters, point, within) for point in points_of(dungeon, value)
    )


# The target.


@condition("if the foe is {all}")
def target_has(moment: Moment[Any], value: list[StatusId]) -> bool:
    return statuses_of(moment, moment.target).keys() >= set(value)


@condition("if the foe is not {any}")
def target_lacks(moment: Moment[Any], value: list[StatusId]) -> bool:
    return statuses_of(moment, moment.target).keys().isdisjoint(value)


@condition(
    "if the foe is at {value}% health or less",
    half="if the foe is at half health or less",
    table="if the foe is at {part} health in {parts} or less",
)
def target_health_at_most(moment: Moment[Any], value: HealthShare) -> bool:
    return _is_at_most(moment.dungeon, moment.target, value)


@condition("if the foe is unhurt", false="if the foe is hurt")
def target_unhurt(moment: Moment[Any]) -> bool:
    return isinstance(moment.target, Actor) and not missing_health(moment.dungeon, moment.target)


@condition("if the foe is {any}")
def target_is(moment: Moment[Any], value: list[Sort]) -> bool:
    target = moment.target
    sorts = {"self": target is moment.owner, "hero": isinstance(target, Hero)}
    if isinstance(target, Monster):
        sorts |= {
            "monster": True,
            "enemy": not target.boss,
            "boss": target.boss,
            "champion": target.champion != "",
        }
    return any(map(sorts.get, value))


@condition("if the foe stands on {any}")
def target_on(moment: Moment[Any], value: list[GroundId]) -> bool:
    return moment.dungeon.ground_id(moment.target.cell) in value


@condition("if the foe is unaware, stunned, held or winding up", false="if the foe is on its guard")
def target_off_guard(moment: Moment[Any]) -> bool:
    dungeon, target = moment.dungeon, moment.target
    if isinstance(target, Monster) and (not target.alert or target.threat is not None):
        return True
    return isinstance(target, Actor) and (
        dungeon.has_trait(target, "stops_acting") or dungeon.has_trait(target, "stops_moving")
    )


@condition("from close by", false="from afar")
def close(moment: Moment[Any]) -> bool:
    """Hold if the target is on one of the eight cells around the owner."""
    return moment.owner.distance_to(moment.target.point) <= AROUND


@condition("at long range", false="at short range")
def far(moment: Moment[Any]) -> bool:
    """Hold from two cells away on the table, and from three in Action."""
    return moment.owner.distance_to(moment.target.point) >= 2 * moment.dungeon.reach


# The blow and the die.


@condition("if the foe was unhurt", false="if the foe was hurt already", at=("hit", "kill"))
def first_hit(moment: Moment[Blow]) -> bool:
    return moment.detail.health_before >= moment.dungeon.stats(moment.detail.target).health


@condition("if it is a double hit", false="if it is not a double hit")
def is_double(moment: Moment[Blow]) -> bool:
    return moment.detail.critical


@condition("on a direct hit", false="on an indirect hit")
def direct(moment: Moment[Blow]) -> bool:
    return moment.detail.direct


@condition("against any foe but the last one hit", false="against the foe that was hit last", at=("aim",))
def new_target(moment: Moment[Blow]) -> bool:
    return moment.detail.attacker.streak[0] != moment.detail.target.id


@condition("if the die shows {value}")
def pips(moment: Moment[Roll], value: Pips) -> bool:
    return moment.detail.pips == value

"""These words go in a rule's `who`. Each returns the actors or the places that the actions are done to."""

from collections.abc import Sequence
from typing import Any

from game.content.references import GroundId
from game.rules.core.combat import missing_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.moment import Moment
from game.rules.core.nearby import actors_near, actors_on
from game.rules.core.state import Actor, Hero, Placed, Point
from game.rules.core.words import target_word
from game.rules.vocabulary.values import Cells, Number, Radius

_LINE_HALF_WIDTH = 0.6


def foes_around(moment: Moment[Any], centre: Point, radius: float) -> list[Actor]:
    """Return the owner's foes near a point, nearest first. Nobody attacks from inside the shop.

    A feature that a shot or a flame has set off has no actor as its owner, and its foes are the monsters.
    """
    dungeon, owner = moment.dungeon, moment.owner
    if isinstance(owner, Hero) and dungeon.in_shop(owner):
        return []
    foes = dungeon.foes_of(owner) if isinstance(owner, Actor) else dungeon.floor.monsters
    return actors_near(dungeon, foes, centre, radius)


def foes_on_line(dungeon: AnyDungeon, owner: Actor, through: Point, length: float) -> list[Actor]:
    """Return the foes on a straight line from an actor through a point, nearest first."""
    distance = owner.distance_to(through)
    if not distance:
        return []
    dx, dy = (through[0] - owner.x) / distance, (through[1] - owner.y) / distance
    return [
        foe
        for foe in actors_near(dungeon, dungeon.foes_of(owner), owner.point, length)
        if (foe.x - owner.x) * dx + (foe.y - owner.y) * dy > 0
        and abs((foe.x - owner.x) * dy - (foe.y - owner.y) * dx) <= _LINE_HALF_WIDTH
    ]


def _standing_on(moment: Moment[Any], foes: list[Actor], ground: list[str] | None) -> list[Actor]:
    """Return the foes who stand on one of some kinds of ground, or all of them if none is named."""
    return [foe for foe in foes if ground is None or moment.dungeon.ground_id(foe.cell) in ground]


# The phrase of `self` depends on whose rule it is, so `sentences` supplies it.
@target_word()
def self(moment: Moment[Any]) -> Sequence[Placed]:
    return (moment.owner,)


@target_word("the foe")
def target(moment: Moment[Any]) -> Sequence[Placed]:
    return (moment.target,)


@target_word("the attacker", at=("defend", "dodge", "hurt"))
def attacker(moment: Moment[Any]) -> Sequence[Placed]:
    return (moment.target,)


@target_word("that spot")
def place(moment: Moment[Any]) -> Sequence[Placed]:
    """Return where it happens: a feature's cell, the aim of a skill, or else where the owner stands."""
    return (moment.place,)


@target_word("whoever stands there")
def occupant(moment: Moment[Any]) -> Sequence[Placed]:
    return actors_on(moment.dungeon, {moment.place.cell})


@target_word("everyone {value}")
def everyone_near(moment: Moment[Any], value: Radius) -> Sequence[Placed]:
    return actors_on(moment.dungeon, moment.cells_around(moment.place, value))


@target_word("every foe {value}", most=("the nearest foe {value}", "the {most} nearest foes {value}"))
def foes_near(moment: Moment[Any], value: Radius, *, most: Number | None = None) -> Sequence[Placed]:
    return foes_around(moment, moment.owner.point, value)[:most]


@target_word(
    "every foe {near_it}",
    on="every foe {near_it} who stands on {any}",
    most=("the nearest foe {near_it}", "the {most} nearest foes {near_it}"),
)
def foes_near_target(
    moment: Moment[Any], value: Radius, *, most: Number | None = None, on: list[GroundId] | None = None
) -> Sequence[Placed]:
    return _standing_on(moment, foes_around(moment, moment.target.point, value), on)[:most]


@target_word("every other foe {near_it}")
def others_near_target(moment: Moment[Any], value: Radius) -> Sequence[Placed]:
    return [foe for foe in foes_around(moment, moment.target.point, value) if foe is not moment.target]


@target_word("every other foe {value}")
def others_near_owner(moment: Moment[Any], value: Radius) -> Sequence[Placed]:
    return [foe for foe in foes_around(moment, moment.owner.point, value) if foe is not moment.target]


@target_word(
    "every foe {value}",
    on="every foe {value} who stands on {any}",
    most=("the nearest foe {value}", "the {most} nearest foes {value}"),
)
def foes_near_place(
    moment: Moment[Any], value: Radius, *, most: Number | None = None, on: list[GroundId] | None = None
) -> Sequence[Placed]:
    return _standing_on(moment, foes_around(moment, moment.place.point, value), on)[:most]


@target_word(("one more foe in reach", "{value} more foes in reach"))
def others_in_range(moment: Moment[Any], value: Number) -> Sequence[Placed]:
    owner = moment.owner
    reach = moment.dungeon.stats(owner).range + 1 if isinstance(owner, Actor) else 0
    return others_near_owner(moment, reach)[:value]


@target_word("every foe in a line of {value}")
def foes_in_line(moment: Moment[Any], value: Cells) -> Sequence[Placed]:
    """Return the foes on the line from the owner through the target, or else through the place."""
    owner, through = moment.owner, moment.place if moment.target is moment.owner else moment.target
    return foes_on_line(moment.dungeon, owner, through.point, value) if isinstance(owner, Actor) else ()


@target_word("the whole party")
def party(moment: Moment[Any], *, fallen: bool = False) -> Sequence[Placed]:
    return moment.dungeon.party.heroes if fallen else moment.dungeon.party.standing


@target_word("every friend {value}")
def friends_near(moment: Moment[Any], value: Radius) -> list[Actor]:
    """Return those on the owner's side who are near, the owner too."""
    dungeon, owner = moment.dungeon, moment.owner
    side = dungeon.party.standing if isinstance(owner, Hero) else dungeon.floor.monsters
    return actors_near(dungeon, side, owner.point, value) if isinstance(owner, Actor) else []


@target_word("every ally {value}")
def allies_near(moment: Moment[Any], value: Radius) -> list[Actor]:
    return [friend for friend in friends_near(moment, value) if friend is not moment.owner]


@target_word("whoever is worst hurt {value}")
def worst_hurt(moment: Moment[Any], value: Radius) -> Sequence[Placed]:
    friends = friends_near(moment, value)
    return [max(friends, key=lambda friend: missing_health(moment.dungeon, friend))] if friends else ()

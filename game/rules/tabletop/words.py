"""Only Tabletop's actions have this trigger and these words, since they need its turns."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.content.references import StatusId
from game.rules.core import combat
from game.rules.core.attacks import next_blow
from game.rules.core.combat import DIE_SIDES
from game.rules.core.events import who
from game.rules.core.moment import Moment
from game.rules.core.state import Actor, Hero, Placed
from game.rules.core.statuses import give_status
from game.rules.core.triggers import Trigger
from game.rules.core.words import action, condition
from game.rules.tabletop import turns
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import Nudged
from game.rules.tabletop.moves import begin_dash
from game.rules.tabletop.state import Piece
from game.rules.vocabulary.values import BRIEFLY, Beats, Percent, Pips


@dataclass(frozen=True, slots=True)
class Performance:
    """A performance is an action or a reaction that a hero uses."""

    dungeon: TabletopDungeon
    hero: Hero


PERFORM = Trigger("use", Performance, ("action",))
"""This runs for each piece that the action reaches, which is the target. The place is the cell aimed at."""


@condition("with an enemy about", false="with no enemy about")
def contested(moment: Moment[Performance]) -> bool:
    return moment.detail.dungeon.is_contested()


@action(
    "strikes {whom} for {value}% of a hit",
    with_armour="strikes {whom} for {value}% of a hit, with the hero's armour added",
    nature=("hurts",),
)
def blow(moment: Moment[Performance], target: Piece, value: Percent, *, with_armour: bool = False) -> None:
    """Land the hero's own blow, which a six on their die doubles."""
    dungeon, hero = moment.detail.dungeon, moment.detail.hero
    hit = next_blow(dungeon, hero, target)
    hit.attack += dungeon.stats(hero).armour if with_armour else 0
    hit.strength = value
    hit.critical = hero is dungeon.current and dungeon.floor.turn.pips == DIE_SIDES
    combat.strike(dungeon, hit)


@action("draws {whom} to the hero for {beats}", applies=lambda _moment, piece, _value, **_: piece.alert)
def taunt(moment: Moment[Performance], target: Piece, value: StatusId, *, beats: Beats = BRIEFLY) -> None:
    target.quarry = moment.detail.hero.id
    give_status(moment.dungeon, target, value, beats)


def _can_swap(moment: Moment[Performance], target: Actor) -> bool:
    is_movable = target.standing and not (isinstance(target, Piece) and target.boss)
    is_joined = moment.dungeon.could_walk_between(moment.owner.cell, target.cell)
    return is_movable and is_joined and target is not moment.owner


@action("has {whom} change places with the hero", applies=_can_swap)
def swap(moment: Moment[Performance], target: Actor) -> None:
    hero = moment.detail.hero
    turns.jump(moment.detail.dungeon, [(hero, target.cell), (target, hero.cell)])


def _can_leap(moment: Moment[Performance], target: Hero) -> bool:
    dungeon, cell = moment.dungeon, moment.place.cell
    can_land = dungeon.is_free(cell) and dungeon.could_walk_between(target.cell, cell)
    return can_land and not dungeon.has_trait(target, "stops_moving")


@action("leaps to that cell, which counts as a dash", applies=_can_leap)
def leap(moment: Moment[Performance], target: Hero) -> None:
    begin_dash(moment.detail.dungeon, target, moment.place.cell)
    turns.jump(moment.detail.dungeon, [(target, moment.place.cell)])


def _can_nudge(moment: Moment[Performance], _target: Placed, _value: int) -> bool:
    return 0 < moment.detail.dungeon.floor.turn.pips < DIE_SIDES


@action("turns the fighter's die up by {value}", applies=_can_nudge)
def nudge(moment: Moment[Performance], target: Placed, value: Pips) -> None:
    dungeon = moment.detail.dungeon
    dungeon.floor.turn = replace(dungeon.floor.turn, pips=min(dungeon.floor.turn.pips + value, DIE_SIDES))
    dungeon.emit(Nudged(who(dungeon.current), dungeon.floor.turn.pips))


def _can_intercept(moment: Moment[Performance], target: Hero) -> bool:
    dungeon = moment.detail.dungeon
    return dungeon.floor.turn.guard is None and target is not dungeon.current


@action("takes the blows that are meant for the fighter in this exchange", applies=_can_intercept)
def intercept(moment: Moment[Performance], target: Hero) -> None:
    floor = moment.detail.dungeon.floor
    floor.turn = replace(floor.turn, guard=target.id)

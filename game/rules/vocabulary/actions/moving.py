"""These actions move an actor."""

from typing import Any

from game.rules.core import hazards
from game.rules.core.attacks import facing_toward
from game.rules.core.moment import Moment
from game.rules.core.state import Actor, Placed
from game.rules.core.triggers import Activation
from game.rules.core.words import action
from game.rules.vocabulary.values import Cells


def _source_of(moment: Moment[Any]) -> Placed:
    """Return what pushes and pulls: the feature whose rule it is, or else the owner."""
    return moment.place if isinstance(moment.detail, Activation) else moment.owner


def _can_be_pushed(moment: Moment[Any], target: Actor, _value: int) -> bool:
    return target.standing and target is not _source_of(moment)


@action("throws {whom} back {value}", applies=_can_be_pushed)
def push(moment: Moment[Any], target: Actor, value: Cells) -> None:
    hazards.shove(moment.dungeon, target, facing_toward(_source_of(moment).point, target.point), value)


def _can_recoil(moment: Moment[Any], target: Actor, _value: int) -> bool:
    return target.standing and isinstance(moment.target, Actor) and moment.target is not target


@action("is thrown back {value}", applies=_can_recoil)
def recoil(moment: Moment[Any], target: Actor, value: Cells) -> None:
    """Throw an actor away from the trigger's target, such as whoever has just hit it."""
    if moment.target:
        hazards.shove(moment.dungeon, target, facing_toward(moment.target.point, target.point), value)


def _steps_to_pull(moment: Moment[Any], target: Actor, value: int) -> int:
    across, down = (abs(a - b) for a, b in zip(_source_of(moment).cell, target.cell, strict=True))
    # Someone who is pulled along the puller's own row or column stops on the cell before it.
    room = max(across, down) if across and down else max(across, down) - 1
    return max(min(value, room), 0) if target.standing else 0


@action("drags {whom} up to {value} closer", applies=_steps_to_pull)
def pull(moment: Moment[Any], target: Actor, value: Cells) -> None:
    way = facing_toward(target.point, _source_of(moment).point)
    hazards.shove(moment.dungeon, target, way, _steps_to_pull(moment, target, value))


@action("throws {whom} {value} back the way they came")
def fling(moment: Moment[Activation], target: Actor, value: Cells) -> None:
    dx, dy = moment.detail.way
    if target.standing and (dx or dy):
        hazards.shove(moment.dungeon, target, (-dx, -dy), value)


@action("moves {whom} to a cell up to {value} away", applies=lambda _moment, target, _value: target.standing)
def displace(moment: Moment[Any], target: Actor, value: Cells) -> None:
    dungeon = moment.dungeon
    # Only where it could have walked, so that nobody lands behind a lock.
    route = dungeon.route_to(moment.place.cell)
    cells = [
        cell
        for cell in moment.cells_around(moment.place, value)
        if value // 2 <= route.steps_from(cell) <= value
        and dungeon.is_free(cell)
        and not hazards.is_hazard(dungeon, cell)
    ]
    if cells:
        hazards.jump(dungeon, target, dungeon.rng.choice(cells))
        hazards.step_on(dungeon, target)

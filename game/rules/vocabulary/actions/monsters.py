"""These actions are what monsters do besides walking and striking. Some wake and call them."""

from itertools import takewhile
from typing import Any

from game.content.references import EnemyId, StatusId
from game.level.grid import WALKING
from game.level.model import DIRECTIONS, Cell
from game.rules.core.attacks import announce, announced_attack, pattern_cells, release
from game.rules.core.combat import alert, blow_of, heal, missing_health, strike, strike_indirectly, wound
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Charged, Exploded, Leapt, who
from game.rules.core.hazards import scorch, step_on
from game.rules.core.moment import Moment
from game.rules.core.monsters import call_enemies, grown_attack, spawn_minion
from game.rules.core.nearby import actors_near, cells_within
from game.rules.core.phases import escort_of
from game.rules.core.rulebook import rulebook
from game.rules.core.state import Monster, Placed, Threat, middle
from game.rules.core.statuses import give_status
from game.rules.core.triggers import Activation
from game.rules.core.words import action
from game.rules.vocabulary.targets import allies_near
from game.rules.vocabulary.values import (
    AROUND,
    BRIEFLY,
    NEARBY,
    Beats,
    Cells,
    Health,
    MonsterDamage,
    Number,
    Radius,
)

_SUPPORT_RADIUS = 5
# Every minion drops coins, so a boss that could call them without end could be farmed.
_BROOD_LIMIT = 6
_BLAST = ("xxx", "xBx", "xxx")


def _rest(dungeon: AnyDungeon, monster: Monster) -> None:
    monster.rest = dungeon.tuning.rest


@action("wakes every enemy {value}")
def wake(moment: Moment[Any], target: Placed, value: Radius) -> None:
    for monster in moment.dungeon.floor.monsters:
        if not monster.boss and monster.distance_to(target.point) <= value:
            alert(moment.dungeon, monster)


@action(("calls an enemy", "calls {value} enemies"), nature=("calls_enemies",))
def call(moment: Moment[Any], target: Placed, value: Number, *, enemy: EnemyId = "") -> None:
    """Call enemies: of the kind that is named, or a feature's `minion`, or else any that suit the depth."""
    dungeon, detail = moment.dungeon, moment.detail
    if isinstance(detail, Activation):
        enemy = enemy or dungeon.kind_of(detail.feature).minion
    call_enemies(dungeon, target.cell, value, enemy)


@action("heals a wounded friend by {value}", at=("ready",))
def mend(moment: Moment[Any], target: Monster, value: Health) -> None:
    dungeon = moment.dungeon
    if wounded := [
        friend for friend in allies_near(moment, _SUPPORT_RADIUS) if missing_health(dungeon, friend)
    ]:
        dungeon.emit(Leapt(target.point, wounded[0].point))
        heal(dungeon, wounded[0], value * dungeon.scale)
        _rest(dungeon, target)


@action("leaves its friends {value} for {beats}", at=("ready",), nature=("protects",))
def protect(moment: Moment[Any], target: Monster, value: StatusId, *, beats: Beats = BRIEFLY) -> None:
    dungeon = moment.dungeon
    for friend in allies_near(moment, NEARBY):
        # Two who protected each other would leave no right one to kill first.
        if "protects" not in rulebook(dungeon.rules_of(friend), dungeon.mode).nature:
            give_status(dungeon, friend, value, beats)
            _rest(dungeon, target)


@action("is {value} while the enemies that it has called stand", at=("beat",), nature=("shelters",))
def shelter(moment: Moment[Any], target: Monster, value: StatusId, *, beats: Beats = BRIEFLY) -> None:
    """Give a boss a status while its escort stands. In Action it cannot be hurt at all meanwhile."""
    for friend in escort_of(moment.dungeon, target):
        moment.dungeon.emit(Leapt(friend.point, target.point))
        give_status(moment.dungeon, target, value, beats)


@action(
    ("summons a helper", "summons a helper, up to {value} in all"), at=("ready",), nature=("calls_minions",)
)
def summon(moment: Moment[Any], target: Monster, value: Number) -> None:
    if target.summoned < value and spawn_minion(moment.dungeon, target):
        _rest(moment.dungeon, target)


@action(("calls a helper", "calls {value} helpers"), nature=("calls_minions",))
def brood(moment: Moment[Any], target: Monster, value: Number) -> None:
    for _ in range(min(value, _BROOD_LIMIT - target.summoned)):
        spawn_minion(moment.dungeon, target)


@action(("leaves a smaller one behind", "splits into {value}"), at=("death",), nature=("calls_minions",))
def split(moment: Moment[Any], target: Monster, value: Number) -> None:
    for _ in range(value):
        spawn_minion(moment.dungeon, target)


@action("bursts for {value} damage to friend and foe", at=("death",), nature=("hurts",))
def burst(moment: Moment[Any], target: Monster, value: MonsterDamage) -> None:
    dungeon = moment.dungeon
    dungeon.emit(Exploded(target.point))
    for actor in actors_near(
        dungeon, [*dungeon.party.standing, *dungeon.floor.monsters], target.point, AROUND
    ):
        strike_indirectly(dungeon, target, actor, grown_attack(dungeon, value))
    scorch(dungeon, cells_within(dungeon, target.point, AROUND), element="")


def _is_free_to_mark(moment: Moment[Any], target: Monster, _value: int) -> bool:
    """Say whether a monster may mark cells. It has one threat at a time, and a boss's is for its attacks."""
    return target.standing and not (target.boss or announced_attack(moment.dungeon, target))


@action(
    "lights its fuse beside a hero, and then explodes for {value} damage",
    at=("ready",),
    nature=("marks_cells",),
    applies=_is_free_to_mark,
)
def detonate(moment: Moment[Any], target: Monster, value: MonsterDamage) -> None:
    dungeon, monster = moment.dungeon, target
    if monster.threat:
        dungeon.emit(Exploded(monster.point))
        for hero in release(dungeon, monster, monster.threat):
            strike_indirectly(dungeon, monster, hero, grown_attack(dungeon, value))
        scorch(dungeon, cells_within(dungeon, monster.point, AROUND))
        wound(dungeon, monster, monster.health + monster.temporary_health, cause=monster.kind)
    elif actors_near(dungeon, dungeon.foes_of(monster), monster.point, AROUND):
        cells = [monster.cell, *pattern_cells(_BLAST, monster.cell, DIRECTIONS[0])]
        cells = [cell for cell in cells if dungeon.reaches_nearby(monster.point, middle(cell))]
        announce(dungeon, monster, Threat(tuple(cell for cell in cells if dungeon.grid.lets(WALKING, cell))))


@action(
    "marks a line of {value}, and then charges along it for a double hit",
    at=("ready",),
    nature=("marks_cells",),
    applies=_is_free_to_mark,
)
def rush(moment: Moment[Any], target: Monster, value: Cells) -> None:
    dungeon, monster = moment.dungeon, target
    if monster.threat:
        _run_down(dungeon, monster, monster.threat)
        return
    heroes = {hero.cell for hero in dungeon.foes_of(monster)}
    for direction in DIRECTIONS:
        lane = _lane(dungeon, monster.cell, direction, value)
        # It needs a run-up: a hero on the very next cell gets an ordinary blow.
        if heroes.intersection(lane[1:]) and lane[0] not in heroes:
            announce(dungeon, monster, Threat(lane))
            return


def _lane(dungeon: AnyDungeon, start: Cell, direction: Cell, length: int) -> tuple[Cell, ...]:
    cells = ((start[0] + direction[0] * n, start[1] + direction[1] * n) for n in range(1, length + 1))
    return tuple(takewhile(dungeon.monsters_can_walk, cells))


def _run_down(dungeon: AnyDungeon, monster: Monster, threat: Threat) -> None:
    """Run down the marked lane as far as it is free, and hit the first hero who is still in it."""
    caught = release(dungeon, monster, threat)
    if run := list(takewhile(dungeon.is_free, threat.cells)):
        dungeon.emit(Charged(who(monster), middle(run[-1])))
        dungeon.put(monster, run[-1])
        step_on(dungeon, monster)
    if monster.standing and (struck := actors_near(dungeon, caught, monster.point, AROUND)):
        blow = blow_of(dungeon, monster, struck[0])
        blow.critical = True
        strike(dungeon, blow)
    _rest(dungeon, monster)

"""What monsters do besides walking and striking."""

from itertools import takewhile

from game.i18n import N_
from game.level.grid import WALKING
from game.level.model import DIRECTIONS, Cell
from game.rules.core.attacks import announce, announced_attack, pattern_cells, release
from game.rules.core.combat import blow_of, give_status, graze, heal, missing_health, strike, wound
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import AROUND, NEARBY
from game.rules.core.events import Charged, Exploded, Leapt, who
from game.rules.core.hazards import scorch, step_on
from game.rules.core.monsters import grown_attack, spawn_minion
from game.rules.core.phases import escort_of
from game.rules.core.state import Actor, Monster, Threat, middle
from game.rules.core.triggers import on_beat, on_death, on_land, on_ready

_SUPPORT_RADIUS = 5
# Every minion drops coins, so a boss that could call them without end could be farmed.
_BROOD_LIMIT = 6
_BLAST = ("xxx", "xBx", "xxx")


def _rest(dungeon: AnyDungeon, monster: Monster) -> None:
    monster.rest = dungeon.tuning.rest


def _friends(dungeon: AnyDungeon, monster: Monster, radius: float) -> list[Actor]:
    return [
        other for other in dungeon.near(dungeon.floor.monsters, monster.point, radius) if other is not monster
    ]


@on_ready(N_("Heals a wounded friend by {amount}"))
def mend(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    wounded = [
        friend for friend in _friends(dungeon, monster, _SUPPORT_RADIUS) if missing_health(dungeon, friend)
    ]
    if wounded:
        dungeon.emit(Leapt(monster.point, wounded[0].point))
        heal(dungeon, wounded[0], power * dungeon.scale)
        _rest(dungeon, monster)


@on_ready(N_("Shields its friends"))
def shield(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    for friend in _friends(dungeon, monster, NEARBY):
        # Two who shielded each other would leave no right one to kill first.
        if "shield" not in dungeon.effects(friend):
            give_status(dungeon, friend, "shielded", power)
            _rest(dungeon, monster)


@on_beat(N_("Shielded while the enemies that it has called stand"))
def sheltered(dungeon: AnyDungeon, boss: Actor, power: int) -> None:
    for friend in escort_of(dungeon, boss):
        dungeon.emit(Leapt(friend.point, boss.point))
        give_status(dungeon, boss, "shielded", power + 1)


@on_ready(N_("Summons helpers: up to {power}"), needs_minion=True)
def summon(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    if monster.summoned < power and spawn_minion(dungeon, monster):
        _rest(dungeon, monster)


@on_land(N_("Calls a helper"), needs_minion=True)
def brood(dungeon: AnyDungeon, boss: Monster, power: int) -> None:
    for _ in range(min(power, _BROOD_LIMIT - boss.summoned)):
        spawn_minion(dungeon, boss)


@on_death(N_("Splits when it dies"), needs_minion=True)
def split(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    for _ in range(power):
        spawn_minion(dungeon, monster)


@on_death(N_("Bursts when it dies, hurting friend and foe"))
def burst(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    dungeon.emit(Exploded(monster.point))
    for actor in dungeon.near([*dungeon.party.standing, *dungeon.floor.monsters], monster.point, AROUND):
        graze(dungeon, monster, actor, grown_attack(dungeon, power))
    scorch(dungeon, dungeon.cells_within(monster.point, AROUND), element="")


@on_ready(N_("Lights its fuse beside a hero, then explodes"))
def detonate(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    if monster.boss or announced_attack(dungeon, monster):
        return  # its one threat at a time belongs to its own attacks
    if monster.threat:
        dungeon.emit(Exploded(monster.point))
        for hero in release(dungeon, monster, monster.threat):
            graze(dungeon, monster, hero, grown_attack(dungeon, power))
        scorch(dungeon, dungeon.cells_within(monster.point, AROUND))
        wound(dungeon, monster, monster.health + monster.temporary_health, cause=monster.kind)
    elif dungeon.near(dungeon.foes_of(monster), monster.point, AROUND):
        cells = [monster.cell, *pattern_cells(_BLAST, monster.cell, DIRECTIONS[0])]
        cells = [cell for cell in cells if dungeon.reaches_nearby(monster.point, middle(cell))]
        announce(dungeon, monster, Threat(tuple(cell for cell in cells if dungeon.grid.lets(WALKING, cell))))


@on_ready(N_("Marks a line, then charges along it for a double hit"))
def charge(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    if monster.boss or announced_attack(dungeon, monster):
        return  # as for `detonate`
    if monster.threat:
        _rush(dungeon, monster, monster.threat)
        return
    heroes = {hero.cell for hero in dungeon.foes_of(monster)}
    for direction in DIRECTIONS:
        lane = _lane(dungeon, monster.cell, direction, power)
        # It needs a run-up: a hero on the very next cell gets an ordinary blow.
        if heroes.intersection(lane[1:]) and lane[0] not in heroes:
            announce(dungeon, monster, Threat(lane))
            return


def _lane(dungeon: AnyDungeon, start: Cell, direction: Cell, length: int) -> tuple[Cell, ...]:

    cells = ((start[0] + direction[0] * n, start[1] + direction[1] * n) for n in range(1, length + 1))
    return tuple(takewhile(dungeon.monsters_can_walk, cells))


def _rush(dungeon: AnyDungeon, monster: Monster, threat: Threat) -> None:
    """Run down the marked lane as far as it is free, and hit the first hero who is still in it."""
    caught = release(dungeon, monster, threat)
    if run := list(takewhile(dungeon.is_free, threat.cells)):
        dungeon.emit(Charged(who(monster), middle(run[-1])))
        dungeon.put(monster, run[-1])
        step_on(dungeon, monster)
    for hero in dungeon.near(caught, monster.point, AROUND)[: monster.standing]:
        blow = blow_of(dungeon, monster, hero)
        blow.critical = True
        strike(dungeon, blow)
    _rest(dungeon, monster)

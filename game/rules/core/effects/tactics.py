"""Effects that reward a way of fighting: whom to hit, from where, and when."""

from game.i18n import N_
from game.rules.core.combat import give_temporary_health, graze
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import NEARBY, daze, foes_near, is_due, pass_on, throw_back
from game.rules.core.events import Leapt
from game.rules.core.rounding import percent_of
from game.rules.core.state import Monster
from game.rules.core.triggers import Blow, Shot, on_aim, on_hit, on_kill, on_shoot

_LONGEST_STREAK = 4
_FAN_SPREAD = 14


def _is_far(dungeon: AnyDungeon, blow: Blow) -> bool:
    """Two cells on the table, and three in Action."""
    return blow.attacker.distance_to(blow.target.point) >= 2 * dungeon.reach


@on_aim(N_("+{power}% dmg from 3 cells or more"), on_table=N_("+{power}% dmg from 2 cells or more"))
def longshot(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if _is_far(dungeon, blow):
        blow.attack += percent_of(blow.attack, power)


@on_kill(N_("A kill from 3 cells or more gives temporary health, up to {amount}"), only="action")
def composure(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if _is_far(dungeon, blow) and (room := power * dungeon.scale - blow.attacker.temporary_health) > 0:
        give_temporary_health(dungeon, blow.attacker, min(room, dungeon.scale))


@on_hit(N_("Every second hit from close by throws the foe back, into whatever is there"))
def knockback(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if not _is_far(dungeon, blow) and is_due(blow, "knockback", 2):
        throw_back(dungeon, blow.attacker, blow.target, power)


@on_aim(N_("+{power}% dmg to foes who are unaware, stunned, rooted or winding up"))
def exploit(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    target = blow.target
    busy = isinstance(target, Monster) and (not target.alert or target.threat is not None)
    if busy or target.statuses.keys() & {"stunned", "held"}:
        blow.attack += percent_of(blow.attack, power)


@on_aim(N_("+{power}% dmg for each hit in a row on one foe, up to four"))
def relentless(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    last, streak = blow.attacker.streak
    if last == blow.target.id:
        blow.attack += percent_of(blow.attack, power * min(streak, _LONGEST_STREAK))


@on_aim(N_("+{power}% dmg to any foe but the last one hit"))
def fickle(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if blow.attacker.streak[0] != blow.target.id:
        blow.attack += percent_of(blow.attack, power)


@on_aim(N_("+{power}% dmg for each other foe nearby"))
def outnumbered(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    foes = foes_near(dungeon, blow.attacker, blow.attacker.point, NEARBY)
    blow.attack += percent_of(blow.attack, power * sum(foe is not blow.target for foe in foes))


@on_aim(N_("Every hit is a double hit at a third of full health or less"))
def berserk(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    blow.critical |= blow.direct and 3 * blow.attacker.health <= dungeon.stats(blow.attacker).health


@on_aim(N_("+1% dmg for each coin in the purse, up to {power}%"))
def war_chest(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    blow.attack += (blow.attack * min(dungeon.party.coins, power) + 50) // 100


@on_hit(N_("Every third hit strikes again, for {power}% of a hit"))
def echo(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if is_due(blow, "echo", 3):
        pass_on(dungeon, blow.attacker, blow.target, power)


@on_hit(N_("What a kill had to spare leaps to the next foe, with {amount} dmg more"))
def overkill(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    spare, start = blow.damage - blow.health_before, blow.target.point
    while spare >= 0 and (foes := foes_near(dungeon, blow.attacker, start, NEARBY + 1)):
        foe, damage = foes[0], spare + power * dungeon.scale
        dungeon.emit(Leapt(start, foe.point))
        spare, start = damage - foe.health, foe.point
        graze(dungeon, blow.attacker, foe, damage)
        if foe.standing:
            return


@on_hit(N_("Finishes off an enemy that a hit leaves at {power}% health or less"))
def cull(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    target = blow.target
    is_enemy = isinstance(target, Monster) and not target.boss
    if is_enemy and target.health <= percent_of(dungeon.stats(target).health, power):
        graze(dungeon, blow.attacker, target, 4 * (target.health + target.temporary_health))


@on_kill(N_("A kill stuns the nearest enemy to it"))
def dread(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    for foe in foes_near(dungeon, blow.attacker, blow.target.point, NEARBY)[:power]:
        daze(dungeon, foe)


@on_shoot(N_("Shots fan out into two more, and each deals {power}%"), only="action")
def fan(dungeon: AnyDungeon, shot: Shot, power: int) -> None:
    thrown = shot.projectiles
    shot.add(
        count=min(2, 36 - thrown.count),
        spread=0 if thrown.spread else _FAN_SPREAD,
        strength=max(percent_of(thrown.strength, min(power, 100)), 10) - thrown.strength,
    )


@on_hit(N_("Hits also reach two more foes near the hero, for {power}% of a hit"), only="tabletop")
def fork(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    attacker = blow.attacker
    foes = foes_near(dungeon, attacker, attacker.point, dungeon.stats(attacker).range + 1)
    for foe in [foe for foe in foes if foe is not blow.target][:2]:
        pass_on(dungeon, attacker, foe, power, attacker.point)

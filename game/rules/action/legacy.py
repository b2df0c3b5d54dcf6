"""What release 1 did in Action, where no field of the registry can say so. Its replays and saves need it.

Backing away from a shot delayed the reload. Bolts glanced off a boss except just after its attack, and its
attack at any distance could not be dodged.
"""

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import GuardDropped
from game.rules.action.hunting import heading_for
from game.rules.action.state import STILL, Mob, steps
from game.rules.core.attacks import announce, attacks_of, land_attack, threat_of
from game.rules.core.events import who
from game.rules.core.state import Hero, Threat

_BACKWARD = 0.5
_LONGEST_THROW = 11
_PATIENCE = steps(1.2)
_CLOSE_ENOUGH = 1.1
_PATTERN_WEIGHT = 4


def pay_for_retreat(dungeon: ActionDungeon, hero: Hero) -> None:
    stance = dungeon.floor.stances[hero.id]
    backward = -stance.steer[0] * stance.shot_way[0] - stance.steer[1] * stance.shot_way[1]
    if dungeon.floor.rules == 1 and dungeon.floor.step < stance.loaded_at and backward > _BACKWARD:
        stance.loaded_at += steps(dungeon.tuning.retreat_delay)
        stance.shot_way = STILL


def has_guard(dungeon: ActionDungeon, mob: Mob) -> bool:
    return mob.boss and dungeon.floor.rules == 1


def is_guarded(dungeon: ActionDungeon, mob: Mob) -> bool:
    return has_guard(dungeon, mob) and (dungeon.floor.step >= mob.open_until or mob.health <= mob.open_above)


def attack(dungeon: ActionDungeon, boss: Mob, quarry: Hero) -> None:
    now = dungeon.floor.step
    if not is_guarded(dungeon, boss):
        return
    if now >= boss.loaded_at and (threat := _choose_threat(dungeon, boss, quarry)):
        announce(dungeon, boss, threat)
        boss.strikes_at = now + steps(dungeon.tuning.boss_warning)
    elif boss.distance_to(quarry.point) > _CLOSE_ENOUGH:
        boss.heading = heading_for(dungeon, boss, quarry)


def finish_attack(dungeon: ActionDungeon, boss: Mob) -> None:
    now, tuning, boss.strikes_at = dungeon.floor.step, dungeon.tuning, None
    land_attack(dungeon, boss)
    if boss.standing:
        boss.open_until = now + steps(tuning.boss_opening)
        boss.open_above = boss.health - boss.stats.health // tuning.boss_openings
        boss.loaded_at = boss.open_until + steps(tuning.boss_pause)
        dungeon.emit(GuardDropped(who(boss)))


def _choose_threat(dungeon: ActionDungeon, boss: Mob, quarry: Hero) -> Threat | None:
    if boss.distance_to(quarry.point) > _LONGEST_THROW:
        return None
    threats = [threat_of(dungeon, boss, index, quarry) for index in attacks_of(dungeon, boss)]
    threats = [threat for threat in threats if threat.marks(quarry)]
    if not any(threat.cells for threat in threats) and dungeon.floor.step < boss.loaded_at + _PATIENCE:
        return None
    weights = {threat: _PATTERN_WEIGHT if threat.cells else 1 for threat in threats}
    return dungeon.rng.weighted(weights) if weights else None

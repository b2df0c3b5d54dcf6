"""This module plays Action's bosses as release 1 did: each attack is marked, and drops their guard."""

from game.compat.release1.dungeons import Opening, Release1Action
from game.rules.action import monsters
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.hunting import heading_for
from game.rules.action.state import Mob, steps
from game.rules.core.attacks import announce, attacks_of, land_attack, threat_of
from game.rules.core.events import who
from game.rules.core.state import Hero, Threat
from game.stream.old_events import GuardDropped

_LONGEST_THROW = 11
_PATIENCE = steps(1.2)
_CLOSE_ENOUGH = 1.1
_PATTERN_WEIGHT = 4


@monsters.attack_quarry.register
def _attack_quarry(dungeon: Release1Action, mob: Mob, quarry: Hero) -> None:
    now = dungeon.floor.step
    if not mob.boss:
        monsters.attack_quarry.dispatch(ActionDungeon)(dungeon, mob, quarry)
    elif not dungeon.is_guarded(mob):
        return
    elif now >= mob.loaded_at and (threat := _choose_threat(dungeon, mob, quarry)):
        announce(dungeon, mob, threat)
        mob.strikes_at = now + steps(dungeon.tuning.boss_warning)
    elif mob.distance_to(quarry.point) > _CLOSE_ENOUGH:
        mob.heading = heading_for(dungeon, mob, quarry)


@monsters.land_marked_attack.register
def _land_marked_attack(dungeon: Release1Action, mob: Mob) -> None:
    if not mob.boss:
        monsters.land_marked_attack.dispatch(ActionDungeon)(dungeon, mob)
        return
    mob.strikes_at, figures = None, dungeon.old_tuning
    land_attack(dungeon, mob)
    if mob.standing:
        until = dungeon.floor.step + steps(figures.boss_opening)
        dungeon.openings[mob.id] = Opening(until, mob.health - mob.stats.health // figures.boss_openings)
        mob.loaded_at = until + steps(dungeon.tuning.boss_pause)
        dungeon.emit(GuardDropped(who(mob)))


def _choose_threat(dungeon: ActionDungeon, boss: Mob, quarry: Hero) -> Threat | None:
    if boss.distance_to(quarry.point) > _LONGEST_THROW:
        return None
    threats = [threat_of(dungeon, boss, index, quarry) for index in attacks_of(dungeon, boss)]
    threats = [threat for threat in threats if threat.marks(quarry)]
    if not any(threat.cells for threat in threats) and dungeon.floor.step < boss.loaded_at + _PATIENCE:
        return None
    weights = {threat: _PATTERN_WEIGHT if threat.cells else 1 for threat in threats}
    return dungeon.rng.weighted(weights) if weights else None

"""What a boss does in real time: close in, mark an attack, land it, and stand open for a moment."""

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import GuardDropped
from game.rules.action.hunting import heading_for
from game.rules.action.state import STILL, Mob, steps
from game.rules.core.attacks import announce, announced_attack, threat_of
from game.rules.core.events import who
from game.rules.core.state import Hero, Threat

# Beyond this many cells it follows, but throws nothing: nobody is hit by what is off the screen.
_LONGEST_THROW = 11
# How long it tries to get into position before it settles for its attack at any distance.
_PATIENCE = steps(1.2)
_CLOSE_ENOUGH = 1.1
_PATTERN_WEIGHT = 4


def drop_guard(dungeon: ActionDungeon, boss: Mob) -> None:
    now, tuning = dungeon.floor.step, dungeon.tuning
    if boss.standing:
        boss.open_until = now + steps(tuning.boss_opening)
        boss.open_above = boss.health - boss.stats.health // tuning.boss_openings
        boss.loaded_at = boss.open_until + steps(tuning.boss_pause)
        dungeon.emit(GuardDropped(who(boss)))


def attack(dungeon: ActionDungeon, boss: Mob, quarry: Hero) -> None:
    now, boss.heading = dungeon.floor.step, STILL
    if not dungeon.is_guarded(boss):
        return
    if now >= boss.loaded_at and (threat := _choose_threat(dungeon, boss, quarry)):
        announce(dungeon, boss, threat)
        boss.strikes_at = now + _warning(dungeon, boss)
    elif boss.distance_to(quarry.point) > _CLOSE_ENOUGH:
        boss.heading = heading_for(dungeon, boss, quarry)


def warning_progress(dungeon: ActionDungeon, mob: Mob) -> float:
    """How near a monster's marked attack is to landing, from 0 to 1."""
    if mob.strikes_at is None:
        return 0
    return min(1, 1 - (mob.strikes_at - dungeon.floor.step) / max(_warning(dungeon, mob), 1))


def _warning(dungeon: ActionDungeon, mob: Mob) -> int:
    marked = announced_attack(dungeon, mob)
    usual = dungeon.tuning.boss_warning if mob.boss else dungeon.tuning.wind_up
    return steps(marked.wind_up if marked and marked.wind_up is not None else usual)


def _choose_threat(dungeon: ActionDungeon, boss: Mob, quarry: Hero) -> Threat | None:
    if boss.distance_to(quarry.point) > _LONGEST_THROW:
        return None
    attacks = range(len(dungeon.content.bosses[boss.kind].attacks))
    threats = [threat for n in attacks if (threat := threat_of(dungeon, boss, n, quarry)).marks(quarry)]
    if not any(threat.cells for threat in threats) and dungeon.floor.step < boss.loaded_at + _PATIENCE:
        return None
    weights = {threat: _PATTERN_WEIGHT if threat.cells else 1 for threat in threats}
    return dungeon.rng.weighted(weights) if weights else None

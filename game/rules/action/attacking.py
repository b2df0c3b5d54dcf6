"""A monster chooses an attack, stands still to wind up, and then lands or throws it."""

import math

import msgspec

from game.content.attacks import Attack, Projectiles
from game.rules.action.dungeon import ActionDungeon, AttackOption
from game.rules.action.events import WoundUp
from game.rules.action.hunting import ahead_of, approach, heading_for, sees
from game.rules.action.projectiles import fire, speed_of
from game.rules.action.state import PLAIN_BOLT, STILL, THINKING_STEPS, Missile, Mob, steps
from game.rules.action.threat_shapes import shaped_threat
from game.rules.action.vectors import toward, turned
from game.rules.core import triggers
from game.rules.core.attacks import announce, attacks_of, land_attack, range_of
from game.rules.core.events import who
from game.rules.core.state import Hero, Point, Threat, middle

# What any monster falls back on, so that no place and no loop is safe from it.
HURL = Attack("Hurl", projectiles=Projectiles(speed=130), wind_up=0.5, range=30, lead=True)
_BOSS_THROW = Projectiles(look="enemy_big", size=0.15)
_ANY_DISTANCE = 40
# As shares of an attack's range.
_SHOOTS_FROM, _LAYS_FROM = 0.9, 1.8
_BETWEEN_THROWS = 0.2
_ENTRANCE_STEPS = steps(1.2)
# A boss favours what the hero is standing in the way of, and seldom does one thing twice running.
_MARKING_WEIGHT, _THROWING_WEIGHT, _SAME_AGAIN_WEIGHT = 12, 8, 1
# A mark leads by only a part of its warning, so that it lies between the hero and where they are going.
_LEAD_OF_A_MARK = 0.7


def attack(dungeon: ActionDungeon, mob: Mob, quarry: Hero) -> None:
    now = dungeon.floor.step
    if mob.boss and not mob.has_entered:
        mob.has_entered, mob.loaded_at = True, max(mob.loaded_at, now + _ENTRANCE_STEPS)
    if mob.strikes_at is not None:
        if now >= mob.strikes_at:
            finish(dungeon, mob, quarry)
    elif now >= mob.loaded_at and (choice := _choose(dungeon, mob, quarry)):
        mob.kept_waiting = mob.repeats = 0
        dungeon.emit(WoundUp(who(mob)))
        _announce_attack(dungeon, mob, quarry, *choice)
    elif now >= mob.roars_until and (mob.attacks_made or now >= mob.loaded_at or not mob.boss):
        in_sight = sees(dungeon, mob, quarry)
        if now >= mob.loaded_at and (in_sight or dungeon.is_flickering(mob)):
            mob.kept_waiting += THINKING_STEPS
        mob.heading = (approach if in_sight else heading_for)(dungeon, mob, quarry)


def _choose(dungeon: ActionDungeon, mob: Mob, quarry: Hero) -> tuple[int | None, Attack] | None:
    options, distance = _options_of(dungeon, mob), mob.distance_to(quarry.point)
    first, fitting = mob.attacks_made % len(options), {}
    for number, attack, farthest in options[first:] + options[:first] if first else options:
        if distance <= farthest and _would_reach(dungeon, mob, quarry, number, attack):
            fitting[number] = attack
    if fitting:
        weights = {n: _weight(mob, each) for n, each in fitting.items()}
        index = dungeon.rng.weighted(weights) if mob.boss else next(iter(fitting))
        return index, fitting[index]
    return (
        (None, HURL) if dungeon.is_stuck(mob, quarry) and dungeon.reaches(mob.point, quarry.point) else None
    )


def _options_of(dungeon: ActionDungeon, mob: Mob) -> list[AttackOption]:
    key = mob.kind, mob.phase, mob.stats.range
    if key not in dungeon.attack_options:
        attacks = {number: _as_made_by(mob, each) for number, each in attacks_of(dungeon, mob).items()}
        dungeon.attack_options[key] = [
            AttackOption(number, each, _farthest(dungeon, mob, each)) for number, each in attacks.items()
        ]
    return dungeon.attack_options[key]


def _farthest(dungeon: ActionDungeon, mob: Mob, attack: Attack) -> float:
    cells, shape = range_of(dungeon, mob, attack), attack.projectiles or PLAIN_BOLT
    if attack.marks_cells:
        return max(map(len, (attack.pattern, *attack.pattern))) + (cells + 1 if attack.form else 0)
    # A mine is laid in the hero's way, and need not get to them.
    return math.inf if shape.orbit else cells * (_LAYS_FROM if shape.lingers else _SHOOTS_FROM)


def _as_made_by(mob: Mob, attack: Attack) -> Attack:
    """Return an attack as a monster makes it in Action.

    What hits one hero at any distance on the table is thrown here, so that it can be dodged.
    """
    if not mob.boss or attack.marks_cells:
        return attack
    projectiles = attack.projectiles or _BOSS_THROW
    return msgspec.structs.replace(attack, projectiles=projectiles, range=attack.range or _ANY_DISTANCE)


def _weight(mob: Mob, attack: Attack) -> int:
    if attack == mob.attack:
        return _SAME_AGAIN_WEIGHT
    return _MARKING_WEIGHT if attack.marks_cells else _THROWING_WEIGHT


def _would_reach(dungeon: ActionDungeon, mob: Mob, quarry: Hero, index: int, attack: Attack) -> bool:
    if attack.marks_cells:
        return shaped_threat(dungeon, mob, index, quarry, quarry.point).marks(quarry)
    if not (sees(dungeon, mob, quarry) or (mob.boss and dungeon.reaches(mob.point, quarry.point))):
        return False
    if not (attack.projectiles and attack.projectiles.orbit):
        return True
    # Renewing an orbit for ever would keep a monster from hurling at a hero whom it cannot get to.
    has_one = any(bolt.owner == mob.id and bolt.attack == attack for bolt in dungeon.floor.bolts)
    return not (has_one or dungeon.is_cut_off(mob, quarry))


def _warning(dungeon: ActionDungeon, mob: Mob) -> float:
    if mob.repeats and not mob.attack.marks_cells:
        return _BETWEEN_THROWS
    usual = dungeon.tuning.boss_warning if mob.boss or mob.attack.form else dungeon.tuning.wind_up
    return usual if mob.attack.wind_up is None else mob.attack.wind_up


def warning_progress(dungeon: ActionDungeon, mob: Mob) -> float:
    """Return how near a monster's attack is to landing, from 0 to 1."""
    if mob.strikes_at is None:
        return 0
    return min(1, 1 - (mob.strikes_at - dungeon.floor.step) / max(steps(_warning(dungeon, mob)), 1))


def _announce_attack(
    dungeon: ActionDungeon, mob: Mob, quarry: Hero, index: int | None, attack: Attack
) -> None:
    mob.attack = attack
    seconds = _warning(dungeon, mob)
    mob.strikes_at = dungeon.floor.step + steps(seconds)
    if index is not None and attack.marks_cells:
        at = ahead_of(dungeon, quarry, seconds * _LEAD_OF_A_MARK * attack.lead)
        announce(dungeon, mob, shaped_threat(dungeon, mob, index, quarry, at))
    elif mob.boss and index is not None and not mob.repeats:
        announce(dungeon, mob, Threat(attack=index))


def finish(dungeon: ActionDungeon, mob: Mob, quarry: Hero | None) -> None:
    """End an attack's warning, so that the marked cells are hit and the projectiles fly."""
    attack, threat, phase, tuning = mob.attack, mob.threat, mob.phase, dungeon.tuning
    reload = attack.reload or (tuning.boss_pause if mob.boss else tuning.enemy_reload)
    mob.strikes_at, mob.loaded_at = None, dungeon.floor.step + steps(reload)
    if threat:
        land_attack(dungeon, mob)
    elif not mob.repeats:
        triggers.LAND.run(dungeon, [(attack.rule_set, "")], mob, None)
    if mob.standing and quarry and mob.phase == phase:
        if attack.throws:
            _throw(dungeon, mob, quarry, threat)
        mob.repeats += 1
        if mob.repeats < attack.repeat:
            _announce_attack(dungeon, mob, quarry, threat.attack if threat else None, attack)
            return
    mob.attacks_made += 1


def _throw(dungeon: ActionDungeon, mob: Mob, quarry: Hero, threat: Threat | None) -> None:
    flight = mob.distance_to(quarry.point) / speed_of(dungeon, mob, mob.attack)
    target = ahead_of(dungeon, quarry, flight) if mob.attack.lead else quarry.point
    start = origin_of_throw(mob, threat)
    missile, mob.aim = throw_at(mob, start, target)
    fire(dungeon, mob, mob.attack, missile, mob.aim, start)


def origin_of_throw(mob: Mob, threat: Threat | None) -> Point:
    """Return where the projectiles of a monster's attack start. A lob's start where it comes down."""
    return middle(threat.end) if threat and threat.end and mob.attack.form == "lob" else mob.point


def throw_at(mob: Mob, start: Point, target: Point) -> tuple[Missile, Point]:
    """Return what a monster's attack throws from one point at another, and in which direction."""
    thrown = mob.attack.projectiles
    missile: Missile = "slash" if mob.stats.range == 1 and not thrown else "shot"
    if thrown and thrown.turn and mob.repeats:
        return missile, turned(mob.aim, thrown.turn)
    way = toward(start, target)
    return missile, (1, 0) if way == STILL else way

"""Hitting, healing, falling and rising."""

from collections.abc import Mapping

from game.content.fields import Effects, Status
from game.rules.core import boons, triggers
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import (
    Alerted,
    Burned,
    Dodged,
    Harmed,
    Healed,
    HeroFell,
    HeroRaised,
    Hit,
    PortalOpened,
    Slain,
    StatusGained,
    who,
)
from game.rules.core.loot import drop_prize
from game.rules.core.monsters import grown_attack, grown_by
from game.rules.core.phases import begin_due_phases
from game.rules.core.rounding import divided_up, percent_of
from game.rules.core.state import Actor, Hero, Monster
from game.rules.core.triggers import Blow, Downfall, Hazard, Roll

DIE_SIDES = 6
GUARD_RADIUS = 3
# Poison hurts by the beats that it has left, so many of them to a written point of damage.
_DOSES_A_POINT = 3
_STOPPING: tuple[Status, ...] = ("held", "stunned")


def roll_die(dungeon: AnyDungeon, hero: Hero) -> int:
    roll = Roll(hero, dungeon.rng.between(1, DIE_SIDES))
    triggers.on_roll.fire(dungeon, dungeon.effects(hero), roll)
    return roll.pips


def damage_through(attack: int, armour: int) -> int:
    """Attack minus armour, but a quarter of the hit, rounded up, always gets through."""
    return max(attack - armour, divided_up(attack, 4))


def blow_of(dungeon: AnyDungeon, attacker: Actor, target: Actor) -> Blow:
    """An actor's ordinary attack."""
    return Blow(attacker, target, dungeon.attack_of(attacker), dungeon.effects(attacker))


def forecast(dungeon: AnyDungeon, blow: Blow) -> int:
    """The damage that a blow would do unless it were dodged. This uses the blow up, and nothing else."""
    blow.target = _guard_of(dungeon, blow.target)
    if blow.direct and "primed" in blow.attacker.statuses:
        blow.critical, blow.strength = True, max(blow.strength, 100)
    triggers.on_aim.fire(dungeon, blow.effects, blow)
    attack = blow.attack * 2 if blow.critical else blow.attack
    armour = attack if "shielded" in blow.target.statuses else dungeon.stats(blow.target).armour
    blow.damage = percent_of(damage_through(attack, armour), blow.strength)
    if blow.direct and "marked" in blow.target.statuses:
        blow.damage += dungeon.scale
    triggers.on_brace.fire(dungeon, dungeon.effects(blow.target), blow)
    return blow.damage


def strike(dungeon: AnyDungeon, blow: Blow) -> None:
    """Land a blow, with every effect that it sets off."""
    if not dungeon.can_be_hurt(blow.target):
        return
    blow.damage = forecast(dungeon, blow)
    attacker, target = blow.attacker, blow.target
    if not dungeon.can_be_hurt(target):
        return
    if isinstance(target, Monster):
        alert(dungeon, target)
    if blow.direct:
        attacker.statuses.pop("primed", None)
        last, hits = attacker.streak
        attacker.streak = target.id, hits + 1 if last == target.id else 1
        triggers.on_defend.fire(dungeon, dungeon.effects(target), blow)
    if blow.dodged and not blow.sure:
        dungeon.emit(Dodged(who(attacker), who(target)))
        triggers.on_dodge.fire(dungeon, dungeon.effects(target), blow)
        return

    resisted = "shielded" in target.statuses
    dungeon.emit(Hit(who(attacker), who(target), blow.damage, blow.critical, resisted, blow.direct))
    dungeon.on_hit(attacker, target)
    blow.health_before = target.health + target.temporary_health
    wound(dungeon, target, dungeon.bearable(target, blow.damage), cause=attacker.kind)
    if not target.standing:
        triggers.on_kill.fire(dungeon, dungeon.effects(attacker), blow)
    if blow.direct:
        heal(dungeon, attacker, dungeon.stats(attacker).vampirism * min(blow.strength, 100) // 100)
        triggers.on_hit.fire(dungeon, blow.effects, blow)
        triggers.on_hurt.fire(dungeon, dungeon.effects(target), blow)


def graze(dungeon: AnyDungeon, attacker: Actor, target: Actor, attack: int) -> None:
    """Land what an effect passes on."""
    no_effects: Effects = {}
    strike(dungeon, Blow(attacker, target, attack, no_effects, direct=False))


def hazard_damage(dungeon: AnyDungeon, target: Actor, written: int) -> int:
    damage = _grown_hazard(dungeon, target, written)
    for hero in dungeon.party.standing:
        hazard = Hazard(hero, target, damage)
        triggers.on_hazard.fire(dungeon, dungeon.effects(hero), hazard)
        damage = hazard.damage
    return damage


def _grown_hazard(dungeon: AnyDungeon, target: Actor, written: int) -> int:
    """It grows with the depth as monsters do, so that a room stays worth using and worth fearing."""
    if isinstance(target, Monster):
        growth = 100 + grown_by(dungeon, dungeon.tuning.health_growth)
        strength = 100 if target.boss else dungeon.tuning.hazard_strength
        return divided_up(written * dungeon.scale * growth * strength, 10_000)
    return damage_through(grown_attack(dungeon, written), dungeon.stats(target).armour)


def harm(dungeon: AnyDungeon, target: Actor, written: int, cause: str) -> None:
    """Hurt someone by a trap, the ground or a wall."""
    if written and dungeon.can_be_hurt(target) and (damage := hazard_damage(dungeon, target, written)):
        if isinstance(target, Monster):
            alert(dungeon, target)
        dungeon.emit(Harmed(who(target), damage, cause))
        dungeon.on_hit(target, target)
        wound(dungeon, target, dungeon.bearable(target, damage), cause)


def _guard_of(dungeon: AnyDungeon, target: Actor) -> Actor:
    """Who takes a hit that is meant for the target."""
    if isinstance(target, Hero) and "guarding" not in target.statuses:
        guards = [h for h in dungeon.party.standing if "guarding" in h.statuses and not dungeon.in_shop(h)]
        return next(iter(dungeon.near(guards, target.point, GUARD_RADIUS)), target)
    return target


def wound(dungeon: AnyDungeon, target: Actor, damage: int, cause: str) -> None:
    """Take health away, the temporary kind first. Nobody falls twice, whatever a chain of effects did."""
    if not target.standing:
        return
    absorbed = min(damage, target.temporary_health)
    target.temporary_health -= absorbed
    target.health = max(0, target.health - (damage - absorbed))
    if target.standing:
        if isinstance(target, Monster):
            begin_due_phases(dungeon, target)
        return
    statuses, target.statuses = target.statuses, {}
    if isinstance(target, Monster):
        _slay(dungeon, target, statuses)
    elif isinstance(target, Hero):
        triggers.on_fall.fire(dungeon, dungeon.effects(target), target)
        if not target.standing:
            dungeon.party.last_felled_by = cause
            dungeon.emit(HeroFell(who(target), cause))


def _slay(dungeon: AnyDungeon, monster: Monster, statuses: dict[Status, int]) -> None:
    # A new list, because a caller may be going through the old one.
    dungeon.floor.monsters = [other for other in dungeon.floor.monsters if other is not monster]
    dungeon.party.kills += 1
    dungeon.emit(Slain(who(monster), monster.boss))
    dungeon.on_slain(monster)
    if monster.champion:
        drop_prize(dungeon, monster.point)
    boons.reward_kill(dungeon, monster)

    def follow_up() -> None:
        triggers.on_death.fire(dungeon, dungeon.effects(monster), monster)
        for hero in dungeon.party.standing:
            triggers.on_downfall.fire(dungeon, dungeon.effects(hero), Downfall(hero, monster, statuses))

    dungeon.in_turn(follow_up)
    if monster.boss and dungeon.floor.portal_open:
        dungeon.emit(PortalOpened())


def heal(dungeon: AnyDungeon, target: Actor, amount: int) -> None:
    """Give health back to someone standing, never above full."""
    amount = min(amount, missing_health(dungeon, target))
    if amount > 0 and target.standing:
        target.health += amount
        dungeon.emit(Healed(who(target), amount))


def missing_health(dungeon: AnyDungeon, actor: Actor) -> int:
    return dungeon.stats(actor).health - actor.health


def give_temporary_health(dungeon: AnyDungeon, target: Actor, amount: int) -> None:
    target.temporary_health += amount
    dungeon.emit(Healed(who(target), amount, temporary=True))


def give_status(dungeon: AnyDungeon, target: Actor, status: Status, beats: int) -> None:
    if not target.standing or (status == "held" and isinstance(target, Monster) and target.boss):
        return
    if status not in target.statuses:
        dungeon.emit(StatusGained(who(target), status))
    target.statuses[status] = max(beats, target.statuses.get(status, 0))


def give_statuses_of_cell(dungeon: AnyDungeon, target: Actor, statuses: Mapping[Status, int]) -> None:
    """Give the statuses of the ground or of a trap. A cell stops someone only once, so they can leave it."""
    was_stopped_here = target.stopped_on == target.cell
    for status, beats in statuses.items():
        if status in _STOPPING:
            if was_stopped_here:
                continue
            target.stopped_on = target.cell
        give_status(dungeon, target, status, beats)


def alert(dungeon: AnyDungeon, monster: Monster) -> None:
    if not monster.alert:
        group = (
            [each for each in dungeon.floor.monsters if each.group == monster.group]
            if monster.group
            else [monster]
        )
        for each in group:
            if not each.alert:
                each.alert = True
                dungeon.emit(Alerted(who(each), each.boss))


def beat(dungeon: AnyDungeon, actor: Actor) -> None:
    """Let one beat pass for an actor: abilities work, fire burns, and statuses wear off."""
    if not actor.standing:
        return
    triggers.on_beat.fire(dungeon, dungeon.effects(actor), actor)
    if isinstance(actor, Monster) and actor.alert and "stunned" not in actor.statuses:
        if actor.rest:
            actor.rest -= 1
        else:
            triggers.on_ready.fire(dungeon, dungeon.effects(actor), actor)
    # A dash, or the moment of grace after a hit, does not keep a hero from burning.
    is_safe = dungeon.in_shop(actor) if isinstance(actor, Hero) else not dungeon.can_be_hurt(actor)
    if "burning" in actor.statuses and not is_safe:
        damage = dungeon.tuning.burn
        dungeon.emit(Burned(who(actor), damage))
        wound(dungeon, actor, damage, cause="burning")
    if (doses := actor.statuses.get("poisoned")) and dungeon.can_be_hurt(actor):
        damage = divided_up(doses * dungeon.scale, _DOSES_A_POINT)
        dungeon.emit(Harmed(who(actor), damage, "poison"))
        wound(dungeon, actor, damage, cause="poison")
    actor.statuses = {status: beats - 1 for status, beats in actor.statuses.items() if beats > 1}


def check_raising(dungeon: AnyDungeon, helper: Hero, fallen: Hero) -> None:
    require(not fallen.standing, Refusal.NOT_NOW)
    require(dungeon.floor.raisings_left, Refusal.NO_RAISINGS_LEFT)
    require(dungeon.is_at_hand(helper, fallen.point), Refusal.TOO_FAR)


def raise_hero(dungeon: AnyDungeon, helper: Hero, fallen: Hero) -> None:
    """Put a fallen hero back on their feet with a die's worth of health."""
    check_raising(dungeon, helper, fallen)
    dungeon.floor.raisings_left -= 1
    fallen.health = min(roll_die(dungeon, helper) * dungeon.scale, dungeon.stats(fallen).health)
    dungeon.emit(HeroRaised(who(fallen), who(helper), fallen.health))

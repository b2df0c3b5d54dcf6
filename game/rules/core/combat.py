"""These functions resolve hits, healing, falling and rising."""

from game.content.fields import Stats
from game.content.rules import RuleSet
from game.rules.core import boons, triggers
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import (
    Alerted,
    Dodged,
    Harmed,
    Healed,
    HeroFell,
    HeroRaised,
    Hit,
    PortalOpened,
    Slain,
    who,
)
from game.rules.core.loot import drop_prize
from game.rules.core.monsters import grown_attack, grown_by, growth_here
from game.rules.core.nearby import actors_near
from game.rules.core.origins import origin_now
from game.rules.core.phases import begin_due_phases
from game.rules.core.rounding import divide_rounding_up, percent_of
from game.rules.core.rulebook import run_delayed_rules
from game.rules.core.state import Actor, Hero, Monster
from game.rules.core.statuses import end_statuses_with
from game.rules.core.triggers import Blow, Hazard, Roll

DIE_SIDES = 6
GUARD_RADIUS = 3


def roll_die(dungeon: AnyDungeon, hero: Hero) -> int:
    roll = Roll(dungeon.rng.between(1, DIE_SIDES))
    triggers.ROLL.fire(dungeon, hero, roll)
    return roll.pips


def damage_through(attack: int, armour: int) -> int:
    """Return attack minus armour, but a quarter of the hit, rounded up, always gets through."""
    return max(attack - armour, divide_rounding_up(attack, 4))


def blow_of(dungeon: AnyDungeon, attacker: Actor, target: Actor) -> Blow:
    """Return an actor's ordinary attack."""
    return Blow(attacker, target, dungeon.attack_of(attacker), dungeon.rules_of(attacker))


def forecast(dungeon: AnyDungeon, blow: Blow) -> int:
    """Return the damage that a blow would do unless it were dodged.

    The blow is changed by that, and cannot be landed afterwards. Nothing else changes.
    """
    blow.target = _guard_of(dungeon, blow.target)
    if blow.direct and dungeon.has_trait(blow.attacker, "doubles_hit"):
        blow.critical, blow.strength = True, max(blow.strength, 100)
    _fire_for_blow(dungeon, triggers.AIM, blow)
    attack = blow.attack * 2 if blow.critical else blow.attack
    armour = attack if dungeon.has_trait(blow.target, "shields") else dungeon.stats(blow.target).armour
    blow.damage = percent_of(damage_through(attack, armour), blow.strength)
    triggers.BRACE.fire(dungeon, blow.target, blow, blow.attacker)
    return blow.damage


def _fire_for_blow(dungeon: AnyDungeon, trigger: triggers.Trigger[Blow], blow: Blow) -> None:
    """Run the rules that a blow carries. A direct one has those of its attacker's statuses and ground too."""
    lent = trigger.lent_rules(dungeon, blow.attacker, blow.attacker.statuses) if blow.direct else []
    trigger.run(dungeon, [*lent, (blow.rules, "")], blow.attacker, blow, blow.target)


def strike(dungeon: AnyDungeon, blow: Blow) -> None:
    """Land a blow, with every rule that it sets off."""
    if not dungeon.can_be_hurt(blow.target):
        return
    blow.damage = forecast(dungeon, blow)
    attacker, target = blow.attacker, blow.target
    if not dungeon.can_be_hurt(target):
        return
    if isinstance(target, Monster):
        alert(dungeon, target)
    if blow.direct:
        end_statuses_with(dungeon, attacker, "doubles_hit")
        last, hits = attacker.streak
        attacker.streak = target.id, hits + 1 if last == target.id else 1
        triggers.DEFEND.fire(dungeon, target, blow, attacker)
        if not target.standing:
            return
    if blow.dodged and not blow.sure:
        dungeon.emit(Dodged(who(attacker), who(target)))
        triggers.DODGE.fire(dungeon, target, blow, attacker)
        return

    resisted = dungeon.has_trait(target, "shields")
    dungeon.emit(Hit(who(attacker), who(target), blow.damage, blow.critical, resisted, blow.direct))
    dungeon.on_hit(attacker, target)
    blow.health_before, statuses = target.health + target.temporary_health, target.statuses
    wound(dungeon, target, dungeon.capped_damage(target, blow.damage, blow.volley), cause=attacker.kind)
    if not target.standing:
        triggers.KILL.fire(dungeon, attacker, blow, target, last_statuses=statuses)
    if blow.direct:
        heal(dungeon, attacker, dungeon.stats(attacker).vampirism * min(blow.strength, 100) // 100)
        _fire_for_blow(dungeon, triggers.HIT, blow)
        triggers.HURT.fire(dungeon, target, blow, attacker)


def strike_indirectly(dungeon: AnyDungeon, attacker: Actor, target: Actor, attack: int) -> None:
    """Land a hit that a rule passes on, such as that of thorns or of a ricochet."""
    strike(dungeon, Blow(attacker, target, attack, RuleSet(), direct=False))


def hazard_damage(dungeon: AnyDungeon, target: Actor, written: int) -> int:
    hazard = Hazard(_grown_hazard(dungeon, target, written))
    for hero in dungeon.party.standing:
        triggers.HAZARD.fire(dungeon, hero, hazard, target)
    return hazard.damage


def hazard_damage_to_enemies(dungeon: AnyDungeon, written: int) -> int:
    """Return what a hazard does to any enemy that is not a boss."""
    return hazard_damage(dungeon, Monster(id=-1, kind="", stats=Stats()), written)


def _grown_hazard(dungeon: AnyDungeon, target: Actor, written: int) -> int:
    """Return a hazard's damage at this depth.

    It grows as monsters do, so that a room stays worth using and worth fearing.
    """
    if isinstance(target, Monster):
        growth = 100 + grown_by(dungeon, growth_here(dungeon).health_growth)
        strength = 100 if target.boss else dungeon.tuning.hazard_strength
        return divide_rounding_up(written * dungeon.scale * growth * strength, 10_000)
    return damage_through(grown_attack(dungeon, written), dungeon.stats(target).armour)


def harm(dungeon: AnyDungeon, target: Actor, written: int, cause: str) -> None:
    """Hurt someone by a trap, the ground or a wall."""
    if written and dungeon.can_be_hurt(target) and (damage := hazard_damage(dungeon, target, written)):
        if isinstance(target, Monster):
            alert(dungeon, target)
        dungeon.emit(Harmed(who(target), damage, cause, origin_now(dungeon)))
        dungeon.on_hit(target, target)
        wound(dungeon, target, dungeon.capped_damage(target, damage), cause)


def lose_health(dungeon: AnyDungeon, target: Actor, amount: int, cause: str, origin: str) -> None:
    """Take health that no armour saves, as poison does."""
    if amount and dungeon.can_be_hurt(target):
        dungeon.emit(Harmed(who(target), amount, cause, origin))
        wound(dungeon, target, amount, cause)


def _guard_of(dungeon: AnyDungeon, target: Actor) -> Actor:
    """Return the actor who takes a hit that is meant for the target."""
    if isinstance(target, Hero) and not dungeon.has_trait(target, "guards"):
        guards = [
            h for h in dungeon.party.standing if dungeon.has_trait(h, "guards") and not dungeon.in_shop(h)
        ]
        return next(iter(actors_near(dungeon, guards, target.point, GUARD_RADIUS)), target)
    return target


def wound(dungeon: AnyDungeon, target: Actor, damage: int, cause: str) -> None:
    """Take health away, the temporary kind first. Nobody falls twice, whatever a chain of rules did."""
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
        triggers.FALL.fire(dungeon, target, None, last_statuses=statuses)
        if not target.standing:
            dungeon.party.last_felled_by = cause
            dungeon.emit(HeroFell(who(target), cause))


def _slay(dungeon: AnyDungeon, monster: Monster, statuses: dict[str, int]) -> None:
    # A new list, because a caller may be going through the old one.
    dungeon.floor.monsters = [other for other in dungeon.floor.monsters if other is not monster]
    dungeon.party.kills += 1
    dungeon.emit(Slain(who(monster), monster.boss))
    dungeon.on_slain(monster)
    if monster.champion:
        drop_prize(dungeon, monster.point)
    boons.reward_kill(dungeon, monster)

    def follow_up() -> None:
        triggers.DEATH.fire(dungeon, monster, None, last_statuses=statuses)
        for hero in dungeon.party.standing:
            triggers.FOE_DIES.fire(dungeon, hero, None, monster, last_statuses=statuses)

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
    """Let one beat pass for an actor: its own rules run, then those of its statuses, and those wear off."""
    if not actor.standing:
        return
    if actor.delayed:
        run_delayed_rules(dungeon, actor)
    triggers.BEAT.run(dungeon, [(dungeon.rules_of(actor), "")], actor, None)
    if isinstance(actor, Monster) and actor.alert and not dungeon.has_trait(actor, "stops_acting"):
        if actor.rest:
            actor.rest -= 1
        else:
            triggers.READY.fire(dungeon, actor, None)
    triggers.BEAT.run(dungeon, triggers.BEAT.lent_rules(dungeon, actor, actor.statuses), actor, None)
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

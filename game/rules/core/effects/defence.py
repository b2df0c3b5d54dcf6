"""Effects that keep their owner alive, or make hitting them costly."""

from game.i18n import N_
from game.rules.core.combat import give_status, give_temporary_health, graze, heal, missing_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import (
    AROUND,
    BRIEFLY,
    NEARBY,
    foes_near,
    is_due,
    pass_on,
    soften,
    throw_back,
)
from game.rules.core.events import Healed, Leapt, who
from game.rules.core.rounding import divided_up, percent_of
from game.rules.core.state import Actor, Hero
from game.rules.core.triggers import (
    Blow,
    on_arrive,
    on_beat,
    on_brace,
    on_defend,
    on_dodge,
    on_fall,
    on_hit,
    on_hurt,
    on_kill,
)

# Stacked items must never make anyone untouchable.
_MOST_DODGED = 75
_REGENERATION_CHANCE = 25


@on_defend(N_("Dodges {power}% of hits"))
def dodge(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    blow.dodged = dungeon.rng.chance(min(power, _MOST_DODGED))


@on_hurt(N_("Deals {amount} dmg to foes who hit from close by"))
def thorns(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if blow.attacker.distance_to(blow.target.point) <= AROUND:
        graze(dungeon, blow.target, blow.attacker, power * dungeon.scale)


@on_hurt(N_("Deals {amount} dmg to foes who hit from afar"))
def reflect(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if blow.attacker.distance_to(blow.target.point) > AROUND:
        dungeon.emit(Leapt(blow.target.point, blow.attacker.point))
        graze(dungeon, blow.target, blow.attacker, power * dungeon.scale)


@on_fall(N_("Once a floor, survives a fatal hit with {power}% health"))
def second_wind(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    if "second_wind" not in hero.spent:
        hero.spent.append("second_wind")
        hero.health = max(1, dungeon.stats(hero).health * min(power, 100) // 100)
        dungeon.emit(Healed(who(hero), hero.health))


@on_arrive(N_("Begins each floor with {amount} temporary health"))
def ward(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    give_temporary_health(dungeon, hero, power * dungeon.scale)


@on_beat(N_("Slowly heals up to half health"))
def regenerate(dungeon: AnyDungeon, actor: Actor, power: int) -> None:
    # Only up to half, or waiting in a corner would be the best way to play.
    room = divided_up(dungeon.stats(actor).health, 2) - actor.health
    if room > 0 and dungeon.rng.chance(_REGENERATION_CHANCE):
        heal(dungeon, actor, min(room, power * dungeon.scale))


@on_beat(N_("Shakes off fire and frost"))
def cleanse(dungeon: AnyDungeon, actor: Actor, power: int) -> None:
    actor.statuses.pop("burning", None)
    actor.statuses.pop("chilled", None)


@on_brace(N_("At full health, takes {power}% less"))
def poise(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if not missing_health(dungeon, blow.target):
        soften(blow, power)


@on_dodge(N_("A dodge strikes back, for {power}% of a hit"))
def riposte(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    pass_on(dungeon, blow.target, blow.attacker, power, blow.target.point)


@on_hurt(N_("Being hit makes the next hit a double hit"))
def grudge(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    give_status(dungeon, blow.target, "primed", BRIEFLY * power)


@on_hurt(N_("Being hit throws back the enemies all around"))
def repulse(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    for foe in foes_near(dungeon, blow.target, blow.target.point, AROUND + dungeon.reach - 1):
        throw_back(dungeon, blow.target, foe, power)


@on_kill(N_("Each kill gives temporary health, up to {amount}"))
def soul_shield(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if (room := power * dungeon.scale - blow.attacker.temporary_health) > 0:
        give_temporary_health(dungeon, blow.attacker, min(room, dungeon.scale))


@on_hit(N_("Every third hit heals whoever is worst hurt nearby by {amount}"))
def mercy(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    friends = dungeon.party.standing if isinstance(blow.attacker, Hero) else dungeon.floor.monsters
    if is_due(blow, "mercy", 3) and (near := dungeon.near(friends, blow.attacker.point, 2 * NEARBY)):
        heal(dungeon, max(near, key=lambda each: missing_health(dungeon, each)), power * dungeon.scale)


@on_fall(N_("Pays {power} coins to survive a fatal hit, with a quarter of full health"))
def ransom(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    if not hero.standing and dungeon.party.coins >= power:
        dungeon.party.coins -= power
        hero.health = percent_of(dungeon.stats(hero).health, 25)
        dungeon.emit(Healed(who(hero), hero.health))

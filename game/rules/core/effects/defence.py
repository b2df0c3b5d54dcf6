"""Effects that keep their owner alive, or make hitting them costly."""

from game.i18n import N_
from game.rules.core.combat import AROUND, give_temporary_health, graze, heal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Healed, Leapt, who
from game.rules.core.state import Actor, Hero
from game.rules.core.triggers import Blow, on_arrive, on_beat, on_defend, on_fall, on_hurt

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
    room = -(-dungeon.stats(actor).health // 2) - actor.health
    if room > 0 and dungeon.rng.chance(_REGENERATION_CHANCE):
        heal(dungeon, actor, min(room, power * dungeon.scale))


@on_beat(N_("Shakes off fire and frost"))
def cleanse(dungeon: AnyDungeon, actor: Actor, power: int) -> None:
    actor.statuses.pop("burning", None)
    actor.statuses.pop("chilled", None)

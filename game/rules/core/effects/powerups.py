"""What power-ups do to the hero who takes them."""

from game.content.fields import Stats
from game.i18n import N_
from game.rules.core import boons, combat
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.skills import charge_skill
from game.rules.core.events import Leapt
from game.rules.core.state import Hero
from game.rules.core.triggers import on_take

_THUNDER_RADIUS = 8


def _boost(dungeon: AnyDungeon, hero: Hero, bonus: Stats) -> None:
    hero.boosts += bonus
    dungeon.refit(hero)


@on_take(N_("Heals {amount}, or at full health gives as much temporary health"))
def heal(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    give = combat.heal if combat.missing_health(dungeon, hero) else combat.give_temporary_health
    give(dungeon, hero, power * dungeon.scale)


@on_take(N_("+{amount} attack for the rest of the run"))
def might(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    _boost(dungeon, hero, Stats(attack=power))


@on_take(N_("+{amount} maximum health for the rest of the run"))
def life(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    _boost(dungeon, hero, Stats(health=power))
    combat.heal(dungeon, hero, power * dungeon.scale)


@on_take(N_("+{amount} armour for the rest of the run"))
def iron(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    _boost(dungeon, hero, Stats(armour=power))


@on_take(N_("+{power} move for the rest of the run"))
def haste(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    _boost(dungeon, hero, Stats(move=power))


@on_take(N_("Gives {amount} temporary health"))
def barrier(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    combat.give_temporary_health(dungeon, hero, power * dungeon.scale)


@on_take(N_("Charges everyone's skill by {power}%"))
def inspire(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    for ally in dungeon.party.heroes:
        charge_skill(ally, power)


@on_take(N_("Heals the whole party by {amount}"))
def feast(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    for ally in dungeon.party.standing:
        combat.heal(dungeon, ally, power * dungeon.scale)


@on_take(N_("Shows the whole floor"))
def reveal(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    dungeon.floor.seen[:] = b"\1" * len(dungeon.floor.seen)
    dungeon.revision += 1


@on_take(N_("Deals {amount} dmg to every foe in sight"))
def thunder(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    if dungeon.in_shop(hero):
        return
    for foe in dungeon.near(dungeon.foes_of(hero), hero.point, _THUNDER_RADIUS):
        dungeon.emit(Leapt(hero.point, foe.point))
        combat.graze(dungeon, hero, foe, power * dungeon.scale)


@on_take(N_("Offers a boon"))
def bless(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    for _ in range(power):
        boons.offer(dungeon, hero)

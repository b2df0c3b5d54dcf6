"""Effects on a hero's dice, purse, potions and skill."""

from game.i18n import N_
from game.rules.core.combat import DIE_SIDES, NEARBY, heal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.skills import charge_skill
from game.rules.core.events import CoinsGained, who
from game.rules.core.state import Hero
from game.rules.core.triggers import Blow, Roll, on_drink, on_kill, on_roll


@on_roll(N_("Rolls again and keeps the better die: a six doubles a hit"))
def reroll(dungeon: AnyDungeon, roll: Roll, power: int) -> None:
    roll.pips = max(roll.pips, *(dungeon.rng.between(1, DIE_SIDES) for _ in range(power)))


@on_kill(N_("Each kill restores {amount} health"))
def reap(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    heal(dungeon, blow.attacker, power * dungeon.scale)


@on_kill(N_("Each kill heals allies nearby by {amount}"))
def succour(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    for ally in dungeon.near(dungeon.party.standing, blow.attacker.point, NEARBY):
        if ally is not blow.attacker:
            heal(dungeon, ally, power * dungeon.scale)


@on_kill(N_("Each kill pays coins: +{power}"))
def greed(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    dungeon.party.coins += power
    dungeon.emit(CoinsGained(who(blow.attacker), power))


@on_kill(N_("Each kill charges the skill by {power}%"))
def focus(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    charge_skill(dungeon.party.heroes[blow.attacker.id], power)


@on_drink(N_("Drinking also heals the whole party by {amount}"))
def toast(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    for ally in dungeon.party.standing:
        heal(dungeon, ally, power * dungeon.scale)

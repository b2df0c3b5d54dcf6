"""Effects on a hero's dice, purse, potions and skill."""

from game.i18n import N_
from game.rules.core.combat import DIE_SIDES, give_status, give_temporary_health, heal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import A_WHILE, NEARBY, daze, foes_near, pass_on
from game.rules.core.effects.powerups import life
from game.rules.core.effects.skills import charge_skill
from game.rules.core.events import CoinsGained, who
from game.rules.core.rounding import percent_of
from game.rules.core.state import Hero
from game.rules.core.triggers import (
    Blow,
    Cast,
    Downfall,
    Roll,
    on_arrive,
    on_cast,
    on_downfall,
    on_drink,
    on_hurt,
    on_kill,
    on_roll,
)


@on_roll(
    N_("More hits are double hits"), on_table=N_("Rolls again and keeps the better die: a six doubles a hit")
)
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


@on_roll(
    N_("Twice as many hits are double hits"),
    on_table=N_("A five on the die counts as a six, and doubles the hit"),
)
def round_up(dungeon: AnyDungeon, roll: Roll, power: int) -> None:
    roll.pips += roll.pips == DIE_SIDES - 1


@on_roll(
    N_("One hit in six gives {amount} temporary health, if there is none"),
    on_table=N_("A one on the die gives {amount} temporary health, if there is none"),
)
def snake_eyes(dungeon: AnyDungeon, roll: Roll, power: int) -> None:
    if roll.pips == 1 and not roll.hero.temporary_health:
        give_temporary_health(dungeon, roll.hero, power * dungeon.scale)


@on_kill(N_("A kill with a double hit pays coins: +{power}"))
def jackpot(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if blow.critical:
        greed(dungeon, blow, power)


@on_arrive(N_("Begins each floor with {power}% interest on the purse, on up to 100 coins"))
def interest(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    if coins := percent_of(min(dungeon.party.coins, 100), power):
        dungeon.party.coins += coins
        dungeon.emit(CoinsGained(who(hero), coins))


@on_downfall(N_("Gains {amount} maximum health whenever a champion or a boss dies"))
def trophy(dungeon: AnyDungeon, downfall: Downfall, power: int) -> None:
    if downfall.monster.boss or downfall.monster.champion:
        life(dungeon, downfall.hero, power)


@on_arrive(N_("Begins each floor with more potions: +{power}"))
def brew(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    hero.potions += power


@on_drink(N_("Drinking breathes fire on all foes nearby, for {power}% of a hit"))
def firewater(dungeon: AnyDungeon, hero: Hero, power: int) -> None:
    for foe in foes_near(dungeon, hero, hero.point, NEARBY):
        give_status(dungeon, foe, "burning", A_WHILE)
        pass_on(dungeon, hero, foe, power, hero.point)


@on_hurt(N_("Being hit charges the skill by {power}%"))
def adrenaline(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if isinstance(blow.target, Hero):
        charge_skill(blow.target, power)


@on_cast(N_("The skill also stuns every enemy nearby"))
def thunderclap(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    for foe in foes_near(dungeon, cast.hero, cast.hero.point, NEARBY + power):
        daze(dungeon, foe)


@on_cast(N_("The skill also heals the heroes nearby by {amount}"))
def benediction(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    for ally in dungeon.near(dungeon.party.standing, cast.hero.point, NEARBY):
        heal(dungeon, ally, power * dungeon.scale)


@on_cast(N_("The skill also makes the next hit of each hero nearby a double hit"))
def rally(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    for ally in dungeon.near(dungeon.party.standing, cast.hero.point, 2 * NEARBY):
        give_status(dungeon, ally, "primed", A_WHILE * power)

"""A hero pays a shrine's price, and is then given its effects."""

from game.content.fields import Stats
from game.rules.core import features
from game.rules.core.combat import wound
from game.rules.core.commands import Refusal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import BargainPaid, Harmed, who
from game.rules.core.monsters import call_enemies
from game.rules.core.state import Feature, Hero
from game.rules.core.triggers import Activation


def obstacle_to_bargain(dungeon: AnyDungeon, hero: Hero, shrine: Feature) -> Refusal | None:
    """Return why a hero cannot pay a feature's price, if they cannot.

    No price may take the last of their health.
    """
    price = dungeon.kind_of(shrine).price
    if price.coins > dungeon.party.coins:
        return Refusal.TOO_DEAR
    if (
        price.health * dungeon.scale >= hero.health
        or price.life * dungeon.scale >= dungeon.stats(hero).health
    ):
        return Refusal.TOO_WEAK
    return None


def bargain(dungeon: AnyDungeon, hero: Hero, shrine: Feature) -> None:
    price = dungeon.kind_of(shrine).price
    dungeon.party.coins -= price.coins
    if price.coins:
        dungeon.emit(BargainPaid(who(hero), price.coins))
    if damage := price.health * dungeon.scale:
        dungeon.emit(Harmed(who(hero), damage, f"{shrine.role}/{shrine.entry}"))
        wound(dungeon, hero, damage, f"{shrine.role}/{shrine.entry}")
    hero.boosts += Stats(health=-price.life)
    dungeon.refit(hero)
    if price.enemies:
        dungeon.floor.trials[shrine.id] = hero.id
        features.change(dungeon, shrine, "active")
        call_enemies(
            dungeon, shrine.cell, price.enemies + len(dungeon.party.heroes) - 1, group=_group_of(shrine.id)
        )
    else:
        features.use(dungeon, Activation(shrine, hero))


def reward_trials(dungeon: AnyDungeon) -> None:
    """Give the effects of each shrine whose called enemies have all been slain."""
    floor = dungeon.floor
    for shrine, hero in list(floor.trials.items()):
        if all(monster.group != _group_of(shrine) for monster in floor.monsters):
            del floor.trials[shrine]
            features.use(dungeon, Activation(dungeon.feature(shrine), dungeon.hero(hero)))


def _group_of(shrine: int) -> str:
    return f"shrine {shrine}"

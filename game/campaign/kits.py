"""Giving a new party its kit."""

from game.content.fields import Stats
from game.content.registry import Registry
from game.content.unlocks import Kit
from game.rules.core.boons import A_LEVEL
from game.rules.core.state import Party


def give_kit(content: Registry, party: Party, kit: Kit) -> None:
    party.coins += kit.coins
    party.experience += A_LEVEL * len(kit.boons)
    for hero in party.heroes:
        hero.boons += kit.boons
        hero.items |= {content.items[item].slot: item for item in kit.items}
        hero.boosts += Stats(health=-kit.life)

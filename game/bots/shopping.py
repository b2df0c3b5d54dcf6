"""What a bot thinks things are worth, and what it buys."""

from collections.abc import Sequence

from game.bots.mixing import next_mix
from game.rules.core.commands import Buy, Refusal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.shop import obstacle_to_buying
from game.rules.core.state import Hero, Offer

# In points of health.
_WORTH = {"health": 1, "attack": 4, "armour": 4, "range": 2.5, "vampirism": 3, "move": 0.7}
_WORTH_OF_AN_EFFECT = 2
# A first potion is worth this much, and each further one less.
_WORTH_OF_A_POTION = 2.4
_MOST_POTIONS = 3


def wants_item(dungeon: AnyDungeon, hero: Hero, kind: str) -> bool:
    """Return whether a hero can use an item, and it is better than the one in its square."""
    return dungeon.content.items[kind].suits(hero.kind) and gain_from(dungeon, hero, kind) > 0


def gain_from(dungeon: AnyDungeon, hero: Hero, kind: str) -> float:
    held = hero.items.get(dungeon.content.items[kind].slot)
    return _worth(dungeon, kind) - (_worth(dungeon, held) if held else 0)


def next_purchase(dungeon: AnyDungeon, buyer: Hero, recipients: Sequence[Hero] | None = None) -> Buy | None:
    """Return the purchase with the best value for money that the purse can pay for."""
    deals = [
        # Of equal deals, the frailest hero gets the item.
        (value, -dungeon.stats(hero).health, Buy(buyer.id, index, hero.id, replace=True))
        for index, offer in enumerate(dungeon.floor.shop.stock)
        for hero in (dungeon.party.standing if recipients is None else recipients)
        if (value := _value_for_money(dungeon, offer, hero)) > 0
    ]
    return max(deals, key=lambda deal: deal[:2])[2] if deals else None


def worth_a_visit(dungeon: AnyDungeon) -> bool:
    wants_drink = any(next_mix(dungeon, hero) for hero in dungeon.party.standing)
    return wants_drink or next_purchase(dungeon, dungeon.party.heroes[0]) is not None


def _value_for_money(dungeon: AnyDungeon, offer: Offer, hero: Hero) -> float:
    if obstacle_to_buying(dungeon, offer, hero) not in (None, Refusal.SQUARE_FILLED):
        return 0
    if offer.ingredient or offer.relic:
        return 0
    if offer.item:
        return gain_from(dungeon, hero, offer.item) / offer.price
    return (hero.potions < _MOST_POTIONS) * _WORTH_OF_A_POTION / (1 + 2 * hero.potions) / offer.price


def _worth(dungeon: AnyDungeon, kind: str) -> float:
    item = dungeon.content.items[kind]
    figures: float = sum(worth * getattr(item.bonus, stat) for stat, worth in _WORTH.items())
    return figures + _WORTH_OF_AN_EFFECT * (len(item.effects) + len(item.rules))

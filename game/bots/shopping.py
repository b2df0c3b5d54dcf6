"""These functions decide what a bot thinks things are worth, and what it buys."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.mixing import next_mix
from game.level.model import Marker
from game.rng import stream
from game.rules.core.boons import can_rise, choices_made
from game.rules.core.commands import Buy, Choose, Command, RaiseRank, Refusal, Temper
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.improvements import ranking_price, tempering_price
from game.rules.core.shop import has_bar, obstacle_to_buying, offers_of, shop_of
from game.rules.core.state import Hero, Offer

# Worths are counted in points of health.
_WORTH = {"health": 1, "attack": 4, "armour": 4, "range": 2.5, "vampirism": 3, "move": 0.7}
_WORTH_OF_AN_EFFECT = 2
# A first potion is worth this much, and each further one less.
_WORTH_OF_A_POTION = 2.4
_WORTH_OF_A_RANK = 1.5
_WORTH_OF_A_RELIC = 7
_KEPT_BACK = 30


class Deal(NamedTuple):
    command: Command
    worth: float
    price: int

    def value_for_money(self) -> float:
        return self.worth / max(self.price, 1)


def wants_item(dungeon: AnyDungeon, hero: Hero, kind: str) -> bool:
    """Return whether a hero can use an item, and it is better than the one in its square."""
    return dungeon.content.items[kind].suits(hero.kind) and gain_from(dungeon, hero, kind) > 0


def gain_from(dungeon: AnyDungeon, hero: Hero, kind: str) -> float:
    held = hero.items.get(dungeon.content.items[kind].slot)
    return _worth(dungeon, kind) - (_worth(dungeon, held) if held else 0)


def next_purchase(
    dungeon: AnyDungeon, shop: Marker | None, buyer: Hero, recipients: Sequence[Hero] | None = None
) -> Buy | None:
    """Return the purchase with the best value for money that the purse can pay for."""
    deals = [
        # Of equal deals, the frailest hero gets the item.
        (value, -dungeon.stats(hero).health, Buy(buyer.id, index, hero.id, replace=True))
        for index, offer in enumerate(offers_of(dungeon, shop))
        for hero in (dungeon.party.standing if recipients is None else recipients)
        if (value := _value_for_money(dungeon, offer, hero)) > 0
    ]
    return max(deals, key=lambda deal: deal[:2])[2] if deals else None


def next_improvement(dungeon: AnyDungeon, shop: Marker | None) -> Command | None:
    """Return the relic, tempering or rank that gives most for the coins that can be spared.

    Items are better value, so it keeps the price of one back for the next floor's shop.
    """
    spare = dungeon.party.coins - (0 if is_last_floor(dungeon) else _KEPT_BACK)
    deals: list[Deal] = []
    for hero in dungeon.party.standing:
        deals.append(Deal(Temper(hero.id), _WORTH["attack"], tempering_price(dungeon, hero)))
        deals += [
            Deal(RaiseRank(hero.id, boon), _WORTH_OF_A_RANK, ranking_price(dungeon, hero))
            for boon in sorted(hero.boons, key=hero.rank_of)
            if can_rise(dungeon, hero, boon)
        ]
        deals += [
            Deal(Buy(hero.id, index, hero.id), _WORTH_OF_A_RELIC, offer.price)
            for index, offer in enumerate(offers_of(dungeon, shop))
            if offer.relic and not obstacle_to_buying(dungeon, offer, hero)
        ]
    best = max((deal for deal in deals if deal.price <= spare), key=Deal.value_for_money, default=None)
    return best.command if best else None


def is_last_floor(dungeon: AnyDungeon) -> bool:
    return dungeon.floor.depth >= len(dungeon.content.floors)


class Shopper:
    """This class chooses the careful bot's boons, and spends its coins on what plainly helps."""

    def choice(self, dungeon: AnyDungeon, hero: Hero, seed: str) -> Command:
        """Choose a boon at random, so that `simulate` compares the boons and not the bot's taste."""
        dice = stream(seed, "choice", hero.id, choices_made(dungeon.content, hero))
        return Choose(hero.id, dice.between(0, len(hero.offer) - 1))

    def next_spending(self, dungeon: AnyDungeon, shop: Marker | None) -> Command | None:
        """Return what the party would pay for next in a shop. A `Buy` may name any hero as its buyer."""
        purchase = next_purchase(dungeon, shop, dungeon.party.heroes[0])
        if not has_bar(shop):
            return purchase
        mixes = (next_mix(dungeon, hero) for hero in dungeon.party.standing)
        return next(filter(None, mixes), None) or purchase or next_improvement(dungeon, shop)

    def insists_on_shopping(self, dungeon: AnyDungeon) -> bool:
        """Say whether the party should find the shop before it leaves, however far off that is."""
        return False

    def order(self, dungeon: AnyDungeon, hero: Hero) -> Command | None:
        """Return the next command of a hero who is in the shop, on behalf of the party."""
        order = self.next_spending(dungeon, shop_of(dungeon, hero)) if dungeon.in_shop(hero) else None
        return replace(order, hero=hero.id) if isinstance(order, Buy) else order


def _value_for_money(dungeon: AnyDungeon, offer: Offer, hero: Hero) -> float:
    if obstacle_to_buying(dungeon, offer, hero) not in (None, Refusal.SQUARE_FILLED):
        return 0
    if offer.ingredient or offer.relic:
        return 0
    if offer.item:
        return gain_from(dungeon, hero, offer.item) / offer.price
    return _WORTH_OF_A_POTION / (1 + 2 * hero.potions) / offer.price


def _worth(dungeon: AnyDungeon, kind: str) -> float:
    item = dungeon.content.items[kind]
    figures: float = sum(worth * getattr(item.bonus, stat) for stat, worth in _WORTH.items())
    return figures + _WORTH_OF_AN_EFFECT * (len(item.effects) + len(item.rules))

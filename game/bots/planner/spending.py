"""The planner chooses boons by their worth, and purchases by their value for money."""

from collections.abc import Hashable, Iterator
from itertools import product

from game.bots.planner.worth import for_mode, load_opinions, worth_of_boon, worth_of_drink
from game.bots.shopping import Deal, Shopper, gain_from, is_last_floor
from game.content.drinks import INGREDIENT_PARTS, Mixture
from game.level.model import Marker
from game.rules.core import bar, boons
from game.rules.core.commands import Buy, Choose, Command, Mix, RaiseRank, Redraw, Refusal, Temper
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.improvements import ranking_price, tempering_price
from game.rules.core.shop import has_bar, obstacle_to_buying, offers_of
from game.rules.core.state import Hero, Offer

# All worths are percentages of a hero's strength. An item's is reckoned in points of health.
_POINT_OF_HEALTH = 5
# Doubling a hero's health is worth this much besides, so that the frail buy what keeps them alive.
_DOUBLE_HEALTH = 50
# The planner waits for a deal this much better than any that it can afford, if it has most of the price.
_WORTH_WAITING = 1.5


class Planner(Shopper):
    def __init__(self) -> None:
        self._best_mixes: dict[Hashable, Deal | None] = {}

    def choice(self, dungeon: AnyDungeon, hero: Hero, seed: str) -> Command:
        """Take the boon that does most for the build, or pay for another offer if all are poor."""
        worths = {boon: worth_of_boon(dungeon, hero, boon) for boon in hero.offer}
        best = max(worths, key=worths.__getitem__)
        gain = for_mode(dungeon, load_opinions().usual_offer) - worths[best]
        least = for_mode(dungeon, load_opinions().least_for_a_redraw) / 100
        redraw = Deal(Redraw(hero.id), gain, boons.redrawing_price(dungeon, hero))
        if redraw.value_for_money() >= least and not boons.obstacle_to_redrawing(dungeon, hero):
            return redraw.command
        return Choose(hero.id, best)

    def next_spending(self, dungeon: AnyDungeon, shop: Marker | None) -> Command | None:
        coins = dungeon.party.coins
        deals = [deal for hero in dungeon.party.standing for deal in self._deals(dungeon, shop, hero)]
        least = 0.0
        if not is_last_floor(dungeon):
            within_sight = (deal.value_for_money() for deal in deals if deal.price <= 2 * coins)
            least = for_mode(dungeon, load_opinions().least_for_a_purchase) / 100
            least = max(least, max(within_sight, default=0) / _WORTH_WAITING)
        good = (deal for deal in deals if deal.price <= coins and deal.value_for_money() > least)
        best = max(good, key=Deal.value_for_money, default=None)
        return best.command if best else None

    def insists_on_shopping(self, dungeon: AnyDungeon) -> bool:
        enough = for_mode(dungeon, load_opinions().purse_worth_a_search)
        return dungeon.party.coins >= enough and not is_last_floor(dungeon)

    def _deals(self, dungeon: AnyDungeon, shop: Marker | None, hero: Hero) -> Iterator[Deal]:
        """Yield all that the shop could do for a hero, whether or not the purse can pay for it yet."""
        if has_bar(shop):
            yield from self._deals_at_the_bar(dungeon, hero)
        for index, offer in enumerate(offers_of(dungeon, shop)):
            if obstacle_to_buying(dungeon, offer, hero) in (None, Refusal.SQUARE_FILLED, Refusal.TOO_DEAR):
                worth = self._worth_of_offer(dungeon, hero, offer)
                yield Deal(Buy(hero.id, index, hero.id, replace=True), worth, offer.price)

    def _deals_at_the_bar(self, dungeon: AnyDungeon, hero: Hero) -> Iterator[Deal]:
        one_more_attack = 100 * dungeon.scale / (dungeon.stats(hero).attack + dungeon.scale)
        yield Deal(Temper(hero.id), one_more_attack, tempering_price(dungeon, hero))
        for boon in hero.boons:
            if boons.can_rise(dungeon, hero, boon):
                worth = worth_of_boon(dungeon, hero, boon)
                yield Deal(RaiseRank(hero.id, boon), worth, ranking_price(dungeon, hero))
        if mix := self._best_mix(dungeon, hero, dungeon.party.ingredients):
            yield mix

    def _worth_of_offer(self, dungeon: AnyDungeon, hero: Hero, offer: Offer) -> float:
        if offer.item:
            return _worth_of_item(dungeon, hero, offer.item)
        if offer.relic:
            return worth_of_boon(dungeon, hero, offer.relic)
        if not offer.ingredient:
            return for_mode(dungeon, load_opinions().first_potion) / (1 + hero.potions)
        held = dungeon.party.ingredients
        without = self._best_mix(dungeon, hero, held)
        with_it = self._best_mix(dungeon, hero, [*held, offer.ingredient])
        if with_it is None or offer.price + with_it.price > dungeon.party.coins:
            return 0
        # The drink has to be paid for as well, and that takes its share of the gain.
        gain = with_it.worth - (without.worth if without else 0)
        return min(gain, with_it.worth * offer.price / (offer.price + with_it.price))

    def _best_mix(self, dungeon: AnyDungeon, hero: Hero, held: list[str]) -> Deal | None:
        """Return the drink that would add most. There are a thousand to weigh, so the answer is kept."""
        key = hero.id, dungeon.mode, hero.drinks_mixed, *held, *hero.drinks, *hero.boons
        if key not in self._best_mixes:
            self._best_mixes[key] = max(_mixes(dungeon, hero, held), key=Deal.value_for_money, default=None)
        return self._best_mixes[key]


def _worth_of_item(dungeon: AnyDungeon, hero: Hero, kind: str) -> float:
    """Return what an item would add. One that the hero would swap back at the next chance adds nothing."""
    if (gain := gain_from(dungeon, hero, kind)) <= 0:
        return 0
    items = dungeon.content.items
    held = hero.items.get(items[kind].slot)
    more_health = (items[kind].bonus.health - (items[held].bonus.health if held else 0)) * dungeon.scale
    more_armour = items[kind].bonus.armour - (items[held].bonus.armour if held else 0)
    return (
        _POINT_OF_HEALTH * gain
        + _DOUBLE_HEALTH * more_health / dungeon.stats(hero).health
        + for_mode(dungeon, load_opinions().point_of_armour) * more_armour
    )


def _mixes(dungeon: AnyDungeon, hero: Hero, held: list[str]) -> Iterator[Deal]:
    """Yield each drink that is a gain, in a free place or else in that of the hero's weakest."""
    kinds, drinks, price = dungeon.content.ingredients, hero.drinks, bar.mixing_price(dungeon, hero)

    def besides(place: int | None) -> list[Mixture]:
        return [drink for each, drink in enumerate(drinks) if each != place]

    worths = [worth_of_drink(dungeon, hero, drink, besides(place)) for place, drink in enumerate(drinks)]
    place = worths.index(min(worths)) if len(drinks) >= bar.MOST_DRINKS else None
    kept, lost = besides(place), 0 if place is None else worths[place]
    spirits, mixers, garnishes = (
        [name for name in held if kinds[name].part == part] for part in INGREDIENT_PARTS
    )
    for spirit, mixer, garnish in product(spirits, mixers, [None, *garnishes]):
        mixture = Mixture(spirit, mixer, garnish)
        gain = worth_of_drink(dungeon, hero, mixture, kept) - lost
        if gain > 0 and not bar.obstacle_to_carrying(hero, mixture, place):
            yield Deal(Mix(hero.id, spirit, mixer, garnish, place), gain, price)

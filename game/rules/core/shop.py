"""The shop is stocked for each floor, and the party buys from it."""

from collections import Counter
from collections.abc import Mapping

from game.content.gains import ItemKind
from game.content.registry import Registry
from game.content.tuning import Mode
from game.level.model import POTION, Marker
from game.level.placing import BAR
from game.rng import Rng
from game.rules.core import boons
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Bought, IngredientGained, who
from game.rules.core.ingredients import gain_ingredient
from game.rules.core.inventory import equip
from game.rules.core.loot import items_for
from game.rules.core.state import Hero, Offer, Party, Shop

# An item that costs less than this percentage of the one in its square is taken to be no gain.
_LEAST_SHARE_OF_PRICE = 80


def items_worth_selling(content: Registry, party: Party, depth: int) -> dict[str, ItemKind]:
    """Return the items that are good enough for a depth, and that could be a gain to one of the heroes."""
    least = content.loot.least_prices[:depth][-1]
    return {
        kind: item
        for kind, item in items_for(content, party, depth).items()
        if item.price >= least and any(_could_gain(content, hero, kind) for hero in party.heroes)
    }


def _could_gain(content: Registry, hero: Hero, kind: str) -> bool:
    item = content.items[kind]
    held = hero.items.get(item.slot)
    is_outdone = held is not None and 100 * item.price < _LEAST_SHARE_OF_PRICE * content.items[held].price
    return item.suits(hero.kind) and held != kind and not is_outdone


def relic_offers(content: Registry, party: Party, depth: int, rng: Rng) -> list[Offer]:
    """Return the one relic that a shop sells, unless the party has no use for any."""
    weights = {
        boon: kind.weight
        for boon, kind in content.boons.items()
        if kind.price
        and kind.is_in_pool(party.first_flags)
        and kind.weight
        and kind.min_depth <= depth
        and any(kind.suits(hero.kind) and boon not in hero.boons for hero in party.heroes)
    }
    if not weights:
        return []
    relic = rng.weighted(weights)
    return [Offer(None, content.boons[relic].price + content.loot.relic_markup * (depth - 1), relic=relic)]


def stock_shop(
    content: Registry, party: Party, items: Mapping[str, ItemKind], depth: int, mode: Mode, rng: Rng
) -> Shop:
    """Stock a shop with potions and with some of the items: a weapon for each hero, and then others."""
    left = dict(items)
    stock = [_potions(content, depth, mode)]

    def offer_one_of(kinds: list[str]) -> None:
        if kinds:
            # Deeper items are rare finds, but a shop favours them: it is how a party keeps up.
            kind = rng.weighted({kind: left[kind].weight * left[kind].min_depth ** 2 for kind in kinds})
            stock.append(Offer(kind, left.pop(kind).price))

    for hero in party.heroes:
        usable = [kind for kind in left if _could_gain(content, hero, kind)]
        offer_one_of([kind for kind in usable if left[kind].slot == "weapon"] or usable)
    for _ in range(content.loot.shop_items - len(party.heroes)):
        offer_one_of([kind for kind, item in left.items() if item.slot != "weapon"])
    return Shop(stock, rng)


def shop_of(dungeon: AnyDungeon, hero: Hero) -> Marker | None:
    """Return the shop that a hero stands in, or else one that a friend is in, or else the map's first."""
    shops = [marker for marker in dungeon.level.markers if marker.role == "shop"]
    visited = (shop for each in (hero, *dungeon.party.standing) for shop in shops if each.cell in shop.area)
    return next(visited, shops[0] if shops else None)


def has_bar(shop: Marker | None) -> bool:
    """Say whether a shop mixes drinks and improves heroes. One with a chosen stock has to ask for that."""
    return not (shop and shop.stock) or BAR in shop.stock


def offers_of(dungeon: AnyDungeon, shop: Marker | None) -> list[Offer]:
    """Return what a shop sells, in the order in which `Buy` counts it.

    The shops of a floor share the stock that was drawn for it, unless the map has chosen theirs.
    """
    drawn, content = dungeon.floor.shop.stock, dungeon.content
    if not (shop and shop.stock):
        return drawn
    offers, sold = [], Counter(dungeon.floor.shop.sold_out)
    for kind in shop.stock:
        if kind == POTION:
            offers.append(_potions(content, dungeon.floor.depth, dungeon.mode))
        elif kind in content.items:
            offers.append(Offer(kind, content.items[kind].price, sold[_sold_as(shop, kind)] > 0))
            sold[_sold_as(shop, kind)] -= 1
    return offers + [offer for offer in drawn if offer.ingredient and has_bar(shop)]


def _sold_as(shop: Marker, item: str) -> str:
    """Return an item's key in `Shop.sold_out`. Shops that take turns on one cell share it."""
    return f"{shop.cell[0]},{shop.cell[1]}/{item}"


def _potions(content: Registry, depth: int, mode: Mode) -> Offer:
    return Offer(None, content.loot.potion_price + content.tuning_of(mode).potion_markup[:depth][-1])


def obstacle_to_buying(dungeon: AnyDungeon, offer: Offer, recipient: Hero) -> Refusal | None:
    """Return why an offer cannot simply be bought for a hero. A filled square can be overruled."""
    item = dungeon.content.items[offer.item] if offer.item else None
    if offer.sold:
        return Refusal.NONE_LEFT
    if item and not item.suits(recipient.kind):
        return Refusal.WRONG_CLASS
    if offer.item and dungeon.already_wears(recipient, offer.item):
        return Refusal.ALREADY_WORN
    if offer.ingredient in dungeon.party.ingredients or offer.relic in recipient.boons:
        return Refusal.ALREADY_WORN
    if offer.relic and not boons.can_take(dungeon, recipient, offer.relic):
        return Refusal.WRONG_CLASS
    if not (item or offer.ingredient or offer.relic or dungeon.room_for_potions(recipient)):
        return Refusal.TOO_MANY_POTIONS
    if offer.price > dungeon.party.coins:
        return Refusal.TOO_DEAR
    if item and item.slot in recipient.items:
        return Refusal.SQUARE_FILLED
    return None


def buy(dungeon: AnyDungeon, buyer: Hero, index: int, recipient: Hero, replace: bool) -> None:
    shop = shop_of(dungeon, buyer)
    stock = offers_of(dungeon, shop)
    require(dungeon.in_shop(buyer), Refusal.OUTSIDE_SHOP)
    require(0 <= index < len(stock), Refusal.NO_SUCH_THING)
    offer = stock[index]
    if obstacle := obstacle_to_buying(dungeon, offer, recipient):
        require(replace and obstacle is Refusal.SQUARE_FILLED, obstacle)

    dungeon.party.coins -= offer.price
    if offer.ingredient:
        offer.sold = True
        gain_ingredient(dungeon.party, offer.ingredient)
        dungeon.emit(IngredientGained(offer.ingredient, offer.price))
        return
    if offer.relic:
        offer.sold = True
        boons.grant(dungeon, recipient, offer.relic, offer.price)
        return
    if offer.item:
        offer.sold = True
        if shop and shop.stock:
            sold_out, key = dungeon.floor.shop.sold_out, _sold_as(shop, offer.item)
            sold_out[key] = sold_out.get(key, 0) + 1
        equip(dungeon, recipient, offer.item)
    else:
        recipient.potions += 1
    dungeon.emit(Bought(who(recipient), offer.item, offer.price, None if buyer is recipient else who(buyer)))

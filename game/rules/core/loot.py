"""These functions draw loot at random, and drop it on the floor."""

from game.content.gains import ItemKind
from game.content.registry import Registry
from game.level.model import neighbours
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.ingredients import draw_ingredient
from game.rules.core.state import Goods, Monster, Party, Pickup, Point, middle

_ITEM_CHANCE = 40


def items_for(content: Registry, party: Party, depth: int) -> dict[str, ItemKind]:
    """Return the items that can turn up at a depth, and that someone in the party can use."""
    return {
        kind: item
        for kind, item in content.items.items()
        if item.weight
        and not item.merged_into
        and item.min_depth <= depth
        and any(item.suits(hero.kind) for hero in party.heroes)
    }


def draw_item(dungeon: AnyDungeon) -> str:
    items = items_for(dungeon.content, dungeon.party, dungeon.floor.depth)
    return dungeon.rng.weighted({kind: item.weight for kind, item in items.items()})


def draw_powerup(dungeon: AnyDungeon) -> str:
    powerups = dungeon.content.powerups.items()
    return dungeon.rng.weighted(
        {kind: p.weight for kind, p in powerups if p.min_depth <= dungeon.floor.depth}
    )


def draw_coins(dungeon: AnyDungeon, slain: Monster | None = None) -> int:
    loot = dungeon.content.loot
    share = dungeon.for_party(dungeon.tuning.coins)
    hundredths = (
        100 * loot.boss_coins if slain and slain.boss else share * int(dungeon.rng.weighted(loot.coins))
    )
    return max(1, hundredths * dungeon.floor.difficulty.coins // 10_000)


def drop(dungeon: AnyDungeon, at: Point, goods: Goods, kind: str = "", amount: int = 1) -> Pickup:
    at = _within_reach(dungeon, at)
    pickup = Pickup(id=dungeon.floor.new_id(), x=at[0], y=at[1], goods=goods, kind=kind, amount=amount)
    dungeon.floor.pickups.append(pickup)
    return pickup


def _within_reach(dungeon: AnyDungeon, at: Point) -> Point:
    """Move a point out from under a feature that never gives way, to the side that is nearest to a hero."""
    feature = dungeon.features.get((int(at[0]), int(at[1])))
    if feature is None or not dungeon.traits_of(feature).stays or dungeon.can_walk(feature.cell):
        return at
    sides = map(middle, filter(dungeon.can_walk, neighbours(feature.cell)))
    return min(sides, key=lambda side: min(h.distance_to(side) for h in dungeon.party.heroes), default=at)


def drop_ingredient(dungeon: AnyDungeon, at: Point) -> None:
    if kind := draw_missing_ingredient(dungeon):
        drop(dungeon, at, "ingredient", kind)


def draw_missing_ingredient(dungeon: AnyDungeon) -> str | None:
    """Draw an ingredient that is not held, on sale or lying on this floor already, if there is one."""
    floor = dungeon.floor
    nearby = [pickup.kind for pickup in floor.pickups if pickup.goods == "ingredient"]
    nearby += [offer.ingredient for offer in floor.shop.stock if offer.ingredient]
    return draw_ingredient(dungeon.content, dungeon.party, floor.depth, floor.ingredient_rng, besides=nearby)


def drop_prize(dungeon: AnyDungeon, at: Point) -> None:
    """Drop what a champion leaves besides the usual loot: an ingredient, and an item or a power-up."""
    drop_ingredient(dungeon, at)
    if dungeon.rng.chance(_ITEM_CHANCE):
        drop(dungeon, at, "item", draw_item(dungeon))
    else:
        drop(dungeon, at, "powerup", draw_powerup(dungeon))

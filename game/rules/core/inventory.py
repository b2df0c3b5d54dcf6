"""A hero can pick things up, swap them, drink them and destroy them."""

from game.content.fields import Slot
from game.rules.core import triggers
from game.rules.core.combat import heal, missing_health
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Drank, ItemDestroyed, PickedUp, who
from game.rules.core.ingredients import gain_ingredient
from game.rules.core.loot import drop
from game.rules.core.rounding import divide_rounding_up
from game.rules.core.state import Hero, Pickup

# This is under a whole cell, so that in Tabletop only the hero's own cell counts.
PICKUP_RADIUS = 0.75


def underfoot(dungeon: AnyDungeon, hero: Hero) -> list[Pickup]:
    x, y = hero.x, hero.y
    return [
        pickup
        for pickup in dungeon.floor.pickups
        if abs(pickup.x - x) <= PICKUP_RADIUS
        and abs(pickup.y - y) <= PICKUP_RADIUS
        and dungeon.is_at_hand(hero, pickup.point, PICKUP_RADIUS)
    ]


def item_underfoot(dungeon: AnyDungeon, hero: Hero) -> Pickup | None:
    """Return the item that a hero stands on, preferring one that they could put on."""
    items = [pickup for pickup in underfoot(dungeon, hero) if pickup.goods == "item"]
    return max(items, key=lambda pickup: _could_put_on(dungeon, hero, pickup.kind), default=None)


def can_swap(dungeon: AnyDungeon, hero: Hero) -> bool:
    """Say whether a hero stands on an item that suits them and that they do not have."""
    pickup = item_underfoot(dungeon, hero)
    return pickup is not None and _could_put_on(dungeon, hero, pickup.kind)


def _could_put_on(dungeon: AnyDungeon, hero: Hero, item: str) -> bool:
    return dungeon.content.items[item].suits(hero.kind) and not dungeon.already_wears(hero, item)


def takes_in_passing(dungeon: AnyDungeon, hero: Hero, pickup: Pickup) -> bool:
    """Say whether a hero takes a pickup by walking over it.

    They leave an item that cannot simply be put on, and a potion for which they have no room.
    """
    if pickup.goods == "potion":
        return dungeon.room_for_potions(hero) > 0
    if pickup.goods != "item":
        return True
    item = dungeon.content.items[pickup.kind]
    return item.suits(hero.kind) and item.slot not in hero.items


def collect(dungeon: AnyDungeon, hero: Hero) -> None:
    for pickup in underfoot(dungeon, hero):
        if hero.standing and takes_in_passing(dungeon, hero, pickup):
            take(dungeon, hero, pickup)


def take(dungeon: AnyDungeon, hero: Hero, pickup: Pickup) -> None:
    dungeon.floor.pickups.remove(pickup)
    dungeon.emit(PickedUp(who(hero), pickup.id, pickup.goods, pickup.kind, pickup.amount))
    match pickup.goods:
        case "coins":
            dungeon.party.coins += pickup.amount
        case "potion":
            hero.potions += min(pickup.amount, dungeon.room_for_potions(hero))
        case "elixir":
            hero.elixirs += pickup.amount
        case "item":
            equip(dungeon, hero, pickup.kind)
        case "ingredient":
            gain_ingredient(dungeon.party, pickup.kind)
        case "powerup":
            triggers.USE.run(dungeon, [(dungeon.content.powerups[pickup.kind].rule_set, "")], hero, None)


def equip(dungeon: AnyDungeon, hero: Hero, kind: str) -> None:
    """Put an item in its square, in place of whatever is there."""
    hero.items[dungeon.content.items[kind].slot] = kind
    dungeon.refit(hero)


def swap(dungeon: AnyDungeon, hero: Hero) -> None:
    pickup = item_underfoot(dungeon, hero)
    if pickup is None:
        raise RefusalError(Refusal.NO_SUCH_THING)
    item = dungeon.content.items[pickup.kind]
    require(item.suits(hero.kind), Refusal.WRONG_CLASS)
    require(not dungeon.already_wears(hero, pickup.kind), Refusal.ALREADY_WORN)
    held = hero.items.get(item.slot)
    take(dungeon, hero, pickup)
    if held:
        drop(dungeon, pickup.point, "item", held)


def destroy(dungeon: AnyDungeon, hero: Hero, slot: Slot) -> None:
    require(slot in hero.items, Refusal.NO_SUCH_THING)
    dungeon.emit(ItemDestroyed(who(hero), hero.items.pop(slot)))
    dungeon.refit(hero)


def check_drink(dungeon: AnyDungeon, hero: Hero, what: str) -> None:
    require(hero.elixirs if what == "elixir" else hero.potions, Refusal.NONE_LEFT)
    require(missing_health(dungeon, hero), Refusal.FULL_HEALTH)


def drink(dungeon: AnyDungeon, hero: Hero, what: str) -> None:
    """Let a hero drink all at once."""
    finish_drink(dungeon, hero, begin_drink(dungeon, hero, what))


def begin_drink(dungeon: AnyDungeon, hero: Hero, what: str) -> int:
    """Use up a potion or an elixir, and return what it will restore: half of full health, or all of it."""
    check_drink(dungeon, hero, what)
    amount = dungeon.stats(hero).health
    if what == "elixir":
        hero.elixirs -= 1
    else:
        hero.potions -= 1
        amount = divide_rounding_up(amount, 2)
    dungeon.emit(Drank(who(hero), what))
    return amount


def finish_drink(dungeon: AnyDungeon, hero: Hero, amount: int) -> None:
    heal(dungeon, hero, amount)
    triggers.DRINK.fire(dungeon, hero, None)

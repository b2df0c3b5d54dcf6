"""Besides moving and fighting, a bot in Action drinks, shops and uses things."""

from game.bots.agenda import Agenda
from game.bots.knowledge import wants_to_use
from game.bots.shopping import Shopper, wants_item
from game.bots.tasks import Task, needs_a_well
from game.rules.action import ActionDungeon, Mob, Use
from game.rules.action.drinking import is_drinking
from game.rules.action.using import purpose_of_use
from game.rules.core.combat import damage_through
from game.rules.core.commands import Command, Drink, Interact
from game.rules.core.interacting import features_at_hand, portal_at_hand
from game.rules.core.inventory import underfoot
from game.rules.core.state import Hero


def chores(
    dungeon: ActionDungeon, hero: Hero, foes: list[Mob], task: Task | None, agenda: Agenda, shopper: Shopper
) -> list[Command]:
    """Return the most pressing command that a hero could give on the spot. A companion has no `task`."""
    if drink := _drink(dungeon, hero, foes):
        return [drink]
    # One hero orders for all, since two orders in one step could ask for the same thing.
    is_buyer = hero is next(filter(dungeon.in_shop, dungeon.party.standing), None)
    if task and is_buyer and (order := shopper.order(dungeon, hero)):
        return [order]
    if task and not foes and (block := agenda.block_to_push(hero)):
        return [Interact(hero.id, block.id)]
    if task and not foes and (person := agenda.person_to_visit(hero)):
        return [Interact(hero.id, person.id)]
    # In a pile, it swaps its way down to the item that it wants.
    items = [each.kind for each in underfoot(dungeon, hero) if each.goods == "item"]
    wanted = {
        "raise": dungeon.floor.stances[hero.id].raising is None,
        "swap": any(wants_item(dungeon, hero, item) for item in items),
        "portal": task is not None
        and task.purpose == "portal"
        and portal_at_hand(dungeon, hero) == task.cell,
        "well": needs_a_well(dungeon, hero),
        # A companion leaves bargains and chests to the people.
        "feature": task is not None
        and any(wants_to_use(dungeon, hero, each) for each in features_at_hand(dungeon, hero)[:1]),
    }
    return [Use(hero.id)] if wanted.get(purpose_of_use(dungeon, hero) or "") else []


def _drink(dungeon: ActionDungeon, hero: Hero, foes: list[Mob]) -> Drink | None:
    """Drink at a third of full health, or at half if two blows of a foe in sight would fell the hero."""
    if is_drinking(dungeon, hero):
        return None
    stats = dungeon.stats(hero)
    blow = max((damage_through(foe.stats.attack, stats.armour) for foe in foes), default=0)
    is_low = 3 * hero.health <= stats.health
    if (hero.potions or hero.elixirs) and (is_low or hero.health <= min(2 * blow, stats.health // 2)):
        return Drink(hero.id, "elixir" if hero.elixirs and (is_low or not hero.potions) else "potion")
    return None

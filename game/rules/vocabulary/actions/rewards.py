"""These actions change what the party keeps: coins, flags, potions, figures, boons and charge."""

from typing import Any

from game.content.fields import Stats
from game.content.references import ItemId
from game.flags import read_flags
from game.rules.core import combat
from game.rules.core.boons import can_rise, grant, offer, replace_spent_offer
from game.rules.core.events import CoinsGained, who
from game.rules.core.flags import add_flags, take_from_flag
from game.rules.core.loot import draw_coins, draw_item, drop
from game.rules.core.moment import Moment
from game.rules.core.rounding import percent_of
from game.rules.core.skills import charge_skill
from game.rules.core.state import FULL_CHARGE, Actor, Hero, Placed
from game.rules.core.triggers import Activation
from game.rules.core.words import LARGEST_FIGURE, action
from game.rules.vocabulary.values import Coins, Flags, Health, Move, Number, Share

_MOST_WITH_INTEREST = 100


@action(nature=("sets_flags",))
def set_(moment: Moment[Any], target: Placed, value: Flags) -> None:
    """Add to flags: one to each, or the count that follows its name."""
    add_flags(moment.dungeon, value)


@action("takes {value}", nature=("takes_flags",))
def take(moment: Moment[Any], target: Placed, value: Flags) -> None:
    """Take from flags, as far as there is anything to take."""
    for name, count in read_flags(value).items():
        take_from_flag(moment.dungeon.party, name, count)
    moment.dungeon.revision += 1


@action("gives {value}", ranks_up_to=LARGEST_FIGURE)
def coins(moment: Moment[Any], target: Placed, value: Coins) -> None:
    party = moment.dungeon.party
    party.coins += value
    moment.dungeon.emit(CoinsGained(who(target if isinstance(target, Actor) else party.heroes[0]), value))


@action("costs {value}", nature=("costs_coins",))
def pay(moment: Moment[Any], target: Placed, value: Coins) -> None:
    party = moment.dungeon.party
    party.coins = max(party.coins - value, 0)


@action("pays {value}% interest on the first 100 coins in the purse")
def interest(moment: Moment[Any], target: Placed, value: Share) -> None:
    if earned := percent_of(min(moment.dungeon.party.coins, _MOST_WITH_INTEREST), value):
        coins(moment, target, earned)


@action(("gives {to_whom} a potion", "gives {to_whom} {value} potions"))
def potions(moment: Moment[Any], target: Hero, value: Number) -> None:
    target.potions += min(value, moment.dungeon.room_for_potions(target))


@action(("offers {to_whom} a boon", "offers {to_whom} {value} boons"))
def boons(moment: Moment[Any], target: Hero, value: Number) -> None:
    for _ in range(value):
        offer(moment.dungeon, target)


@action("gives {to_whom} the next rank of a boon")
def rank(moment: Moment[Any], target: Hero) -> None:
    """Raise one of a hero's boons at random. A hero who has none that can rise is offered a new one."""
    dungeon = moment.dungeon
    if rising := [boon for boon in target.boons if can_rise(dungeon, target, boon)]:
        grant(dungeon, target, boon := target.offer_rng.choice(rising))
        replace_spent_offer(dungeon, target, boon)
    else:
        offer(dungeon, target)


@action(
    "gives {to_whom} {value}% of the skill's charge",
    applies=lambda _, hero, __: hero.charge < FULL_CHARGE,
    ranks_up_to=100,
)
def charge(moment: Moment[Any], target: Hero, value: Share) -> None:
    charge_skill(target, value)


def _boost(moment: Moment[Any], hero: Hero, bonus: Stats) -> None:
    hero.boosts += bonus
    moment.dungeon.refit(hero)


@action("gives {to_whom} +{value} attack for the rest of the run")
def attack(moment: Moment[Any], target: Hero, value: Health) -> None:
    _boost(moment, target, Stats(attack=value))


@action("gives {to_whom} +{value} armour for the rest of the run")
def armour(moment: Moment[Any], target: Hero, value: Health) -> None:
    _boost(moment, target, Stats(armour=value))


@action("gives {to_whom} +{value} move for the rest of the run")
def move(moment: Moment[Any], target: Hero, value: Move) -> None:
    _boost(moment, target, Stats(move=value))


@action("gives {to_whom} +{value} maximum health for the rest of the run")
def max_health(moment: Moment[Any], target: Hero, value: Health) -> None:
    _boost(moment, target, Stats(health=value))
    combat.heal(moment.dungeon, target, value * moment.dungeon.scale)


@action(("leaves an item", "leaves {value} items"), item="leaves {item}")
def drop_items(moment: Moment[Any], target: Placed, value: Number, *, item: ItemId | None = None) -> None:
    """Leave items on the floor: the one that is named, or that a map has put in the feature, or else any."""
    dungeon, detail = moment.dungeon, moment.detail
    if isinstance(detail, Activation) and detail.feature.kind in dungeon.content.items:
        item = detail.feature.kind
    for _ in range(value):
        drop(dungeon, target.point, "item", item or draw_item(dungeon))


@action(("leaves a heap of coins", "leaves {value} heaps of coins"))
def drop_coins(moment: Moment[Any], target: Placed, value: Number) -> None:
    """Leave coins on the floor: as many as a map has put in the feature, or else so many heaps."""
    dungeon, detail = moment.dungeon, moment.detail
    amount = detail.feature.marker.amount if isinstance(detail, Activation) else None
    amount = sum(draw_coins(dungeon) for _ in range(value)) if amount is None else amount
    drop(dungeon, target.point, "coins", amount=amount)

"""What the use key does depends on where the hero stands."""

from typing import Literal

from game.rules.action import wells
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import RaisingBegan
from game.rules.core import interacting, inventory
from game.rules.core.combat import check_raising
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.events import ShopEntered, who
from game.rules.core.state import Hero

Purpose = Literal["raise", "swap", "portal", "well", "feature", "shop"]


def purpose_of_use(dungeon: ActionDungeon, hero: Hero) -> Purpose | None:
    if _fallen_beside(dungeon, hero) and dungeon.floor.raisings_left:
        return "raise"
    if inventory.can_swap(dungeon, hero):
        return "swap"
    if interacting.portal_at_hand(dungeon, hero):
        return "portal"
    if interacting.within_reach(dungeon, hero, dungeon.wells):
        return "well"
    if interacting.features_at_hand(dungeon, hero):
        return "feature"
    return "shop" if dungeon.in_shop(hero) else None


def use(dungeon: ActionDungeon, hero: Hero) -> None:
    purpose, fallen = purpose_of_use(dungeon, hero), _fallen_beside(dungeon, hero)
    if fallen and purpose in ("raise", None):
        _begin_raising(dungeon, hero, fallen)
    elif purpose == "portal":
        interacting.enter_portal(dungeon, hero)
    elif purpose == "well" and (well := interacting.within_reach(dungeon, hero, dungeon.wells)):
        wells.drink(dungeon, hero, well)
    elif purpose == "feature":
        interacting.interact(dungeon, hero, interacting.features_at_hand(dungeon, hero)[0])
    elif purpose == "shop":
        dungeon.emit(ShopEntered(who(hero)))
    elif inventory.item_underfoot(dungeon, hero):
        inventory.swap(dungeon, hero)
    else:
        raise RefusalError(Refusal.NO_SUCH_THING)


def _fallen_beside(dungeon: ActionDungeon, hero: Hero) -> Hero | None:
    fallen = (other for other in dungeon.party.heroes if not other.standing)
    return next((other for other in fallen if dungeon.is_at_hand(hero, other.point)), None)


def _begin_raising(dungeon: ActionDungeon, helper: Hero, fallen: Hero) -> None:
    stance = dungeon.floor.stances[helper.id]
    check_raising(dungeon, helper, fallen)
    require(stance.raising is None, Refusal.NOT_NOW)
    stance.raising, stance.raising_since = fallen.id, dungeon.floor.step
    dungeon.emit(RaisingBegan(who(fallen), who(helper)))

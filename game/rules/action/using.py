"""The use key, which does whatever fits where the hero stands."""

from typing import Literal

from game.rules.action import wells
from game.rules.action.arena import Arena
from game.rules.action.events import RaisingBegan
from game.rules.core import inventory, places
from game.rules.core.combat import check_raising
from game.rules.core.events import ShopEntered, who
from game.rules.core.messages import Refusal, RefusalError, require
from game.rules.core.state import Hero

Purpose = Literal["raise", "swap", "portal", "well", "shop"]


def purpose_of_use(arena: Arena, hero: Hero) -> Purpose | None:
    if _fallen_beside(arena, hero) and arena.floor.raisings_left:
        return "raise"
    item = inventory.item_underfoot(arena, hero)
    if item and arena.content.items[item.kind].suits(hero.kind):
        return "swap"
    if places.within_reach(arena, hero, arena.portals):
        return "portal"
    if places.within_reach(arena, hero, arena.wells):
        return "well"
    return "shop" if arena.in_shop(hero) else None


def use(arena: Arena, hero: Hero) -> None:
    purpose, fallen = purpose_of_use(arena, hero), _fallen_beside(arena, hero)
    if fallen and purpose in ("raise", None):
        _begin_raising(arena, hero, fallen)
    elif purpose == "portal":
        places.enter_portal(arena, hero)
    elif purpose == "well" and (well := places.within_reach(arena, hero, arena.wells)):
        wells.drink(arena, hero, well)
    elif purpose == "shop":
        arena.emit(ShopEntered(who(hero)))
    elif inventory.item_underfoot(arena, hero):
        inventory.swap(arena, hero)
    else:
        raise RefusalError(Refusal.NO_SUCH_THING)


def _fallen_beside(arena: Arena, hero: Hero) -> Hero | None:
    fallen = (other for other in arena.party.heroes if not other.standing)
    return next((other for other in fallen if hero.distance_to(other.point) <= arena.reach), None)


def _begin_raising(arena: Arena, helper: Hero, fallen: Hero) -> None:
    stance = arena.floor.stances[helper.id]
    check_raising(arena, helper, fallen)
    require(stance.raising is None, Refusal.NOT_NOW)
    stance.raising, stance.raising_since = fallen.id, arena.floor.step
    arena.emit(RaisingBegan(who(fallen), who(helper)))

"""A hero can use what is beside them: the well, the portal, and features such as doors and people."""

from game.level.model import Cell, Marker
from game.rules.core import blocks, conversations, features, shrines
from game.rules.core.combat import heal, missing_health
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import WellUsed, who
from game.rules.core.flags import has_key
from game.rules.core.nearby import features_near
from game.rules.core.people import FOLLOWING, people_here
from game.rules.core.state import Feature, Hero, middle
from game.rules.core.triggers import Activation


def within_reach(dungeon: AnyDungeon, hero: Hero, cells: list[Cell]) -> Cell | None:
    """Return the first of some cells that a hero is on or next to."""
    return next((cell for cell in cells if dungeon.is_at_hand(hero, middle(cell))), None)


def drink_from_well(dungeon: AnyDungeon, hero: Hero, well: Cell) -> None:
    """Restore all health. Each mode has its own rule for when the well has water."""
    require(missing_health(dungeon, hero), Refusal.FULL_HEALTH)
    dungeon.emit(WellUsed(who(hero), well))
    heal(dungeon, hero, missing_health(dungeon, hero))


def portal_at_hand(dungeon: AnyDungeon, hero: Hero) -> Cell | None:
    """Return the nearest portal in a hero's reach. One under a door or a crate has to be uncovered first."""
    return within_reach(dungeon, hero, list(filter(dungeon.can_walk, dungeon.portals_for(hero))))


def lacks_key_to(dungeon: AnyDungeon, portal: Marker | None) -> bool:
    """Return whether a portal is an edge with a locked door just beyond it, whose key the party lacks."""
    return bool(portal and portal.key and not has_key(dungeon.party, portal.key))


def enter_portal(dungeon: AnyDungeon, hero: Hero) -> None:
    portal = portal_at_hand(dungeon, hero)
    if portal is None:
        raise RefusalError(Refusal.TOO_FAR)
    require(dungeon.floor.portal_open, Refusal.PORTAL_CLOSED)
    require(not lacks_key_to(dungeon, dungeon.level.portal_at(portal)), Refusal.LOCKED)
    dungeon.floor.exit = portal


def walk_through_doorway(dungeon: AnyDungeon, hero: Hero) -> None:
    """Take the party through the doorway that a hero has walked onto, if there is one and it is open."""
    if hero.standing and hero.cell in dungeon.doorways and dungeon.floor.portal_open:
        dungeon.floor.exit = hero.cell


def can_be_used(dungeon: AnyDungeon, feature: Feature) -> bool:
    if dungeon.traits_of(feature).talks:
        return any(conversations.can_talk(dungeon, hero, feature) for hero in dungeon.party.standing)
    return dungeon.traits_of(feature).is_used_from_beside and features.is_unused(dungeon, feature)


def features_at_hand(dungeon: AnyDungeon, hero: Hero) -> list[Feature]:
    """Return what a hero could try to use, nearest first. A plate has to be stepped on."""
    near = features_near(dungeon, hero.point, dungeon.reach)
    near = [each for each in near if each.at is None and not dungeon.can_walk(each.cell)]
    near = [each for each in near if not dungeon.traits_of(each).is_pushable]
    near += blocks.blocks_beside(dungeon, hero)
    return [each for each in (*near, *_walkers_at_hand(dungeon, hero)) if can_be_used(dungeon, each)]


def _walkers_at_hand(dungeon: AnyDungeon, hero: Hero) -> list[Feature]:
    """Return the people in reach who fill no cell.

    A follower is always about, so they come last, and in a shop they leave the use key to the keeper.
    """
    walkers = [
        each
        for each in people_here(dungeon)
        if (each.at or dungeon.can_walk(each.cell)) and dungeon.is_at_hand(hero, middle(each.position))
    ]
    if dungeon.in_shop(hero):
        return [each for each in walkers if each.state != FOLLOWING]
    return sorted(walkers, key=lambda each: each.state == FOLLOWING)


def obstacle_to_using(dungeon: AnyDungeon, hero: Hero, feature: Feature) -> Refusal | None:
    if dungeon.traits_of(feature).is_bargain:
        return shrines.obstacle_to_bargain(dungeon, hero, feature)
    if features.is_unlocked(dungeon, feature):
        return None
    key = feature.marker.key
    return Refusal.LOCKED if key and not has_key(dungeon.party, key) else Refusal.BARRED


def interact(dungeon: AnyDungeon, hero: Hero, feature: Feature) -> None:
    require(can_be_used(dungeon, feature), Refusal.NOT_NOW)
    require(feature in features_at_hand(dungeon, hero), Refusal.TOO_FAR)
    if obstacle := obstacle_to_using(dungeon, hero, feature):
        raise RefusalError(obstacle)
    if dungeon.traits_of(feature).talks:
        conversations.begin(dungeon, hero, feature)
    elif dungeon.traits_of(feature).is_pushable:
        blocks.use(dungeon, hero, feature)
    elif dungeon.traits_of(feature).is_bargain:
        shrines.bargain(dungeon, hero, feature)
    else:
        features.use(dungeon, Activation(feature, hero))

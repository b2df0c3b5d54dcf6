"""A bot may know only the cells that the party has seen, and what it sees on them now."""

from functools import lru_cache

from game.bots.talking import wants_to_talk
from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import is_unused
from game.rules.core.interacting import can_be_used, obstacle_to_using
from game.rules.core.known_floor import known_costs, seen_cells
from game.rules.core.landmarks import seen_points_of
from game.rules.core.quests import open_steps
from game.rules.core.rulebook import rulebook
from game.rules.core.state import Feature, Hero
from game.rules.vocabulary.questions import threatened_cells

_ROUTES_REMEMBERED = 32


def warned_cells(dungeon: AnyDungeon) -> set[Cell]:
    """Return the cells that the traps in sight are about to hit."""
    traps = [each for each in dungeon.floor.features if each.state == "warning"]
    return {
        cell for trap in traps if trap.cell in dungeon.visible for cell in threatened_cells(dungeon, trap)
    }


def goals_of_quests(dungeon: AnyDungeon) -> dict[Cell, bool]:
    """Return the seen cells that the open quests lead to, and for each whether to go and stay there.

    That is so for an area and for a monster. Anything else is only worth a visit if it can be used.
    """
    return {
        (int(x), int(y)): bool(step.within) or step.at in dungeon.content.enemies
        for _name, step in open_steps(dungeon)
        for x, y in seen_points_of(dungeon, step.at)
    }


def wants_to_use(dungeon: AnyDungeon, hero: Hero, feature: Feature) -> bool:
    """Return whether a bot would use a feature. It pays a price only if that leaves the hero strong."""
    if not can_be_used(dungeon, feature) or obstacle_to_using(dungeon, hero, feature):
        return False
    kind, traits, full = dungeon.kind_of(feature), dungeon.traits_of(feature), dungeon.stats(hero).health
    if traits.talks:
        return wants_to_talk(dungeon, hero, feature)
    if traits.is_pushable or (feature.was_used and not _opens_a_door(dungeon, feature)):
        return False
    if traits.refills and not _opens_a_door(dungeon, feature):
        # A bot that went back to it whenever it was ready would never leave the floor.
        heals = "heals" in rulebook(kind.rule_set, dungeon.mode).nature
        if not (heals and 2 * hero.health <= full):
            return False
    is_hurt = any(2 * each.health < dungeon.stats(each).health for each in dungeon.party.heroes)
    calls_enemies = "calls_enemies" in rulebook(kind.rule_set, dungeon.mode).nature
    if is_hurt and calls_enemies and dungeon.level.errand and feature.cell in goals_of_quests(dungeon):
        return False
    left = hero.health - (kind.price.health + 2 * kind.price.life) * dungeon.scale
    return not traits.is_bargain or (2 * left >= full and not (kind.price.enemies and hero.health < full))


def _opens_a_door(dungeon: AnyDungeon, switch: Feature) -> bool:
    doors = (each for each in dungeon.floor.features if dungeon.traits_of(each).is_door)
    name = switch.marker.switch
    return bool(name) and any(door.marker.switch == name and is_unused(dungeon, door) for door in doors)


class Routes:
    """This finds ways over known cells, and remembers them until more is seen or a cell changes."""

    def __init__(self, dungeon: AnyDungeon, radius: int) -> None:
        self._dungeon, self._radius = dungeon, radius
        self._find = lru_cache(_ROUTES_REMEMBERED)(self._find_afresh)

    def between(self, start: Cell, end: Cell) -> Route:
        """Return a route. If no way is known, the cells that have not been seen are taken to be open."""
        known = self._find(end, False, self._dungeon.revision)
        return (
            known if known.steps_from(start) != UNREACHABLE else self._find(end, True, self._dungeon.revision)
        )

    def _find_afresh(self, cell: Cell, unseen_is_open: bool, _revision: int) -> Route:
        ways = known_costs(self._dungeon)
        return Route(ways | ~seen_cells(self._dungeon) if unseen_is_open else ways, [cell], self._radius)

"""What a bot may know: the cells that the party has seen, and what it sees on them now."""

from functools import lru_cache

from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.places import can_be_used, obstacle_to_using
from game.rules.core.state import Feature, Hero
from game.rules.core.ways import known_ways, seen_cells
from game.rules.vocabulary.questions import threatened_cells

_ROUTES_REMEMBERED = 32


def warned_cells(dungeon: AnyDungeon) -> set[Cell]:
    """What the traps in sight are about to hit."""
    traps = (dungeon.features[cell] for cell in dungeon.features.keys() & dungeon.visible)
    return {cell for trap in traps if trap.state == "warning" for cell in threatened_cells(dungeon, trap)}


def wants_to_use(dungeon: AnyDungeon, hero: Hero, feature: Feature) -> bool:
    """It opens and throws all that it can, and takes a bargain that leaves it strong."""
    if not can_be_used(feature) or obstacle_to_using(dungeon, hero, feature):
        return False
    price, full = dungeon.kind_of(feature).price, dungeon.stats(hero).health
    left = hero.health - (price.health + 2 * price.life) * dungeon.scale
    return feature.role != "shrine" or (2 * left >= full and not (price.enemies and hero.health < full))


class Routes:
    """Ways over known cells, remembered until more is seen or a cell changes."""

    def __init__(self, dungeon: AnyDungeon, radius: int) -> None:
        self._dungeon, self._radius = dungeon, radius
        self._find = lru_cache(_ROUTES_REMEMBERED)(self._find_afresh)

    def between(self, start: Cell, end: Cell) -> Route:
        """Where no way is known, it hopes that what it has not seen is open."""
        known = self._find(end, False, self._dungeon.revision)
        return (
            known if known.steps_from(start) != UNREACHABLE else self._find(end, True, self._dungeon.revision)
        )

    def _find_afresh(self, cell: Cell, hopeful: bool, _revision: int) -> Route:
        ways = known_ways(self._dungeon)
        return Route(ways | ~seen_cells(self._dungeon) if hopeful else ways, [cell], self._radius)

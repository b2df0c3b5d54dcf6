"""The Explore button marches the party to loot, to unseen cells, and at last to the boss or a portal."""

from collections.abc import Iterator

from game.autowalk.march import Halt, March
from game.autowalk.ways import Ways, first_route
from game.feature_traits import FeatureTraits
from game.level.masks import beside, cells_in, without
from game.level.model import Cell, Mask
from game.rules.core import features
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero
from game.rules.core.ways import is_leaving
from game.rules.tabletop import TabletopDungeon

# A hero with no more than this share of their health does not lead the way into the unknown.
_WEAK = 0.4


class Exploration(March):
    """An exploration chooses its own goals. It never starts in sight of an enemy, or crosses a hazard."""

    def __init__(self, dungeon: TabletopDungeon) -> None:
        super().__init__(dungeon, dungeon.current.cell)
        self.goal, self._known_foes = None, set()

    def _choose_route(self) -> Halt | None:
        if self._is_weak(self._walker):
            fit = [hero for hero in self._dungeon.party.standing if not self._is_weak(hero)]
            if not fit:
                return "hurt"
            self._walker = max(fit, key=lambda hero: hero.health)
        for masks, goals in self._goals_by_priority(self._ways()):
            if goals:
                self.route = first_route(masks, goals, self._walker.cell)
                if self.is_possible:
                    return None
        return "explored"

    def _is_weak(self, hero: Hero) -> bool:
        return hero.health + hero.temporary_health <= _WEAK * self._dungeon.stats(hero).health

    def _goals_by_priority(self, ways: Ways) -> Iterator[tuple[list[Mask], list[Cell]]]:
        """Yield the masks of the cells that may be crossed and the goals, the most wanted first.

        Unseen parts of the shop matter only if the way on leads through them.
        """
        dungeon, floor = self._dungeon, self._dungeon.floor
        unused = [
            each for each in floor.features if features.is_unused(dungeon, each) and floor.has_seen(each.cell)
        ]
        loot = [each.cell for each in floor.pickups if each.goods in ("coins", "potion", "elixir")]
        loot += [
            f.cell for f in unused if _is_loot(dungeon.traits_of(f)) and features.is_unlocked(dungeon, f)
        ]
        loot = [cell for cell in loot if floor.has_seen(cell) and not is_hazard(dungeon, cell)]
        yield ways.safe, [cell for cell in loot if cell != self._walker.cell]
        unseen = ~dungeon.level.solid & ~ways.seen
        for masks in (ways.safe, *([mask] for mask in ways.last_resorts)):
            yield masks, [cell for cell in dungeon.portals if is_leaving(dungeon) and floor.has_seen(cell)]
            yield masks, cells_in(beside(without(unseen, dungeon.shop_cells)) & masks[-1])
            yield masks, [piece.cell for piece in floor.monsters if piece.boss and floor.has_seen(piece.cell)]
            yield masks, cells_in(beside(unseen) & masks[-1])


def _is_loot(traits: FeatureTraits) -> bool:
    """Say whether a feature is a key, or something that is opened for what it holds."""
    return traits.is_key or (traits.is_lockable and not traits.is_door)

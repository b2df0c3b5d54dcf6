"""The Explore button marches the party to loot, to unseen cells, and at last to the boss or a portal."""

from collections.abc import Iterator

from game.autowalk.march import Halt, March
from game.autowalk.walkable import Walkable, first_route
from game.feature_traits import FeatureTraits
from game.level.grid import SIGHT
from game.level.masks import beside, cells_in, square, without
from game.level.model import Cell, Mask, neighbours, steps_apart
from game.level.sight import in_line
from game.rules.core import features
from game.rules.core.hazards import is_hazard
from game.rules.core.inventory import takes_in_passing
from game.rules.core.known_floor import is_leaving
from game.rules.core.state import Feature, Hero, Pickup
from game.rules.tabletop import TabletopDungeon

# A hero with no more than this share of their health does not lead the way into the unknown.
_WEAK = 0.4
# Those who are led may end this many steps beyond their leader.
_SPREAD_OF_A_PARTY = 2


class Exploration(March):
    """An exploration chooses its own goals.

    It never starts in sight of an enemy, crosses a hazard, leaves a hero who could be raised or wakes a boss.
    """

    def __init__(self, dungeon: TabletopDungeon) -> None:
        super().__init__(dungeon, dungeon.current.cell)
        self.goal, self._known_foes = None, set()

    def _choose_route(self) -> Halt | None:
        dungeon = self._dungeon
        if dungeon.floor.raisings_left and len(dungeon.party.standing) < len(dungeon.party.heroes):
            return "fallen"
        if self._is_weak(self._walker):
            fit = [hero for hero in self._dungeon.party.standing if not self._is_weak(hero)]
            if not fit:
                return "hurt"
            self._walker = max(fit, key=lambda hero: hero.health)
        self._off_limits = _near_a_sleeping_boss(dungeon) - {hero.cell for hero in dungeon.party.standing}
        walkable = self._walkable()
        # Only when all else is explored does the route lead toward the boss, and the party halts short of it.
        for shunned in (self._off_limits, set[Cell]()):
            for masks, wanted in self._goals_by_priority(walkable):
                goals = [goal for goal in wanted if goal not in shunned]
                crosses_hazards = masks[-1] is walkable.last_resorts[-1]
                if goals and not (shunned and crosses_hazards):
                    self.route = first_route(
                        [without(mask, shunned) for mask in masks], goals, self._walker.cell
                    )
                    if self.is_possible:
                        return None
        return "locked" if any(map(self._is_locked_door, dungeon.floor.features)) else "explored"

    def _is_locked_door(self, feature: Feature) -> bool:
        dungeon = self._dungeon
        is_known = dungeon.floor.has_seen(feature.cell) and not feature.marker.secret
        is_shut = dungeon.traits_of(feature).is_door and features.is_unused(dungeon, feature)
        return is_known and is_shut and not features.is_unlocked(dungeon, feature)

    def _is_weak(self, hero: Hero) -> bool:
        return hero.health + hero.temporary_health <= _WEAK * self._dungeon.stats(hero).health

    def _gathers(self, pickup: Pickup) -> bool:
        """Say whether the walker goes for a pickup. In a party, the players decide who gets an item."""
        is_for_players = pickup.goods == "item" and len(self._dungeon.party.heroes) > 1
        if is_for_players or pickup.goods == "powerup":
            return False
        return takes_in_passing(self._dungeon, self._walker, pickup)

    def _goals_by_priority(self, walkable: Walkable) -> Iterator[tuple[list[Mask], list[Cell]]]:
        """Yield the masks of the cells that may be crossed and the goals, the most wanted first.

        Unseen parts of the shop matter only if the way on leads through them.
        """
        dungeon, floor = self._dungeon, self._dungeon.floor
        unused = [
            each for each in floor.features if features.is_unused(dungeon, each) and floor.has_seen(each.cell)
        ]
        loot = [each.cell for each in floor.pickups if self._gathers(each)]
        loot += [
            f.cell for f in unused if _is_loot(dungeon.traits_of(f)) and features.is_unlocked(dungeon, f)
        ]
        loot = [cell for cell in loot if floor.has_seen(cell) and not is_hazard(dungeon, cell)]
        yield walkable.safe, [cell for cell in loot if cell != self._walker.cell]
        unseen = ~dungeon.level.solid & ~walkable.seen
        for masks in (walkable.safe, *([mask] for mask in walkable.last_resorts)):
            yield masks, [cell for cell in dungeon.portals if is_leaving(dungeon) and floor.has_seen(cell)]
            yield masks, cells_in(beside(without(unseen, dungeon.shop_cells)) & masks[-1])
            yield masks, [piece.cell for piece in floor.monsters if piece.boss and floor.has_seen(piece.cell)]
            yield masks, cells_in(beside(unseen) & masks[-1])


def _near_a_sleeping_boss(dungeon: TabletopDungeon) -> set[Cell]:
    """Return the cells on which a sleeping boss would see a hero, with a margin for those who are led."""
    cells: set[Cell] = set()
    for boss in (piece for piece in dungeon.floor.monsters if piece.boss and not piece.alert):
        sight = dungeon.content.monster(boss.kind).sight
        near = (cell for cell in square(boss.cell, sight) if steps_apart(cell, boss.cell) <= sight)
        cells |= {c for c in near if dungeon.level.is_open(c) and in_line(dungeon.grid, boss.cell, c, SIGHT)}
    for _step in range(_SPREAD_OF_A_PARTY if len(dungeon.party.standing) > 1 else 0):
        cells |= set(filter(dungeon.level.is_open, (step for cell in cells for step in neighbours(cell))))
    return cells


def _is_loot(traits: FeatureTraits) -> bool:
    """Say whether a feature is a key, or something that is opened for what it holds."""
    return traits.is_key or (traits.is_lockable and not traits.is_door)

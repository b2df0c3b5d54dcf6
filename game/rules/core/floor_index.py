"""A floor's index knows what is where, and what can be seen and walked to. It owns the caches."""

import copy
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np

from game.content.features import FeatureKind
from game.content.floors import GroundKind
from game.content.registry import Registry
from game.feature_traits import FeatureTraits
from game.level.grid import WALKING, Grid
from game.level.masks import without
from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.level.presence import conditions_of, level_without
from game.level.sight import in_line, visible_from
from game.rules.core.commands import Refusal, RefusalError
from game.rules.core.state import Actor, Feature, Floor, Hero, Monster, Party, Point, middle

F = TypeVar("F", bound=Floor[Any])
F_co = TypeVar("F_co", bound=Floor[Any], covariant=True)

_CELLS_REMEMBERED = 256
_SEEN_IN_GRASS = 2


class FloorIndex(Generic[F_co]):
    """This part of a `Dungeon` knows the floor's cells, places, features and ground.

    Only `party` and `floor` are state. Everything else is a cache that can be made again from those two.
    """

    tracking_radius: ClassVar[int]
    """Monsters find their way to a hero from this many cells, so that a huge map costs no more."""

    def __init__(self, content: Registry, party: Party, floor: F_co) -> None:
        self.content = content
        self.party = party
        self.floor = floor
        self.level = level_without(floor.level, floor.unmet)
        """This is the level as it is now. `floor.level` also has the things whose conditions do not hold."""
        self.conditions = conditions_of(floor.level)
        self.named_triggers = [each for each in floor.level.markers if each.role == "trigger" and each.switch]
        """These triggers of the map signal a name, whether or not they have gone off."""
        self.visible: set[Cell] = set()
        self.last_remembered: set[Cell] = set()
        """These cells were visible when the party last looked around. All are marked as seen."""
        self.grid = Grid(self.level, floor.cell_flags)
        self._survey()
        self._shares_caches = False
        self.revision = 0
        """This goes up whenever a cell changes or is first seen, for the caches of others."""
        self._index_features()
        self.ground_ids = ["", *content.ground]
        self._ground_kinds = [None, *content.ground.values()]

    # Keeping the caches up to date.

    def make_caches(self) -> None:
        """Begin remembering sights and routes afresh."""
        self.view_from = lru_cache(_CELLS_REMEMBERED)(self.cells_seen_from)
        self.route_to = lru_cache(_CELLS_REMEMBERED)(self._route_to)

    def _survey(self) -> None:
        """Find the level's places and the cells that can be walked on."""
        self.shop_cells = frozenset(cell for marker in self.level.markers for cell in marker.area)
        self.wells = self.level.cells_of("well")
        self.portals = self.level.cells_of("portal")
        self.doorways = frozenset(each.cell for each in self.level.markers if each.doorway)
        self.edges = {each.cell: each.way for each in reversed(self.level.markers) if each.way}
        """These portals are the edge of a map in a world. Each has the step that crosses it."""
        self.walkable = without(self.grid.mask(WALKING), self.wells)
        self.monster_walkable = without(self.walkable, self.shop_cells)
        self.make_caches()

    def on_level_changed(self) -> None:
        """Bring `level` and all that is made from it into line with `floor.unmet`."""
        self.level = level_without(self.floor.level, self.floor.unmet)
        self.grid.reset(self.level, self.floor.cell_flags)
        self._survey()
        self.revision += 1

    def _index_features(self) -> None:
        self.features = {feature.marker.cell: feature for feature in self.floor.features}
        self._features_where: dict[object, list[Feature]] = {}

    def add_feature(self, feature: Feature) -> None:
        self.floor.features.append(feature)
        self.features[feature.cell] = feature
        self._features_where.clear()

    def remove_feature(self, feature: Feature) -> None:
        self.floor.features.remove(feature)
        del self.features[feature.cell]
        self._features_where.clear()

    def on_cell_changed(self, cell: Cell) -> None:
        """Bring the caches into line with the grid."""
        if self._shares_caches:
            self.walkable, self.monster_walkable = self.walkable.copy(), self.monster_walkable.copy()
            self._shares_caches = False
        x, y = cell
        self.walkable[y, x] = self.can_walk(cell)
        self.monster_walkable[y, x] = self.monsters_can_walk(cell)
        self.make_caches()
        self.revision += 1

    def _follow_floor(self, changed_fields: Collection[str]) -> None:
        if "unmet" in changed_fields:
            self.on_level_changed()
        if "cell_flags" in changed_fields:
            for index, flags in self.floor.cell_flags.items():
                if self.grid.flags[index] != flags:
                    self.grid.flags[index] = flags
                    self.on_cell_changed((index % self.grid.width, index // self.grid.width))
        if "features" in changed_fields:
            self._index_features()
        if any(field in changed_fields for field in ("seen", "ground", "features")):
            self.revision += 1

    def _detach_index(self) -> None:
        """Give a shallow copy its own grid and features.

        The masks, sights and routes are slow to make, so they are shared until a cell of the copy changes.
        """
        self._shares_caches = True
        self._index_features()
        self.grid = grid = copy.copy(self.grid)
        grid.flags = grid.flags.copy()
        grid.array = np.frombuffer(grid.flags, np.uint8).reshape(grid.array.shape)

    # What is where.

    def feature(self, feature_id: int) -> Feature:
        for feature in (*self.floor.features, *self.floor.absent_features):
            if feature.id == feature_id:
                return feature
        raise RefusalError(Refusal.NO_SUCH_THING)

    def features_where(self, test: Callable[[Self, Feature], bool]) -> Sequence[Feature]:
        """Return the features that pass a test. Every step asks for some, so the answer is kept.

        The test must be a function of a module, and look at nothing that changes, such as a feature's state.
        """
        if test not in self._features_where:
            self._features_where[test] = [each for each in self.floor.features if test(self, each)]
        return self._features_where[test]

    def kind_of(self, feature: Feature) -> FeatureKind:
        return self.content.features_by_role[feature.role][feature.entry]

    def traits_of(self, feature: Feature) -> FeatureTraits:
        return self.content.feature_traits[feature.role][feature.entry]

    def ground_id(self, cell: Cell) -> str:
        return self.ground_ids[self.floor.ground[self.grid.index(cell)]] if self.ground_at(cell) else ""

    def ground_at(self, cell: Cell) -> GroundKind | None:
        (x, y), ground, grid = cell, self.floor.ground, self.grid
        if ground and 0 <= x < grid.width and 0 <= y < grid.height:
            return self._ground_kinds[ground[y * grid.width + x]]
        return None

    def cells_seen_from(self, cell: Cell, radius: int) -> set[Cell]:
        """Work out what is seen from a cell. The rules ask `view_from`, which remembers the answers."""
        return visible_from(self.grid, cell, radius)

    def is_hidden(self, actor: Actor, seen_from: Point) -> bool:
        """Say whether the ground hides someone from whoever has not noticed them yet."""
        ground = self.ground_at(actor.cell)
        return ground is not None and ground.hides and actor.distance_to(seen_from) > _SEEN_IN_GRASS

    def is_in_view(self, monster: Monster) -> bool:
        """Say whether the party can see a monster."""
        return (int(monster.x), int(monster.y)) in self.visible and (
            monster.alert or not all(self.is_hidden(monster, hero.point) for hero in self.party.heroes)
        )

    def reaches(self, start: Point, end: Point) -> bool:
        """Say whether a straight line between two points is clear for a blow, a blast or a hand.

        This is `in_line` for points. Code that has cells calls that directly.
        """
        return in_line(self.grid, (int(start[0]), int(start[1])), (int(end[0]), int(end[1])))

    def reaches_nearby(self, start: Point, end: Point) -> bool:
        """Return whether a hand, a skill's aim or a fuse's blast gets from one point to another close by."""
        return self.reaches(start, end)

    def portals_for(self, hero: Hero) -> list[Cell]:
        """Return the portals in the order in which a hero would take them, which is nearest first."""
        return sorted(self.portals, key=lambda cell: hero.distance_to(middle(cell)))

    def in_shop(self, hero: Hero) -> bool:
        return (int(hero.x), int(hero.y)) in self.shop_cells

    def _route_to(self, cell: Cell) -> Route:
        """Find the route by which monsters walk to a cell, which never leads through the shop."""
        return Route(self.monster_walkable, [cell], self.tracking_radius)

    def can_walk(self, cell: Cell) -> bool:
        return self.grid.lets(WALKING, cell) and cell not in self.wells

    def monsters_can_walk(self, cell: Cell) -> bool:
        return self.can_walk(cell) and cell not in self.shop_cells

    def could_walk_between(self, one: Cell, other: Cell) -> bool:
        """Say whether two cells in sight of each other are on the same side of all low walls.

        A leap must not take a hero to an island that they could not leave, or past a locked gate.
        """
        return not self.level.low_cells or self.route_to(one).steps_from(other) != UNREACHABLE

    def is_free(self, cell: Cell) -> bool:
        """Say whether a monster could be put on a cell."""
        if not self.monsters_can_walk(cell):
            return False
        x, actors = cell[0], (*self.party.heroes, *self.floor.monsters)
        return all(actor.cell != cell for actor in actors if x <= actor.x < x + 1)

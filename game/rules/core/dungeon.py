"""A floor in play: the state, the content that gives it meaning, and the caches made from them."""

import copy
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from game.content.attacks import Phase
from game.content.features import FeatureKind
from game.content.fields import Stats
from game.content.floors import GroundKind
from game.content.registry import Registry
from game.content.rules import RuleSet
from game.content.statuses import Trait
from game.content.tuning import ByParty, Mode
from game.feature_traits import FeatureTraits
from game.level.grid import WALKING, Grid
from game.level.masks import without
from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.level.presence import conditions_of, level_without
from game.level.sight import in_line, visible_from
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.events import Event, Refused
from game.rules.core.floor_rules import rules_of_floor
from game.rules.core.hero_figures import rules_of_hero, stats_of_hero
from game.rules.core.state import (
    MOST_POTIONS,
    Actor,
    Feature,
    Floor,
    Hero,
    Monster,
    Party,
    Point,
    Threat,
    middle,
)

F = TypeVar("F", bound=Floor[Any])
F_co = TypeVar("F_co", bound=Floor[Any], covariant=True)
FeatureTest = Callable[["AnyDungeon", Feature], bool]

# Action shows ten times the written figures, so that small differences have room.
SCALE: dict[Mode, int] = {"action": 10, "tabletop": 1}
_CELLS_REMEMBERED = 256
_SEEN_IN_GRASS = 2


class Dungeon(ABC, Generic[F_co]):
    """The shared rules work on a dungeon. Each mode fills in how things move and drop.

    Only `party` and `floor` are state. Everything else here is a cache that can be made again from those
    two, and this class alone copies the caches or brings them up to date.
    """

    mode: ClassVar[Mode]
    reach: ClassVar[float]
    """Two things count as next to each other if their middles are at most this far apart."""
    pulses_a_beat: ClassVar[int]
    """The ground and the traps keep time in pulses."""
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
        """The map's triggers that signal a name, whether or not they have gone off."""
        self.rng = floor.rng
        self.tuning = content.tuning_of(self.mode)
        self.scale = SCALE[self.mode]
        self.place = content.floor(floor.depth, floor.level.place)
        """This floor is this place. A map takes its sight and its enemies from its depth's usual one."""
        self.sight = self.place.sight
        self.lent_to_heroes = rules_of_floor(content, party, floor, "heroes")
        self.lent_to_monsters = rules_of_floor(content, party, floor, "monsters")
        self._find_places()
        self.visible: set[Cell] = set()
        self.last_remembered: set[Cell] = set()
        """These cells were visible when the party last looked around. All are marked as seen."""
        self.grid = Grid(self.level, floor.cell_flags)
        self.walkable = without(self.grid.mask(WALKING), self.wells)
        self.monster_walkable = without(self.walkable, self.shop_cells)
        self._shares_caches = False
        self.make_caches()
        self.revision = 0
        """This goes up whenever a cell changes or is first seen, for the caches of others."""
        self._index_features()
        self._statuses_with = content.statuses_with
        self.ground_ids = ["", *content.ground]
        self._ground_kinds = [None, *content.ground.values()]
        self.events: list[Event] = []
        self._chain: deque[Callable[[], None]] = deque()
        self._is_in_chain = False
        self._hero_stats: dict[int, Stats] = {}
        self._hero_rules: dict[int, RuleSet] = {}
        self._monster_rules: dict[tuple[str, int, str], RuleSet] = {}
        self._speeds: dict[tuple[str, int, str], int] = {}
        """These two hold the rules and the speeds of monsters, by their kind, phase and trait."""
        self.running_rules: list[tuple[str, int]] = []
        """This lists the name and the owner of each rule that has begun and not yet ended."""
        self.rules_run = 0
        """This many rules have followed from the occasion in hand."""
        self.origin: str | None = None
        """This names what began the things that are happening now. See `origins`."""
        for hero in party.heroes:
            self.refit(hero)

    # The caches.

    def make_caches(self) -> None:
        """Begin remembering sights and routes afresh."""
        self.view_from = lru_cache(_CELLS_REMEMBERED)(self.cells_seen_from)
        self.route_to = lru_cache(_CELLS_REMEMBERED)(self._route_to)

    def _find_places(self) -> None:
        self.shop_cells = frozenset(cell for marker in self.level.markers for cell in marker.area)
        self.wells = self.level.cells_of("well")
        self.portals = self.level.cells_of("portal")
        self.doorways = frozenset(each.cell for each in self.level.markers if each.doorway)
        self.edges = {each.cell: each.way for each in reversed(self.level.markers) if each.way}
        """These portals are the edge of a map in a world. Each has the step that crosses it."""

    def on_level_changed(self) -> None:
        """Bring `level` and all that is made from it into line with `floor.unmet`."""
        self.level = level_without(self.floor.level, self.floor.unmet)
        self._find_places()
        self.grid.reset(self.level, self.floor.cell_flags)
        self.walkable = without(self.grid.mask(WALKING), self.wells)
        self.monster_walkable = without(self.walkable, self.shop_cells)
        self.make_caches()
        self.revision += 1

    def _index_features(self) -> None:
        self.features = {feature.marker.cell: feature for feature in self.floor.features}
        self._features_where: dict[FeatureTest, list[Feature]] = {}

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

    def on_state_changed(self, floor_fields: Collection[str], heroes: Iterable[int]) -> None:
        """Update the caches after a frame has changed some fields of the floor and some heroes."""
        if "unmet" in floor_fields:
            self.on_level_changed()
        if "cell_flags" in floor_fields:
            for index, flags in self.floor.cell_flags.items():
                if self.grid.flags[index] != flags:
                    self.grid.flags[index] = flags
                    self.on_cell_changed((index % self.grid.width, index // self.grid.width))
        if "features" in floor_fields:
            self._index_features()
        if any(field in floor_fields for field in ("seen", "ground", "features")):
            self.revision += 1
        for hero in heroes:
            self.refit(self.hero(hero))

    def _begin_as_copy(self: "Dungeon[F]", original: "Dungeon[F]", party: Party, floor: F) -> None:
        """Work on copies of another dungeon's party and floor, in place of `__init__`.

        The masks, sights and routes are slow to make, so they are shared until a cell of the copy changes.
        """
        vars(self).update(vars(original))
        self.party, self.floor, self.rng = party, floor, floor.rng
        self._shares_caches = True
        self._index_features()
        self.grid = grid = copy.copy(original.grid)
        grid.flags = grid.flags.copy()
        grid.array = np.frombuffer(grid.flags, np.uint8).reshape(grid.array.shape)
        self._hero_stats, self._hero_rules = self._hero_stats.copy(), self._hero_rules.copy()
        self._chain, self.running_rules, self.events = self._chain.copy(), [], []

    # Running rules.

    def events_of(self, rule: Callable[[], None]) -> list[Event]:
        self.events = []
        try:
            rule()
        except RefusalError as refusal:
            return [Refused(refusal.reason)]
        return self.events

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def in_turn(self, consequence: Callable[[], None]) -> None:
        """Run what may set off more of its kind. Each waits its turn, so a chain can be any length."""
        self._chain.append(consequence)
        if self._is_in_chain:
            return
        self.begin_occasion()
        self._is_in_chain = True
        while self._chain:
            self._chain.popleft()()
        self._is_in_chain = False

    def begin_occasion(self) -> None:
        """Start counting rules afresh, unless what happens now follows from another rule or from a chain."""
        if not (self.running_rules or self._is_in_chain):
            self.rules_run = 0

    # What each mode decides.

    @abstractmethod
    def add_monster(self, monster: Monster) -> Monster:
        """Put a monster into play as this mode's own subclass, and return that."""

    @abstractmethod
    def on_slain(self, monster: Monster) -> None:
        """Leave the loot of a monster that has just been taken out of play."""

    @abstractmethod
    def put(self, actor: Actor, cell: Cell) -> None:
        """Move an actor straight to the middle of a cell."""

    def dismiss(self, monster: Monster) -> bool:
        """Take a monster out of play unslain, and say whether that could be done now."""
        self.floor.monsters.remove(monster)
        return True

    def can_be_hurt(self, actor: Actor) -> bool:
        return actor.standing and not (isinstance(actor, Hero) and self.in_shop(actor))

    def capped_damage(self, target: Actor, damage: int, volley: tuple[int, int] | None = None) -> int:
        """Return as much of a blow's damage as it may take at once."""
        return damage

    def attack_of(self, actor: Actor) -> int:
        return self.stats(actor).attack

    def on_hit(self, attacker: Actor, target: Actor) -> None:
        """React to a blow that has landed, whether or not the target still stands."""

    def on_announce(self, monster: Monster) -> None:
        """React to a monster's marking an attack."""

    def caught_by(self, monster: Monster, threat: Threat) -> list[Hero]:
        """Return the heroes who are hit by a marked attack as it lands."""
        return [hero for hero in self.party.standing if threat.marks(hero)]

    def on_phase(self, boss: Monster) -> None:
        """React to the beginning of a boss's phase."""

    # Figures.

    def for_party(self, figures: ByParty) -> int:
        return figures[len(self.party.heroes) - 1]

    def refit(self, hero: Hero) -> None:
        """Work a hero's figures out again. Call it whenever their items, boons, drinks or boosts change."""
        stats = stats_of_hero(self.content, hero, self.mode, self.floor.depth).scaled(self.scale)
        self._hero_stats[hero.id] = stats
        self._hero_rules[hero.id] = rules_of_hero(self.content, hero, self.mode)
        hero.health = min(hero.health, stats.health)

    def room_for_potions(self, hero: Hero) -> int:
        """Return how many more potions a hero can carry. One from an older save may be over the limit."""
        return max(MOST_POTIONS - hero.potions, 0)

    def stats(self, actor: Actor) -> Stats:
        return actor.stats if isinstance(actor, Monster) else self._hero_stats[actor.id]

    def rules_of(self, actor: Actor) -> RuleSet:
        """Return an actor's own rules, with those of a hero's items and boons, or a phase and a trait."""
        if not isinstance(actor, Monster):
            return self._hero_rules[actor.id]
        key = actor.kind, actor.phase, actor.champion
        if key not in self._monster_rules:
            rules = self.content.monster(actor.kind).rule_set
            if phase := self.phase_of(actor):
                rules |= phase.rule_set
            if actor.champion:
                rules |= self.content.champions[actor.champion].rule_set
            self._monster_rules[key] = rules
        return self._monster_rules[key]

    def has_trait(self, actor: Actor, trait: Trait) -> bool:
        """Say whether any of an actor's statuses has a trait."""
        return not self._statuses_with[trait].isdisjoint(actor.statuses) if actor.statuses else False

    def phase_of(self, monster: Monster) -> Phase | None:
        return self.content.phases(monster.kind)[monster.phase - 1] if monster.phase else None

    def speed(self, monster: Monster) -> int:
        """Return a monster's speed, which its phase may set and its trait may add to."""
        key = monster.kind, monster.phase, monster.champion
        if key not in self._speeds:
            phase, usual = self.phase_of(monster), self.content.monster(monster.kind).speed
            speed = phase.speed if phase and phase.speed is not None else usual
            if monster.champion and speed:
                speed = max(speed + self.content.champions[monster.champion].speed, 1)
            self._speeds[key] = speed
        return self._speeds[key]

    # What is where.

    def feature(self, feature_id: int) -> Feature:
        for feature in (*self.floor.features, *self.floor.absent_features):
            if feature.id == feature_id:
                return feature
        raise RefusalError(Refusal.NO_SUCH_THING)

    def features_where(self, test: FeatureTest) -> Sequence[Feature]:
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

    def is_at_hand(self, hero: Hero, point: Point, reach: float | None = None) -> bool:
        return hero.distance_to(point) <= (reach or self.reach) and self.reaches_nearby(hero.point, point)

    def portals_for(self, hero: Hero) -> list[Cell]:
        """Return the portals in the order in which a hero would take them, which is nearest first."""
        return sorted(self.portals, key=lambda cell: hero.distance_to(middle(cell)))

    def hero(self, hero_id: int) -> Hero:
        require(0 <= hero_id < len(self.party.heroes), Refusal.NO_SUCH_THING)
        return self.party.heroes[hero_id]

    def standing_hero(self, hero_id: int) -> Hero:
        hero = self.hero(hero_id)
        require(hero.standing, Refusal.HERO_IS_DOWN)
        return hero

    def in_shop(self, hero: Hero) -> bool:
        return (int(hero.x), int(hero.y)) in self.shop_cells

    def already_wears(self, hero: Hero, item: str) -> bool:
        return item in hero.items.values()

    def card_players(self, shopper: Hero) -> list[Hero]:
        """Return the heroes who take turns at blackjack while one of them is in the shop."""
        return self.party.standing

    def foes_of(self, actor: Actor) -> Sequence[Actor]:
        if isinstance(actor, Hero):
            return self.floor.monsters
        return [hero for hero in self.party.standing if not self.in_shop(hero)]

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


# For the shared rules, which work on either mode.
AnyDungeon = Dungeon[Floor[Any]]

"""A floor in play: the state, the content that gives it meaning, and the caches made from them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from game.content.registry import Effects, Registry, Stats
from game.content.tuning import Mode
from game.level.grid import WALKING, Grid
from game.level.model import Cell
from game.level.pathfinding import Route, without
from game.level.sight import in_line, visible_from
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.events import Event, Refused
from game.rules.core.state import Actor, Floor, Hero, Monster, Party, Point

F_co = TypeVar("F_co", bound=Floor[Any], covariant=True)

# Action shows ten times the written figures, so that small differences have room.
SCALE: dict[Mode, int] = {"action": 10, "tabletop": 1}
_CELLS_REMEMBERED = 256


class Dungeon(ABC, Generic[F_co]):
    """What the shared rules and the effects work on. Each mode fills in how things move and drop.

    Only `party` and `floor` are state. Everything else here can be made again from those two.
    """

    mode: ClassVar[Mode]
    reach: ClassVar[float]
    """How far apart two middles may be for the things to count as next to each other."""
    tracking_radius: ClassVar[int]
    """Monsters find their way to a hero from this many cells, so that a huge map costs no more."""

    def __init__(self, content: Registry, party: Party, floor: F_co) -> None:
        self.content = content
        self.party = party
        self.floor = floor
        self.level = floor.level
        self.rng = floor.rng
        self.scale = SCALE[self.mode]
        self.shop_cells = frozenset(cell for marker in self.level.markers for cell in marker.area)
        self.wells = self.level.cells_of("well")
        self.portals = self.level.cells_of("portal")
        self.visible: set[Cell] = set()
        self.grid = Grid(self.level, floor.cell_flags)
        self.walkable = without(self.grid.mask(WALKING), self.wells)
        self.monster_walkable = without(self.walkable, self.shop_cells)
        self.view_from = lru_cache(_CELLS_REMEMBERED)(partial(visible_from, self.grid))
        self.route_to = lru_cache(_CELLS_REMEMBERED)(self._route_to)
        self.revision = 0
        """Goes up whenever a cell changes or is first seen, for the caches of others."""
        self.events: list[Event] = []
        self._hero_stats: dict[int, Stats] = {}
        self._hero_effects: dict[int, Effects] = {}
        for hero in party.heroes:
            self.refit(hero)

    def events_of(self, rule: Callable[[], None]) -> list[Event]:
        self.events = []
        try:
            rule()
        except RefusalError as refusal:
            return [Refused(refusal.reason)]
        return self.events

    def emit(self, event: Event) -> None:
        self.events.append(event)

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

    def can_be_hurt(self, actor: Actor) -> bool:
        return actor.standing and not (isinstance(actor, Hero) and self.in_shop(actor))

    def attack_of(self, actor: Actor) -> int:
        return self.stats(actor).attack

    def on_hit(self, attacker: Actor, target: Actor) -> None:
        """React to a blow that has landed, whether or not the target still stands."""

    def on_cell_changed(self, cell: Cell) -> None:
        """Bring the caches into line with the grid."""
        x, y = cell
        self.walkable[y, x] = self.grid.lets(WALKING, cell) and cell not in self.wells
        self.monster_walkable[y, x] = self.walkable[y, x] and cell not in self.shop_cells
        self.view_from.cache_clear()
        self.route_to.cache_clear()
        self.revision += 1

    # Figures.

    def refit(self, hero: Hero) -> None:
        """Work a hero's figures out again. Call it whenever their items or boosts change."""
        kind = self.content.heroes[hero.kind]
        items = [self.content.items[item] for item in hero.items.values()]
        total = sum((item.bonus for item in items), kind.stats + hero.boosts)
        # A pack's cursed item may take away, but never so much that the hero cannot play.
        floored = map(max, msgspec.structs.astuple(total), msgspec.structs.astuple(_LEAST))
        self._hero_stats[hero.id] = stats = Stats(*floored).scaled(self.scale)
        effects = Counter(kind.effects)
        for item in items:
            effects.update(item.effects)
        self._hero_effects[hero.id] = dict(sorted(effects.items()))
        hero.health = min(hero.health, stats.health)

    def stats(self, actor: Actor) -> Stats:
        return actor.stats if isinstance(actor, Monster) else self._hero_stats[actor.id]

    def effects(self, actor: Actor) -> Effects:
        if isinstance(actor, Monster):
            return self.content.monster(actor.kind).effects
        return self._hero_effects[actor.id]

    # Who is where.

    def hero(self, hero_id: int) -> Hero:
        require(0 <= hero_id < len(self.party.heroes), Refusal.NO_SUCH_THING)
        return self.party.heroes[hero_id]

    def standing_hero(self, hero_id: int) -> Hero:
        hero = self.hero(hero_id)
        require(hero.standing, Refusal.HERO_IS_DOWN)
        return hero

    def in_shop(self, hero: Hero) -> bool:
        return hero.cell in self.shop_cells

    def foes_of(self, actor: Actor) -> Sequence[Actor]:
        if isinstance(actor, Hero):
            return self.floor.monsters
        return [hero for hero in self.party.standing if not self.in_shop(hero)]

    def near(self, actors: Sequence[Actor], point: Point, radius: float) -> list[Actor]:
        """Those of some actors who are within a radius of a point and in sight of it, nearest first."""
        x, y = point
        cell = int(x), int(y)
        close = [a for a in actors if abs(a.x - x) <= radius and a.distance_to(point) <= radius]
        close.sort(key=lambda actor: actor.distance_to(point))
        return [actor for actor in close if in_line(self.grid, cell, actor.cell)]

    def _route_to(self, cell: Cell) -> Route:
        """As monsters walk: never through the shop."""
        return Route(self.monster_walkable, [cell], self.tracking_radius)

    def can_walk(self, cell: Cell) -> bool:
        return self.grid.lets(WALKING, cell) and cell not in self.wells

    def monsters_can_walk(self, cell: Cell) -> bool:
        return self.can_walk(cell) and cell not in self.shop_cells

    def is_free(self, cell: Cell) -> bool:
        """Whether a monster could be put on a cell."""
        if not self.monsters_can_walk(cell):
            return False
        return all(actor.cell != cell for actor in (*self.party.heroes, *self.floor.monsters))


_LEAST = Stats(health=1, attack=1, range=1)

# For the shared rules, which work on either mode.
AnyDungeon = Dungeon[Floor[Any]]

"""A Tabletop floor with its caches, and Tabletop's answers to what the shared rules leave open."""

from functools import lru_cache

import msgspec

from game.content import Registry
from game.level.model import Cell, steps_apart
from game.level.pathfinding import Route, walkable, without
from game.level.sight import in_sight
from game.rules.core.dungeon import Dungeon
from game.rules.core.fog import refresh_view
from game.rules.core.loot import draw_coins, drop
from game.rules.core.state import Actor, Hero, Monster, Party, middle
from game.rules.tabletop.state import Piece, TabletopFloor

ASSIST_STEPS = 3
# An alert monster loses the scent beyond this many cells, so a huge map costs no more than a small one.
_SCENT = 40
_ROUTES_REMEMBERED = 256


class TabletopDungeon(Dungeon[TabletopFloor]):
    mode = "tabletop"
    reach = 1.0

    def __init__(self, content: Registry, party: Party, floor: TabletopFloor) -> None:
        super().__init__(content, party, floor)
        self.walkable = walkable(self.level)
        self._monster_walkable = without(self.walkable, self.shop_cells)
        self.route_to = lru_cache(_ROUTES_REMEMBERED)(self._route_to)
        refresh_view(self)

    def _route_to(self, cell: Cell) -> Route:
        """As monsters walk: never through the shop."""
        return Route(self._monster_walkable, [cell], _SCENT)

    def add_monster(self, monster: Monster) -> Piece:
        piece = Piece(**msgspec.structs.asdict(monster))
        self.floor.monsters.append(piece)
        return piece

    def on_slain(self, monster: Monster) -> None:
        drop(self, monster.point, "coins", amount=draw_coins(self, monster))

    def put(self, actor: Actor, cell: Cell) -> None:
        actor.x, actor.y = middle(cell)

    def attack_of(self, actor: Actor) -> int:
        assists = len(self.helpers(actor, actor.cell)) if isinstance(actor, Hero) else 0
        return self.stats(actor).attack + assists

    def helpers(self, hero: Hero, cell: Cell) -> list[Hero]:
        """The allies who would add to a hero's blow from a cell."""
        near = [
            ally
            for ally in self.party.standing
            if ally is not hero and steps_apart(ally.cell, cell) <= ASSIST_STEPS
        ]
        return [ally for ally in near if self.route_to(cell).steps_from(ally.cell) <= ASSIST_STEPS]

    @property
    def current(self) -> Hero:
        """The hero whose turn it is."""
        return self.party.heroes[self.floor.turn.hero]

    @property
    def foe(self) -> Piece | None:
        """The monster that the current hero is fighting."""
        return self.piece(self.floor.turn.foe)

    def piece(self, monster_id: int | None) -> Piece | None:
        return next((piece for piece in self.floor.monsters if piece.id == monster_id), None)

    def in_range(self, actor: Actor, start: Cell, end: Cell) -> bool:
        """Whether an actor on one cell could hit another cell. No blow goes into the shop or out of it."""
        return (
            steps_apart(start, end) <= self.stats(actor).range
            and start not in self.shop_cells
            and end not in self.shop_cells
            and in_sight(self.level, start, end)
        )

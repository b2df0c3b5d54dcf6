"""A Tabletop floor with its caches, and Tabletop's answers to what the shared rules leave open."""

import msgspec

from game.content import Registry
from game.level.model import Cell, steps_apart
from game.level.sight import in_line
from game.rules.core.cells import refresh_view
from game.rules.core.dungeon import Dungeon
from game.rules.core.loot import draw_coins, drop
from game.rules.core.state import Actor, Hero, Monster, Party, middle
from game.rules.tabletop.state import Piece, TabletopFloor

ASSIST_STEPS = 3


class TabletopDungeon(Dungeon[TabletopFloor]):
    mode = "tabletop"
    reach = 1.0
    pulses_a_beat = 2
    tracking_radius = 40

    def __init__(self, content: Registry, party: Party, floor: TabletopFloor) -> None:
        super().__init__(content, party, floor)
        refresh_view(self)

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
            if ally.id != hero.id and steps_apart(ally.cell, cell) <= ASSIST_STEPS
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
            and in_line(self.grid, start, end)
        )

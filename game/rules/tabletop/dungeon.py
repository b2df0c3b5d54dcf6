"""This dungeon is a Tabletop floor in play. It decides what the shared rules leave to each mode."""

import msgspec

from game.content import Registry
from game.content.tuning import TabletopTuning
from game.level.grid import SIGHT
from game.level.model import Cell, steps_apart
from game.level.sight import in_line
from game.rules.core.cells import refresh_view
from game.rules.core.dungeon import Dungeon
from game.rules.core.events import who
from game.rules.core.loot import draw_coins, drop
from game.rules.core.state import Actor, Hero, Monster, Party, Threat, middle
from game.rules.tabletop.events import MarkLingered
from game.rules.tabletop.state import Lingering, Piece, TabletopFloor


class TabletopDungeon(Dungeon[TabletopFloor]):
    mode = "tabletop"
    tuning: TabletopTuning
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

    def dismiss(self, monster: Monster) -> bool:
        """Take a monster out of play, unless it is in a fight, which has to end first."""
        return monster is not self.foe and super().dismiss(monster)

    def put(self, actor: Actor, cell: Cell) -> None:
        actor.x, actor.y = middle(cell)

    def collectors(self) -> list[Hero]:
        """Return the heroes who pick up what lies under them after a command, however they got there."""
        return self.party.standing

    def on_announce(self, monster: Monster) -> None:
        assert isinstance(monster, Piece)
        monster.warned = []

    def caught_by(self, monster: Monster, threat: Threat) -> list[Hero]:
        """Return the heroes whom a marked attack hits.

        It lingers for a hero who has had no chance to move, and a charge or a fuse passes them by.
        """
        assert isinstance(monster, Piece)
        caught = []
        for hero in self.party.standing:
            if not self.exposes(monster, threat, hero, hero.cell):
                continue
            if self.has_warned(monster, hero):
                caught.append(self.stand_in_for(hero))
            elif threat.attack is not None and hero.id not in self.floor.lingering:
                own = Threat(() if threat.hero == hero.id else (hero.cell,), threat.hero, threat.attack)
                self.floor.lingering[hero.id] = Lingering(monster.id, own)
                self.emit(MarkLingered(who(hero), who(monster)))
        return caught

    def has_warned(self, piece: Piece, hero: Hero) -> bool:
        return hero.id in piece.warned

    def exposes(self, piece: Piece, threat: Threat, hero: Hero, cell: Cell) -> bool:
        """Say whether a marked attack would be on a hero who stood on a cell."""
        return cell in threat.cells or (threat.hero == hero.id and self.can_aim(piece, cell))

    def can_aim(self, piece: Piece, cell: Cell) -> bool:
        return in_line(self.grid, piece.cell, cell, SIGHT)

    def stand_in_for(self, hero: Hero) -> Hero:
        """Return the hero who takes a blow that is meant for another."""
        turn = self.floor.turn
        guard = None if turn.guard is None or hero.id != turn.hero else self.party.heroes[turn.guard]
        return guard if guard and guard.standing else hero

    def is_contested(self) -> bool:
        """Say whether the party sees an enemy that is alert, or that the current hero could strike."""
        hero = self.current
        return any(
            self.is_in_view(piece) and (piece.alert or self.in_range(hero, hero.cell, piece.cell))
            for piece in self.floor.monsters
        )

    @property
    def current(self) -> Hero:
        """Return the hero whose turn it is."""
        return self.party.heroes[self.floor.turn.hero]

    @property
    def foe(self) -> Piece | None:
        """Return the monster that the current hero is fighting."""
        return self.piece(self.floor.turn.foe)

    def piece(self, monster_id: int | None) -> Piece | None:
        return next((piece for piece in self.floor.monsters if piece.id == monster_id), None)

    def actor(self, actor_id: int) -> Actor:
        return self.piece(actor_id) or self.hero(actor_id)

    def taken_cells(self) -> set[Cell]:
        """Return the cells on which a standing hero or a monster is."""
        return {actor.cell for actor in (*self.party.standing, *self.floor.monsters)}

    def in_range(self, actor: Actor, start: Cell, end: Cell) -> bool:
        """Say whether an actor on one cell could hit another cell.

        No blow goes into the shop or out of it.
        """
        return (
            steps_apart(start, end) <= self.stats(actor).range
            and start not in self.shop_cells
            and end not in self.shop_cells
            and in_line(self.grid, start, end)
        )

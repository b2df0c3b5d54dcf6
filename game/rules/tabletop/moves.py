"""Where a piece can walk."""

from collections.abc import Container

from game.level.model import Cell, neighbours
from game.rules.core.state import Actor, Hero
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.state import Piece

# For each cell that a walk can end on, a shortest way there without the cell that it starts from.
Walks = dict[Cell, tuple[Cell, ...]]


def steps_allowed(dungeon: TabletopDungeon, hero: Hero, pips: int) -> int:
    return _slowed(hero, pips + dungeon.stats(hero).move)


def walks_of_hero(dungeon: TabletopDungeon) -> Walks:
    """The current hero's choices. Once they have walked, or before they roll, they can only stay."""
    turn, hero = dungeon.floor.turn, dungeon.current
    steps = steps_allowed(dungeon, hero, turn.pips) if turn.phase == "walk" else 0
    walks = _walks(dungeon, hero.cell, steps, {piece.cell for piece in dungeon.floor.monsters})
    allies = {ally.cell for ally in dungeon.party.standing} - {hero.cell}
    return {cell: path for cell, path in walks.items() if cell not in allies}


def walks_of_monster(dungeon: TabletopDungeon, piece: Piece) -> Walks:
    steps = _slowed(piece, dungeon.content.monster(piece.kind).speed) + piece.rage
    others = {actor.cell for actor in (*dungeon.party.standing, *dungeon.floor.monsters)}
    return _walks(dungeon, piece.cell, steps, others | dungeon.shop_cells)


def _slowed(actor: Actor, steps: int) -> int:
    return -(-steps // 2) if "chilled" in actor.statuses else steps


def _walks(dungeon: TabletopDungeon, start: Cell, steps: int, blocked: Container[Cell]) -> Walks:
    """The nearest cells come first."""
    walks: Walks = {start: ()}
    edge = [start]
    for _ in range(steps):
        cells, edge = edge, []
        for cell in cells:
            for step in neighbours(cell):
                is_new = step not in walks and step not in blocked
                if is_new and dungeon.can_walk(step):
                    walks[step] = (*walks[cell], step)
                    edge.append(step)
    return walks

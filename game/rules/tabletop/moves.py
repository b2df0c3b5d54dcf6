"""Where a piece can walk."""

from collections.abc import Container

from game.level.model import Cell, neighbours
from game.rules.core.state import Actor, Hero
from game.rules.tabletop.state import Piece
from game.rules.tabletop.table import Table

# For each cell that a walk can end on, a shortest way there without the cell that it starts from.
Walks = dict[Cell, tuple[Cell, ...]]


def steps_allowed(table: Table, hero: Hero, pips: int) -> int:
    return _slowed(hero, pips + table.stats(hero).move)


def walks_of_hero(table: Table) -> Walks:
    """The current hero's choices. Once they have walked, or before they roll, they can only stay."""
    turn, hero = table.floor.turn, table.current
    steps = steps_allowed(table, hero, turn.pips) if turn.phase == "walk" else 0
    walks = _walks(table, hero.cell, steps, {piece.cell for piece in table.floor.monsters})
    allies = {ally.cell for ally in table.party.standing} - {hero.cell}
    return {cell: path for cell, path in walks.items() if cell not in allies}


def walks_of_monster(table: Table, piece: Piece) -> Walks:
    steps = _slowed(piece, table.content.monster(piece.kind).speed) + piece.rage
    others = {actor.cell for actor in (*table.party.standing, *table.floor.monsters)}
    return _walks(table, piece.cell, steps, others | table.shop_cells)


def _slowed(actor: Actor, steps: int) -> int:
    return -(-steps // 2) if "chilled" in actor.statuses else steps


def _walks(table: Table, start: Cell, steps: int, blocked: Container[Cell]) -> Walks:
    """The nearest cells come first."""
    walks: Walks = {start: ()}
    edge = [start]
    for _ in range(steps):
        cells, edge = edge, []
        for cell in cells:
            for step in neighbours(cell):
                is_new = step not in walks and step not in blocked
                if is_new and table.level.is_open(step) and step not in table.wells:
                    walks[step] = (*walks[cell], step)
                    edge.append(step)
    return walks

"""These functions list where each enemy may go. The rules pick evenly among these, and the bots read them."""

from game.level.model import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell
from game.rules.chase.state import Chase, distance, gaps

AXES = ((WEST, EAST), (NORTH, SOUTH))


def wanderer_steps(chase: Chase) -> list[Cell]:
    """Return every cell next to the wanderer that holds neither an enemy nor poison."""
    around = [chase.beside(chase.pieces["wanderer"], direction) for direction in DIRECTIONS]
    return [cell for cell in around if _can_walk_on(chase, cell)]


def stalker_steps(chase: Chase) -> list[Cell]:
    """Return the open steps toward the player along the nearer axis that has any. A tie gives several."""
    stalker, player = chase.pieces["stalker"], chase.pieces["player"]
    apart = distance(chase.size, stalker, player)
    steps_by_gap: dict[int, list[Cell]] = {}
    for gap, axis in zip(gaps(chase.size, stalker, player), AXES, strict=True):
        for direction in axis:
            cell = chase.beside(stalker, direction)
            if distance(chase.size, cell, player) < apart and _can_walk_on(chase, cell):
                steps_by_gap.setdefault(gap, []).append(cell)
    return steps_by_gap[min(steps_by_gap)] if steps_by_gap else []


def charger_directions(chase: Chase) -> list[Cell]:
    """Return the hinted direction, or if another enemy stands in its path, all those that are clear."""
    enemies = set(chase.enemy_cells())
    clear = [direction for direction in DIRECTIONS if enemies.isdisjoint(chase.charge_path(direction))]
    return [chase.heading] if chase.heading in clear else clear


def _can_walk_on(chase: Chase, cell: Cell) -> bool:
    return cell not in chase.trail and cell not in chase.enemy_cells()

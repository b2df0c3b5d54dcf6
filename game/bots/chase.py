"""These bots play Chase. Each sees only what a person sees, and never the game's random stream."""

import msgspec

from game.level.model import DIRECTIONS, Cell
from game.rng import Rng
from game.rules.chase import Chase, Step
from game.rules.chase.enemies import charger_directions, stalker_steps, wanderer_steps
from game.rules.chase.state import distance


def random(chase: Chase, rng: Rng) -> Step:
    """Step any way at all."""
    return Step(rng.choice(DIRECTIONS))


def careful(chase: Chase, rng: Rng) -> Step:
    """Look one move ahead: take the safest step, and of those the nearest to the coin."""

    def cost(direction: Cell) -> tuple[float, int]:
        cell = chase.beside(chase.pieces["player"], direction)
        return _risk(chase, cell), distance(chase.size, cell, chase.coin)

    return Step(min(rng.shuffled(DIRECTIONS), key=cost))


def _risk(chase: Chase, cell: Cell) -> float:
    """Estimate the chance of being caught in the turn in which the player steps onto a cell."""
    if cell in chase.trail or cell in chase.enemy_cells():
        return 1.0
    ahead = msgspec.structs.replace(chase, pieces={**chase.pieces, "player": cell})
    escape = 1.0
    for catches in (
        [step == cell for step in wanderer_steps(ahead)],
        [step == cell for step in stalker_steps(ahead)],
        [cell in ahead.charge_path(direction) for direction in charger_directions(ahead)],
    ):
        if catches:
            escape *= 1 - sum(catches) / len(catches)
    return 1 - escape

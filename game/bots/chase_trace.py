"""The lines that `simulate --mode chase --trace` writes."""

import msgspec

from game.level.model import EAST, NORTH, SOUTH, WEST
from game.rules.chase import Chase, Step

MOVE_NAMES = {NORTH: "up", SOUTH: "down", WEST: "left", EAST: "right"}


def trace_line(run: int, chase: Chase, step: Step | None = None) -> bytes:
    """One line of JSON, newline included: a game at its start, or just after `step`."""
    line = {
        "run": run,
        "turn": chase.turn,
        "size": chase.size,
        "move": MOVE_NAMES[step.direction] if step else None,
        **{str(piece): cell for piece, cell in chase.pieces.items()},
        "trail": chase.trail,
        "coin": chase.coin,
        "score": {"player": chase.player_coins, "enemy": chase.enemy_coins},
        "outcome": chase.outcome,
    }
    return msgspec.json.encode(line) + b"\n"

"""Chase is the race for coins."""

from game.rules.chase.setup import DEFAULT_SIZE, LARGEST_SIZE, SMALLEST_SIZE, new_chase
from game.rules.chase.state import COINS_TO_WIN, Chase, Outcome, Piece, Size, Thing
from game.rules.chase.turn import (
    ChaseCommand,
    ChaseEnded,
    CoinPlaced,
    CoinTaken,
    GiveUp,
    PieceMoved,
    Step,
    apply,
)

__all__ = [
    "COINS_TO_WIN",
    "DEFAULT_SIZE",
    "LARGEST_SIZE",
    "SMALLEST_SIZE",
    "Chase",
    "ChaseCommand",
    "ChaseEnded",
    "CoinPlaced",
    "CoinTaken",
    "GiveUp",
    "Outcome",
    "Piece",
    "PieceMoved",
    "Size",
    "Step",
    "Thing",
    "apply",
    "new_chase",
]

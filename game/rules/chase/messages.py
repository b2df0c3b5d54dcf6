"""What can be asked of a game of Chase, and what can happen in one."""

from game.level.model import Cell
from game.rules.chase.state import Outcome, Piece
from game.rules.core.messages import Command, Event


class Step(Command, frozen=True):
    """Move the player one cell in one of the four directions. The enemies then move."""

    direction: Cell


class GiveUp(Command, frozen=True):
    """End the game at once, before anyone moves."""


ChaseCommand = Step | GiveUp


class PieceMoved(Event, frozen=True):
    """A piece moved by one cell. The charger's run is one of these for each cell."""

    piece: Piece
    start: Cell
    end: Cell


class CoinTaken(Event, frozen=True):
    piece: Piece
    cell: Cell


class CoinPlaced(Event, frozen=True):
    cell: Cell


class ChaseEnded(Event, frozen=True):
    outcome: Outcome

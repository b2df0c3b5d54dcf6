"""This module plays a turn of Chase: the player moves, then the wanderer, the stalker and the charger."""

from collections.abc import Iterator, Sequence

from game.level.model import DIRECTIONS, Cell
from game.rules.chase.enemies import charger_directions, stalker_steps, wanderer_steps
from game.rules.chase.setup import random_cell
from game.rules.chase.state import COINS_TO_WIN, Chase, Outcome, Piece
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused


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


def apply(chase: Chase, command: ChaseCommand) -> list[Event]:
    """Carry out a command, changing `chase`, and say what happened."""
    if chase.outcome:
        return [Refused(Refusal.GAME_OVER)]
    if isinstance(command, GiveUp):
        return [_end(chase, "gave_up")]
    if command.direction not in DIRECTIONS:
        return [Refused(Refusal.NO_SUCH_THING)]

    chase.turn += 1
    events = list(_enter(chase, "player", chase.beside(chase.pieces["player"], command.direction)))
    for enemy_move in (_wander, _stalk, _charge):
        if not chase.outcome:
            events += enemy_move(chase)
    return events


def _wander(chase: Chase) -> Iterator[Event]:
    if steps := wanderer_steps(chase):
        yield from _enter(chase, "wanderer", chase.rng.choice(steps))


def _stalk(chase: Chase) -> Iterator[Event]:
    if steps := stalker_steps(chase):
        yield from _enter(chase, "stalker", chase.rng.choice(steps))


def _charge(chase: Chase) -> Iterator[Event]:
    directions = charger_directions(chase)
    path = chase.charge_path(chase.rng.choice(directions)) if directions else []
    # The old trail lasts until this turn is over, so a new coin keeps off it too.
    no_coin = [*chase.trail, chase.pieces["charger"], *path]
    left_behind = []
    for cell in path:
        left_behind.append(chase.pieces["charger"])
        yield from _enter(chase, "charger", cell, no_coin)
        if chase.outcome:
            break
    chase.trail = tuple(left_behind)
    chase.heading = chase.rng.choice(DIRECTIONS)


def _enter(chase: Chase, piece: Piece, cell: Cell, no_coin: Sequence[Cell] = ()) -> Iterator[Event]:
    """Move a piece onto a cell, and settle what it finds there."""
    yield PieceMoved(piece, chase.pieces[piece], cell)
    chase.pieces[piece] = cell
    player = chase.pieces["player"]
    if player in chase.enemy_cells() or player in chase.trail:
        yield _end(chase, "game_over")
    elif cell == chase.coin:
        yield from _take_coin(chase, piece, no_coin)


def _take_coin(chase: Chase, piece: Piece, no_coin: Sequence[Cell]) -> Iterator[Event]:
    yield CoinTaken(piece, chase.coin)
    if piece == "player":
        chase.player_coins += 1
    else:
        chase.enemy_coins += 1

    filled = {*chase.pieces.values(), *chase.trail, *no_coin}
    chase.coin = random_cell(chase.rng, chase.size, lambda cell: cell not in filled)
    yield CoinPlaced(chase.coin)

    if chase.player_coins >= COINS_TO_WIN:
        yield _end(chase, "player_wins")
    elif chase.enemy_coins >= COINS_TO_WIN:
        yield _end(chase, "enemies_win")


def _end(chase: Chase, outcome: Outcome) -> ChaseEnded:
    chase.outcome = outcome
    return ChaseEnded(outcome)

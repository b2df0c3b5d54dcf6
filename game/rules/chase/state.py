"""A game of Chase has this state, on a field that wraps round at its edges."""

from typing import Literal

import msgspec

from game.level.model import Cell
from game.rng import Rng

Size = tuple[int, int]
Piece = Literal["player", "wanderer", "stalker", "charger"]
Thing = Piece | Literal["trail", "coin"]
Outcome = Literal["game_over", "player_wins", "enemies_win", "gave_up"]

COINS_TO_WIN = 5
CHARGE_LENGTH = 5


class Chase(msgspec.Struct):
    size: Size
    pieces: dict[Piece, Cell]
    coin: Cell
    heading: Cell
    """The charger will run this way next, unless another enemy is in its path by then."""
    rng: Rng
    trail: tuple[Cell, ...] = ()
    player_coins: int = 0
    enemy_coins: int = 0
    turn: int = 0
    outcome: Outcome | None = None

    def beside(self, cell: Cell, direction: Cell, steps: int = 1) -> Cell:
        """Return the cell so many steps away, round the edge if need be."""
        width, height = self.size
        return (cell[0] + direction[0] * steps) % width, (cell[1] + direction[1] * steps) % height

    def enemy_cells(self) -> list[Cell]:
        return [cell for piece, cell in self.pieces.items() if piece != "player"]

    def charge_path(self, direction: Cell) -> list[Cell]:
        """Return the cells that the charger would enter, in order. For `heading`, this is the hint."""
        start = self.pieces["charger"]
        return [self.beside(start, direction, steps) for steps in range(1, CHARGE_LENGTH + 1)]

    def visible(self) -> dict[Cell, Thing]:
        """Return what to draw on each cell that is not empty. Those who met are erased."""
        things: dict[Cell, Thing] = dict.fromkeys(self.trail, "trail")
        things[self.coin] = "coin"
        things.update({cell: piece for piece, cell in self.pieces.items()})
        if self.outcome == "game_over":
            del things[self.pieces["player"]]
        return things


def gaps(size: Size, one: Cell, other: Cell) -> tuple[int, int]:
    """Return how far apart two cells are on each axis, by the shorter way round."""
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return min(across, size[0] - across), min(down, size[1] - down)


def distance(size: Size, one: Cell, other: Cell) -> int:
    """Return the fewest steps between two cells."""
    return sum(gaps(size, one, other))

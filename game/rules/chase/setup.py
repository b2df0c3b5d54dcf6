"""A game of Chase begins with the pieces and the coin set out on the field."""

from collections.abc import Callable

from game.i18n import _
from game.level.model import DIRECTIONS, Cell
from game.rng import Rng
from game.rules.chase.state import Chase, Piece, Size, distance

DEFAULT_SIZE = (21, 13)
SMALLEST_SIZE = (11, 7)
LARGEST_SIZE = (1000, 1000)
# No enemy starts this near. Even the smallest field has twelve cells that are farther.
HEAD_START = 6
ENEMIES: tuple[Piece, ...] = ("wanderer", "stalker", "charger")


def new_chase(rng: Rng, size: Size = DEFAULT_SIZE) -> Chase:
    """Start a game, which keeps `rng` and draws from it. A field of an unfit size is a `ValueError`."""
    width, height = size
    least_width, least_height = SMALLEST_SIZE
    if width < least_width or height < least_height:
        message = _("The field must be at least {width}×{height}.")
        raise ValueError(message.format(width=least_width, height=least_height))
    if width > LARGEST_SIZE[0] or height > LARGEST_SIZE[1]:
        message = _("The field can be at most {width}×{height}.")
        raise ValueError(message.format(width=LARGEST_SIZE[0], height=LARGEST_SIZE[1]))

    centre = (width // 2, height // 2)
    pieces: dict[Piece, Cell] = {"player": centre}

    def is_empty(cell: Cell) -> bool:
        return cell not in pieces.values()

    def suits_an_enemy(cell: Cell) -> bool:
        return is_empty(cell) and distance(size, cell, centre) > HEAD_START

    for enemy in ENEMIES:
        pieces[enemy] = random_cell(rng, size, suits_an_enemy)
    return Chase(size, pieces, random_cell(rng, size, is_empty), rng.choice(DIRECTIONS), rng)


def random_cell(rng: Rng, size: Size, suits: Callable[[Cell], bool]) -> Cell:
    """Return one of the cells that suit, each as likely as the next."""
    while True:
        cell = (rng.between(0, size[0] - 1), rng.between(0, size[1] - 1))
        if suits(cell):
            return cell

"""A picture says what each cell of the screen shows. Nothing here touches a terminal."""

import textwrap
from enum import StrEnum
from typing import NamedTuple

from game.i18n import N_, _
from game.level.model import EAST, NORTH, SOUTH, WEST, Cell
from game.rules.chase import LARGEST_SIZE, SMALLEST_SIZE, Chase, Outcome, Size, Thing


class Colour(StrEnum):
    """These are the terminal's own colours, by blessed's names."""

    BLACK = "black"
    RED = "red"
    GREEN = "green"
    PURPLE = "magenta"
    GREY = "bright_black"
    LIGHT_GREEN = "bright_green"
    YELLOW = "bright_yellow"
    WHITE = "bright_white"


class Glyph(NamedTuple):
    character: str = " "
    ink: Colour = Colour.BLACK
    paper: Colour = Colour.GREEN


# Cells that a picture leaves out are blank and green.
Picture = dict[Cell, Glyph]

SMALLEST_SCREEN = (SMALLEST_SIZE[0] * 2, SMALLEST_SIZE[1] * 2)
SYMBOLS: dict[Thing, Glyph] = {
    "player": Glyph("*", Colour.BLACK),
    "wanderer": Glyph("#", Colour.WHITE),
    "stalker": Glyph("@", Colour.RED),
    "charger": Glyph("%", Colour.PURPLE),
    "trail": Glyph("%", Colour.GREY),
    "coin": Glyph("$", Colour.YELLOW),
}
ENDINGS: dict[Outcome | None, str] = {
    "game_over": N_("GAME OVER!"),
    "player_wins": N_("Player wins!"),
    "enemies_win": N_("Enemies win!"),
}
HINTS = {
    NORTH: N_("Next charge: up"),
    SOUTH: N_("Next charge: down"),
    WEST: N_("Next charge: left"),
    EAST: N_("Next charge: right"),
}


def field_size(screen: Size) -> Size:
    return min(screen[0] // 2, LARGEST_SIZE[0]), min(screen[1] // 2, LARGEST_SIZE[1])


def is_large_enough(screen: Size) -> bool:
    """Return whether a new game can start on a screen."""
    return screen[0] >= SMALLEST_SCREEN[0] and screen[1] >= SMALLEST_SCREEN[1]


def fits(field: Size, screen: Size) -> bool:
    """Return whether a game under way still has room for its frame and the two counters above it."""
    left, top = _corner(field, screen)
    return left >= 1 and top >= 3


def counters(chase: Chase) -> list[str]:
    return [
        _("Player: {count}").format(count=chase.player_coins),
        _("Enemy: {count}").format(count=chase.enemy_coins),
    ]


def game_picture(chase: Chase, screen: Size) -> Picture:
    left, top = _corner(chase.size, screen)
    picture = {(left + x, top + y): glyph for (x, y), glyph in (_frame(chase.size) | _field(chase)).items()}
    for y, counter in enumerate(counters(chase)):
        picture |= _text(counter, (0, y))
    lines = [line for note in _notes(chase) for line in textwrap.wrap(note, screen[0] - 1)]
    return picture | _centred(lines, screen[0], top + chase.size[1] + 1)


def paused_picture(screen: Size) -> Picture:
    message = _("The terminal is too small. Enlarge it to go on, or press Escape.")
    return _message(message, screen, Colour.BLACK)


def _corner(field: Size, screen: Size) -> Cell:
    return (screen[0] - field[0]) // 2, (screen[1] - field[1]) // 2


def _frame(size: Size) -> Picture:
    width, height = size
    picture = {(x, y): Glyph("_") for x in range(-1, width + 1) for y in (-1, height)}
    return picture | {(x, y): Glyph("|") for x in (-1, width) for y in range(height + 1)}


def _field(chase: Chase) -> Picture:
    picture = {cell: SYMBOLS[thing] for cell, thing in chase.visible().items()}
    if chase.outcome in ENDINGS:
        return picture | _message(_(ENDINGS[chase.outcome]), chase.size, Colour.RED)
    for cell in chase.charge_path(chase.heading):
        picture[cell] = picture.get(cell, Glyph())._replace(paper=Colour.LIGHT_GREEN)
    return picture


def _notes(chase: Chase) -> list[str]:
    if chase.outcome:
        return [_("Enter plays again. Escape leaves.")]
    return [_(HINTS[chase.heading]), _("Take five coins. WASD or the arrows move. Escape leaves.")]


def _message(message: str, area: Size, ink: Colour) -> Picture:
    """Return a picture of text in the middle of an area, wrapped to fit its width."""
    lines = textwrap.wrap(message, max(area[0], 1))
    return _centred(lines, area[0], (area[1] - len(lines) + 1) // 2, ink)


def _centred(lines: list[str], width: int, top: int, ink: Colour = Colour.BLACK) -> Picture:
    picture: Picture = {}
    for y, line in enumerate(lines, top):
        picture |= _text(line, ((width - len(line)) // 2, y), ink)
    return picture


def _text(text: str, start: Cell, ink: Colour = Colour.BLACK) -> Picture:
    left, y = start
    return {(x, y): Glyph(character, ink) for x, character in enumerate(text, left)}

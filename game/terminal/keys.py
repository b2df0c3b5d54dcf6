"""This module finds which way a key points, whatever the keyboard's layout."""

from blessed.keyboard import Keystroke

from game.level.model import EAST, NORTH, SOUTH, WEST, Cell

Layout = dict[str, Cell]

ARROWS: dict[str | None, Cell] = {"KEY_UP": NORTH, "KEY_LEFT": WEST, "KEY_DOWN": SOUTH, "KEY_RIGHT": EAST}


def _layout(letters: str) -> Layout:
    """Make a layout from the letters that it has where a Latin keyboard has W, A, S and D."""
    return dict(zip(letters, (NORTH, WEST, SOUTH, EAST), strict=True))


LATIN = _layout("wasd")
RUSSIAN = [_layout("цфыв")]
# Traditional phonetic, new phonetic, and BDS, on which Shift turns ь into ѝ.
BULGARIAN = [_layout("васд"), _layout("шасд"), _layout("уьяа") | {"ѝ": WEST}]


class Keyboard:
    """A keyboard turns keys into directions.

    A terminal sends letters, not keys, and Cyrillic layouts disagree: в is D in Russia and W in Bulgaria.
    So each Cyrillic move rules out the layouts that lack it, and the user's language settles what is left.
    """

    def __init__(self, language: str) -> None:
        self._native, foreign = (BULGARIAN, RUSSIAN) if language == "bg" else (RUSSIAN, BULGARIAN)
        self._possible = self._native + foreign

    def direction(self, key: Keystroke) -> Cell | None:
        if key.is_sequence:
            return ARROWS.get(key.name)
        letter = key.lower()
        # The native layouts come back, so that one stray key cannot lock their user out.
        for layouts in (self._possible, self._native):
            if matching := [layout for layout in layouts if letter in layout]:
                self._possible = matching
                return matching[0][letter]
        return LATIN.get(letter)

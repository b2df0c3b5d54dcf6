"""Numbers and words rise from a place. They are stacked, so that no two ever read as one."""

from dataclasses import dataclass
from operator import attrgetter

from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.poses import Pose, tint
from game.ui.widgets import font, quads

_SECONDS = 0.85
# Texts that are nearer than the gap from side to side are kept a line apart.
_GAP, _LINE = 10 / TILE_SIZE, 9 / TILE_SIZE


@dataclass(slots=True)
class _Text:
    text: str
    colour: Colour
    left: float
    right: float
    start: float
    y: float
    age: float = 0.0


class FloatingTexts:
    def __init__(self) -> None:
        self._texts: list[_Text] = []
        self.most = 16

    def add(self, text: str, at: Point, colour: Colour) -> None:
        (x, y), half = at, font.width(text) / 2 / TILE_SIZE
        self._texts.append(_Text(text, colour, x - half, x + half, y, y))
        del self._texts[: -self.most]

    def advance(self, seconds: float) -> None:
        for text in self._texts:
            text.age += seconds
        self._texts = [text for text in self._texts if text.age < _SECONDS]

    def poses(self) -> list[Pose]:
        """Return the poses of all letters. The newest text keeps its place, and pushes older ones up."""
        placed: list[_Text] = []
        for text in reversed(self._texts):
            text.y = min(text.y, text.start - 1.3 + 0.8 * (1 - text.age / _SECONDS) ** 3)
            for other in sorted(placed, key=attrgetter("y"), reverse=True):
                beside = text.left < other.right + _GAP and other.left < text.right + _GAP
                if beside and abs(text.y - other.y) < _LINE:
                    text.y = other.y - _LINE
            placed.append(text)
        return [letter for text in self._texts for letter in _letters_of(text)]


def _letters_of(text: _Text) -> list[Pose]:
    colour = tint(text.colour, OPAQUE if text.age < 0.75 * _SECONDS else OPAQUE // 2)
    return [
        Pose(texture, text.left + (left + width / 2) / TILE_SIZE, text.y, colour, stands=True)
        for texture, left, width, _height in quads.lettering(text.text, outline=True)
    ]

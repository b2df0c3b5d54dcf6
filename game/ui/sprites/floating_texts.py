"""Numbers and words that rise from a place. They stack, so that no two ever read as one."""

from dataclasses import dataclass, field

import arcade

from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.level_sprite import LevelSprite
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
    letters: list[LevelSprite] = field(default_factory=list)


class FloatingTexts:
    def __init__(self, sprites: arcade.SpriteList[LevelSprite]) -> None:
        self._sprites = sprites
        self._texts: list[_Text] = []
        self.most = 16

    def add(self, text: str, at: Point, colour: Colour) -> None:
        (x, y), half = at, font.width(text) / 2 / TILE_SIZE
        self._texts.append(_Text(text, colour, x - half, x + half, y, y))
        if len(self._texts) > self.most:
            self._drop_oldest()

    def advance(self, seconds: float) -> None:
        for text in self._texts:
            text.age += seconds
        while self._texts and self._texts[0].age >= _SECONDS:
            self._drop_oldest()

    def pose(self) -> None:
        """The newest keeps its place, and older ones make way upward."""
        placed: list[_Text] = []
        for text in reversed(self._texts):
            text.y = min(text.y, text.start - 1.3 + 0.8 * (1 - text.age / _SECONDS) ** 3)
            for other in sorted(placed, key=lambda each: -each.y):
                beside = text.left < other.right + _GAP and other.left < text.right + _GAP
                if beside and abs(text.y - other.y) < _LINE:
                    text.y = other.y - _LINE
            placed.append(text)
            self._pose_letters(text)

    def _pose_letters(self, text: _Text) -> None:
        lettering = quads.lettering(text.text, outline=True)
        if not text.letters:
            text.letters = [LevelSprite(texture) for texture, *_box in lettering]
            self._sprites.extend(text.letters)
        for letter, (_texture, left, width, _height) in zip(text.letters, lettering, strict=True):
            letter.tint(text.colour, OPAQUE if text.age < 0.75 * _SECONDS else OPAQUE // 2)
            letter.stand_on(text.left + (left + width / 2) / TILE_SIZE, text.y)

    def _drop_oldest(self) -> None:
        for letter in self._texts.pop(0).letters:
            self._sprites.remove(letter)

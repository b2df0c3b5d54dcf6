"""Immediate-mode drawing in the level. Places are in cells, and sizes in the art's own pixels."""

import math
from functools import cache, lru_cache

import arcade
from PIL import Image, ImageFilter

from game.level.model import Cell
from game.level.theme import TILE_SIZE
from game.ui import art, font, quads
from game.ui.sheets import OPAQUE, Colour
from game.ui.sheets import colour as rgba

_TURNS = 16


class Easel:
    """Collects one frame's sprites, later ones on top, and draws them from one sprite list."""

    def __init__(self) -> None:
        self.quads: list[quads.Quad] = []
        self._pool = quads.SpritePool()

    def commit(self) -> None:
        """Bring the sprites into line with what has been collected, and start afresh."""
        self._pool.show(self.quads)
        self.quads = []

    def draw(self) -> None:
        self._pool.draw()

    def stand(
        self, texture: arcade.Texture, x: float, y: float, colour: Colour = art.WHITE, alpha: int = OPAQUE
    ) -> None:
        """A sprite, by the middle of its lower edge."""
        width, height = texture.size
        corner = x * TILE_SIZE - width / 2, y * TILE_SIZE - height
        self.quads.append((texture, *corner, width, height, rgba(colour, alpha)))

    def centre(
        self, texture: arcade.Texture, x: float, y: float, colour: Colour = art.WHITE, alpha: int = OPAQUE
    ) -> None:
        self.stand(texture, x, y + texture.height / 2 / TILE_SIZE, colour, alpha)

    def tile(
        self, name: str, cell: Cell, frame: int = 0, colour: Colour = art.WHITE, alpha: int = OPAQUE
    ) -> None:
        self.stand(art.texture(name, frame), cell[0] + 0.5, cell[1] + 1, colour, alpha)

    def rect(
        self, x: float, y: float, width: float, height: float, colour: Colour, alpha: int = OPAQUE
    ) -> None:
        self.quads.append((art.solid(), x * TILE_SIZE, y * TILE_SIZE, width, height, rgba(colour, alpha)))

    def meter(self, x: float, y: float, share: float, colour: Colour, width: int = 12) -> None:
        """A thin bar, by the middle of its upper edge."""
        pixel, left = 1 / TILE_SIZE, x - width / 2 / TILE_SIZE
        self.rect(left - pixel, y - pixel, width + 2, 3, "void")
        self.rect(left, y, math.ceil(width * min(max(share, 0), 1)), 1, colour)

    def text(self, text: str, x: float, y: float, colour: Colour, alpha: int = OPAQUE) -> None:
        self.stand(_label(text), x, y, colour, alpha)


def pointing(texture: arcade.Texture, dx: float, dy: float) -> arcade.Texture:
    """A sprite that is drawn pointing right, turned to point some way. Its pixels stay square."""
    return _turned(texture, round(math.atan2(-dy, dx) / math.tau * _TURNS) % _TURNS)


@cache
def _turned(texture: arcade.Texture, turns: int) -> arcade.Texture:
    return art.from_image(texture.image.rotate(360 * turns / _TURNS, Image.Resampling.NEAREST, expand=True))


@lru_cache(maxsize=128)
def _label(text: str) -> arcade.Texture:
    """White letters with a dark rim, as one sprite."""
    letters, left = Image.new("RGBA", (font.width(text) + 2, font.LINE_HEIGHT + 2)), 1
    for character in font.printable(text):
        letters.alpha_composite(font.glyph(character), (left, 1))
        left += font.advance(character)
    label = Image.new("RGBA", letters.size, rgba("void"))
    label.putalpha(letters.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    label.alpha_composite(letters)
    return art.from_image(label)

"""Immediate-mode drawing in the level. Places are in cells, and sizes in the art's own pixels."""

import math
from functools import cache

import arcade
from PIL import Image

from game.level.model import Cell
from game.level.theme import TILE_SIZE
from game.ui import art
from game.ui.sheets import OPAQUE, Colour
from game.ui.sheets import colour as rgba
from game.ui.widgets import font, quads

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
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        colour: Colour = art.WHITE,
        alpha: int = OPAQUE,
        mirrored: bool = False,
    ) -> None:
        """A sprite, by the middle of its lower edge."""
        width, height = texture.size
        width = -width if mirrored else width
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
        """Outlined, by the middle of its lower edge."""
        left, bottom, tint = x * TILE_SIZE - font.width(text) / 2, y * TILE_SIZE, rgba(colour, alpha)
        for texture, offset, width, height in quads.lettering(text, outline=True):
            self.quads.append((texture, left + offset, bottom - height, width, height, tint))


def pointing(texture: arcade.Texture, dx: float, dy: float) -> arcade.Texture:
    """A sprite that is drawn pointing right, turned to point some way. Its pixels stay square."""
    turn = round(math.atan2(-dy, dx) / math.tau * _TURNS) % _TURNS
    return turnings(texture)[turn - 1] if turn else texture


@cache
def turnings(texture: arcade.Texture) -> list[arcade.Texture]:
    """A sprite at each angle but its own."""
    angles = (360 * turn / _TURNS for turn in range(1, _TURNS))
    return [art.from_image(texture.image.rotate(a, Image.Resampling.NEAREST, expand=True)) for a in angles]

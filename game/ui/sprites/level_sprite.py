"""A sprite placed in the rules' terms: in cells, with y downward. Arcade's are pixels, with y upward."""

import arcade

from game.level.drawing.theme import TILE_SIZE
from game.ui import art, sheets
from game.ui.sheets import OPAQUE, Colour

# Every row of the largest map must lie within the camera's range of depths, which ends at 100.
DEPTH_OF_A_ROW = 1 / 16


class LevelSprite(arcade.BasicSprite):
    def __init__(self, texture: arcade.Texture, colour: Colour = art.WHITE, alpha: int = OPAQUE) -> None:
        super().__init__(texture)
        self.tint(colour, alpha)

    def tint(self, colour: Colour, alpha: int = OPAQUE) -> None:
        self.color = sheets.colour(colour, alpha)

    def centre_on(self, x: float, y: float) -> None:
        self._move((x * TILE_SIZE, -y * TILE_SIZE))

    def stand_on(self, x: float, y: float) -> None:
        """Place it by the middle of its lower edge."""
        self._move((x * TILE_SIZE, self._height / 2 - y * TILE_SIZE))

    def _move(self, position: tuple[float, float]) -> None:
        """Arcade's `position` also moves a hit box and a spatial hash, which nothing here uses."""
        if position != self._position:
            self._position = position
            for sprites in self.sprite_lists:
                sprites._update_position(self)

"""This module paints Chase's field in window pixels, since half a screen rarely divides evenly."""

from functools import cache
from itertools import product

import arcade
from PIL import Image, ImageFilter, ImageOps

from game.level.model import EAST, NORTH, SOUTH, WEST, Cell
from game.rules.chase import Chase, Size, Thing
from game.terminal.picture import SYMBOLS
from game.ui import art
from game.ui.sheets import Colour
from game.ui.sprites.place_pictures import flagstones
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas

Rgb = tuple[int, int, int]

GREEN = (44, 164, 68)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
RED = (255, 44, 36)
INKS: dict[Thing, Rgb] = {
    "player": BLACK,
    "wanderer": WHITE,
    "stalker": RED,
    "charger": (204, 84, 255),
    "trail": (164, 164, 164),
    "coin": (255, 228, 40),
}
SPRITES: dict[Thing, str] = {
    "player": "hero/warrior/idle",
    "wanderer": "enemy/skeleton/idle",
    "stalker": "enemy/imp/idle",
    "charger": "enemy/horned_beetle/idle",
    "trail": "enemy/slimelet/idle",
    "coin": "pickup/coins",
}
ARROWS = {NORTH: "↑", SOUTH: "↓", WEST: "←", EAST: "→"}

_SPRITE_SIDE = 16
# This is a symbol's height, with room for its outline.
_SYMBOL_SIDE = 8.2
_CHEQUER = (0, 0, 0, 10)
_HINT_PAPER, _HINT_INK = (150, 226, 150), (104, 28, 150)
_VAULT_CHEQUER, _VAULT_HINT = (0, 0, 0, 40), (214, 60, 70, 110)
_VAULT_RIMS = ("void", "stone", "steel", "stone", "void")


@cache
def outlined(character: str, ink: Rgb, rim: Rgb, zoom: int) -> arcade.Texture:
    """Return a character's texture, cropped to its shape, with an outline thinner than its strokes."""
    letter = font.glyph(character).getchannel("A")
    letter = letter.crop(letter.getbbox())
    thickness = (zoom + 1) // 2
    shape = ImageOps.expand(ImageOps.scale(letter, zoom, Image.Resampling.NEAREST), thickness)
    picture = Image.new("RGBA", shape.size, rim)
    picture.paste(ink, mask=shape)
    picture.putalpha(shape.filter(ImageFilter.MaxFilter(2 * thickness + 1)))
    return art.from_image(picture)


def paint_thing(canvas: Canvas, thing: Thing, box: Box, sprite_frame: int | None) -> None:
    """Paint a thing in the middle of a box, as a sprite if there is a frame number and else as a symbol."""
    side = min(box.width, box.height)
    if sprite_frame is None:
        rim = WHITE if INKS[thing] == BLACK else BLACK
        _paint_centred(canvas, outlined(SYMBOLS[thing].character, INKS[thing], rim, _symbol_zoom(side)), box)
    else:
        _paint_centred(
            canvas, art.texture(SPRITES[thing], sprite_frame), box, max(1, round(side / _SPRITE_SIDE))
        )


def _symbol_zoom(side: int) -> int:
    return max(1, int(side / _SYMBOL_SIDE))


def _paint_centred(canvas: Canvas, texture: arcade.Texture, box: Box, zoom: int = 1) -> None:
    x, y = box.centre
    canvas.image(texture, x - texture.width * zoom // 2, y - texture.height * zoom // 2, scale=zoom)


class Field:
    """The field lies in the middle of a canvas, and takes half its width and half its height."""

    def __init__(self, canvas: Canvas, size: Size) -> None:
        self.box = canvas.centred(canvas.width // 2, canvas.height // 2)
        self._canvas, self._size = canvas, size
        self._side = min(self.box.width // size[0], self.box.height // size[1])

    def cell_box(self, cell: Cell) -> Box:
        box, (columns, rows) = self.box, self._size
        left, right = (box.x + box.width * x // columns for x in (cell[0], cell[0] + 1))
        top, bottom = (box.y + box.height * y // rows for y in (cell[1], cell[1] + 1))
        return Box(left, top, right - left, bottom - top)

    def paint(self, chase: Chase, sprite_frame: int | None) -> None:
        self._canvas.rect(0, 0, self._canvas.width, self._canvas.height, GREEN)
        # The chequer is faint enough to leave the screen green, yet it shows which row a far coin is in.
        for y in range(self._size[1]):
            for x in range(y % 2, self._size[0], 2):
                self._canvas.rect(*self.cell_box((x, y)), _CHEQUER)
        self._paint_frame()
        self._paint_things(chase, sprite_frame, _HINT_PAPER, _HINT_INK, _HINT_PAPER)

    def paint_vault(self, chase: Chase, sprite_frame: int | None, theme: str) -> None:
        """Paint the field as a room of the dungeon, with the flagstones of a floor's theme."""
        canvas, stroke = self._canvas, _symbol_zoom(self._side)
        canvas.rect(0, 0, canvas.width, canvas.height, "ink")
        for number, rim in enumerate(_VAULT_RIMS):
            canvas.rect(*self.box.inset((number - len(_VAULT_RIMS)) * stroke), rim)
        stones = flagstones(theme)
        for x, y in product(*map(range, self._size)):
            box = self.cell_box((x, y))
            canvas.image_stretched(stones[(x * 31 + y * y * 17 + x * y) % len(stones)], box)
            if (x + y) % 2:
                canvas.rect(*box, _VAULT_CHEQUER)
        self._paint_things(chase, sprite_frame, _VAULT_HINT, WHITE, BLACK)

    def _paint_things(
        self, chase: Chase, sprite_frame: int | None, path_colour: Colour, arrow_ink: Rgb, arrow_rim: Rgb
    ) -> None:
        """Paint the charger's next path, and then the pieces."""
        things = chase.visible()
        for cell in [] if chase.outcome else chase.charge_path(chase.heading):
            self._canvas.rect(*self.cell_box(cell), path_colour)
            if cell not in things:
                self.paint_arrow(cell, chase.heading, arrow_ink, arrow_rim)
        for cell, thing in things.items():
            paint_thing(self._canvas, thing, self.cell_box(cell), sprite_frame)

    def paint_arrow(self, cell: Cell, direction: Cell, ink: Rgb, rim: Rgb) -> None:
        zoom = max(1, _symbol_zoom(self._side) - 1)
        _paint_centred(self._canvas, outlined(ARROWS[direction], ink, rim, zoom), self.cell_box(cell))

    def _paint_frame(self) -> None:
        """Paint a `_` over and under each column and a `|` beside each row, clear of the largest sprite."""
        stroke = _symbol_zoom(self._side)
        outer = self.box.inset(-3 * stroke)
        for column in range(self._size[0]):
            box = self.cell_box((column, 0))
            for y in (outer.y, outer.bottom - stroke):
                self._canvas.rect(box.x + stroke, y, box.width - 2 * stroke, stroke, BLACK)
        for row in range(self._size[1]):
            box = self.cell_box((0, row))
            for x in (outer.x, outer.right - stroke):
                self._canvas.rect(x, box.y + stroke, stroke, box.height - 2 * stroke, BLACK)

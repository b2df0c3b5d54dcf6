"""Textured rectangles, which everything on the canvas comes down to, and the sprites that draw them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

import arcade
from PIL import Image, ImageFilter, ImageOps

from game.ui import art, sheets
from game.ui.sheets import Rgba
from game.ui.widgets import font

# Texture, left, top, width, height and tint.
Quad = tuple[arcade.Texture, float, float, float, float, Rgba]

# Texts take sprites in blocks, so that a number which gains a digit does not shift every later sprite.
_TEXT_BLOCK = 8


class SpritePool:
    """Draws a list of quads, touching only the sprites whose quad differs from last time."""

    def __init__(self) -> None:
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(capacity=1024)
        self._shown: list[Quad] = []

    def show(self, quads: Sequence[Quad]) -> None:
        if quads != self._shown:
            self._update(quads)

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)

    def _update(self, quads: Sequence[Quad]) -> None:
        blank = _blank()
        while len(self._sprites) < len(quads):
            self._sprites.append(arcade.BasicSprite(art.solid(), visible=False))
        count = max(len(quads), len(self._shown))
        wanted = [*quads, *[blank] * (count - len(quads))]
        shown = [*self._shown, *[blank] * (count - len(self._shown))]
        for sprite, new, old in zip(self._sprites, wanted, shown, strict=False):
            if new is old or new == old:
                continue
            if new is blank or old is blank:
                sprite.visible = new is not blank
            if new is blank:
                continue
            # Each setter costs microseconds, and most sprites have only moved.
            texture, left, top, width, height, tint = new
            if texture is not old[0] or old is blank:
                sprite.texture = texture
                sprite.size = width, height
            elif width != old[3] or height != old[4]:
                sprite.size = width, height
            if tint != old[5] or old is blank:
                sprite.color = tint
            sprite.position = left + width / 2, -top - height / 2
        self._shown = list(quads)


@lru_cache(maxsize=2048)
def of_text(text: str, left: int, top: int, tint: Rgba, scale: int, outline: bool) -> tuple[Quad, ...]:
    letters = [
        (texture, left + x * scale, top - outline * scale, width * scale, height * scale, tint)
        for texture, x, width, height in lettering(text, outline)
    ]
    return (*letters, *[_blank()] * (-len(letters) % _TEXT_BLOCK))


@lru_cache(maxsize=1024)
def lettering(text: str, outline: bool) -> tuple[tuple[arcade.Texture, int, int, int], ...]:
    """Each letter's texture, with its left edge, width and height."""
    letters, left = [], -outline
    for piece in font.pieces(text):
        if not piece.isspace():
            texture, detail = letter(piece, outline=outline), font.detail(piece)
            letters.append((texture, left, texture.width // detail, texture.height // detail))
        left += font.advance(piece)
    return tuple(letters)


@lru_cache(maxsize=512)
def of_panel(style: str, left: int, top: int, width: int, height: int, tint: Rgba) -> tuple[Quad, ...]:
    parts = nine_parts(style)
    corner = min(parts[0].width, width // 2, height // 2)
    columns = list(pairwise((left, left + corner, left + width - corner, left + width)))
    rows = pairwise((top, top + corner, top + height - corner, top + height))
    boxes = [(x, y, right - x, bottom - y) for y, bottom in rows for x, right in columns]
    return tuple((part, *box, tint) for part, box in zip(parts, boxes, strict=True))


@cache
def _blank() -> Quad:
    return art.solid(), 0, 0, 0, 0, (0, 0, 0, 0)


@cache
def letter(piece: str, *, outline: bool) -> arcade.Texture:
    """In white. An outline is dark, and fills the gap to the next letter."""
    if not outline:
        return art.from_image(font.glyph(piece))
    shape = ImageOps.expand(font.glyph(piece), font.detail(piece))
    picture = Image.new("RGBA", shape.size, sheets.colour("void"))
    picture.putalpha(shape.getchannel("A").filter(ImageFilter.MaxFilter(2 * font.detail(piece) + 1)))
    picture.alpha_composite(shape)
    return art.from_image(picture)


@cache
def nine_parts(style: str) -> list[arcade.Texture]:
    whole = art.texture(f"panel/{style}")
    side = whole.width // 3
    return [whole.crop(column * side, row * side, side, side) for row in range(3) for column in range(3)]

"""The canvas draws only textured rectangles, which are packed here as the graphics card reads them.

A text or a panel is packed once and kept. A frame only joins such bytes, and draws them in one call with
Arcade's own sprite shader and atlas.
"""

import struct
from functools import cache, lru_cache
from itertools import pairwise

import arcade
from arcade import gl
from PIL import Image, ImageFilter, ImageOps

from game.ui import art, gl_calls, sheets
from game.ui.sheets import Colour
from game.ui.widgets import font
from game.ui.widgets.sprite_shader import draw_points, sprite_shader

# A quad's middle, depth and angle, its size, its texture's place in the atlas, and its tint.
_QUAD = struct.Struct("2f8x2ff4B")
_LAYOUT = "4f 2f 1f 4f1", ["in_pos", "in_size", "in_texture", "in_color"]


class QuadBatch:
    """A batch draws packed quads, and sends them to the graphics card only when they have changed."""

    def __init__(self) -> None:
        self.drawn = b""
        self._context = context = arcade.get_window().ctx
        self._buffer = context.buffer(reserve=_QUAD.size, usage="stream")
        self._geometry = context.geometry([gl.BufferDescription(self._buffer, *_LAYOUT)])

    def draw(self, quads: bytes) -> None:
        has_changed, self.drawn = quads != self.drawn, quads
        if not quads:
            return
        if has_changed:
            gl_calls.upload(self._buffer, quads)
        with sprite_shader(self._context.default_atlas):
            draw_points(self._geometry, len(quads) // _QUAD.size)


@lru_cache(maxsize=4096)
def of_picture(
    texture: arcade.Texture, left: int, top: int, width: float, height: float, colour: Colour, alpha: int
) -> bytes:
    """Pack one quad. The cache also keeps the texture, and so its place in the atlas, until it is drawn."""
    place = left + width / 2, -top - height / 2
    return _QUAD.pack(*place, width, height, _slot_of(texture), *_tint_of(colour, alpha))


@lru_cache(maxsize=2048)
def of_text(text: str, left: int, top: int, colour: Colour, alpha: int, scale: int, outline: bool) -> bytes:
    tint, top = _tint_of(colour, alpha), top - outline * scale
    letters = []
    for texture, x, width, height in lettering(text, outline):
        place = left + (x + width / 2) * scale, -top - height * scale / 2
        letters.append(_QUAD.pack(*place, width * scale, height * scale, _slot_of(texture), *tint))
    return b"".join(letters)


@lru_cache(maxsize=512)
def of_panel(style: str, left: int, top: int, width: int, height: int, alpha: int) -> bytes:
    parts = nine_parts(style)
    corner = min(parts[0].width, width // 2, height // 2)
    columns = list(pairwise((left, left + corner, left + width - corner, left + width)))
    rows = pairwise((top, top + corner, top + height - corner, top + height))
    boxes = [(x, y, right - x, bottom - y) for y, bottom in rows for x, right in columns]
    return b"".join(of_picture(part, *box, art.WHITE, alpha) for part, box in zip(parts, boxes, strict=True))


@lru_cache(maxsize=1024)
def _slot_of(texture: arcade.Texture) -> int:
    return arcade.get_window().ctx.default_atlas.add(texture)[0]


@lru_cache(maxsize=1024)
def _tint_of(colour: Colour, alpha: int) -> sheets.Rgba:
    return sheets.colour(colour, min(max(alpha, 0), sheets.OPAQUE))


@lru_cache(maxsize=1024)
def lettering(text: str, outline: bool) -> tuple[tuple[arcade.Texture, int, int, int], ...]:
    """Return each letter's texture, with its left edge, width and height."""
    letters, left = [], -outline
    for piece in font.pieces(text):
        if not piece.isspace():
            texture, detail = letter(piece, outline=outline), font.detail(piece)
            letters.append((texture, left, texture.width // detail, texture.height // detail))
        left += font.advance(piece)
    return tuple(letters)


@cache
def letter(piece: str, *, outline: bool) -> arcade.Texture:
    """Return a letter's texture, in white. An outline is dark, and fills the gap to the next letter."""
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

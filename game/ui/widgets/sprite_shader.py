"""Arcade's sprite shader is set up once here, to draw several batches of sprites.

`SpriteList.draw` sets the blending, the filter, the uniforms and the textures anew for each list, which takes
longer than drawing a short list does.
"""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import arcade
from arcade import gl
from arcade.texture_atlas import TextureAtlasBase

from game.ui import gl_calls

# Arcade takes a uniform's bytes more quickly than its numbers.
_UNTINTED = struct.pack("4f", 1, 1, 1, 1)
_PIXELATED = gl.NEAREST, gl.NEAREST


@contextmanager
def sprite_shader(atlas: TextureAtlasBase, blend: tuple[int, int, int, int] | None = None) -> Iterator[None]:
    """Make ready for `draw_points` and `draw_lists` to draw pixelated sprites from an atlas."""
    context = atlas.ctx
    program = context.sprite_list_program_cull
    gl_calls.set_uniforms(program, spritelist_color=_UNTINTED, uv_offset_bias=0)
    program.use()  # type: ignore[no-untyped-call]
    if atlas.texture.filter != _PIXELATED:
        atlas.texture.filter = _PIXELATED
    atlas.texture.use(0)
    atlas.use_uv_texture(1)
    if blend:
        context.blend_func = blend
    context.enable(context.BLEND)
    yield
    context.disable(context.BLEND)  # type: ignore[no-untyped-call]
    if blend:
        context.blend_func = context.BLEND_DEFAULT


def draw_points(geometry: gl.Geometry, count: int, is_indexed: bool = False) -> None:
    """Draw a sprite for each of a geometry's first points."""
    gl_calls.draw_points(geometry, arcade.get_window().ctx.sprite_list_program_cull, count, is_indexed)


def draw_lists(lists: Iterable[arcade.SpriteList[Any]]) -> None:
    """Draw sprite lists in order. A tint of a whole list is left out."""
    for sprites in lists:
        if sprites.sprite_list and sprites.visible:
            sprites.write_sprite_buffers_to_gpu()
            draw_points(sprites.data.geometry, len(sprites.sprite_list), is_indexed=True)

"""A projection says which part of a plane is drawn, and where.

It does the work of a `Camera2D` much faster.
"""

import struct
from functools import cache

import arcade
from arcade.gl import Buffer, Context

from game.ui import gl_calls

_DEPTH = 100
# The shaders' `WindowBlock` is the projection and then the view, which is always the identity here.
_PROJECTION = struct.Struct("f16xf16xf4x2f4xf")
_IDENTITY = struct.pack("f16xf16xf16xf", 1, 1, 1, 1)
_WINDOW_BLOCK = 0


def project(
    viewport: tuple[int, int, int, int], left: float, top: float, width: float, height: float
) -> None:
    """Fill a viewport of the active framebuffer with a rectangle. `top` counts downward, as the rules do."""
    context = arcade.get_window().ctx
    context.active_framebuffer.viewport = viewport
    scales, shifts = (2 / width, 2 / height, -1 / _DEPTH), (-2 * left / width - 1, 2 * top / height + 1)
    block = _PROJECTION.pack(*scales, *shifts, 1) + _IDENTITY
    gl_calls.upload_uniform_block(_block_of(context), _WINDOW_BLOCK, block)


@cache
def _block_of(context: Context) -> Buffer:
    return context.buffer(reserve=_PROJECTION.size + len(_IDENTITY), usage="stream")

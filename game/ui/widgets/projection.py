"""Says which part of a plane is drawn, and where. It does the work of a `Camera2D` in a third of the time."""

import arcade
from pyglet.math import Mat4

_IDENTITY = Mat4()
_DEPTH = 100


def project(
    viewport: tuple[int, int, int, int], left: float, top: float, width: float, height: float
) -> None:
    """Fill a viewport of the active framebuffer with a rectangle. `top` counts downward, as the rules do."""
    window = arcade.get_window()
    window.ctx.active_framebuffer.viewport = viewport
    window.projection = Mat4.orthogonal_projection(left, left + width, -top - height, -top, -_DEPTH, _DEPTH)
    if window.view != _IDENTITY:
        window.view = _IDENTITY

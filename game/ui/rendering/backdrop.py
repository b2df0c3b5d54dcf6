"""The map's sprite lists are drawn at the tiles' own resolution, and then stretched over the view.

Drawn straight to the window, the layers make a frame a quarter slower where there is no graphics card.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import arcade
from arcade import gl

from game.level.drawing.placement import Area
from game.level.drawing.theme import TILE_SIZE
from game.ui.rendering.camera import Camera
from game.ui.rendering.screen_blend import ScreenBlend
from game.ui.rendering.surface import Surface
from game.ui.widgets.projection import project
from game.ui.widgets.sprite_shader import draw_lists, sprite_shader

Point = tuple[float, float]
# A surface that is seen through holds premultiplied colours.
_GATHER = (gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
_LAY_OVER = (gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)


class Backdrop:
    def __init__(
        self,
        lists: Iterable[arcade.SpriteList[Any]],
        atlas: arcade.DefaultTextureAtlas,
        cell_size: tuple[int, int],
        see_through: bool,
        blend: str,
    ) -> None:
        self._mode = None if blend == "normal" else ScreenBlend(blend)
        self._lists, self._cell_size, self._see_through = list(lists), cell_size, see_through
        self._atlas = atlas
        self._surface: Surface | None = None
        self._area: Area | None = None

    def draw(self, camera: Camera, lists_changed: bool, shift: Point, gaps: Sequence[Point]) -> None:
        (left, top, right, bottom), (dx, dy) = camera.view, shift
        x, y = math.floor(left - dx), math.floor(top - dy)
        columns, rows = (math.ceil(round(span, 3)) + 1 for span in (right - left, bottom - top))
        area, size = (
            Area(x, y, x + columns, y + rows),
            (columns * self._cell_size[0], rows * self._cell_size[1]),
        )
        if self._surface is None or self._surface.size != size:
            self._drop_surface()
            self._surface = Surface(size, gl.NEAREST)
        if lists_changed or area != self._area:
            self._area = area
            self._draw_lists(self._surface.framebuffer, area)
        camera.use()
        # A framebuffer has its bottom row first.
        box = area.left + dx, area.top + dy, area.right + dx, area.bottom + dy
        self._surface.draw(
            box, (0, size[1], size[0], 0), _LAY_OVER if self._see_through else None, gaps, self._mode
        )

    def shows(self, cells: Area) -> bool:
        """Say whether any of some cells is in the picture that was last drawn."""
        area = self._area
        return area is not None and (
            cells.left < area.right
            and area.left < cells.right
            and cells.top < area.bottom
            and area.top < cells.bottom
        )

    def close(self) -> None:
        self._drop_surface()
        if self._mode:
            self._mode.close()
        self._mode = None

    def _drop_surface(self) -> None:
        if self._surface:
            self._surface.close()
        self._surface = self._area = None

    def _draw_lists(self, framebuffer: gl.Framebuffer, area: Area) -> None:
        left, top, right, bottom = (TILE_SIZE * edge for edge in area)
        with framebuffer.activate():
            framebuffer.clear(
                color=(0, 0, 0, 0) if self._see_through else arcade.get_window().background_color
            )
            project((0, 0, *framebuffer.size), left, top, right - left, bottom - top)
            with sprite_shader(self._atlas, _GATHER if self._see_through else None):
                draw_lists(self._lists)

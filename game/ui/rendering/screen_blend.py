"""A map's layer can be blended with whatever is on the screen already, in any of Tiled's modes.

OpenGL's own blending cannot express most of them. So the screen is copied, and a shader looks up each pair of
colours in a table that is made by the same formulas as `map render` uses.
"""

import arcade
from arcade import gl
from pyglet.gl import GL_TEXTURE_2D, glCopyTexSubImage2D

from game.level.drawing.blending import blend_table

SCREEN_UNIT, TABLE_UNIT = 1, 2


class ScreenBlend:
    def __init__(self, mode: str) -> None:
        self._context = arcade.get_window().ctx
        self._table = self._context.texture((256, 256), components=1, data=blend_table(mode))
        self._screen: gl.Texture2D | None = None

    def use(self) -> None:
        """Copy what has been drawn so far, and bind the copy and the table for the shader."""
        size = self._context.active_framebuffer.size
        if self._screen is None or self._screen.size != size:
            self._drop_screen()
            self._screen = self._context.texture(size)
        self._screen.use(SCREEN_UNIT)
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, *size)
        self._table.use(TABLE_UNIT)

    def close(self) -> None:
        self._drop_screen()
        self._table.delete()  # type: ignore[no-untyped-call]

    def _drop_screen(self) -> None:
        if self._screen:
            self._screen.delete()  # type: ignore[no-untyped-call]

"""The graphics card works out how much light falls on each part of a view.

A light map has a sample at every corner of a cell and `DETAIL - 1` more between each two corners. It is made
in two passes. The first adds up the lights, and the second mixes that sum with the ambient light and the fog.
"""

import math
import struct
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import arcade
from arcade import gl

from game.level.drawing.placement import Area
from game.ui import gl_calls
from game.ui.rendering import light_shaders
from game.ui.rendering.light_shaders import DETAIL, MASKS_WIDTH
from game.ui.rendering.surface import Surface, blending

# A light's place, radius and strength, its colour and flicker, its phase, and where its mask is.
_PACKED_LIGHT = struct.Struct("9f4i")
_LAYOUT = "2f 1f 1f 3f 1f 1f 4i", ["centre", "radius", "strength", "colour", "flicker", "phase", "mask"]
_NO_MASK = (0, 0, 0, 0)
# In radians a second. Two waves that never fall into step look like a flame.
_SLOW_WAVE, _FAST_WAVE = 7.1, 17.3
_CELLS_UNIT, _MASKS_UNIT, _SUM_UNIT = 0, 1, 1


class Light(NamedTuple):
    """Lengths are in cells."""

    x: float
    y: float
    radius: float
    colour: tuple[int, int, int]
    strength: float = 1.0
    flicker: float = 0.0
    """The light wavers by this share of its strength."""
    fixed: bool = False
    """Walls cast shadows from a fixed light. Any other shines only while it is in sight."""


class ShadowedLight(NamedTuple):
    """This is a fixed light, with the cells that no wall hides from it."""

    light: Light
    drop: float
    """The light shines from this far below its place."""
    square: Area
    reached: bytes
    """Each cell of the square has a byte, row by row: 255 if the light gets there, and otherwise 0."""


class LightMap:
    """A light map holds the textures for an area of one size."""

    def __init__(self, columns: int, rows: int) -> None:
        self.size = columns, rows
        samples = columns * DETAIL + 1, rows * DETAIL + 1
        self._context = context = arcade.get_window().ctx
        self._cells = context.texture(self.size, components=3, dtype="f4")
        self._masks = context.texture((MASKS_WIDTH, 1), components=1)
        self._sum = context.texture(samples, dtype="f2")
        self._sum_target = context.framebuffer(color_attachments=[self._sum])
        self._lights = context.buffer(reserve=_PACKED_LIGHT.size, usage="stream")
        self._geometry = context.geometry([gl.BufferDescription(self._lights, *_LAYOUT, instanced=True)])
        self._fixed_lights = b""
        self.surface = Surface(samples, gl.LINEAR)
        """The area is multiplied by this surface. Mid grey leaves it as it is drawn."""

    def set_cells(self, cells: bytes) -> None:
        """Take three floats for each cell: how far it is known, how far in sight, and whether it is floor."""
        gl_calls.upload_floats(self._cells, cells)

    def set_fixed_lights(self, lights: Sequence[ShadowedLight]) -> None:
        packed, masks = bytearray(), bytearray()
        for (x, y, radius, colour, strength, flicker, _fixed), drop, square, reached in lights:
            mask = len(masks), square.left, square.top, square.right - square.left
            phase = 7.3 * x + 3.1 * y
            packed += _PACKED_LIGHT.pack(x, y + drop, radius, strength, *colour, flicker, phase, *mask)
            masks += reached
        self._fixed_lights = bytes(packed)
        rows = len(masks) // MASKS_WIDTH + 1
        if rows > self._masks.height:
            self._masks.resize((MASKS_WIDTH, rows))
        self._masks.write(bytes(masks.ljust(rows * MASKS_WIDTH, b"\0")), viewport=(0, 0, MASKS_WIDTH, rows))

    def render(
        self,
        area: Area,
        ambient: Sequence[int],
        moving: Sequence[Light],
        seconds: float,
        has_fog: bool = True,
    ) -> None:
        """Fill `surface`. The ambient light is a colour, of which white shows the level as it is drawn."""
        context, screen = self._context, self._context.active_framebuffer
        adding, mixing, rectangle = _programs(context)
        packed = self._fixed_lights + b"".join(
            [
                _PACKED_LIGHT.pack(x, y, radius, strength, *colour, flicker, x + y, *_NO_MASK)
                for x, y, radius, colour, strength, flicker, _fixed in moving
            ]
        )
        self._cells.use(_CELLS_UNIT)
        self._sum_target.use()
        gl_calls.clear((0, 0, 0, 0))
        if packed:
            gl_calls.upload(self._lights, packed)
            self._masks.use(_MASKS_UNIT)
            gl_calls.set_uniforms(adding, origin=struct.pack("2f", area.left, area.top))
            adding["waves"] = struct.pack(
                "2f", _SLOW_WAVE * seconds % math.tau, _FAST_WAVE * seconds % math.tau
            )
            with blending(context, (gl.ONE, gl.ONE, gl.ONE, gl.ONE)):
                gl_calls.draw_rectangles(self._geometry, adding, len(packed) // _PACKED_LIGHT.size)
        self.surface.framebuffer.use()
        self._sum.use(_SUM_UNIT)
        gl_calls.set_uniforms(mixing, has_fog=has_fog, ambient=struct.pack("3f", *ambient))
        gl_calls.draw_rectangles(rectangle, mixing)
        screen.use()

    def close(self) -> None:
        self.surface.close()
        for resource in (self._sum_target, self._sum, self._masks, self._cells, self._lights):
            resource.delete()


@cache
def _programs(context: gl.Context) -> tuple[gl.Program, gl.Program, gl.Geometry]:
    """Return the programs of the two passes, and the empty geometry that the second is drawn with."""
    adding = context.program(
        vertex_shader=light_shaders.PLACE_LIGHT, fragment_shader=light_shaders.SHED_LIGHT
    )
    mixing = context.program(
        vertex_shader=light_shaders.COVER_TARGET, fragment_shader=light_shaders.MIX_WITH_FOG
    )
    adding["cells"], adding["masks"] = _CELLS_UNIT, _MASKS_UNIT
    mixing["cells"], mixing["lights"] = _CELLS_UNIT, _SUM_UNIT
    return adding, mixing, context.geometry()

"""A surface is a texture of our own, which is drawn as one rectangle of the world."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import arcade
from arcade import gl

from game.level.drawing.theme import TILE_SIZE
from game.ui import gl_calls
from game.ui.rendering.screen_blend import SCREEN_UNIT, TABLE_UNIT, ScreenBlend

# Left, top, right and bottom.
Box = tuple[float, float, float, float]
# The factors of the source's and the screen's colour, and then of their alpha.
Blend = tuple[int, int, int, int]

_VERTEX_SHADER = """
#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
// These are the box in the world and the part of the texture, which are sent in one call.
uniform vec4 boxes[2];
out vec2 place;
out vec2 world;
void main() {
    vec4 box = boxes[0], part = boxes[1];
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    place = mix(part.xy, part.zw, corner);
    world = mix(box.xy, box.zw, corner);
    gl_Position = window.projection * window.view * vec4(world, 0, 1);
}
"""
_FRAGMENT_SHADER = """
#version 330
uniform sampler2D image;
in vec2 place;
out vec4 colour;
void main() { colour = texture(image, place); }
"""
_MOST_GAPS = 4
# Its pixels are premultiplied, so fading them is one product.
_FADED_PIXEL = """
#version 330
uniform sampler2D image;
uniform vec2 gaps[4];
in vec2 place;
in vec2 world;
out vec4 colour;
vec4 faded() {
    float nearest = distance(world, gaps[0]);
    for (int i = 1; i < 4; i++) nearest = min(nearest, distance(world, gaps[i]));
    return texture(image, place) * mix(0.25, 1.0, smoothstep(14.0, 40.0, nearest));
}
"""
_FADING_SHADER = _FADED_PIXEL + "void main() { colour = faded(); }"
_BLENDING_SHADER = (
    _FADED_PIXEL
    + """
uniform sampler2D screen;
uniform sampler2D table;
void main() {
    colour = faded();
    ivec3 below = ivec3(round(texelFetch(screen, ivec2(gl_FragCoord.xy), 0).rgb * 255.0));
    ivec3 over = ivec3(round(min(colour.rgb / max(colour.a, 1e-6), 1.0) * 255.0));
    for (int i = 0; i < 3; i++) colour[i] = colour.a * texelFetch(table, ivec2(below[i], over[i]), 0).r;
}
"""
)
# It stands in for the gaps where there are none, and is outside every level.
_FAR_GAP = (-1e5, -1e5)


class Surface:
    """A surface holds RGBA pixels, top row first. They stay out of Arcade's atlas, so closing frees them."""

    def __init__(self, size: tuple[int, int], sampling: int) -> None:
        self.size = size
        self._context = arcade.get_window().ctx
        wrap = gl.CLAMP_TO_EDGE
        self._texture = self._context.texture(size, filter=(sampling, sampling), wrap_x=wrap, wrap_y=wrap)
        self.framebuffer = self._context.framebuffer(color_attachments=[self._texture])

    def draw(
        self,
        cells: Box,
        pixels: Box,
        blend: Blend | None = None,
        gaps: Sequence[tuple[float, float]] = (),
        mode: ScreenBlend | None = None,
    ) -> None:
        """Stretch a box of the surface's pixels over a box of the level's cells. It fades round the gaps.

        With a `mode`, its colours are first blended with those of the screen.
        """
        context = self._context
        shader = _BLENDING_SHADER if mode else _FADING_SHADER if gaps else _FRAGMENT_SHADER
        program, geometry = _rectangle(context, shader)
        if mode:
            mode.use()
            program["screen"], program["table"] = SCREEN_UNIT, TABLE_UNIT
        if gaps or mode:
            points = (list(gaps or [_FAR_GAP]) * _MOST_GAPS)[:_MOST_GAPS]
            program["gaps"] = [TILE_SIZE * along for x, y in points for along in (x, -y)]
        (left, top, right, bottom), (width, height) = cells, self.size
        box = left * TILE_SIZE, -top * TILE_SIZE, right * TILE_SIZE, -bottom * TILE_SIZE
        part = pixels[0] / width, pixels[1] / height, pixels[2] / width, pixels[3] / height
        gl_calls.set_vectors(program, b"boxes", *box, *part)
        self._texture.use()
        with blending(context, blend):
            gl_calls.draw_rectangles(geometry, program)

    def close(self) -> None:
        self.framebuffer.delete()  # type: ignore[no-untyped-call]
        self._texture.delete()  # type: ignore[no-untyped-call]


@contextmanager
def blending(context: gl.Context, blend: Blend | None) -> Iterator[None]:
    """Blend what is drawn within by some factors, or with None let it replace what is there."""
    if blend:
        context.blend_func = blend
        context.enable(context.BLEND)
        yield
        context.disable(context.BLEND)  # type: ignore[no-untyped-call]
        context.blend_func = context.BLEND_DEFAULT
    else:
        context.disable(context.BLEND)  # type: ignore[no-untyped-call]
        yield


@cache
def _rectangle(context: gl.Context, shader: str) -> tuple[gl.Program, gl.Geometry]:
    return context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=shader), context.geometry()

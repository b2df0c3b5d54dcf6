"""These functions make the few calls of OpenGL that every frame repeats, with nothing else around them.

Arcade's own methods check, convert and restore so much that they take several times as long.
A test compares what the two ways draw.
"""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from arcade.gl import Buffer, Geometry, Program, Texture2D
from arcade.types import RGBANormalized
from pyglet import gl

_uniforms: WeakKeyDictionary[Program, dict[str, object]] = WeakKeyDictionary()


def clear(colour: RGBANormalized) -> None:
    """Clear the colours and depths in the active framebuffer's viewport."""
    gl.glClearColor(*colour)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)


def upload(buffer: Buffer, data: "bytes | array[Any]") -> None:
    """Replace all that a buffer holds. The card need not finish with the old data first."""
    source, size = (data, len(data)) if isinstance(data, bytes) else _memory_of(data)
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, size, source, gl.GL_STREAM_DRAW)


def upload_uniform_block(buffer: Buffer, binding: int, data: bytes) -> None:
    """Replace all that a buffer holds, and let the programs read a block of uniforms from it."""
    gl.glBindBufferBase(gl.GL_UNIFORM_BUFFER, binding, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_UNIFORM_BUFFER, len(data), data, gl.GL_STREAM_DRAW)


def _memory_of(numbers: "array[Any]") -> tuple[int, int]:
    """Return the address of an array's numbers, and their size in bytes."""
    address, count = numbers.buffer_info()
    return address, count * numbers.itemsize


def set_uniforms(program: Program, **values: object) -> None:
    """Give a program those of some uniforms that differ from what this function last gave it."""
    known = _uniforms.setdefault(program, {})
    for name, value in values.items():
        if known.get(name) != value:
            program[name] = known[name] = value


def set_vectors(program: Program, name: bytes, *numbers: float) -> None:
    """Fill a program's array of `vec4`, and leave the program in use."""
    program.use()  # type: ignore[no-untyped-call]
    gl.glUniform4fv(_location_of(program, name), len(numbers) // 4, _array_of(len(numbers))(*numbers))


@cache
def _array_of(count: int) -> Any:
    """Return the type of an array of floats, which ctypes itself would forget and make anew."""
    return gl.GLfloat * count


def upload_floats(texture: Texture2D, data: bytes) -> None:
    """Replace all that a texture of three floats to a pixel holds."""
    texture.use(texture.ctx.default_texture_unit)
    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, *texture.size, gl.GL_RGB, gl.GL_FLOAT, data)


@cache
def _location_of(program: Program, name: bytes) -> int:
    return int(gl.glGetUniformLocation(program.glo, name))  # type: ignore[attr-defined]


def draw_points(geometry: Geometry, program: Program, count: int, is_indexed: bool) -> None:
    """Draw a geometry's first points with a program that is already in use. Indices have 32 bits."""
    gl.glBindVertexArray(geometry.instance(program).glo)  # type: ignore[attr-defined]
    if is_indexed:
        gl.glDrawElements(gl.GL_POINTS, count, gl.GL_UNSIGNED_INT, None)
    else:
        gl.glDrawArrays(gl.GL_POINTS, 0, count)


def draw_rectangles(geometry: Geometry, program: Program, count: int = 1) -> None:
    """Draw rectangles with a program that works out their four corners itself."""
    program.use()  # type: ignore[no-untyped-call]
    gl.glBindVertexArray(geometry.instance(program).glo)  # type: ignore[attr-defined]
    gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, count)


@contextmanager
def only_brightening() -> Iterator[None]:
    """Let what is drawn within change a pixel's colours only where that makes them brighter."""
    gl.glBlendEquation(gl.GL_MAX)
    try:
        yield
    finally:
        gl.glBlendEquation(gl.GL_FUNC_ADD)

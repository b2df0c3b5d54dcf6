"""Arcade draws list after list. The depth buffer lets sprites of different lists overlap by their rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pyglet import gl


@contextmanager
def depth_only() -> Iterator[None]:
    """Forget all depths. Sprites drawn within do not show, but hide what is later drawn behind them."""
    gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
    gl.glColorMask(False, False, False, False)
    try:
        yield
    finally:
        gl.glColorMask(True, True, True, True)


@contextmanager
def depth_test(shown_where: Literal["in front", "hidden"]) -> Iterator[None]:
    """Sprites drawn within show only where they are in front of those drawn before, or only where behind."""
    in_front = shown_where == "in front"
    gl.glEnable(gl.GL_DEPTH_TEST)
    gl.glDepthFunc(gl.GL_LEQUAL if in_front else gl.GL_GREATER)
    if not in_front:
        gl.glDepthMask(False)
    try:
        yield
    finally:
        gl.glDisable(gl.GL_DEPTH_TEST)
        if not in_front:
            gl.glDepthMask(True)

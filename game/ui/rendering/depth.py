"""Arcade draws list after list. The depth buffer lets sprites of different lists overlap by their rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pyglet import gl

_COMPARISONS = {"in front": gl.GL_LEQUAL, "first": gl.GL_LESS, "hidden": gl.GL_GREATER}


def forget_depths() -> None:
    gl.glClear(gl.GL_DEPTH_BUFFER_BIT)


@contextmanager
def depth_only() -> Iterator[None]:
    """Sprites drawn within do not show, but hide what is later drawn behind them."""
    gl.glColorMask(False, False, False, False)
    try:
        yield
    finally:
        gl.glColorMask(True, True, True, True)


@contextmanager
def depth_test(shown_where: Literal["in front", "first", "hidden"]) -> Iterator[None]:
    """Sprites drawn within show only where they are in front of those drawn before, or only where behind.

    Of two at the same depth, "in front" shows both, and "first" shows only the earlier one.
    """
    is_hidden = shown_where == "hidden"
    gl.glEnable(gl.GL_DEPTH_TEST)
    gl.glDepthFunc(_COMPARISONS[shown_where])
    if is_hidden:
        gl.glDepthMask(False)
    try:
        yield
    finally:
        gl.glDisable(gl.GL_DEPTH_TEST)
        if is_hidden:
            gl.glDepthMask(True)

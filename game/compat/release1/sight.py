"""This module works out the sight that release 1 had with tcod 21.2.3 or later."""

from game.level.model import Mask
from game.level.sight import cast_shadows


def cast_exact_shadows(clear: Mask, row: int, column: int) -> Mask:
    """Return the cells that a later tcod would see.

    Ours sees a little too much in two opposite quarters, and in a mirror it does so in the other two.
    """
    mirrored = cast_shadows(clear[::-1], len(clear) - 1 - row, column)[::-1]
    return cast_shadows(clear, row, column) & mirrored

"""This module picks out the things that lie on the cells in sight."""

from collections.abc import Sequence
from math import floor
from typing import TypeVar

from game.level.model import Cell
from game.rules.core.state import Placed
from game.ui.sprites.actors import ActorSprite

_Thing = TypeVar("_Thing", bound=Placed | ActorSprite)

# For no more things than these, finding the box around the cells costs more than it saves.
_FEW_THINGS = 100


def things_on(cells: set[Cell], things: Sequence[_Thing]) -> list[_Thing]:
    if cells and len(things) > _FEW_THINGS:
        # Most of a crowd is far off, and comparing is much quicker than looking a cell up.
        xs, ys = map(set, zip(*cells, strict=True))
        left, top, right, bottom = map(float, (min(xs), min(ys), max(xs) + 1, max(ys) + 1))
        things = [each for each in things if left <= each.x < right and top <= each.y < bottom]
    return [each for each in things if (floor(each.x), floor(each.y)) in cells]

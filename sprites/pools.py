"""Pools are cut out of their textures, in a shape for each set of neighbours."""

import numpy as np

from game.level.drawing.theme import TILE_SIZE
from game.level.model import Mask
from sprites.grids import Sprites, read_parts
from sprites.palette import CLEAR, Grid

# The bits of a join: the sides on which the pool goes on.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
JOINS = range(16)
CORNER_RADIUS = 6.5

# Shapes reach one pixel past the cell, so that no shore is drawn where two cells meet.
_YS, _XS = np.indices((TILE_SIZE + 2, TILE_SIZE + 2)) - 0.5


def pool_sprites() -> Sprites:
    """`ground/KIND/JOIN` for every join, and `ground/KIND` for a puddle that lies alone."""
    parts = read_parts("pools")
    sprites: Sprites = {}
    for kind in (name for name in parts if "/" not in name):
        shore = parts[f"{kind}/shore"][0][0]
        for join in JOINS:
            sprites[f"ground/{kind}/{join}"] = [_pool(join, texture, shore) for texture in parts[kind]]
        sprites[f"ground/{kind}"] = sprites[f"ground/{kind}/0"]
    return sprites


def _pool(join: int, texture: Grid, shore: Grid) -> Grid:
    shape = _shape(join)
    drawing = texture.copy()
    far, sides, near = shore
    drawing[~shape[1:-1, :-2] | ~shape[1:-1, 2:]] = sides
    drawing[~shape[2:, 1:-1]] = near
    drawing[~shape[:-2, 1:-1]] = far
    drawing[~shape[1:-1, 1:-1]] = CLEAR
    return drawing


def _shape(join: int) -> Mask:
    """The cell, drawn in from each side that has no neighbour, and rounded where two such sides meet."""
    sides = {
        NORTH: (_YS, _XS),
        EAST: (TILE_SIZE - _XS, _YS),
        SOUTH: (TILE_SIZE - _YS, TILE_SIZE - _XS),
        WEST: (_XS, TILE_SIZE - _YS),
    }
    outside = np.zeros(_XS.shape)
    for side, (inward, along) in sides.items():
        if not join & side:
            turn = along * 2 * np.pi / TILE_SIZE
            bank = 1 - 0.7 * np.cos(turn + 0.6)
            outside += (CORNER_RADIUS + bank - inward).clip(0) ** 2
    shape: Mask = outside < CORNER_RADIUS**2
    return shape

"""Tiles that depend on their neighbours, such as walls and shadows, are cut out of a theme's textures."""

import numpy as np
from numpy.typing import NDArray

from game.level.drawing.theme import AROUND, CASTERS, CORNERS, TILE_SIZE
from game.level.model import Mask
from sprites.palette import CLEAR, DARKER, INK, LIGHTER, Grid, blank, overlay

FACE_HEIGHT = 10
# The lit rim of a wall's top. Two rims side by side cover a wall that is one cell thick.
RIM_WIDTH = TILE_SIZE // 2
RIM_HEIGHT = TILE_SIZE - FACE_HEIGHT
# Behind the rim, the top is this many steps darker at each further pixel.
FADE = (3, 3, 3, 4, 4, 5)
SHADOW_WIDTH, SHADOW_HEIGHT = 3, 5

# Shapes are worked out on a block of 3x3 cells, of which the middle one is kept.
_MIDDLE = (slice(TILE_SIZE, 2 * TILE_SIZE),) * 2
_YS, _XS = np.indices((3 * TILE_SIZE, 3 * TILE_SIZE))


def wall(join: int, top: Grid, face: Grid, rough: bool) -> Grid:
    """The wall whose solid neighbours are the bits of `join`."""
    solid = _block([(0, 0), *(step for bit, step in enumerate(AROUND) if join >> bit & 1)])
    square = solid & _moved(solid, 0, -FACE_HEIGHT)
    roof = _weathered(square) if rough else square
    drawing = _fading(np.tile(top, (3, 3)), square)

    lit = ~_moved(roof, 0, 2) | ~_moved(roof, 2, 0) | ~_moved(roof, 0, -1)
    drawing = np.where(lit, LIGHTER[drawing], drawing)
    drawing[~roof] = CLEAR
    for row in reversed(range(FACE_HEIGHT)):
        below = _moved(roof, 0, row + 1) & ~roof & solid
        drawing[below] = face[row, _XS % TILE_SIZE][below]

    body = drawing != CLEAR
    drawing[body & ~_shrunk(body)] = INK
    return drawing[_MIDDLE]


def grounded(pillar: Grid) -> Grid:
    """A prop that stands for a lone wall, with a shadow that marks out its cell."""
    y, x = np.indices(pillar.shape)
    under = np.hypot((x - 7.5) / 8.4, (y - 12.5) / 3.6) < 1
    return np.where(under & (pillar == CLEAR), INK, pillar).astype(np.uint8)


def patch(corners: int, texture: Grid, shore: str) -> Grid:
    """Draw a patch over the corners in the bits of `corners`, with an edge for each letter of `shore`."""
    across = ((_XS + 0.5) / TILE_SIZE - 1).clip(0, 1)
    down = ((_YS + 0.5) / TILE_SIZE - 1).clip(0, 1)
    depth = _ripple() * 0.07
    for bit, (x, y) in enumerate(CORNERS):
        if corners >> bit & 1:
            depth += (across if x else 1 - across) * (down if y else 1 - down)
    covered = depth > 0.45
    drawing = np.where(covered, np.tile(texture, (3, 3)), CLEAR).astype(np.uint8)
    for letter in shore:
        drawing[covered & ~_shrunk(covered)] = ord(letter)
        covered = _shrunk(covered)
    return drawing[_MIDDLE]


def shadow(casters: int) -> Grid:
    """The shadow of the walls in the bits of `casters`."""
    solid = _block([step for bit, step in enumerate(CASTERS) if casters >> bit & 1])
    drawing = blank(*solid.shape)
    for drop in range(1, SHADOW_HEIGHT + 1):
        drawing[_moved(solid, min(drop, SHADOW_WIDTH), drop) | _moved(solid, 0, drop)] = INK
    drawing[_moved(solid, SHADOW_WIDTH, 0) & _moved(solid, 1, 0)] = INK
    return drawing[_MIDDLE]


def pit_edge(sides: int, cliff: Grid) -> Grid:
    """Draw the rim of a pit that has ground on some sides. Only the cliff to the north faces the viewer."""
    drawing = _along_sides(sides & ~1, cliff[[1, 4]])
    if sides & 1:
        overlay(drawing, cliff, 0, 0)
    return drawing


def ropes(sides: int, rope: Grid) -> Grid:
    """Draw the ropes of a bridge that has a pit on some sides."""
    return _along_sides(sides, np.roll(rope, -1, axis=0)[:-1])


def _along_sides(sides: int, strip: Grid) -> Grid:
    """Lay a strip along each side of a cell that has a bit in `sides`, clockwise from north."""
    north, drawing = blank(TILE_SIZE, TILE_SIZE), blank(TILE_SIZE, TILE_SIZE)
    overlay(north, strip, 0, 0)
    for bit in range(len(CORNERS)):
        if sides >> bit & 1:
            overlay(drawing, np.rot90(north, -bit), 0, 0)
    return drawing


def _block(cells: list[tuple[int, int]]) -> Mask:
    block = np.zeros((3, 3), np.bool_)
    for dx, dy in cells:
        block[1 + dy, 1 + dx] = True
    return block.repeat(TILE_SIZE, axis=0).repeat(TILE_SIZE, axis=1)


def _moved(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask moved right and down. What comes in at an edge repeats that edge."""
    moved: Mask = mask.take(_YS[:, 0] - dy, axis=0, mode="clip").take(_XS[0] - dx, axis=1, mode="clip")
    return moved


def _shrunk(mask: Mask) -> Mask:
    return mask & _moved(mask, 1, 0) & _moved(mask, -1, 0) & _moved(mask, 0, 1) & _moved(mask, 0, -1)


def _ripple() -> NDArray[np.float64]:
    """A wobble between about -2 and 2 that repeats with the tiles."""
    x, y = _XS * 2 * np.pi / TILE_SIZE, _YS * 2 * np.pi / TILE_SIZE
    wobble: NDArray[np.float64] = (
        np.sin(2 * x + np.sin(y)) * 0.6 + np.sin(2 * y + 1) * 0.6 + np.cos(x + y) * 0.7
    )
    return wobble


def _weathered(square: Mask) -> Mask:
    """The shape with round corners and uneven sides."""
    reach = range(-3, 4)
    density = np.mean([_moved(square, dx, dy) for dx in reach for dy in reach], axis=0)
    weathered: Mask = square & (density > 0.58 + _ripple() * 0.08)
    return weathered


def _fading(top: Grid, roof: Mask) -> Grid:
    """The top of a wall: lit along its rim, and darker further in."""
    near = ~roof
    for _ in range(RIM_WIDTH):
        near = near | _moved(near, 1, 0) | _moved(near, -1, 0)
    for _ in range(RIM_HEIGHT):
        near = near | _moved(near, 0, 1) | _moved(near, 0, -1)
    drawing = np.where(near, top, ord("0")).astype(np.uint8)
    for steps in FADE:
        ring = ~_shrunk(~near) & ~near
        shade = top
        for _ in range(steps):
            shade = DARKER[shade]
        drawing[ring] = shade[ring]
        near |= ring
    return drawing

"""This module chooses a theme's tiles for a level that has terrain but no picture."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.level.drawing.theme import (
    AROUND,
    CASTERS,
    CORNERS,
    ENCLOSED,
    TILE_SIZE,
    Choice,
    PitTiles,
    Theme,
    image_path,
    load_theme,
    plain_join,
)
from game.level.masks import with_cells, without
from game.level.model import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell, Level, Mask, neighbours
from game.level.picture import FLIP_HORIZONTAL, WHITE, Colour, Picture, TileLayer

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.uint32]

SHADE: Colour = (255, 255, 255, 115)
FADED: Colour = (255, 255, 255, 90)
"""Decorative puddles and cracks are faded, so that players do not take them for real water and embers."""
TORCH_SPACING = 7
# A wall face this long has its torches centred on it. Shorter ones, as in caves, follow a fixed pattern.
LONG_FACE = 4
# Patches follow smooth noise with a hill about every so many cells, and cover what is above the line.
PATCH_SCALE = 3
PATCH_LINE = 168
# These chances are out of 256.
HANGING_CHANCE = 70
NOOK_CHANCE = 110
LITTER_CHANCE = 7
LITTER_BY_WALL_CHANCE = 22

# Ground that is at most this many cells wide between two pits is drawn as a bridge.
WIDEST_BRIDGE = 2

_SIDES = 256
_PLAIN_JOINS = np.array([plain_join(join) for join in range(ENCLOSED + 1)], np.uint8)


def picture_of(level: Level, opened: Collection[Cell] = ()) -> Picture:
    """Return a map's own picture, or else its terrain in its theme. The same level always looks the same.

    A secret door looks like wall, unless its cell is among those `opened`.
    """
    secrets = [marker.cell for marker in level.markers if marker.secret and level.is_open(marker.cell)]
    shut = [cell for cell in secrets if cell not in opened]
    if level.picture is not None:
        return like_neighbours(level.picture, shut, level.solid)
    theme = load_theme(level.theme)
    pits = level.low if theme.pits else np.zeros_like(level.solid)
    solid = with_cells(level.solid & ~pits, shut)
    dice = _Dice(level)
    joins = _joins(solid)
    # A wall that stands alone is drawn as a prop, with its own shadow and no face to hang things on.
    joined = solid & (joins != 0)
    shadows = _bits(_neighbour_is(joined, step) for step in CASTERS)
    # Floor runs on under the outermost walls, whose corners are rounded.
    floored = ~solid | (joins != ENCLOSED)
    # Decor is chosen as if every secret door were shut, so that none of it moves when one opens.
    walls = with_cells(solid, secrets)
    walls &= _joins(walls) != 0
    depths, rims = _pit_layers(pits, solid, theme.pits, dice) if theme.pits else ([], [])
    layers = (
        _layer("floor", dice.pick(theme.floors) * floored),
        *depths,
        _layer(
            "patches",
            dice.pick_by(_patch_corners(dice), theme.patches) * (pits if theme.pits else floored),
            FADED if level.ground or theme.pits else WHITE,
        ),
        *rims,
        _layer("shade", dice.pick_by(shadows, theme.shadows) * floored, SHADE),
        _layer("walls", dice.pick_by(joins, theme.walls) * solid),
        _layer("decor", _wall_decor(walls, theme, dice) * joined | _floor_decor(level, walls, theme, dice)),
    )
    image = image_path(level.theme).read_bytes()
    return Picture(level.width, level.height, (TILE_SIZE, TILE_SIZE), (image,), theme.tiles, layers)


def _pit_layers(
    pits: Mask, walls: Mask, tiles: PitTiles, dice: "_Dice"
) -> tuple[list[TileLayer], list[TileLayer]]:
    """Return the layers of pits and bridges that lie under the mist, and those that lie over it."""
    ground = ~pits & ~walls
    down, across = (ground & _is_between(pits, step) for step in (EAST, SOUTH))
    planks = np.where(down, dice.pick(tiles.planks[0]), dice.pick(tiles.planks[1]) * across)
    pit_sides = _bits(_neighbour_is(pits, step, outside=False) for step in DIRECTIONS)
    ground_sides = _bits(_neighbour_is(~pits, step) for step in DIRECTIONS)
    edges = dice.pick_by(ground_sides, tiles.edges) * pits
    ropes = dice.pick_by(pit_sides, tiles.ropes) * (down | across)
    return [_layer("pits", dice.pick(tiles.depths) * pits | planks)], [_layer("rims", edges | ropes)]


def _is_between(pits: Mask, step: Cell) -> Mask:
    """Return the cells that lie in a gap between two pits that a bridge could fill, along some step."""
    found = np.zeros_like(pits)
    for ahead in range(1, WIDEST_BRIDGE + 1):
        for behind in range(1, WIDEST_BRIDGE + 2 - ahead):
            found |= _is_pit_at(pits, step, ahead) & _is_pit_at(pits, step, -behind)
    return found


def _is_pit_at(pits: Mask, step: Cell, times: int) -> Mask:
    way = step if times > 0 else (-step[0], -step[1])
    for _time in range(abs(times)):
        pits = _neighbour_is(pits, way, outside=False)
    return pits


def like_neighbours(picture: Picture, cells: Sequence[Cell], models: Mask) -> Picture:
    """Return a picture in which each given cell copies the tiles of a neighbour that is in `models`."""
    if not cells:
        return picture
    copies = [
        ((y, x), (row, column))
        for x, y in cells
        for column, row in neighbours((x, y))
        if 0 <= column < picture.columns and 0 <= row < picture.rows and models[row, column]
    ]

    def copied(layer: TileLayer) -> TileLayer:
        numbers = np.frombuffer(layer.numbers, "<u4").reshape(models.shape).copy()
        for target, source in copies:
            numbers[target] = numbers[source]
        return replace(layer, numbers=numbers.tobytes())

    layers = tuple(copied(layer) if isinstance(layer, TileLayer) else layer for layer in picture.layers)
    return replace(picture, layers=layers)


def _joins(solid: Mask) -> Bytes:
    return _PLAIN_JOINS[_bits(_neighbour_is(solid, step) for step in AROUND)]


class _Dice:
    """The dice roll for every cell at once. The terrain seeds them."""

    def __init__(self, level: Level) -> None:
        self.shape = (level.height, level.width)
        self._generator = np.random.default_rng(zlib.crc32(level.terrain))

    def roll(self, shape: tuple[int, int] | None = None) -> Bytes:
        return self._generator.integers(_SIDES, size=shape or self.shape, dtype=np.uint8)

    def pick(self, choice: Choice) -> Numbers:
        return _faces_of_die(choice)[self.roll()]

    def pick_by(self, keys: Bytes, choices: Mapping[int, Choice]) -> Numbers:
        """Return a tile for each cell from the choice that its key names, or 0 if there is no such choice."""
        table = np.zeros((_SIDES, _SIDES), np.uint32)
        for key, choice in choices.items():
            table[key] = _faces_of_die(choice)
        return table[keys, self.roll()]


def _faces_of_die(choice: Choice) -> Numbers:
    """Return a tile number for each face of the die. A tile's share of the faces matches its weight."""
    tickets = np.repeat(np.array(list(choice), np.uint32) + 1, list(choice.values()))
    return tickets[np.arange(_SIDES) * len(tickets) // _SIDES]


def _layer(name: str, numbers: Numbers, colour: Colour = WHITE) -> TileLayer:
    return TileLayer(name, numbers.astype("<u4").tobytes(), colour=colour)


def _neighbour_is(mask: Mask, step: Cell, outside: bool = True) -> Mask:
    """Return a mask in which each cell has the value of its neighbour one step away."""
    (dx, dy), (height, width) = step, mask.shape
    return np.pad(mask, 1, constant_values=outside)[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]


def _bits(masks: Iterable[Mask]) -> Bytes:
    bits: Bytes = np.bitwise_or.reduce([mask.view(np.uint8) << bit for bit, mask in enumerate(masks)])
    return bits


def _patch_corners(dice: _Dice) -> Bytes:
    height, width = dice.shape
    noise = dice.roll((height // PATCH_SCALE + 2, width // PATCH_SCALE + 2)).astype(np.uint16)
    for _axis in noise.shape:
        blocks = noise.repeat(PATCH_SCALE, axis=0)
        count = len(blocks) - PATCH_SCALE + 1
        noise = (np.add.reduce([blocks[at : at + count] for at in range(PATCH_SCALE)]) // PATCH_SCALE).T
    covered = noise > PATCH_LINE
    return _bits(covered[dy : dy + height, dx : dx + width] for dx, dy in CORNERS)


def _wall_decor(solid: Mask, theme: Theme, dice: _Dice) -> Numbers:
    faces = solid & ~_neighbour_is(solid, SOUTH)
    torches = _torch_places(faces)
    hung = faces & _neighbour_is(solid, EAST) & _neighbour_is(solid, WEST) & (dice.roll() < HANGING_CHANCE)
    hung &= ~torches & ~_neighbour_is(hung, WEST, outside=False)
    return dice.pick(theme.torches) * torches | dice.pick(theme.hangings) * hung


def _torch_places(faces: Mask) -> Mask:
    starts = faces & ~_neighbour_is(faces, WEST, outside=False)
    ys, xs = np.nonzero(faces)
    run = np.cumsum(starts[ys, xs]) - 1
    along = xs - np.nonzero(starts)[1][run]
    length = np.bincount(run)[run]
    # The first and last cell of a long face stay bare, and what is left over is shared between its ends.
    first = 1 + (length - 3) % TORCH_SPACING // 2
    scattered = (xs + 3 * ys) % TORCH_SPACING == 0
    places = np.zeros_like(faces)
    places[ys, xs] = np.where(length >= LONG_FACE, along % TORCH_SPACING == first, scattered)
    return places


def _floor_decor(level: Level, walls: Mask, theme: Theme, dice: _Dice) -> Numbers:
    free = without(~level.solid, level.ground_cells())
    for marker in level.markers:
        for x, y in (marker.cell, *marker.area):
            free[y, x] = False
    north, east, south, west = (_neighbour_is(walls, step) for step in (NORTH, EAST, SOUTH, WEST))
    roll = dice.roll()
    nooks = free & north & (east ^ west) & (roll < NOOK_CHANCE)
    chance = np.where(north | east | south | west, LITTER_BY_WALL_CHANCE, LITTER_CHANCE)
    littered = free & ~nooks & (roll < chance)
    flipped = nooks & east | littered & (dice.roll() < _SIDES // 2)
    tiles = dice.pick(theme.nooks) * nooks | dice.pick(theme.litter) * littered
    return tiles | flipped * np.uint32(FLIP_HORIZONTAL)

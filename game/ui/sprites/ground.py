"""The ground in view has sprites and lights, which are made again only when a cell there changes."""

import math
from collections.abc import Iterator

import numpy as np

from game.level.model import Cell, Level, Mask, neighbours
from game.level.picture import NUMBER_MASK, TileLayer
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.ground import first_ground
from game.ui import art
from game.ui.names import picture_of_entry
from game.ui.rendering.lightmap import Light
from game.ui.rendering.surface import Box
from game.ui.sprites.danger import edge_poses
from game.ui.sprites.marks import FILL, Mark, MarkList
from game.ui.sprites.poses import PoseList

_RATES = {"ground/fire": 8, "ground/gas": 4}
_BELT_RATE = 14
# Bright ground is dimmed, so that whoever stands on it stands out.
_TINTS = {"ground/web": "steel"}
_OVER_ACTORS = "ground/gas"
_SAME_POOL = {"ground/ice": "ground/water"}
_LIGHTS = {"ground/fire": (2.5, (255, 150, 70), 0.8, 0.3), "ground/embers": (1.5, (255, 110, 50), 0.45, 0.2)}
# The view is rounded up to blocks of this many cells, so that the sprites outlast a few steps.
_BLOCK = 4


class GroundSprites:
    def __init__(self, dungeon: AnyDungeon) -> None:
        self._dungeon = dungeon
        self.low, self.high = MarkList(), MarkList()
        """`low` lies under the actors, and `high` drifts over them."""
        self.edges = PoseList()
        """The edge of danger runs round all ground that hurts heroes."""
        self.lights: list[Light] = []
        self.changes = 0
        """This counts the calls of `change`."""
        self._pictures = ["", *(picture_of_entry("ground", *each) for each in dungeon.content.ground.items())]
        self._kinds = list(dungeon.content.ground.values())
        self.follow_level()

    def follow_level(self) -> None:
        """Begin from the ground that the level has now."""
        dungeon = self._dungeon
        self._first = np.frombuffer(first_ground(dungeon), np.uint8).reshape(dungeon.level.solid.shape)
        self._in_tiles = _shown_by_tiles(dungeon.level, self._first != 0)
        self._ground = self._first.copy()
        self._is_behind = False
        self._made_for: object = None
        self._shown: object = None

    def sync(self) -> None:
        """Show the state itself from here on."""
        self._is_behind = False

    def change(self, cell: Cell, ground: str) -> None:
        self._ground[cell[1], cell[0]] = self._dungeon.ground_ids.index(ground)
        self.changes += 1

    def fall_behind(self) -> None:
        """Show only the changes that `change` is told of, until the next `sync`."""
        self._is_behind = True

    def pose(self, view: Box, clock: float, unseen_too: bool = False) -> None:
        floor, shape = self._dungeon.floor, self._ground.shape
        left, top = (max(math.floor(edge - 1) // _BLOCK * _BLOCK, 0) for edge in view[:2])
        right, bottom = (max(math.ceil(edge + 1) // _BLOCK * _BLOCK + _BLOCK, 0) for edge in view[2:])
        window = np.s_[top:bottom, left:right]
        if floor.ground and not self._is_behind:
            self._ground[window] = np.frombuffer(floor.ground, np.uint8).reshape(shape)[window]
        ground, seen = self._ground[window], np.frombuffer(floor.seen, np.bool_).reshape(shape)[window]
        if (wanted := (window, unseen_too, seen.tobytes(), ground.tobytes())) != self._made_for:
            self._made_for = wanted
            covered = (seen | unseen_too) & ((ground != 0) | self._in_tiles[window])
            cells = [(x + left, y + top) for y, x in np.argwhere(covered).tolist()]
            if (shown := (cells, wanted[-1])) != self._shown:
                self._shown = shown
                self._make(cells, clock)
        self.low.animate(clock)
        self.high.animate(clock)

    def _make(self, cells: list[Cell], clock: float) -> None:
        marks = [mark for cell in cells for mark in self._marks_of(cell)]
        self.low.show_marks((mark for mark in marks if mark.picture != _OVER_ACTORS), clock)
        self.high.show_marks((mark for mark in marks if mark.picture == _OVER_ACTORS), clock)
        self.edges.show(edge_poses({cell for cell in cells if self._hurts(cell)}))
        lit = ((cell, _LIGHTS.get(self._picture_at(cell))) for cell in cells)
        self.lights = [Light(x + 0.5, y + 0.5, *light) for (x, y), light in lit if light]

    def _hurts(self, cell: Cell) -> bool:
        number = self._ground[cell[1], cell[0]]
        return bool(number) and self._kinds[number - 1].hurts_heroes

    def _marks_of(self, cell: Cell) -> Iterator[Mark]:
        (x, y), picture = cell, self._picture_at(cell)
        if self._in_tiles[y, x] and self._ground[y, x] != self._first[y, x]:
            yield Mark(FILL, cell, "slate")
        if art.has(f"{picture}/0"):
            join = sum(self._joins(picture, other) << bit for bit, other in enumerate(neighbours(cell)))
            yield Mark(f"{picture}/{join}", cell, rate=3)
        elif picture and self._kinds[self._ground[y, x] - 1].carries:
            # The cells of a belt keep in step, and a flip would reverse it.
            yield Mark(picture, cell, rate=_BELT_RATE)
        elif picture:
            # Each cell gets its own frame and flip, so that a field does not look tiled.
            scatter = hash(cell) // 7
            flip = -1 if scatter % 8 < 4 else 1
            yield Mark(
                picture,
                cell,
                _TINTS.get(picture, art.WHITE),
                frame=scatter % 4,
                rate=_RATES.get(picture, 3),
                flip=(flip, 1),
            )

    def _joins(self, pool: str, cell: Cell) -> bool:
        if not self._dungeon.level.is_open(cell):
            return True
        other = self._picture_at(cell)
        return _SAME_POOL.get(other, other) == _SAME_POOL.get(pool, pool)

    def _picture_at(self, cell: Cell) -> str:
        return self._pictures[int(self._ground[cell[1], cell[0]])]


def _shown_by_tiles(level: Level, covered: Mask) -> Mask:
    """Return where a map has a tile that it uses only for ground. It is painted over once that is gone."""
    found = np.zeros_like(covered)
    for layer in level.picture.layers if level.picture and covered.any() else ():
        if isinstance(layer, TileLayer):
            numbers = np.frombuffer(layer.numbers, "<u4").reshape(covered.shape) & NUMBER_MASK
            found |= covered & (numbers != 0) & ~np.isin(numbers, numbers[~covered & ~level.solid])
    return found

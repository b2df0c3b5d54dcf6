"""This module draws the blocks, which slide from cell to cell when they are pushed."""

import math
from collections.abc import Callable, Iterator

from game.level.model import Cell
from game.rules.core.blocks import blocks_here
from game.rules.core.dungeon import AnyDungeon
from game.ui.names import picture_of_entry
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.marks import Mark

_SLIDING_SECONDS = 0.16


class BlockSprites:
    def __init__(self) -> None:
        self._slides: dict[int, tuple[Cell, float]] = {}
        """This holds the cell that each pushed block left, and when."""

    def slide(self, block: int, start: Cell, clock: float) -> None:
        self._slides[block] = start, clock

    def is_any_sliding(self, clock: float) -> bool:
        return any(clock < began + _SLIDING_SECONDS for _start, began in self._slides.values())

    def looks(
        self, dungeon: AnyDungeon, is_shown: Callable[[Cell], bool], clock: float
    ) -> Iterator[FeatureLook]:
        for block in blocks_here(dungeon):
            if is_shown(block.position):
                (x, y), kind = block.position, dungeon.kind_of(block)
                (from_x, from_y), began = self._slides.get(block.id, (block.position, -math.inf))
                left = max(1 - (clock - began) / _SLIDING_SECONDS, 0)
                place = x + (from_x - x) * left, y + (from_y - y) * left
                # A block hides its plate, so it takes the plate's colour to show that it is pressed.
                under = dungeon.features.get(block.position)
                colour = "lime" if under and dungeon.traits_of(under).is_switch and not left else "white"
                yield FeatureLook([], [Mark(picture_of_entry(block.role, block.entry, kind), place, colour)])

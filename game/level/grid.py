"""What each cell of a floor blocks now. A level's terrain is only how that begins."""

from collections.abc import Mapping

import numpy as np

from game.level.model import Cell, Level, Mask

# Plain numbers, because an `IntFlag` is many times slower and these are tested in every step.
WALKING, SIGHT, SHOTS = 1, 2, 4
OPEN, WALL = 0, WALKING | SIGHT | SHOTS


class Grid:
    def __init__(self, level: Level, changed: Mapping[int, int] | None = None) -> None:
        self.width, self.height = level.width, level.height
        self.flags = bytearray(level.terrain.replace(b"\1", bytes([WALL])))
        """One byte for each cell, like the terrain."""
        for index, flags in (changed or {}).items():
            self.flags[index] = flags
        self.array = np.frombuffer(self.flags, np.uint8).reshape(self.height, self.width)
        """The same memory, indexed [y, x]."""

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def lets(self, what: int, cell: Cell) -> bool:
        """Whether a cell blocks none of some flags. Beyond the edge all is wall."""
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and not self.flags[y * self.width + x] & what

    def mask(self, what: int) -> Mask:
        """A new mask of the cells that block none of some flags."""
        return np.asarray(self.array & what == 0)

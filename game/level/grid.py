"""A grid records what each cell of a floor blocks now. It begins as the level's terrain."""

from collections.abc import Mapping

import numpy as np

from game.level.model import Cell, Level, Mask

# These are plain numbers, because an `IntFlag` is many times slower and they are tested in every step.
WALKING, SIGHT, SHOTS = 1, 2, 4
OPEN, WALL = 0, WALKING | SIGHT | SHOTS


class Grid:
    def __init__(self, level: Level, changed: Mapping[int, int] | None = None) -> None:
        self.width, self.height = level.width, level.height
        self.flags = bytearray(level.terrain.replace(b"\1", bytes([WALL])))
        """Each cell has one byte, as in the terrain."""
        self.array = np.frombuffer(self.flags, np.uint8).reshape(self.height, self.width)
        """The array shares the memory of `flags`, and is indexed [y, x]."""
        self.array[level.low] = WALKING
        for index, flags in (changed or {}).items():
            self.flags[index] = flags

    def reset(self, level: Level, changed: Mapping[int, int]) -> None:
        """Begin again from a level of the same size. The memory stays the same, since others share it."""
        self.array[:] = Grid(level, changed).array

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def lets(self, what: int, cell: Cell) -> bool:
        """Return whether a cell blocks none of the given flags. A cell beyond the edge is a wall."""
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and not self.flags[y * self.width + x] & what

    def mask(self, what: int) -> Mask:
        """Return a new mask of the cells that block none of the given flags."""
        return np.asarray(self.array & what == 0)

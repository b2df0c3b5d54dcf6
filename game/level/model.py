"""A level: what the generators and the Tiled reader make, and what the rules play on."""

from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.level.picture import Picture

# (x, y) from the top left of the level, with y downward.
Cell = tuple[int, int]
# One flag for each cell, indexed [y, x].
Mask = NDArray[np.bool_]
Role = Literal["start", "enemy", "boss", "item", "powerup", "coins", "shop", "well", "portal"]

NORTH, EAST, SOUTH, WEST = DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Marker(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that stands on a level when it begins."""

    role: Role
    cell: Cell
    kind: str | None = None
    """An id in the registry. With none, the rules draw one for the depth."""
    amount: int | None = None
    """Of coins. With none, the rules draw it."""
    area: tuple[Cell, ...] = ()
    """A shop's safe cells."""
    next_map: str | None = None
    """The absolute path of the map that a portal leads to."""


class Level(msgspec.Struct, frozen=True, omit_defaults=True):
    width: int
    height: int
    terrain: bytes
    """One byte for each cell, row by row from the top: 1 is solid and 0 is open."""
    markers: tuple[Marker, ...] = ()
    title: str = ""
    theme: str = "crypt"
    depth: int | None = None
    """The depth that a map asks to be played at."""
    mob_cap: int | None = None
    """A map's own cap on Action's random spawns."""
    origin: Cell = (0, 0)
    """Tiled's name for our cell (0, 0). Only an infinite map has another."""
    picture: Picture | None = None
    """How a map looks. A generated level has none: it is dressed in its theme when it is shown."""
    source: str | None = None
    """The absolute path of the map that this was read from."""

    @property
    def solid(self) -> Mask:
        """The terrain as a read-only array. The well is not in it."""
        return np.frombuffer(self.terrain, np.bool_).reshape(self.height, self.width)

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and not self.terrain[y * self.width + x]

    def cells_of(self, role: Role) -> list[Cell]:
        return [marker.cell for marker in self.markers if marker.role == role]

    def rows(self) -> list[str]:
        """The terrain as text, with `#` for solid."""
        text = self.terrain.translate(bytes.maketrans(b"\0\1", b".#")).decode()
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]


def steps_apart(one: Cell, other: Cell) -> int:
    """The distance in four-directional steps, with nothing in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])

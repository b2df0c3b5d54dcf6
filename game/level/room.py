"""A room is a small level with gaps in its outer wall. The generator turns, mirrors and joins rooms.

A floor is laid out on a grid of square blocks with a wall one cell thick between them. A room covers some
blocks, and a gap that lines up with a block is an exit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from game.content.tuning import Mode
from game.flags import Condition
from game.level.model import DIRECTIONS, Cell, Level

RoomRole = Literal["start", "fight", "rest", "shop", "treasure", "puzzle", "shrine", "secret", "arena"]
ROOM_ROLES: tuple[RoomRole, ...] = get_args(RoomRole)
THROUGH_ROLES: tuple[RoomRole, ...] = ("start", "fight", "rest")
"""The party passes through these. Any other room is joined by one exit only."""
RARITIES = {"common": 6, "uncommon": 3, "rare": 1}
"""Each rarity has a weight in the draw."""
PITCHES: dict[Mode, int] = {"action": 3, "tabletop": 2}
"""The pitch is the cells from one block to the next: the width of a passage, plus a wall."""

# A block is a (column, row) on the grid of blocks.
Block = tuple[int, int]


class Exit(NamedTuple):
    block: Block
    """This is the block on the inner side of the exit."""
    direction: Cell

    @property
    def outside(self) -> Block:
        return self.block[0] + self.direction[0], self.block[1] + self.direction[1]

    def gap(self, pitch: int) -> list[Cell]:
        """Return the cells of the wall that the exit leads through."""
        (column, row), (dx, dy) = self
        xs = [(column + (dx > 0)) * pitch] if dx else range(column * pitch + 1, (column + 1) * pitch)
        ys = [(row + (dy > 0)) * pitch] if dy else range(row * pitch + 1, (row + 1) * pitch)
        return [(x, y) for y in ys for x in xs]


@dataclass(frozen=True, eq=False)
class Room:
    id: str
    role: RoomRole
    level: Level
    """The level's title is the room's name."""
    modes: tuple[Mode, ...]
    depths: range
    themes: tuple[str, ...] = ()
    """A room that names no theme suits them all."""
    rarity: str = "common"
    boss: str = ""
    """The arena belongs to this boss. An arena that names none serves any boss without its own."""
    condition: Condition = field(default_factory=Condition)
    """The room is drawn only in a run whose first flags meet this."""

    def span(self, pitch: int) -> tuple[int, int]:
        """Return the room's size in blocks."""
        return self.level.width // pitch, self.level.height // pitch

    def exits(self, pitch: int) -> list[Exit]:
        return [each for each in self._sides(pitch) if all(map(self.level.is_open, each.gap(pitch)))]

    def _sides(self, pitch: int) -> Iterator[Exit]:
        columns, rows = self.span(pitch)
        for dx, dy in DIRECTIONS:
            for column in [(columns - 1 if dx > 0 else 0)] if dx else range(columns):
                for row in [(rows - 1 if dy > 0 else 0)] if dy else range(rows):
                    yield Exit((column, row), (dx, dy))

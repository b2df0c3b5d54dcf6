"""This module lists the eight ways to turn and mirror a room."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.level.model import DIRECTION_NAMES, Cell, Mask
from game.level.room import Exit, Room


class Turn(NamedTuple):
    """A turn may mirror across, mirror down, and then swap the axes."""

    across: bool
    down: bool
    swapped: bool

    def place(self, cell: Cell, size: tuple[int, int]) -> Cell:
        """Return where a cell of a rectangle ends up."""
        x = size[0] - 1 - cell[0] if self.across else cell[0]
        y = size[1] - 1 - cell[1] if self.down else cell[1]
        return (y, x) if self.swapped else (x, y)

    def direction(self, step: Cell) -> Cell:
        return self.place(step, (1, 1))

    def ground(self, kind: str) -> str:
        """Return what a kind of ground becomes. One whose id ends in a direction, as `belt_east`, turns."""
        stem, _underscore, ending = kind.rpartition("_")
        if not stem or ending not in DIRECTION_NAMES:
            return kind
        turned = self.direction(DIRECTION_NAMES[ending])
        return next(f"{stem}_{name}" for name, step in DIRECTION_NAMES.items() if step == turned)

    def mask(self, mask: Mask) -> Mask:
        mirrored = mask[:: -1 if self.down else 1, :: -1 if self.across else 1]
        return mirrored.T if self.swapped else mirrored


class Pose(NamedTuple):
    room: Room
    turn: Turn
    span: tuple[int, int]
    exits: tuple[Exit, ...]


@lru_cache(maxsize=1024)
def poses(room: Room, pitch: int) -> tuple[Pose, ...]:
    span, exits = room.span(pitch), room.exits(pitch)
    turns = [Turn(*flags) for flags in product((False, True), repeat=3)]
    return tuple(
        Pose(
            room,
            turn,
            (span[1], span[0]) if turn.swapped else span,
            tuple(Exit(turn.place(block, span), turn.direction(step)) for block, step in exits),
        )
        for turn in turns
    )

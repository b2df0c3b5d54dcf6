"""These are the events of blocks and timed switches."""

from game.level.model import Cell
from game.rules.core.events import Event


class BlockPushed(Event, frozen=True):
    block: int
    start: Cell
    end: Cell


class BlocksPutBack(Event, frozen=True):
    """A puzzle begins again. The cells are those that its blocks have left, and those where they now are."""

    cells: tuple[Cell, ...]


class SwitchTicked(Event, frozen=True):
    """A timed switch has so many beats left."""

    cell: Cell
    beats_left: int

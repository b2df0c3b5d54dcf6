"""A board searches, within a bound, for the pushes that solve a block puzzle.

A set of cells is held as the bits of one integer, so that finding where a hero can walk takes a few shifts.
"""

import heapq
from collections.abc import Callable, Collection, Iterable
from itertools import count
from typing import NamedTuple

import numpy as np

from game.level.model import DIRECTIONS, Cell, Mask, steps_apart

MOST_POSITIONS = 20_000
Blocks = frozenset[Cell]


class Push(NamedTuple):
    stand: Cell
    block: Cell


class Board:
    """A hero may walk on `floor` wherever no block is, and blocks may be pushed onto the cells of `room`."""

    def __init__(self, floor: Mask, room: Collection[Cell]) -> None:
        # A closed column on the right keeps a shift from wrapping round to the next row.
        padded = np.pad(floor, ((0, 0), (0, 1)))
        self._width, self._room = padded.shape[1], room
        self._floor = int.from_bytes(np.packbits(padded, bitorder="little").tobytes(), "little")

    def cover(
        self, plates: Collection[Cell], blocks: Blocks, hero: Cell, goals: Iterable[Cell]
    ) -> list[Push]:
        """Return pushes that put a block on every plate and leave a way to one of some cells, or none."""
        goal = self._bits(goals)

        def distance_left(blocks: Blocks) -> int:
            return sum(min(steps_apart(plate, block) for block in blocks) for plate in plates)

        return self._search(
            blocks,
            hero,
            lambda blocks, reach: blocks.issuperset(plates) and bool(reach & goal),
            distance_left,
        )

    def clear_way(self, blocks: Blocks, hero: Cell, goals: Iterable[Cell]) -> list[Push]:
        """Return pushes that open a way to one of some cells that only blocks keep the hero from, or none."""
        goal = self._bits(goals) & self._reach(frozenset(), hero) & ~self._reach(blocks, hero)
        return self._search(blocks, hero, lambda _blocks, reach: bool(reach & goal), len) if goal else []

    def _search(
        self,
        first: Blocks,
        hero: Cell,
        is_solved: Callable[[Blocks, int], bool],
        distance_left: Callable[[Blocks], int],
    ) -> list[Push]:
        order, tried = count(), set[tuple[Blocks, int]]()
        queue: list[tuple[int, int, Blocks, Cell, tuple[Push, ...]]] = [(0, next(order), first, hero, ())]
        for _position in range(MOST_POSITIONS):
            if not queue:
                break
            _cost, _order, blocks, hero, pushes = heapq.heappop(queue)
            reach = self._reach(blocks, hero)
            if (position := (blocks, reach.bit_length())) in tried:
                continue
            tried.add(position)
            if is_solved(blocks, reach):
                return list(pushes)
            for x, y in sorted(blocks):
                for dx, dy in DIRECTIONS:
                    stand, end = (x - dx, y - dy), (x + dx, y + dy)
                    if end in self._room and end not in blocks and reach & self._bits([stand]):
                        after, way = blocks - {(x, y)} | {end}, (*pushes, Push(stand, (x, y)))
                        heapq.heappush(
                            queue, (len(way) + 2 * distance_left(after), next(order), after, stand, way)
                        )
        return []

    def _bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << y * self._width + x for x, y in set(cells) if x >= 0 and y >= 0)

    def _reach(self, blocks: Blocks, hero: Cell) -> int:
        floor, reach, before = self._floor & ~self._bits(blocks), self._bits([hero]), 0
        while reach != before:
            before = reach
            reach |= floor & (reach << 1 | reach >> 1 | reach << self._width | reach >> self._width)
        return reach

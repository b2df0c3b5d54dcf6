"""Finds where the shop's alcove can be cut beside the main route with the least harm."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.level.generate.rect import Rect, around, dig, spanning
from game.level.masks import grown
from game.level.model import DIRECTIONS, Cell, Mask
from game.level.pathfinding import without

PROGRESS = (55, 80)
ROUTE_SAMPLES = 16
# The steps from the route to the shop's centre. On a board they must keep to the maze's own cells.
WIDE_REACHES, BOARD_REACHES = (3, 4, 5, 6, 7), (3, 5)
WALLING_COST = 3
"""Walling up an open cell does as much harm as digging this many."""


class Alcove(NamedTuple):
    shop: Rect
    porch: Rect
    """The way in from the route."""

    def cut_into(self, floor: Mask) -> Mask:
        """A copy of a floor with this alcove, walled on three sides so that no way leads through it."""
        floor = floor.copy()
        floor[self.shop.grown(1).slices] = False
        dig(floor, self.shop)
        dig(floor, self.porch)
        return floor


def alcoves(floor: Mask, route: list[Cell], arena: Rect, wide: bool) -> list[Alcove]:
    """The places that leave the route as it is, best first: those well along it, else any."""
    height, width = floor.shape
    inside = Rect(2, 2, width - 3, height - 3)
    kept = floor & grown(floor & ~without(floor, route), int(wide))
    dig(kept, around(route[0], 1, 1))
    dig(kept, arena)

    def fits(alcove: Alcove) -> bool:
        shop, porch = alcove
        clear = not (kept[shop.grown(1).slices].any() or porch.overlaps(arena.grown(1)))
        return inside.holds(shop.centre) and clear

    def harm(alcove: Alcove) -> int:
        shop, porch = alcove
        box = floor[shop.grown(1).slices]
        walled = np.count_nonzero(box) - np.count_nonzero(floor[shop.slices])
        way = floor[porch.slices]
        return int(WALLING_COST * walled + np.count_nonzero(~way) + max(way.shape))

    first, last = ((len(route) - 1) * percent // 100 for percent in PROGRESS)
    for stretch in (route[first + 1 : last + 1], route):
        doors = [(x, y) for x, y in stretch if wide or x % 2 == y % 2 == 1]
        doors = doors[:: len(doors) // ROUTE_SAMPLES + 1]
        if found := [alcove for door in doors for alcove in _beside(door, wide) if fits(alcove)]:
            return sorted(found, key=harm)
    return []


def _beside(door: Cell, wide: bool) -> Iterator[Alcove]:
    """Every alcove that opens straight onto a cell: by its whole front if wide, else by one door."""
    x, y = door
    reaches, shifts = (WIDE_REACHES, (0, -1, 1)) if wide else (BOARD_REACHES, (-1, 1))
    for (dx, dy), reach, shift in product(DIRECTIONS, reaches, shifts):
        shop = around((x + dx * reach + dy * shift, y + dy * reach + dx * shift), 1, 1)
        front = (x + dx * (reach - 2), y + dy * (reach - 2))
        if wide:
            left, right = shift - 1, shift + 1
            porch = spanning((x + dy * left, y + dx * left), (front[0] + dy * right, front[1] + dx * right))
        else:
            porch = spanning(door, front)
        yield Alcove(shop, porch)

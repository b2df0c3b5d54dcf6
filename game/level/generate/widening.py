"""This module widens the corridors of a Tabletop floor where fights happen, so that allies can join in.

The walls that it takes away open no short cut, so the floor stays a maze.
"""

import numpy as np

from game.level.masks import cells_in, grown, square
from game.level.model import Cell, Mask, neighbours
from game.level.pathfinding import distances

LONGEST_DETOUR = 4
"""A corridor is widened if walking through it makes the way to the boss at most this much longer."""
FIGHT_RADIUS = 2
"""A corridor is also widened within this many cells of a fight room."""
NEAR_RADIUS = 3
"""A wall may go only if the floor round it is already joined within this many cells."""


def widen_corridors(floor: Mask, firm: Mask, fights: Mask, start: Cell, boss: Cell) -> Mask:
    """Return the floor with its busy corridors two cells wide, wherever that takes no firm wall."""
    from_start, from_boss = (distances(floor, [end]).astype(np.int64) for end in (start, boss))
    on_the_way = from_start + from_boss <= from_start[boss[1], boss[0]] + LONGEST_DETOUR
    busy = floor & (on_the_way | grown(fights, FIGHT_RADIUS))
    wider = floor.copy()
    soft = np.pad(~firm[1:-1, 1:-1], 1)
    for x, y in cells_in(busy):
        for step in ((1, 0), (0, 1)):
            if busy[y + step[1], x + step[0]]:
                _widen_step(wider, soft, (x, y), step)
    return wider


def _widen_step(floor: Mask, soft: Mask, cell: Cell, step: Cell) -> None:
    """Open the fewest walls that let two heroes take a step side by side."""
    (x, y), (dx, dy) = cell, step
    sides = [[(x + side * dy, y + side * dx), (x + dx + side * dy, y + dy + side * dx)] for side in (1, -1)]
    for walls in sorted(([each for each in side if not floor[each[::-1]]] for side in sides), key=len):
        if all(soft[wall[::-1]] and _opens_no_short_cut(floor, wall) for wall in walls):
            for wall in walls:
                floor[wall[::-1]] = True
            return


def _opens_no_short_cut(floor: Mask, wall: Cell) -> bool:
    height, width = floor.shape
    around = [cell for cell in square(wall, 1) if floor[cell[::-1]]]
    unvisited = {(x, y) for x, y in square(wall, NEAR_RADIUS) if 0 <= x < width and 0 <= y < height}
    joined = around[:1]
    unvisited.difference_update(joined)
    for cell in joined:
        for near in neighbours(cell):
            if near in unvisited and floor[near[::-1]]:
                unvisited.remove(near)
                joined.append(near)
    return unvisited.isdisjoint(around)

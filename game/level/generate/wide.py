"""Action's floors, with room to dodge. Each style digs round an arena and returns its floor and start."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from game.level.generate.network import Link, grid_links, singly, weave
from game.level.generate.rect import Rect, around, dig, rock, spanning
from game.level.masks import count_around, square
from game.level.model import Cell, Mask
from game.rng import Rng

Size = tuple[int, int]

# The distance between neighbouring rooms or crossings, across and down.
ROOM_PITCH, MAZE_PITCH, CAVE_PITCH, CANAL_PITCH, HALL_PITCH = (10, 10), 4, (10, 10), (11, 9), (13, 10)
ROOM_LOOPS, MAZE_LOOPS, CAVE_LOOPS, CANAL_LOOPS, HALL_LOOPS = 35, 15, 30, 70, 30
CAVE_OPEN_PERCENT = 24
CAVE_SMOOTHING = 2
CISTERN_PERCENT = 30
NAVE_PERCENT = 40
PILLAR_AISLE = 2
"""The cells between a hall's wall and its pillars, and the fewest between two pillars."""


def rooms(rng: Rng, size: Size, arena: Rect) -> tuple[Mask, Cell]:
    """Chambers of several shapes, joined by straight corridors."""
    floor = rock(size)
    (columns, reach_x), (rows, reach_y) = map(_sectors, size, ROOM_PITCH)
    links = _network(rng, columns, rows, arena.grown(2), ROOM_LOOPS)
    for centre in _places(links):
        half_width, half_height = (rng.between(min(2, reach), reach) for reach in (reach_x, reach_y))
        shape = rng.choice(("plain", "plain", "bevelled", "cross"))
        if shape == "cross" and min(reach_x, reach_y) > 2:
            dig(floor, around(centre, reach_x, reach_y - 2))
            dig(floor, around(centre, reach_x - 2, reach_y))
        else:
            dig(floor, around(centre, half_width, half_height), bevel=int(shape == "bevelled"))
    for link in links:
        line = spanning(*link)
        dig(floor, line._replace(right=line.right + 1, bottom=line.bottom + 1))
    return floor, (columns[0], rows[0])


def maze(rng: Rng, size: Size, arena: Rect) -> tuple[Mask, Cell]:
    """A labyrinth of wide corridors between thin walls."""
    floor = rock(size)
    columns, rows = (_lines(2, side - 3, MAZE_PITCH) for side in size)
    for link in _network(rng, columns, rows, arena.grown(1), MAZE_LOOPS):
        dig(floor, spanning(*link).grown(1))
    return floor, (columns[0], rows[0])


def caves(rng: Rng, size: Size, arena: Rect) -> tuple[Mask, Cell]:
    """Caverns and winding tunnels, worn into shape by a cellular automaton."""
    tunnels = rock(size)
    (columns, reach_x), (rows, reach_y) = map(_sectors, size, CAVE_PITCH)
    links = _network(rng, columns, rows, arena.grown(2), CAVE_LOOPS)
    caverns = {place: _nudged(rng, place, min(reach_x, reach_y) // 2) for place in _places(links)}
    for centre in caverns.values():
        dig(tunnels, around(centre, rng.between(2, 3), rng.between(2, 3)), bevel=2)
    for one, other in links:
        bend = _nudged(rng, spanning(one, other).centre, min(reach_x, reach_y) - 1)
        _burrow(rng, tunnels, bend, caverns[one])
        _burrow(rng, tunnels, bend, caverns[other])
    floor = np.array([rng.chance(CAVE_OPEN_PERCENT) for _cell in range(tunnels.size)]).reshape(tunnels.shape)
    block = square((0, 0), 1)
    for _round in range(CAVE_SMOOTHING):
        floor = count_around(floor | tunnels, block) > len(block) // 2
    return floor | tunnels, caverns[columns[0], rows[0]]


def canals(rng: Rng, size: Size, arena: Rect) -> tuple[Mask, Cell]:
    """Long galleries that loop round blocks of stone, and round cisterns with a pier in the middle."""
    floor = rock(size)
    columns, rows = (_lines(2, side - 3, pitch) for side, pitch in zip(size, CANAL_PITCH, strict=True))
    for link in _network(rng, columns, rows, arena.grown(1), CANAL_LOOPS):
        dig(floor, spanning(*link).grown(1))
    crossings = product(columns[1:-1], rows[1:-1])
    cisterns = [cell for cell in crossings if not arena.grown(5).holds(cell)]
    for centre in rng.shuffled(cisterns)[: len(cisterns) * CISTERN_PERCENT // 100 + 1]:
        dig(floor, around(centre, 5, 4), bevel=2)
        floor[around(centre, 1, 1).slices] = False
    return floor, (columns[0], rows[0])


def halls(rng: Rng, size: Size, arena: Rect) -> tuple[Mask, Cell]:
    """Pillared halls, mirrored about the line from the start to the arena."""
    floor = rock(size)
    width, height = size
    axis = height // 2
    columns, reach_x = _sectors(width, HALL_PITCH[0])
    reach_y = min(HALL_PITCH[1] // 2 - 1, axis // 2 - 2)
    rows = _lines(1 + reach_y, axis, HALL_PITCH[1])
    # No door lies on the axis, or the walk to the boss would be one straight line.
    doors = [
        (one, other)
        for one, other in grid_links(columns, rows)
        if one[1] != axis and not arena.grown(1).holds(other)
    ]
    links = weave(rng, singly(doors), HALL_LOOPS)
    for link in links:
        dig(floor, spanning(*link).grown(1))
    hall_of = {place: around(place, reach_x - rng.between(0, 1), reach_y) for place in _places(links)}
    for one, other in links:
        if one[1] == other[1] and rng.chance(NAVE_PERCENT):
            hall_of[one] = hall_of[one]._replace(right=hall_of[other].right)
            hall_of[other] = hall_of[other]._replace(left=hall_of[one].left)
    for hall in hall_of.values():
        _pillared(floor, hall)
    floor[axis + 1 :] = floor[axis - 1 :: -1]
    return floor, (columns[0], axis)


def _pillared(floor: Mask, hall: Rect) -> None:
    dig(floor, hall, bevel=1)
    inner = hall.grown(-PILLAR_AISLE)
    if min(inner.right - inner.left, inner.bottom - inner.top) > PILLAR_AISLE:
        for x in _lines(inner.left, inner.right, PILLAR_AISLE + 1):
            floor[[inner.top, inner.bottom], x] = False


def _lines(first: int, last: int, pitch: int) -> list[int]:
    """Two or more evenly spaced coordinates, at least `pitch` apart where there is room."""
    gaps = max((last - first) // pitch, 1)
    return [first + (last - first) * index // gaps for index in range(gaps + 1)]


def _sectors(side: int, pitch: int) -> tuple[list[int], int]:
    """The middles of two or more equal parts of a side, and how far a room may reach from one."""
    count = max(side // pitch, 2)
    middles = [(side - 1) * (2 * index + 1) // (2 * count) for index in range(count)]
    return middles, min((side - 1) // count, pitch) // 2 - 1


def _network(rng: Rng, columns: Sequence[int], rows: Sequence[int], avoid: Rect, loops: int) -> list[Link]:
    links = [link for link in grid_links(columns, rows) if not any(map(avoid.holds, link))]
    return weave(rng, singly(links), loops)


def _places(links: list[Link]) -> list[Cell]:
    return sorted({place for link in links for place in link})


def _nudged(rng: Rng, cell: Cell, most: int) -> Cell:
    return cell[0] + rng.between(-most, most), cell[1] + rng.between(-most, most)


def _burrow(rng: Rng, floor: Mask, start: Cell, end: Cell) -> None:
    """Dig a wide tunnel that staggers towards its end."""
    x, y = start
    while (x, y) != end:
        dig(floor, around((x, y), 1, 1))
        dx, dy = end[0] - x, end[1] - y
        if rng.between(1, abs(dx) + abs(dy)) <= abs(dx):
            x += dx // abs(dx)
        else:
            y += dy // abs(dy)


CARVERS: dict[str, Callable[[Rng, Size, Rect], tuple[Mask, Cell]]] = {
    "rooms": rooms,
    "maze": maze,
    "caves": caves,
    "canals": canals,
    "halls": halls,
}

"""Tabletop's floors: a maze of single cells on the odd coordinates, with loops and with rooms in a style."""

from collections.abc import Callable
from itertools import groupby

from game.level.generate.network import Link, grid_links, singly, weave
from game.level.generate.rect import Rect, around, dig, rock
from game.level.model import Cell, Mask, neighbours
from game.rng import Rng

START = (2, 2)
LOOP_PERCENT = 20
# Galleries and mirrored walls make loops of themselves, so fewer are added to reach the same fifth.
FEWER_LOOPS = {"canals": 15, "halls": 15}
GALLERY_WALLS = 4
"""The walls in a row that fall to make one of the canals' galleries."""
GALLERY_PERCENT = 30
PLACING_TRIES = 12
WEAR_PERCENT = 60
# For each style: the cells of the board for each room, and the widths and heights that a room may have.
ROOMS = {
    "maze": (220, [(3, 3)]),
    "rooms": (70, [(3, 3), (5, 3), (3, 5), (5, 5)]),
    "caves": (110, [(5, 5), (7, 5), (5, 7)]),
    "canals": (220, [(7, 3), (3, 7), (9, 3)]),
    "halls": (220, [(7, 7), (5, 7), (7, 5)]),
}


def carve_board(rng: Rng, style: str, size: tuple[int, int], arena: Rect) -> tuple[Mask, Cell]:
    """The floor round an arena, and its start."""
    width, height = size
    floor = rock(size)
    rooms = _place_rooms(rng, style, size, arena)
    for room in rooms:
        dig(floor, room)
    dig(floor, around(START, 1, 1))
    links = [
        link
        for link in grid_links(range(1, width, 2), range(1, height, 2))
        if not (arena.holds(link[0]) or arena.holds(link[1]))
    ]
    if style == "canals":
        _dig_galleries(rng, floor, links)
    indoors = [link for link in links if floor[_wall(link)]]
    walls = [link for link in links if not floor[_wall(link)]]
    floor[1::2, 1::2] = True
    loops = FEWER_LOOPS.get(style, LOOP_PERCENT)
    bundles = _mirrored_pairs(walls, width) if style == "halls" else singly(walls)
    for link in weave(rng, bundles, loops, indoors):
        floor[_wall(link)] = True
    if decorate := DECORATORS.get(style):
        for room in rooms:
            decorate(rng, floor, room)
    return floor, START


def _place_rooms(rng: Rng, style: str, size: tuple[int, int], arena: Rect) -> list[Rect]:
    """Rooms that touch neither each other, the start nor the arena. Halls come in mirrored pairs."""
    width, height = size
    cells_per_room, shapes = ROOMS[style]
    taken = rock(size)
    dig(taken, arena)
    dig(taken, around(START, 1, 1))
    rooms = []
    for _room in range(max(width * height // cells_per_room, 1)):
        for _try in range(PLACING_TRIES):
            across, down = rng.choice(shapes)
            left, top = rng.choice(range(1, width - across, 2)), rng.choice(range(1, height - down, 2))
            room = Rect(left, top, left + across - 1, top + down - 1)
            twins = [room]
            if style == "halls":
                twins.append(room._replace(left=width - 1 - room.right, right=width - 1 - left))
                if room != twins[1] and room.overlaps(twins[1]):
                    continue
            if not any(taken[twin.slices].any() for twin in twins):
                for twin in twins:
                    dig(taken, twin)
                rooms += twins
                break
    return rooms


def _wall(link: Link) -> tuple[int, int]:
    """The index in a mask of the wall between two neighbouring cells."""
    (x, y), (next_x, next_y) = link
    return (y + next_y) // 2, (x + next_x) // 2


def _dig_galleries(rng: Rng, floor: Mask, links: list[Link]) -> None:
    """Open some long straight runs, for the maze to grow from."""

    def run(link: Link) -> tuple[bool, int, int]:
        (x, y), (next_x, _next_y) = link
        line, along = (x, y) if x == next_x else (y, x)
        # Adding the line staggers the runs like bricks.
        return x == next_x, line, (along + line) // 2 // GALLERY_WALLS

    for _run, gallery in groupby(links, run):
        if rng.chance(GALLERY_PERCENT):
            for link in gallery:
                floor[_wall(link)] = True


def _mirrored_pairs(links: list[Link], width: int) -> list[list[Link]]:
    """Each wall with its mirror image, to fall together."""

    def folded(link: Link) -> Cell:
        row, column = _wall(link)
        return min(column, width - 1 - column), row

    return [list(pair) for _key, pair in groupby(sorted(links, key=folded), folded)]


def _raise_pillars(_rng: Rng, floor: Mask, room: Rect) -> None:
    inner = room.grown(-1)
    for y in (inner.top, inner.bottom):
        floor[y, [inner.left, inner.right]] = False


def _roughen(rng: Rng, floor: Mask, room: Rect) -> None:
    """Round a room off where no door is, wear its walls away here and there, and leave a stalagmite."""
    for x in (room.left, room.right):
        for y in (room.top, room.bottom):
            if sum(floor[row, column] for column, row in neighbours((x, y))) <= 2:
                floor[y, x] = False
    wear = [(x, y) for x in range(room.left + 1, room.right) for y in (room.top - 1, room.bottom + 1)]
    wear += [(x, y) for y in range(room.top + 1, room.bottom) for x in (room.left - 1, room.right + 1)]
    for x, y in wear:
        if x % 2 == y % 2 == 0 and rng.chance(WEAR_PERCENT):
            floor[y, x] = True
    inner = room.grown(-2)
    floor[rng.between(inner.top, inner.bottom), rng.between(inner.left, inner.right)] = False


DECORATORS: dict[str, Callable[[Rng, Mask, Rect], None]] = {"halls": _raise_pillars, "caves": _roughen}

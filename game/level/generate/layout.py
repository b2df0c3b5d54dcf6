"""A layout says where a floor's rooms and passages lie on its grid of blocks, and which are joined."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec

from game.level.generate.pose import Pose, poses
from game.level.model import DIRECTIONS, Cell, neighbours
from game.level.room import THROUGH_ROLES, Block, Exit, Room
from game.rng import Rng


@dataclass(eq=False)
class PlacedRoom:
    pose: Pose
    corner: Block
    rank: int
    """The rank is roughly the number of rooms between this room and the arena."""
    approach: list[Block] = field(default_factory=list)
    """This passage joins the room to the one that it was added to."""

    @property
    def room(self) -> Room:
        return self.pose.room

    @property
    def exits(self) -> list[Exit]:
        left, top = self.corner
        return [Exit((left + column, top + row), step) for (column, row), step in self.pose.exits]


class Site(msgspec.Struct, frozen=True):
    """A site is a place where a room fits."""

    pose: Pose
    corner: Block
    way: list[Block]
    """The way leads from a block that is already in the layout to the room's entrance block."""

    @property
    def centre(self) -> tuple[float, float]:
        (left, top), (columns, rows) = self.corner, self.pose.span
        return left + columns / 2, top + rows / 2


# The column and the row of a room's entrance block, and then the room's columns and rows.
_Footprint = tuple[int, int, int, int]


@lru_cache(maxsize=1024)
def _entrances(room: Room, pitch: int) -> dict[Cell, list[tuple[Pose, _Footprint]]]:
    """Return the poses in which a room can be entered, by the step that leads in."""
    entrances: dict[Cell, list[tuple[Pose, _Footprint]]] = {step: [] for step in DIRECTIONS}
    for pose in poses(room, pitch):
        for block, (dx, dy) in pose.exits:
            entrances[-dx, -dy].append((pose, (*block, *pose.span)))
    return entrances


class Layout:
    def __init__(self, size: tuple[int, int], pitch: int) -> None:
        self.pitch = pitch
        self.columns, self.rows = ((side - 1) // pitch for side in size)
        self.rooms: list[PlacedRoom] = []
        self.room_at: dict[Block, PlacedRoom] = {}
        self.passages: dict[Block, PlacedRoom] = {}
        """This maps each passage block to the room that owns it."""
        self.links: dict[Block, list[Block]] = {}
        self.loops = 0
        # Each row is a bit mask of its taken blocks, because trying a room in a place is the inner loop.
        self._taken = [0] * self.rows

    @property
    def area(self) -> int:
        return self.columns * self.rows

    def is_free(self, block: Block) -> bool:
        column, row = block
        return 0 <= column < self.columns and 0 <= row < self.rows and not self._taken[row] >> column & 1

    def has_space_for(self, corner: Block, span: tuple[int, int]) -> bool:
        (left, top), (columns, rows) = corner, span
        if left < 0 or top < 0 or left + columns > self.columns or top + rows > self.rows:
            return False
        taken = 0
        for row in self._taken[top : top + rows]:
            taken |= row
        return not taken & (1 << columns) - 1 << left

    def ways_out(self, placed: PlacedRoom) -> list[Exit]:
        """Return the exits by which something may be joined to a room, or to the passage that leads to it."""
        exits = placed.exits if placed.room.role in THROUGH_ROLES else []
        return exits + [Exit(block, step) for block in placed.approach for step in DIRECTIONS]

    def sites(
        self, rng: Rng, room: Room, ways_out: Sequence[Exit], lengths: Sequence[int], winding: int
    ) -> Iterator[Site]:
        """Yield the sites for a room at the end of a passage of each length, from each way out."""
        entrances = _entrances(room, self.pitch)
        for way_out in ways_out:
            for length in lengths if self.is_free(way_out.outside) else ():
                way, step = self._wander(rng, way_out, length, winding)
                # Most poses share their footprint with others, so each footprint is tried only once.
                corners: dict[_Footprint, Block | None] = {}
                for pose, footprint in entrances[step] if way else ():
                    if footprint not in corners:
                        corners[footprint] = self._corner_at_end(way, footprint)
                    if corner := corners[footprint]:
                        yield Site(pose, corner, way)

    def _corner_at_end(self, way: list[Block], footprint: _Footprint) -> Block | None:
        """Return the corner of a room that is entered at the end of a way, or None if it does not fit."""
        column, row, columns, rows = footprint
        left, top = way[-1][0] - column, way[-1][1] - row
        if not self.has_space_for((left, top), (columns, rows)):
            return None
        for x, y in way[:-1]:
            if 0 <= x - left < columns and 0 <= y - top < rows:
                return None
        return left, top

    def _wander(self, rng: Rng, way_out: Exit, length: int, winding: int) -> tuple[list[Block], Cell]:
        """Return a random way through free blocks and its last step. A blocked way is returned empty."""
        way, (dx, dy) = [way_out.block, way_out.outside], way_out.direction
        for _block in range(length):
            if rng.chance(winding):
                dx, dy = rng.choice(((dy, dx), (-dy, -dx)))
            ahead = way[-1][0] + dx, way[-1][1] + dy
            if ahead in way or not self.is_free(ahead):
                return [], (dx, dy)
            way.append(ahead)
        return way, (dx, dy)

    def add_room(self, site: Site, rank: int) -> PlacedRoom:
        placed = PlacedRoom(site.pose, site.corner, rank, site.way[1:-1])
        (left, top), (columns, rows) = site.corner, site.pose.span
        for row in range(top, top + rows):
            self._taken[row] |= (1 << columns) - 1 << left
            self.room_at |= {(column, row): placed for column in range(left, left + columns)}
        for block in placed.approach:
            self.add_passage(block, placed)
        for one, other in zip(site.way, site.way[1:], strict=False):
            self.link(one, other)
        self.rooms.append(placed)
        return placed

    def add_passage(self, block: Block, owner: PlacedRoom) -> None:
        self._taken[block[1]] |= 1 << block[0]
        self.passages[block] = owner

    def remove_passage(self, block: Block) -> None:
        self._taken[block[1]] &= ~(1 << block[0])
        del self.passages[block]
        for other in self.links.pop(block):
            self.links[other].remove(block)

    def link(self, one: Block, other: Block) -> None:
        self.links.setdefault(one, []).append(other)
        self.links.setdefault(other, []).append(one)

    def is_linked(self, way_out: Exit) -> bool:
        return way_out.outside in self.links.get(way_out.block, ())

    def shortest_way(self, start: PlacedRoom, goal: PlacedRoom) -> list[Block]:
        """Return the blocks from the goal back to the start, as if each room were empty."""
        before: dict[Block, Block | None] = {start.corner: None}
        queue = deque([start.corner])
        while (room := self.room_at.get(block := queue.popleft())) is not goal:
            indoors = [other for other in neighbours(block) if room and self.room_at.get(other) is room]
            for other in (*self.links.get(block, ()), *indoors):
                if other not in before:
                    before[other] = block
                    queue.append(other)
        way = [block]
        while previous := before[way[-1]]:
            way.append(previous)
        return way

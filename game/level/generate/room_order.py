"""This module places a floor's rooms. It lays the main way backwards: arena, rest, fights and start.

The shop and the side rooms branch off it.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from game.level.generate.layout import Layout, PlacedRoom, Site
from game.level.generate.pose import poses
from game.level.generate.room_pool import RoomPool
from game.level.generate.styles import Passages
from game.level.model import DIRECTIONS, steps_apart
from game.level.room import THROUGH_ROLES, Exit, RoomRole
from game.rng import Rng

# The main way has a fight for about every so many blocks of the floor's side. The key is the pitch.
BLOCKS_PER_FIGHT = {2: 3.5, 3: 4.6}
START_LENGTHS = (2, 3)
"""The start's passage is long enough to keep the first fight at a distance."""
SIDE_LENGTHS = (0, 1)
SHOP_RANK = 0.35
"""The shop lies this share of the main way from the arena."""
BLOCKS_PER_ROUND = 200
"""A floor gets a further round of side rooms for every so many blocks."""
HOSTS_TRIED = 10
NEWEST_HOSTS = 200
# A site is drawn from the best one in this many.
BEST_PART = 3


def place_rooms(rng: Rng, layout: Layout, pool: RoomPool, passages: Passages) -> int | None:
    """Place the rooms. Return how many wanted rooms did not fit, or None if an essential one did not."""
    builder = _Builder(rng, layout, pool, passages)
    fights = max(round(math.sqrt(layout.area) / BLOCKS_PER_FIGHT[layout.pitch]), 1)
    way = builder.lay_main_way(fights)
    if not way:
        return None
    by_shop_rank = sorted(way, key=lambda placed: abs(placed.rank - SHOP_RANK * way[-1].rank))
    if not builder.add_side_room(by_shop_rank, "shop"):
        return None
    for role in _side_roles(rng, layout.area // BLOCKS_PER_ROUND):
        if len(layout.room_at) * 100 < passages.room_share * layout.area:
            hosts = [placed for placed in layout.rooms if placed.room.role in THROUGH_ROLES]
            # On a huge floor, only the newest rooms still have rock beside them.
            builder.add_side_room(rng.shuffled(hosts[-NEWEST_HOSTS:]), role)
    roles = [placed.room.role for placed in layout.rooms]
    wanted = ("treasure" in roles, "puzzle" in roles or "shrine" in roles)
    return max(fights - sum(placed.room.role == "fight" for placed in way), 0) + wanted.count(False)


def _side_roles(rng: Rng, rounds: int) -> list[RoomRole]:
    """Return the side rooms' roles, most wanted first.

    A big floor begins with fights, which add other ways.
    """
    rewards: list[RoomRole] = ["puzzle", "shrine", "secret"]
    roles: list[RoomRole] = ["treasure", *rng.shuffled(rewards), "fight"]
    for _round in range(rounds):
        roles = ["fight", "fight", *roles, "treasure", rng.choice(rewards)]
    return roles


@dataclass(frozen=True)
class _Builder:
    rng: Rng
    layout: Layout
    pool: RoomPool
    passages: Passages

    def lay_main_way(self, fights: int) -> list[PlacedRoom]:
        """Lay the main way and return its rooms from the rest to the start, or none if they do not fit."""
        site = self._arena_site()
        if site is None:
            return []
        arena, arena_centre = self.layout.add_room(site, 0), site.centre

        def remoteness(other: Site) -> float:
            return math.dist(other.centre, arena_centre)

        lengths = self.passages.lengths
        rest = self._add("rest", self._lay_forecourt(arena), lengths[:2], 1, remoteness)
        if rest is None:
            return []
        # Nothing may join the way beyond the well.
        rest.approach = []
        way = [rest]
        for _fight in range(fights):
            for last in way[:-HOSTS_TRIED:-1]:
                if fight := self._add("fight", last.exits, lengths, last.rank + 1, remoteness):
                    way.append(fight)
                    break
        way.sort(key=lambda placed: placed.rank)
        for last in way[: -1 - max(fights // 4, 1) : -1]:
            # A rank is skipped, so that no loop leads from the start round the first fight.
            if start := self._add("start", last.exits, START_LENGTHS, last.rank + 2, remoteness):
                return [*(placed for placed in way if placed.rank <= last.rank), start]
        return []

    def _lay_forecourt(self, arena: PlacedRoom) -> list[Exit]:
        """Join two exits that lie side by side with a passage, and return the ways on from it.

        An arena with no such pair has no forecourt, and its own exits are returned.
        """
        layout = self.layout
        for pair in combinations((each for each in arena.exits if layout.is_free(each.outside)), 2):
            if steps_apart(pair[0].outside, pair[1].outside) == 1:
                for way_out in pair:
                    layout.add_passage(way_out.outside, arena)
                    layout.link(way_out.block, way_out.outside)
                layout.link(pair[0].outside, pair[1].outside)
                return [Exit(way_out.outside, step) for way_out in pair for step in DIRECTIONS]
        return arena.exits

    def _arena_site(self) -> Site | None:
        layout = self.layout
        east, south = self.rng.chance(50), self.rng.chance(50)
        for room in self.pool.arenas(self.rng):
            for pose in self.rng.shuffled(poses(room, layout.pitch)):
                corner = (layout.columns - pose.span[0]) * east, (layout.rows - pose.span[1]) * south
                exits = PlacedRoom(pose, corner, 0).exits
                has_way_out = any(layout.is_free(each.outside) for each in exits)
                if has_way_out and layout.has_space_for(corner, pose.span):
                    return Site(pose, corner, [])
        return None

    def add_side_room(self, hosts: Sequence[PlacedRoom], role: RoomRole) -> bool:
        lengths = self.passages.lengths if role == "fight" else SIDE_LENGTHS
        for host in hosts[:HOSTS_TRIED]:
            # A fight on the side stands for the next room of the main way, so that a loop can rejoin it.
            rank = max(host.rank - 1, 1) if role == "fight" else host.rank
            if self._add(role, self.layout.ways_out(host), lengths, rank):
                return True
        return False

    def _add(
        self,
        role: RoomRole,
        ways_out: Sequence[Exit],
        lengths: Sequence[int],
        rank: int,
        merit: Callable[[Site], float] | None = None,
    ) -> PlacedRoom | None:
        if not any(self.layout.is_free(each.outside) for each in ways_out):
            return None
        for room in self.pool.draws(self.rng, role):
            if sites := list(self.layout.sites(self.rng, room, ways_out, lengths, self.passages.winding)):
                if merit:
                    sites = sorted(sites, key=merit, reverse=True)[: len(sites) // BEST_PART + 1]
                self.pool.use(room)
                return self.layout.add_room(self.rng.choice(sites), rank)
        return None

"""A pool draws the rooms that suit a floor by rarity, and repeats none while others are unused."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import prod

from game.level.generate.plan import Plan
from game.level.room import PITCHES, RARITIES, Room, RoomRole
from game.rng import Rng

OWN_THEME_WEIGHT = 3
# A room may take one part in this many of the floor.
ROOM_PARTS = 8
# Tabletop's floors are small, and an arena for four heroes needs more of one.
ARENA_PARTS = {"action": 5, "tabletop": 4}
DRAWS = 4


class RoomPool:
    def __init__(self, rooms: Iterable[Room], plan: Plan, blocks: int) -> None:
        self._plan = plan
        self._used: Counter[Room] = Counter()
        self._rooms: dict[RoomRole, list[Room]] = {}
        self._mode = plan.mode
        for room in rooms:
            most = blocks // (ARENA_PARTS[self._mode] if room.role == "arena" else ROOM_PARTS)
            if self._suits(room) and self._area(room) <= most:
                self._rooms.setdefault(room.role, []).append(room)
        if plan.hazards.keeps_to_own_rooms:
            for role, suitable in self._rooms.items():
                self._rooms[role] = [room for room in suitable if plan.theme in room.themes] or suitable

    def _suits(self, room: Room) -> bool:
        plan = self._plan
        at_home = not room.themes or plan.theme in room.themes
        # A boss brings its arena to whichever floor it is met on.
        welcome = room.boss == plan.boss if room.boss else at_home and plan.depth in room.depths
        return welcome and self._mode in room.modes

    def _area(self, room: Room) -> int:
        return prod(room.span(PITCHES[self._mode]))

    def arenas(self, rng: Rng) -> list[Room]:
        """Return the arenas in order of preference: the boss's own, and then the others from the biggest."""
        arenas = rng.shuffled(self._rooms.get("arena", []))
        return sorted(arenas, key=lambda room: 0 if room.boss else 1 / self._area(room))

    def draws(self, rng: Rng, role: RoomRole) -> Iterator[Room]:
        """Yield a few rooms to try in turn.

        The last is one of the smallest, to fit where the others did not.
        """
        rooms = self._rooms.get(role, [])
        fewest = min((self._used.get(room, 0) for room in rooms), default=0)
        weights = {room: self._weight(room) for room in rooms if self._used.get(room, 0) == fewest}
        for _draw in range(min(DRAWS, len(weights))):
            yield (room := rng.weighted(weights))
            del weights[room]
        if weights:
            yield min(rng.shuffled(list(weights)), key=self._area)

    def _weight(self, room: Room) -> int:
        return RARITIES[room.rarity] * (OWN_THEME_WEIGHT if room.themes else 1)

    def use(self, room: Room) -> None:
        self._used[room] += 1

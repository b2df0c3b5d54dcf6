"""Who plays which hero."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from game.rules.core.state import MAX_HEROES
from game.setup import Setup

HOST_DESK = 0


class Seat(msgspec.Struct, frozen=True):
    kind: str
    desk: int | None = None
    """With none, it is a bot's."""
    is_away: bool = False
    """Its player has dropped, and a bot stands in."""
    is_bot: bool = False
    """Its desk has a bot for a player."""

    @property
    def has_person(self) -> bool:
        return self.desk is not None and not self.is_away and not self.is_bot


class Seating:
    """In the lobby the party can change. Once it is fixed, a newcomer needs a hero whom a bot plays."""

    def __init__(self, seats: Iterable[Seat], classes: Iterable[str], is_fixed: bool = False) -> None:
        self.seats, self._classes, self.is_fixed = list(seats), list(classes), is_fixed

    @classmethod
    def of(cls, setup: Setup, classes: Iterable[str], is_fixed: bool = False) -> "Seating":
        desks = (None if place in setup.bots else HOST_DESK for place in range(len(setup.heroes)))
        return cls(map(Seat, setup.heroes, desks), classes, is_fixed)

    def applied_to(self, setup: Setup) -> Setup:
        """Guests' heroes count as bots, so that the host can also continue the save alone."""
        own = self.places_of(HOST_DESK) or [0]
        bots = tuple(place for place in range(len(self.seats)) if place not in own)
        return replace(setup, heroes=tuple(seat.kind for seat in self.seats), bots=bots)

    def places_of(self, desk: int | None) -> list[int]:
        return [place for place, seat in enumerate(self.seats) if seat.desk == desk]

    @property
    def unused_classes(self) -> list[str]:
        taken = {seat.kind for seat in self.seats}
        return [] if self.is_fixed else [kind for kind in self._classes if kind not in taken]

    def sit(self, desk: int, wish: str, former_desks: Sequence[int] = (), is_bot: bool = False) -> None:
        """Give a desk one more hero if there is room: the class wished for, or else the likeliest."""
        if wish in self.unused_classes and self.add_bot(wish):
            self.seats[-1] = Seat(wish, desk, is_bot=is_bot)
            return
        free = [place for place, seat in enumerate(self.seats) if seat.desk is None or seat.is_away]
        if not free and self.add_bot():
            free = [len(self.seats) - 1]

        def rank(place: int) -> tuple[bool, ...]:
            seat = self.seats[place]
            return seat.kind != wish, seat.desk not in former_desks, seat.is_away

        if free:
            place = min(free, key=rank)
            kind = wish if wish in self.unused_classes else self.seats[place].kind
            self.seats[place] = Seat(kind, desk, is_bot=is_bot)

    def add_bot(self, kind: str = "") -> bool:
        if has_room := len(self.seats) < MAX_HEROES and bool(self.unused_classes):
            self.seats.append(Seat(kind or self.unused_classes[0]))
        return has_room

    def remove_bot(self, place: int) -> None:
        if not self.is_fixed and self.seats[place].desk is None and len(self.seats) > 1:
            del self.seats[place]

    def pick(self, desk: int | None, place: int, kind: str) -> None:
        """A class that a bot has is exchanged with it. One that a person has is not to be had."""
        if self.is_fixed or place not in self.places_of(desk):
            return
        for other in self.places_of(None):
            if self.seats[other].kind == kind:
                self.seats[other], self.seats[place] = Seat(self.seats[place].kind), Seat(kind, desk)
        if kind in self.unused_classes:
            self.seats[place] = Seat(kind, desk)

    def set_away(self, desk: int, is_away: bool) -> None:
        for place in self.places_of(desk):
            self.seats[place] = replace(self.seats[place], is_away=is_away)

    def vacate(self, desk: int) -> None:
        for place in self.places_of(desk):
            self.seats[place] = Seat(self.seats[place].kind)

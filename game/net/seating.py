"""The seating decides who plays which hero."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from game.rules.core.state import MAX_HEROES
from game.setup import Setup, plain_name

HOST_DESK = 0


class Seat(msgspec.Struct, frozen=True):
    kind: str
    desk: int | None = None
    """A seat with no desk is a bot's."""
    is_away: bool = False
    """The seat's player has dropped, and a bot stands in."""
    is_bot: bool = False
    """The seat's desk has a bot for a player."""
    name: str = ""
    """This is the player's name, if they gave one."""
    is_resting: bool = False
    """The seat's player is connected, but has left the hero to a bot for a while."""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "name", plain_name(self.name))

    @property
    def is_played(self) -> bool:
        """Return whether the seat's own desk plays the hero now, so that the host's bot does not."""
        return self.desk is not None and not (self.is_away or self.is_resting)

    @property
    def has_person(self) -> bool:
        return self.is_played and not self.is_bot


def places_of(seats: Sequence[Seat], desk: int | None) -> list[int]:
    return [place for place, seat in enumerate(seats) if seat.desk == desk]


class Seating:
    """The first `settled` seats have heroes in a run, who cannot change. More may still be added."""

    def __init__(self, seats: Iterable[Seat], classes: Iterable[str], settled: int = 0) -> None:
        self.seats, self._classes, self.settled = list(seats), list(classes), settled

    @classmethod
    def of(cls, setup: Setup, classes: Iterable[str], is_saved: bool = False) -> "Seating":
        desks = (None if place in setup.bots else HOST_DESK for place in range(len(setup.heroes)))
        seats = (
            Seat(kind, desk, name=setup.player_at(place))
            for place, (kind, desk) in enumerate(zip(setup.heroes, desks, strict=True))
        )
        return cls(seats, classes, len(setup.heroes) if is_saved else 0)

    def applied_to(self, setup: Setup) -> Setup:
        """Return a set-up with this party. Guests count as bots, so that the host can continue alone."""
        own = self.places_of(HOST_DESK) or [0]
        bots = tuple(place for place in range(len(self.seats)) if place not in own)
        heroes, names = tuple(seat.kind for seat in self.seats), tuple(seat.name for seat in self.seats)
        return replace(setup, heroes=heroes, bots=bots, names=names)

    def places_of(self, desk: int | None) -> list[int]:
        return places_of(self.seats, desk)

    @property
    def unused_classes(self) -> list[str]:
        taken = {seat.kind for seat in self.seats}
        return [kind for kind in self._classes if kind not in taken]

    def sit(
        self,
        desk: int | None,
        wish: str,
        former_desks: Sequence[int] = (),
        is_bot: bool = False,
        name: str = "",
    ) -> None:
        """Give a desk one more hero if there is room: the class wished for, or else the likeliest.

        An absent player's hero goes first to whoever has their address (`former_desks`), and last to others.
        """

        def rank(place: int) -> tuple[bool, ...]:
            seat = seats[place]
            is_anothers = seat.is_away and seat.desk not in former_desks
            is_new = place >= len(self.seats)
            return is_anothers, seat.kind != wish or is_new, not seat.is_away, seat.kind != wish, is_new

        unused = [wish] if wish in self.unused_classes else self.unused_classes[:1]
        seats = [*self.seats, *map(Seat, unused)][:MAX_HEROES]
        if free := [place for place, seat in enumerate(seats) if seat.desk is None or seat.is_away]:
            place = min(free, key=rank)
            kind = wish if wish in unused and place >= self.settled else seats[place].kind
            self.seats[place : place + 1] = [Seat(kind, desk, is_bot=is_bot, name=name)]

    def add_bot(self) -> None:
        if len(self.seats) < MAX_HEROES:
            self.seats += map(Seat, self.unused_classes[:1])

    def remove_bot(self, place: int) -> None:
        if place >= self.settled and self.seats[place].desk is None and len(self.seats) > 1:
            del self.seats[place]

    def pick(self, desk: int | None, place: int, kind: str) -> None:
        """Give a place another class. A bot that has the class swaps, and a person who has it keeps it."""
        if place not in self.places_of(desk):
            return
        name = self.seats[place].name
        if self.settled:
            if desk is not None and kind in self._classes_for(place):
                self._free(place)
                self.sit(desk, kind, name=name)
            return
        for other in self.places_of(None):
            if self.seats[other].kind == kind:
                self.seats[other], self.seats[place] = (
                    Seat(self.seats[place].kind),
                    Seat(kind, desk, name=name),
                )
        if kind in self.unused_classes:
            self.seats[place] = Seat(kind, desk, name=name)

    def _classes_for(self, place: int) -> list[str]:
        """Return the classes that whoever has a place could pick."""
        has_room = place >= self.settled or len(self.seats) < MAX_HEROES
        of_bots = [seat.kind for seat in self.seats if seat.desk is None]
        return of_bots + self.unused_classes if has_room else of_bots

    def rename(self, desk: int, place: int, name: str) -> None:
        if place in self.places_of(desk):
            self.seats[place] = replace(self.seats[place], name=plain_name(name))

    def set_away(self, desk: int, is_away: bool) -> None:
        for place in self.places_of(desk):
            self.seats[place] = replace(self.seats[place], is_away=is_away)

    def set_resting(self, desk: int, is_resting: bool) -> None:
        for place in self.places_of(desk):
            self.seats[place] = replace(self.seats[place], is_resting=is_resting)

    def vacate(self, desk: int) -> None:
        for place in reversed(self.places_of(desk)):
            self._free(place)

    def _free(self, place: int) -> None:
        """Empty a seat. A hero who had yet to join a saved run is dropped, so that it gains no bot."""
        self.seats[place] = Seat(self.seats[place].kind)
        if self.settled:
            self.remove_bot(place)

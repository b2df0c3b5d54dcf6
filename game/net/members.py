"""This module admits guests to a game, seats them, and drops their connections."""

import time
from dataclasses import dataclass
from itertools import count

from game.net.connection import SECONDS_TO_RETURN, Connection
from game.net.messages import LONGEST_SEED, Farewell, FromGuest, Hello, Message, Reason
from game.net.seating import HOST_DESK, Seating

_SECONDS_A_REMARK = 0.3
_SECONDS_TO_CLOSE = 2


@dataclass
class _Member:
    token: bytes
    peer: str
    """The guest came from this address."""
    spoke_at: float = 0
    expected_until: float = 0
    """A guest who has dropped will stop trying to come back at this time."""


class Members:
    """The members are the guests who have a seat, whether or not they are connected."""

    def __init__(self, seating: Seating) -> None:
        self.connections: dict[int, Connection[FromGuest]] = {}
        """The keys are the desks."""
        self._seating = seating
        self._by_desk: dict[int, _Member] = {}
        self._barred: set[str] = set()
        self._desks = count(HOST_DESK + 1)
        self._earlier_bytes = 0

    @property
    def bytes_received(self) -> int:
        return self._earlier_bytes + sum(each.bytes_received for each in self.connections.values())

    @property
    def absent(self) -> set[int]:
        """Return the desks of the members who have dropped, and whose seats are kept for them."""
        return self._by_desk.keys() - self.connections.keys()

    @property
    def is_one_expected_back(self) -> bool:
        return any(time.monotonic() < member.expected_until for member in self._by_desk.values())

    def send_to_all(self, message: Message) -> None:
        for connection in self.connections.values():
            connection.send(message)

    def count_remark(self, desk: int) -> bool:
        """Note that a guest speaks now, and return True, unless they have only just spoken."""
        member, now = self._by_desk[desk], time.monotonic()
        if is_allowed := now - member.spoke_at > _SECONDS_A_REMARK:
            member.spoke_at = now
        return is_allowed

    def desk_of(self, hello: Hello) -> int | None:
        """Return the desk that a guest already has, if they are coming back."""
        return next((desk for desk, member in self._by_desk.items() if member.token == hello.token), None)

    def admit(
        self, connection: Connection[FromGuest], hello: Hello, peer: str, seed: str, is_over: bool
    ) -> int | None:
        """Seat a guest in the run with some seed, and return their desk, or else send them away.

        A member who comes back must have been disconnected first.
        """
        if desk := self.desk_of(hello):
            self._seating.set_away(desk, False)
        elif peer in self._barred or is_over:
            _dismiss(connection, Reason.REMOVED if peer in self._barred else Reason.ENDED)
            return None
        else:
            desk = next(self._desks)
            self._seat_newcomer(desk, hello, peer, seed)
        self._by_desk[desk] = _Member(hello.token, peer)
        # The newcomer may have found no seat, or have taken the last one of an absent member.
        self._by_desk = {each: one for each, one in self._by_desk.items() if self._seating.places_of(each)}
        if desk not in self._by_desk:
            _dismiss(connection, Reason.FULL)
            return None
        self.connections[desk] = connection
        return desk

    def bar(self, desk: int) -> bool:
        """Let nobody new in from a member's address. Return whether the desk is a member's."""
        if member := self._by_desk.get(desk):
            self._barred.add(member.peer)
        return member is not None

    def disconnect(self, desk: int, keeps_seat: bool, farewell: Reason | None) -> None:
        if connection := self.connections.pop(desk, None):
            self._earlier_bytes += connection.bytes_received
            _dismiss(connection, farewell)
        if not keeps_seat:
            self._seating.vacate(desk)
            self._by_desk.pop(desk, None)
        elif member := self._by_desk.get(desk):
            self._seating.set_away(desk, True)
            member.expected_until = time.monotonic() + SECONDS_TO_RETURN

    def close(self) -> None:
        """Tell every guest that the game has ended, and wait a moment for that to be sent."""
        connections = list(self.connections.values())
        for desk in list(self.connections):
            self.disconnect(desk, keeps_seat=True, farewell=Reason.ENDED)
        deadline = time.monotonic() + _SECONDS_TO_CLOSE
        for connection in connections:
            connection.wait_until_closed(max(deadline - time.monotonic(), 0))

    def _seat_newcomer(self, desk: int, hello: Hello, peer: str, seed: str) -> None:
        """Seat a guest. One who has played in this run before gets the same heroes, if they are free."""
        seating = self._seating
        is_same_run = seating.settled and hello.last_seed == seed[:LONGEST_SEED]
        earlier = dict(enumerate(hello.last_heroes if is_same_run else ()))
        former = [other for other, member in self._by_desk.items() if member.peer == peer]
        former += [seat.desk for seat in seating.seats if seat.desk and seat.kind in earlier.values()]
        names = dict(enumerate(hello.names))
        for number, wish in enumerate(hello.heroes or ("",)):
            seating.sit(desk, earlier.get(number, wish), former, hello.is_bot, names.get(number, ""))


def _dismiss(connection: Connection[FromGuest], farewell: Reason | None) -> None:
    if farewell:
        connection.send(Farewell(farewell))
    connection.close()

"""The host's server lets guests in, seats them, passes on their talk, and sees them go."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count

from msgspec.structs import asdict, astuple, replace

from game.content import Registry
from game.i18n import _
from game.net.addresses import Address, addresses_for_guests
from game.net.connection import SECONDS_TO_RETURN, Connection
from game.net.contents import pictures_of
from game.net.feed import Feed
from game.net.handshake import Listener
from game.net.messages import (
    LONGEST_SEED,
    Chat,
    Consider,
    Farewell,
    FromGuest,
    GoToInn,
    Hello,
    Intentions,
    Message,
    Order,
    Pick,
    Ping,
    Plan,
    Ready,
    Reason,
    Rest,
    Seated,
    Terms,
    Welcome,
    plain,
)
from game.net.seating import HOST_DESK, Seat, Seating
from game.net.session import Session
from game.net.shared_host import SharedHost
from game.rules.core.events import Event
from game.setup import Setup
from game.storage.map_names import UNTITLED
from game.storage.run_maps import title_of_adventure
from game.stream import runs_in_real_time

_SECONDS_A_REMARK = 0.3


@dataclass
class _Member:
    """A member is a guest who has a seat, whether or not they are connected."""

    token: bytes
    peer: str
    """The guest came from this address."""
    spoke_at: float = 0
    expected_until: float = 0
    """A guest who has dropped will stop trying to come back at this time."""


class HostingError(Exception):
    """The game cannot be hosted. The message is for the player."""


class Server(Session):
    """A server opens the port, or raises `HostingError`. It is a lobby until `begin` is called."""

    desk = HOST_DESK

    def __init__(
        self,
        address: Address,
        code: str,
        setup: Setup,
        content: Registry,
        is_saved: bool = False,
        announce: bool = False,
        pictures: dict[str, bytes] | None = None,
    ) -> None:
        """A saved run brings its own `pictures`. Those of a new one are read from its packs."""
        super().__init__()
        self.code, self.content, self._setup = code, content, setup
        self.seating = Seating.of(setup, content.heroes, is_saved)
        self.host: SharedHost | None = None
        self.connections: dict[int, Connection[FromGuest]] = {}
        """The keys are the desks."""
        self._members: dict[int, _Member] = {}
        self._feed: Feed | None = None
        self._barred: set[str] = set()
        self._desks = count(HOST_DESK + 1)
        self._announced: object = None
        self._plans: dict[int, Plan] = {}
        self._earlier_bytes = 0
        self._game_numbers = count()
        self._is_headless = False
        self.has_had_people = False
        self.is_inn_asked_for = False
        """A guest has sent `GoToInn`. Only a host with no window heeds it."""
        if pictures is None:
            pictures = pictures_of(content, setup.adventure)
        mode = None if is_saved else setup.mode
        self.welcome: Welcome = Welcome(
            content, pictures, mode, setup.difficulty, _title_of(setup, is_saved), setup.house_rules
        )
        self._to_close = ExitStack()
        try:
            self._listener = self._to_close.enter_context(closing(Listener(address, code)))
            self.address = self._listener.address
            self.addresses = addresses_for_guests(self.address)
            if announce:
                from game.net.discovery import Announcement

                self._to_close.enter_context(closing(Announcement(self.addresses)))
        except (OSError, ValueError) as error:
            self._to_close.close()
            message = _("{address} cannot be opened: {reason}. Try another port or interface.")
            raise HostingError(
                message.format(address=address, reason=getattr(error, "strerror", None) or error)
            ) from error

    @property
    def seats(self) -> Sequence[Seat]:
        return self.seating.seats

    @property
    def bytes_received(self) -> int:
        return self._earlier_bytes + sum(each.bytes_received for each in self.connections.values())

    @property
    def people_present(self) -> int:
        return sum(seat.desk in self.connections for seat in self.seats)

    @property
    def has_people(self) -> bool:
        """Return whether any guest who is not a bot is connected."""
        return any(seat.desk in self.connections and not seat.is_bot for seat in self.seats)

    @property
    def is_attended(self) -> bool:
        """Return whether anybody is here to play. The run waits while nobody is.

        Guests that are bots count only in a game that no person has played in.
        """
        if not self._is_headless:
            return True
        heard = {desk for desk, connection in self.connections.items() if not connection.is_overdue}
        return any(seat.desk in heard and (seat.has_person or not self.has_had_people) for seat in self.seats)

    @property
    def expects_a_guest_back(self) -> bool:
        return any(time.monotonic() < member.expected_until for member in self._members.values())

    @property
    def setup(self) -> Setup:
        """Return the set-up with the party that the lobby has chosen."""
        return self.seating.applied_to(self._setup)

    def choose(self, setup: Setup) -> None:
        """Take a set-up for the next run, all but its party, and tell the guests if its terms are new."""
        self._setup, welcome = setup, self.welcome
        terms = Terms(setup.mode, setup.difficulty, setup.house_rules)
        if astuple(terms) != (welcome.mode, welcome.difficulty, welcome.house_rules):
            self.welcome = replace(welcome, **asdict(terms))
            for connection in self.connections.values():
                connection.send(terms)

    def choose_house_rules(self, names: Sequence[str]) -> None:
        """Take those of some house rules that the content has, for the next run."""
        if (known := self.content.house_rules.keys() & names) != set(self.welcome.house_rules):
            self.choose(replace(self._setup, house_rules=tuple(known)))

    def go_headless(self, keeps_party: bool, has_inn: bool = False) -> None:
        """Give the host's own seats to bots. A party that is not kept is made of those who come."""
        self._is_headless = True
        self.welcome = replace(self.welcome, guests_go_to_inn=has_inn)
        self.seating.vacate(HOST_DESK)
        if not keeps_party:
            self.seating.seats.clear()

    def begin(self, host: SharedHost) -> None:
        """Begin the first game, or another in place of the last, with everyone in the same seats."""
        if self._feed:
            self._feed.flush()
        self.host, self._feed, self._announced = host, Feed(host, next(self._game_numbers)), None
        self._plans.clear()
        self._announce_seats()
        for desk, connection in self.connections.items():
            self._feed.add(desk, connection)

    def return_to_lobby(self, setup: Setup) -> None:
        """End the game in play, and become the lobby of another. Whoever is connected keeps their seat."""
        if self._feed:
            self._feed.flush()
        self.host = self._feed = self._announced = None
        self._plans.clear()
        self.seating.settled = 0
        for desk in self._members.keys() - self.connections.keys():
            self._disconnect(desk)
        for desk in (HOST_DESK, *self.connections):
            self.seating.set_resting(desk, False)
        self.choose(setup)
        self._announce_seats()

    def poll(self) -> list[Event]:
        feed = self._feed
        for desk, connection in list(self.connections.items()):
            # What a guest sends beyond the feed's room waits in their connection.
            for message in connection.take() if feed is None or feed.has_room_for(desk) else ():
                if desk in self.connections:
                    self._receive(desk, message)
            if connection.has_ended:
                self._disconnect(desk, keeps_seat=self.host is not None)
        while self._listener.arrivals:
            self._admit(*self._listener.arrivals.popleft())
        self._announce_seats()
        self._announce_intentions()
        if feed and self.host and self.is_attended and not runs_in_real_time(self.host.game):
            return feed.obey_orders()
        return []

    def pick(self, place: int, kind: str, desk: int = HOST_DESK) -> None:
        """Give a desk's place another class. The host also picks for the bots."""
        if self.host is None:
            is_bots = desk == HOST_DESK and place in self.seating.places_of(None)
            self.seating.pick(None if is_bots else desk, place, kind)

    def rest(self, is_resting: bool, desk: int = HOST_DESK) -> None:
        """Leave a desk's heroes to a bot, or give them back. The host may do it for any desk."""
        if self.host:
            self.seating.set_resting(desk, is_resting)

    def ready(self, reactions: dict[int, str], desk: int = HOST_DESK) -> None:
        if self.host:
            own = {place: reactions.get(place, "") for place in self.seating.places_of(desk)}
            self.host.readied = {**self.host.readied, **own}

    def consider(self, plans: dict[int, Plan], desk: int = HOST_DESK) -> None:
        for place in self.seating.places_of(desk):
            self._plans.pop(place, None)
            if place in plans:
                self._plans[place] = plans[place]

    def say(self, message: Chat | Ping, desk: int = HOST_DESK) -> None:
        message = replace(message, speaker=next((seat.kind for seat in self.seats if seat.desk == desk), ""))
        if isinstance(message, Chat):
            message = replace(message, text=plain(message.text))
        self.talk.append(message)
        for connection in self.connections.values():
            connection.send(message)

    def remove(self, desk: int) -> None:
        """Drop a guest. They know the code, so nobody new is let in from their address."""
        if desk in self._members:
            self._barred.add(self._members[desk].peer)
            self._disconnect(desk, farewell=Reason.REMOVED)

    def close(self) -> None:
        if self._feed:
            self._feed.flush()
        connections = list(self.connections.values())
        for desk in list(self.connections):
            self._disconnect(desk, keeps_seat=True, farewell=Reason.ENDED)
        deadline = time.monotonic() + 2
        for connection in connections:
            connection.wait_until_closed(max(deadline - time.monotonic(), 0))
        self._to_close.close()

    def _receive(self, desk: int, message: Message) -> None:
        member = self._members[desk]
        match message:
            case Order() if self._feed and message.game == self._feed.number:
                self._feed.queue(desk, message)
            case Ready(reactions):
                self.ready(reactions, desk)
            case Consider(plans):
                self.consider(plans, desk)
            case Pick(place, kind):
                self.pick(place, kind, desk)
            case Rest(is_resting):
                self.rest(is_resting, desk)
            case GoToInn():
                self.is_inn_asked_for = True
            case Chat() | Ping() if time.monotonic() - member.spoke_at > _SECONDS_A_REMARK:
                member.spoke_at = time.monotonic()
                self.say(message, desk)
            case Farewell():
                self._disconnect(desk)

    def _admit(self, connection: Connection[FromGuest], hello: Hello, peer: str) -> None:
        seating = self.seating
        desk = next((desk for desk, member in self._members.items() if member.token == hello.token), None)
        if desk is None and peer in self._barred:
            _dismiss(connection, Reason.REMOVED)
            return
        if desk:
            self._disconnect(desk, keeps_seat=True)
            seating.set_away(desk, False)
        elif self.host and self.host.game.over:
            _dismiss(connection, Reason.ENDED)
            return
        else:
            desk = next(self._desks)
            self._seat_newcomer(desk, hello, peer)
        self._members[desk] = _Member(hello.token, peer)
        self._members = {each: member for each, member in self._members.items() if seating.places_of(each)}
        if desk not in self._members:
            _dismiss(connection, Reason.FULL)
            return
        self.connections[desk], self._announced = connection, None
        connection.send(self.welcome)
        self._announce_seats()
        if self._feed:
            self._feed.add(desk, connection)
            connection.send(self.intentions)

    def _seat_newcomer(self, desk: int, hello: Hello, peer: str) -> None:
        """Seat a guest. One who has played in this run before gets the same heroes, if they are free."""
        seed = (self.host.game.setup if self.host else self._setup).seed
        is_same_run = self.seating.settled and hello.last_seed == seed[:LONGEST_SEED]
        earlier = dict(enumerate(hello.last_heroes if is_same_run else ()))
        former = [other for other, member in self._members.items() if member.peer == peer]
        former += [seat.desk for seat in self.seats if seat.desk and seat.kind in earlier.values()]
        names = dict(enumerate(hello.names))
        for number, wish in enumerate(hello.heroes or ("",)):
            self.seating.sit(desk, earlier.get(number, wish), former, hello.is_bot, names.get(number, ""))

    def _disconnect(self, desk: int, keeps_seat: bool = False, farewell: Reason | None = None) -> None:
        self.consider({}, desk)
        if connection := self.connections.pop(desk, None):
            self._earlier_bytes += connection.bytes_received
            _dismiss(connection, farewell)
        if self._feed:
            self._feed.remove(desk)
        if not keeps_seat:
            self.seating.vacate(desk)
            self._members.pop(desk, None)
        elif member := self._members.get(desk):
            self.seating.set_away(desk, True)
            member.expected_until = time.monotonic() + SECONDS_TO_RETURN

    def _announce_intentions(self) -> None:
        """Pass on what has changed, at most once a frame, however often the guests change their minds."""
        readied = {hero: action for hero, action in self.host.readied.items() if action} if self.host else {}
        if (intentions := Intentions(dict(self._plans), readied)) != self.intentions:
            self.intentions = intentions
            for connection in self.connections.values():
                connection.send(intentions)

    def _announce_seats(self) -> None:
        if (seats := tuple(self.seats)) != self._announced:
            self._announced = seats
            if self.host:
                self.has_had_people |= any(seat.has_person for seat in seats)
                self.host.seat(seats)
                self.seating.settled = len(seats)
            for desk, connection in self.connections.items():
                connection.send(Seated(seats, desk, in_lobby=self.host is None))


def _dismiss(connection: Connection[FromGuest], farewell: Reason | None) -> None:
    if farewell:
        connection.send(Farewell(farewell))
    connection.close()


def _title_of(setup: Setup, is_saved: bool) -> str:
    """Return the adventure's title, if any. A saved run's set-up has the title in place of the folder."""
    if not setup.adventure:
        return ""
    title = setup.adventure if is_saved else title_of_adventure(setup.adventure)
    return "" if title == UNTITLED else title

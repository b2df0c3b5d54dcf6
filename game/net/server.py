"""The host's server keeps the lobby's choices, answers the guests' messages, and tells them what changes."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from itertools import count

from msgspec.structs import asdict, astuple, replace

from game.content import Registry
from game.i18n import _
from game.net.addresses import Address, addresses_for_guests
from game.net.connection import Connection
from game.net.contents import pictures_of
from game.net.feed import Feed
from game.net.handshake import Listener
from game.net.members import Members
from game.net.messages import (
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
    Rename,
    Rest,
    Seated,
    Terms,
    Welcome,
    plain,
)
from game.net.seating import HOST_DESK, Seat, Seating
from game.net.session import Session
from game.net.shared_host import SharedHost
from game.problems import reason_of
from game.rules.core.events import Event
from game.setup import Setup
from game.storage.map_names import UNTITLED
from game.storage.run_maps import title_of_adventure
from game.stream import runs_in_real_time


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
        self._members = Members(self.seating)
        self._feed: Feed | None = None
        self._announced: object = None
        self._plans: dict[int, Plan] = {}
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
            raise HostingError(message.format(address=address, reason=reason_of(error))) from error

    @property
    def seats(self) -> Sequence[Seat]:
        return self.seating.seats

    @property
    def connections(self) -> Mapping[int, Connection[FromGuest]]:
        """Return the connection of each guest's desk that has one."""
        return self._members.connections

    @property
    def bytes_received(self) -> int:
        return self._members.bytes_received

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
        return self._members.is_one_expected_back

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
            self._members.send_to_all(terms)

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
        for desk in self._members.absent:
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

    def rename(self, place: int, name: str, desk: int = HOST_DESK) -> None:
        if self.host is None:
            self.seating.rename(desk, place, name)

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
        self._members.send_to_all(message)

    def remove(self, desk: int) -> None:
        """Drop a guest. They know the code, so nobody new is let in from their address."""
        if self._members.bar(desk):
            self._disconnect(desk, farewell=Reason.REMOVED)

    def close(self) -> None:
        if self._feed:
            self._feed.flush()
        for desk in self.connections:
            self._forget(desk)
        self._members.close()
        self._to_close.close()

    def _receive(self, desk: int, message: Message) -> None:
        match message:
            case Order() if self._feed and message.game == self._feed.number:
                self._feed.queue(desk, message)
            case Ready(reactions):
                self.ready(reactions, desk)
            case Consider(plans):
                self.consider(plans, desk)
            case Pick(place, kind):
                self.pick(place, kind, desk)
            case Rename(place, name):
                self.rename(place, name, desk)
            case Rest(is_resting):
                self.rest(is_resting, desk)
            case GoToInn():
                self.is_inn_asked_for = True
            case Chat() | Ping() if self._members.count_remark(desk):
                self.say(message, desk)
            case Farewell():
                self._disconnect(desk)

    def _admit(self, connection: Connection[FromGuest], hello: Hello, peer: str) -> None:
        if former_desk := self._members.desk_of(hello):
            self._disconnect(former_desk, keeps_seat=True)
        game = self.host.game if self.host else None
        seed, is_over = (game.setup.seed, game.over) if game else (self._setup.seed, False)
        if (desk := self._members.admit(connection, hello, peer, seed, is_over)) is None:
            return
        self._announced = None
        connection.send(self.welcome)
        self._announce_seats()
        if self._feed:
            self._feed.add(desk, connection)
            connection.send(self.intentions)

    def _disconnect(self, desk: int, keeps_seat: bool = False, farewell: Reason | None = None) -> None:
        self._forget(desk)
        self._members.disconnect(desk, keeps_seat, farewell)

    def _forget(self, desk: int) -> None:
        """Drop a desk's plans and orders, and send it no more frames."""
        self.consider({}, desk)
        if self._feed:
            self._feed.remove(desk)

    def _announce_intentions(self) -> None:
        """Pass on what has changed, at most once a frame, however often the guests change their minds."""
        readied = {hero: action for hero, action in self.host.readied.items() if action} if self.host else {}
        if (intentions := Intentions(dict(self._plans), readied)) != self.intentions:
            self.intentions = intentions
            self._members.send_to_all(intentions)

    def _announce_seats(self) -> None:
        if (seats := tuple(self.seats)) != self._announced:
            self._announced = seats
            if self.host:
                self.has_had_people |= any(seat.has_person for seat in seats)
                self.host.seat(seats)
                self.seating.settled = len(seats)
            for desk, connection in self.connections.items():
                connection.send(Seated(seats, desk, in_lobby=self.host is None))


def _title_of(setup: Setup, is_saved: bool) -> str:
    """Return the adventure's title, if any. A saved run's set-up has the title in place of the folder."""
    if not setup.adventure:
        return ""
    title = setup.adventure if is_saved else title_of_adventure(setup.adventure)
    return "" if title == UNTITLED else title

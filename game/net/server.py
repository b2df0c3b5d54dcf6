"""The host's side: letting guests in, seating them, obeying them, and telling them what happens."""

import time
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import count

import msgspec
from msgspec.structs import replace

from game.campaign import Descend, was_refused
from game.content import Registry
from game.i18n import _
from game.net.addresses import Address, own_addresses
from game.net.contents import pictures_of
from game.net.handshake import Listener
from game.net.line import SECONDS_TO_RETURN, Line
from game.net.messages import (
    Begun,
    Chat,
    Farewell,
    FromGuest,
    Hello,
    Message,
    Order,
    Pick,
    Ping,
    Ready,
    Reason,
    Seated,
    Update,
    Welcome,
    plain,
)
from game.net.seating import HOST_DESK, Seat, Seating
from game.net.session import Session
from game.net.shared_host import SharedHost
from game.rules.action import Tick
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.rules.tabletop import Assist
from game.setup import Setup
from game.storage.replays import FREQUENT
from game.stream import Frame, FrameMaker, runs_in_real_time, whole_frame

TICKS_A_FRAME = 2
# Orders wait up to so many steps, so that they are obeyed as evenly as they were given.
_MOST_SLACK = 6
_MOST_ORDERS = 200
_SECONDS_A_REMARK = 0.3


@dataclass
class Visit:
    """A guest's time on one line."""

    line: Line[FromGuest]
    orders: deque[Order] = field(default_factory=deque)
    obeyed: int = 0
    lag: int | None = None
    """An order for the guest's step 0 is obeyed at this step of the host's."""
    spoke_at: float = 0


class HostingError(Exception):
    """The message is for the player."""


class Server(Session):
    """Opens the port, or raises `HostingError`. It is a lobby until `begin`."""

    desk = HOST_DESK

    def __init__(
        self,
        address: Address,
        code: str,
        setup: Setup,
        content: Registry,
        is_fixed: bool = False,
        announce: bool = False,
    ) -> None:
        super().__init__()
        self.code, self.content, self._setup = code, content, setup
        self.seating = Seating.of(setup, content.heroes, is_fixed)
        self.host: SharedHost | None = None
        self.visits: dict[int, Visit] = {}
        """By desk, of those who are connected."""
        self._known: dict[int, tuple[Hello, str]] = {}
        """By desk: how each guest who has a seat introduced themselves, and from what address."""
        self._expected_until: dict[int, float] = {}
        """By desk: when a guest who has dropped will stop trying to come back."""
        self._barred: set[str] = set()
        self._desks = count(HOST_DESK + 1)
        self._announced: object = None
        self._ticks = self._bytes_of_past_visits = 0
        self._welcome = Welcome(content, pictures_of(content, setup.adventure))
        self._to_close = ExitStack()
        try:
            self._listener = self._to_close.enter_context(closing(Listener(address, code)))
            self.address = self._listener.address
            if announce:
                from game.net.discovery import Announcement

                self._to_close.enter_context(closing(Announcement(self.address)))
        except (OSError, ValueError) as error:
            self._to_close.close()
            message = _("{address} cannot be opened: {reason}. Try another port or interface.")
            raise HostingError(
                message.format(address=address, reason=getattr(error, "strerror", None) or error)
            ) from error
        self.addresses = [Address(each, self.address.port) for each in own_addresses(address.host)]
        """What to tell friends."""

    @property
    def seats(self) -> Sequence[Seat]:
        return self.seating.seats

    @property
    def bytes_received(self) -> int:
        return self._bytes_of_past_visits + sum(visit.line.bytes_received for visit in self.visits.values())

    @property
    def people_present(self) -> int:
        return sum(seat.desk in self.visits for seat in self.seats)

    @property
    def expects_a_guest_back(self) -> bool:
        now = time.monotonic()
        return any(desk not in self.visits and now < end for desk, end in self._expected_until.items())

    @property
    def setup(self) -> Setup:
        """With the party that the lobby has come to."""
        return self.seating.applied_to(self._setup)

    def begin(self, host: SharedHost) -> None:
        self.host, self.seating.is_fixed, self._announced = host, True, None
        host.orders_due = self._obey_orders
        host.game.observers.append(self._count_tick)
        self._frames = FrameMaker(host.game, TICKS_A_FRAME, self._broadcast)
        self._announce_seats()
        for visit in self.visits.values():
            self._show_game(visit, host)

    def poll(self) -> list[Event]:
        for desk, visit in list(self.visits.items()):
            # What a guest sends beyond this waits on their line.
            for message in visit.line.take() if len(visit.orders) < _MOST_ORDERS else ():
                if desk in self.visits:
                    self._hear(desk, visit, message)
            if visit.line.is_spent:
                self._part_with(desk, keeps_seat=self.host is not None)
        while self._listener.arrivals:
            self._admit(*self._listener.arrivals.popleft())
        self._announce_seats()
        return [] if self.host is None or runs_in_real_time(self.host.game) else self._obey_orders()

    def pick(self, place: int, kind: str) -> None:
        self.seating.pick(None if self.seats[place].desk is None else HOST_DESK, place, kind)

    def ready(self, reactions: dict[int, str], desk: int = HOST_DESK) -> None:
        if self.host:
            own = {place: reactions.get(place, "") for place in self.seating.places_of(desk)}
            self.host.readied = {**self.host.readied, **own}

    def say(self, message: Chat | Ping, desk: int = HOST_DESK) -> None:
        message = replace(message, speaker=next((seat.kind for seat in self.seats if seat.desk == desk), ""))
        if isinstance(message, Chat):
            message = replace(message, text=plain(message.text))
        self.talk.append(message)
        for visit in self.visits.values():
            visit.line.send(message)

    def remove(self, desk: int) -> None:
        """They know the code, so nobody new is let in from their address."""
        if desk in self._known:
            self._barred.add(self._known[desk][1])
            self._part_with(desk, farewell=Reason.REMOVED)

    def close(self) -> None:
        if self.host and not self.host.game.unfinished:
            self._frames.flush()
        lines = [visit.line for visit in self.visits.values()]
        for desk in list(self.visits):
            self._part_with(desk, keeps_seat=True, farewell=Reason.ENDED)
        deadline = time.monotonic() + 2
        for line in lines:
            line.wait_until_closed(max(deadline - time.monotonic(), 0))
        self._to_close.close()

    # Coming and going.

    def _admit(self, line: Line[FromGuest], hello: Hello, caller: str) -> None:
        desk = next((desk for desk, (known, _at) in self._known.items() if known.token == hello.token), None)
        if desk is None and caller in self._barred:
            _dismiss(line, Reason.REMOVED)
            return
        desk = desk or next(self._desks)
        self._part_with(desk, keeps_seat=True)
        self.seating.set_away(desk, False)
        former = [other for other, (_hello, at) in self._known.items() if at == caller]
        for wish in () if self.seating.places_of(desk) else hello.heroes or ("",):
            self.seating.sit(desk, wish, former, hello.is_bot)
        if not self.seating.places_of(desk):
            _dismiss(line, Reason.FULL)
            return
        self._known[desk] = hello, caller
        self._known = {each: known for each, known in self._known.items() if self.seating.places_of(each)}
        if self.host:
            self._frames.flush()
        self.visits[desk], self._announced = Visit(line), None
        line.send(self._welcome)
        self._announce_seats()
        if self.host:
            self._show_game(self.visits[desk], self.host)

    def _part_with(self, desk: int, keeps_seat: bool = False, farewell: Reason | None = None) -> None:
        if visit := self.visits.pop(desk, None):
            self._bytes_of_past_visits += visit.line.bytes_received
            _dismiss(visit.line, farewell)
        if keeps_seat:
            self.seating.set_away(desk, True)
            self._expected_until[desk] = time.monotonic() + SECONDS_TO_RETURN
        else:
            self._expected_until.pop(desk, None)
            self.seating.vacate(desk)
            self._known.pop(desk, None)

    def _announce_seats(self) -> None:
        if (seats := tuple(self.seats)) != self._announced:
            self._announced = seats
            if self.host:
                self.host.seat(seats)
            for desk, visit in self.visits.items():
                visit.line.send(Seated(seats, desk))

    def _show_game(self, visit: Visit, host: SharedHost) -> None:
        visit.line.send(Begun(host.game.setup))
        self._update(visit, msgspec.msgpack.encode(whole_frame(host.game.state)))

    # Playing.

    def _hear(self, desk: int, visit: Visit, message: Message) -> None:
        match message:
            case Order(step, command) if self.host:
                late = self._ticks - step
                visit.lag = min(max(late + 1 if visit.lag is None else visit.lag, late), late + _MOST_SLACK)
                if command:
                    visit.orders.append(message)
            case Ready(reactions):
                self.ready(reactions, desk)
            case Pick(place, kind):
                self.seating.pick(desk, place, kind)
            case Chat() | Ping() if time.monotonic() - visit.spoke_at > _SECONDS_A_REMARK:
                visit.spoke_at = time.monotonic()
                self.say(message, desk)
            case Farewell():
                self._part_with(desk)

    def _obey_orders(self) -> list[Event]:
        happened: list[Event] = []
        for desk, visit in self.visits.items():
            while self.host and visit.orders and self._is_due(visit, self.host):
                command = visit.orders.popleft().command
                visit.obeyed += 1
                if not was_refused(events := self.host.obey(desk, command)):
                    happened += events
                elif not (isinstance(command, FREQUENT) and runs_in_real_time(self.host.game)):
                    # A window gives these two by itself, in case they are needed.
                    answer = Frame(events=[] if isinstance(command, Descend | Assist) else events)
                    self._update(visit, msgspec.msgpack.encode(answer))
        return happened

    def _is_due(self, visit: Visit, host: SharedHost) -> bool:
        wait = visit.orders[0].step + (visit.lag or 0) - self._ticks
        return not (runs_in_real_time(host.game) and 0 < wait <= _MOST_SLACK)

    def _count_tick(self, command: Command, _events: list[Event]) -> None:
        self._ticks += type(command) is Tick

    def _broadcast(self, frame: Frame) -> None:
        encoded = msgspec.msgpack.encode(frame)
        for visit in self.visits.values():
            self._update(visit, encoded)

    def _update(self, visit: Visit, frame: bytes) -> None:
        step = -1 if visit.lag is None else self._ticks - visit.lag
        visit.line.send(Update(msgspec.Raw(frame), step, visit.obeyed))


def _dismiss(line: Line[FromGuest], farewell: Reason | None) -> None:
    if farewell:
        line.send(Farewell(farewell))
    line.close()

"""A guest's client reaches the host, reaches it again after a drop, and follows what it says."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from game.net.addresses import Address
from game.net.connection import SECONDS_TO_RETURN, Connection, in_background
from game.net.contents import check_terms, check_welcome
from game.net.frame_checks import check_frame
from game.net.guest import Guest
from game.net.handshake import JoinError, connect_to
from game.net.messages import (
    LONGEST_SEED,
    Begun,
    Chat,
    Consider,
    Farewell,
    FromHost,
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
    Update,
    Welcome,
    plain,
)
from game.net.seating import Seat, places_of
from game.net.session import Session
from game.rules.core.events import Event
from game.setup import Setup
from game.storage.last_join import LastJoin
from game.stream import Frame, Mirror, StreamError
from game.stream.mirror import faults_as_stream_errors

_SECONDS_A_TRY = 0.5
_FRAME = msgspec.msgpack.Decoder(Frame)


class Client(Session):
    """A client connects in the background. It has `seats` once in the lobby, and a `guest` once playing."""

    def __init__(
        self,
        addresses: Sequence[Address],
        code: str,
        heroes: Sequence[str] = (),
        is_bot: bool = False,
        names: Sequence[str] = (),
        last: LastJoin | None = None,
    ) -> None:
        super().__init__()
        self.addresses, self.code = addresses, code
        self.guest: Guest | None = None
        self.pictures: dict[str, bytes] = {}
        self.ending: Reason | None = None
        """Once the game is over, this says why."""
        last = last or LastJoin()
        self._hello = Hello(
            secrets.token_bytes(16),
            tuple(heroes),
            is_bot,
            tuple(names),
            last.seed[:LONGEST_SEED],
            last.heroes,
        )
        self._seats: Sequence[Seat] = ()
        self._setup: Setup | None = None
        self._connection: Connection[FromHost] | None = None
        self._attempts: deque[Connection[FromHost] | Reason] = deque()
        self._readied: dict[int, str] = {}
        self._plans: dict[int, Plan] = {}
        self._earlier_bytes = self._game_number = 0
        self._give_up_at = 0.0
        self._connecting = in_background(self._connect(give_up_at=0))

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def is_connected(self) -> bool:
        return self._connection is not None

    @property
    def bytes_received(self) -> int:
        return self._earlier_bytes + (self._connection.bytes_received if self._connection else 0)

    def poll(self) -> list[Event]:
        if self._attempts and not self.ending:
            outcome = self._attempts.popleft()
            self._connection, self.ending = (
                (None, outcome) if isinstance(outcome, Reason) else (outcome, None)
            )
        if (connection := self._connection) is None:
            return []
        events: list[Event] = []
        try:
            with faults_as_stream_errors():
                for message in connection.take():
                    events += self._receive(message)
        except StreamError:
            self.ending = Reason.UNSOUND
        if connection.has_ended and connection.brought_junk:
            self.ending = Reason.UNSOUND
        if self.ending or connection.has_ended:
            self._disconnect(connection)
        if connection.has_ended and not self.ending:
            self._reconnect()
        # Those of a frame that made no sense are not to be shown.
        return [] if self.ending is Reason.UNSOUND else events

    def pick(self, place: int, kind: str) -> None:
        self.send(Pick(place, kind))

    def rename(self, place: int, name: str) -> None:
        self.send(Rename(place, name))

    def rest(self, is_resting: bool) -> None:
        self.send(Rest(is_resting))

    def ready(self, reactions: dict[int, str]) -> None:
        if reactions != self._readied and self._connection:
            self._readied = dict(reactions)
            self.send(Ready(reactions))

    def consider(self, plans: dict[int, Plan]) -> None:
        if plans != self._plans and self._connection:
            self._plans = dict(plans)
            self.send(Consider(plans))

    def say(self, message: Chat | Ping) -> None:
        self.send(message)

    def send(self, message: Message) -> None:
        if self._connection:
            self._connection.send(message)

    def close(self, reason: Reason = Reason.ENDED) -> None:
        self.ending = self.ending or reason
        if connection := self._connection:
            connection.send(Farewell())
            self._disconnect(connection)
            connection.wait_until_closed(1)
        self._connecting.cancel()

    def _send_order(self, order: Order) -> None:
        self.send(replace(order, game=self._game_number))

    def _disconnect(self, connection: Connection[FromHost]) -> None:
        connection.close()
        self._earlier_bytes += connection.bytes_received
        self._connection = None
        # The host forgets these when a guest drops, so they must be sent again.
        self._readied, self._plans = {}, {}
        if self.guest:
            self.guest.stand_still()

    def _reconnect(self) -> None:
        """Try again, unless the host has done nothing for a long time but let this guest in and drop them."""
        self._give_up_at = self._give_up_at or time.monotonic() + SECONDS_TO_RETURN
        if time.monotonic() > self._give_up_at:
            self.ending = Reason.LOST
        else:
            self._connecting = in_background(self._connect(self._give_up_at))

    async def _connect(self, give_up_at: float) -> None:
        while True:
            try:
                connection = await connect_to(self.addresses, self.code, self._hello)
            except JoinError as error:
                if error.reason is Reason.NOTHING_THERE and time.monotonic() < give_up_at:
                    await asyncio.sleep(_SECONDS_A_TRY)
                    continue
                is_lost = give_up_at and error.reason is Reason.NOTHING_THERE
                self._attempts.append(Reason.LOST if is_lost else error.reason)
            else:
                self._attempts.append(connection)
                await connection.run()
            return

    def _receive(self, message: FromHost) -> list[Event]:
        match message:
            case Update():
                return self._follow(message)
            case Welcome():
                check_welcome(message)
                self.welcome, self.content, self.pictures = message, message.content, message.pictures
            case Terms(mode, difficulty, house_rules) if self.welcome:
                welcome = replace(self.welcome, mode=mode, difficulty=difficulty, house_rules=house_rules)
                check_terms(welcome)
                self.welcome = welcome
            case Seated(seats, desk, in_lobby):
                self._sit(seats, desk)
                if self.guest and in_lobby:
                    self.guest.stand_still()
                    self.guest = None
            case Begun(setup, number):
                self._game_number = number
                # Whatever a host names, no file of that name is opened here.
                self._setup = replace(setup, map=setup.map and "?", adventure=setup.adventure and "?")
            case Intentions():
                self.intentions = message
            case Chat(text, speaker):
                self.talk.append(Chat(plain(text), plain(speaker)))
            case Ping(point, speaker):
                self.talk.append(Ping(point, plain(speaker)))
            case Farewell(reason):
                self.ending = reason
        return []

    def _sit(self, seats: Sequence[Seat], desk: int) -> None:
        own = tuple(seat.kind for seat in seats if seat.desk == desk)
        if not own or any(seat.kind not in self.content.heroes for seat in seats):
            raise ValueError("there is no such seat")
        self._seats, self.desk, self._give_up_at = seats, desk, 0
        names = tuple(seat.name for seat in seats if seat.desk == desk)
        # A host that has been started again knows no tokens.
        self._hello = replace(self._hello, heroes=own, names=names, last_heroes=())
        if self.guest:
            self.guest.is_resting = self.is_resting

    def _follow(self, update: Update) -> list[Event]:
        frame = _FRAME.decode(update.frame)
        check_frame(frame)
        if setup := self._setup:
            own = places_of(self._seats, self.desk)
            if self.guest and (self.guest.game.setup, self.guest.people) == (setup, own):
                self.guest.start_over()
            else:
                self.guest = Guest(Mirror(setup, self.content, frame), own, self._send_order)
                self.guest.is_resting = self.is_resting
                self._readied, self._plans = {}, {}
            self._setup = None
        if self.guest is None:
            raise ValueError("the game has not begun")
        return self.guest.take(frame, update.step, update.obeyed)

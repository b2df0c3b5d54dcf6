"""The guest's side: reaching the host, reaching it again after a drop, and following what it says."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from game.net.addresses import Address
from game.net.contents import check_level, check_welcome
from game.net.guest import Guest
from game.net.handshake import JoinError, dial
from game.net.line import SECONDS_TO_RETURN, Line, in_background
from game.net.messages import (
    Begun,
    Chat,
    Farewell,
    FromHost,
    Hello,
    Message,
    Pick,
    Ping,
    Ready,
    Reason,
    Seated,
    Update,
    Welcome,
    plain,
)
from game.net.seating import Seat
from game.net.session import Session
from game.rules.core.events import Event
from game.setup import Setup
from game.stream import Frame, Mirror, StreamError
from game.stream.mirror import distrusting

_SECONDS_A_TRY = 0.5
_FRAME = msgspec.msgpack.Decoder(Frame)


class Client(Session):
    """Connects in the background. It is in the lobby once it has `seats`, and plays with a `guest`."""

    def __init__(self, address: Address, code: str, heroes: Sequence[str] = (), is_bot: bool = False) -> None:
        super().__init__()
        self.address, self.code = address, code
        self.guest: Guest | None = None
        self.pictures: dict[str, bytes] = {}
        self.ending: Reason | None = None
        """Why it is over, once it is."""
        self._hello = Hello(secrets.token_bytes(16), tuple(heroes), is_bot)
        self._seats: Sequence[Seat] = ()
        self._setup: Setup | None = None
        self._line: Line[FromHost] | None = None
        self._news: deque[Line[FromHost] | Reason] = deque()
        self._readied: dict[int, str] = {}
        self._bytes_of_past_lines = 0
        self._calling = in_background(self._call(give_up_at=0))

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def is_connected(self) -> bool:
        return self._line is not None

    @property
    def bytes_received(self) -> int:
        return self._bytes_of_past_lines + (self._line.bytes_received if self._line else 0)

    def poll(self) -> list[Event]:
        if self._news and not self.ending:
            news = self._news.popleft()
            self._line, self.ending = (None, news) if isinstance(news, Reason) else (news, None)
        if (line := self._line) is None:
            return []
        events: list[Event] = []
        try:
            with distrusting():
                for message in line.take():
                    events += self._hear(message)
        except StreamError:
            self.ending = Reason.UNSOUND
        if line.is_spent and line.brought_junk:
            self.ending = Reason.UNSOUND
        if self.ending or line.is_spent:
            self._hang_up(line)
        if line.is_spent and not self.ending:
            self._calling = in_background(self._call(time.monotonic() + SECONDS_TO_RETURN))
        return events

    def pick(self, place: int, kind: str) -> None:
        self.send(Pick(place, kind))

    def ready(self, reactions: dict[int, str]) -> None:
        if reactions != self._readied:
            self._readied = dict(reactions)
            self.send(Ready(reactions))

    def say(self, message: Chat | Ping) -> None:
        self.send(message)

    def send(self, message: Message) -> None:
        if self._line:
            self._line.send(message)

    def close(self) -> None:
        self.ending = self.ending or Reason.ENDED
        if line := self._line:
            line.send(Farewell())
            self._hang_up(line)
            line.wait_until_closed(1)
        self._calling.cancel()

    def _hang_up(self, line: Line[FromHost]) -> None:
        line.close()
        self._bytes_of_past_lines += line.bytes_received
        self._line = None
        if self.guest:
            self.guest.stand_still()

    async def _call(self, give_up_at: float) -> None:
        while True:
            try:
                line = await dial(self.address, self.code, self._hello)
            except JoinError as error:
                if error.reason is Reason.NOTHING_THERE and time.monotonic() < give_up_at:
                    await asyncio.sleep(_SECONDS_A_TRY)
                    continue
                is_lost = give_up_at and error.reason is Reason.NOTHING_THERE
                self._news.append(Reason.LOST if is_lost else error.reason)
            else:
                self._news.append(line)
                await line.run()
            return

    def _hear(self, message: FromHost) -> list[Event]:
        match message:
            case Update():
                return self._follow(message)
            case Welcome():
                check_welcome(message)
                self.content, self.pictures = message.content, message.pictures
            case Seated(seats, desk):
                self._sit(seats, desk)
            case Begun(setup):
                # Whatever a host names, no file of that name is opened here.
                self._setup = replace(setup, map=setup.map and "?", adventure=setup.adventure and "?")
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
        self._seats, self.desk = seats, desk
        # A host that has been started again knows no tokens.
        self._hello = replace(self._hello, heroes=own)

    def _follow(self, update: Update) -> list[Event]:
        frame = _FRAME.decode(update.frame)
        if frame.run:
            check_level(frame.run.floor.level)
        if setup := self._setup:
            own = [place for place, seat in enumerate(self._seats) if seat.desk == self.desk]
            if self.guest and (self.guest.game.setup, self.guest.people) == (setup, own):
                self.guest.start_over()
            else:
                self.guest = Guest(Mirror(setup, self.content, frame), own, self.send)
            self._setup = None
        if self.guest is None:
            raise ValueError("the game has not begun")
        return self.guest.take(frame, update.step, update.obeyed)

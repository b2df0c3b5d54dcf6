"""The feed carries a shared game's traffic at the host: the guests' orders come in, and frames go out."""

from collections import deque
from dataclasses import dataclass, field

import msgspec

from game.campaign import Descend, was_refused
from game.net.connection import Connection
from game.net.messages import Begun, FromGuest, Order, Update
from game.net.shared_host import SharedHost
from game.rules.action import Tick
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.rules.tabletop import Assist
from game.storage.replays import FREQUENT
from game.stream import Frame, FrameMaker, runs_in_real_time, whole_frame

TICKS_A_FRAME = 2
# Orders wait up to so many steps, so that they are obeyed as evenly as they were given.
_MOST_SLACK = 12
# Each change of that wait moves the guest's hero, so it shrinks only when so many orders had steps to spare.
_ORDERS_JUDGED, _SPARE_STEPS = 60, 3
_MOST_ORDERS = 200


@dataclass
class _Follower:
    connection: Connection[FromGuest]
    orders: deque[Order] = field(default_factory=deque)
    obeyed: int = 0
    lateness: deque[int] = field(default_factory=lambda: deque(maxlen=_ORDERS_JUDGED))
    lag: int | None = None
    """An order for the guest's step 0 is obeyed at this step of the host's."""


class Feed:
    def __init__(self, host: SharedHost, number: int = 0) -> None:
        self._host, self.number, self._ticks = host, number, 0
        self._followers: dict[int, _Follower] = {}
        host.orders_due = self.obey_orders
        host.game.observers.append(self._count_tick)
        self._frames = FrameMaker(host.game, TICKS_A_FRAME, self._broadcast)

    def add(self, desk: int, connection: Connection[FromGuest]) -> None:
        """Send a desk the whole state, and from then on every frame."""
        self.flush()
        game, self._followers[desk] = self._host.game, _Follower(connection)
        connection.send(Begun(game.setup, self.number))
        self._send(self._followers[desk], msgspec.msgpack.encode(whole_frame(game.state)))

    def remove(self, desk: int) -> None:
        self._followers.pop(desk, None)

    def flush(self) -> None:
        if not self._host.game.unfinished:
            self._frames.flush()

    def has_room_for(self, desk: int) -> bool:
        return len(self._followers[desk].orders) < _MOST_ORDERS

    def queue(self, desk: int, order: Order) -> None:
        follower, late = self._followers[desk], self._ticks - order.step
        follower.lateness.append(late)
        latest = max(follower.lateness)
        if follower.lag is None or not latest <= follower.lag <= latest + _SPARE_STEPS:
            follower.lag = latest + 1
        follower.lag = min(follower.lag, late + _MOST_SLACK)
        if order.command:
            follower.orders.append(order)

    def obey_orders(self) -> list[Event]:
        """Carry out those that are due."""
        happened: list[Event] = []
        for desk, follower in self._followers.items():
            while follower.orders and self._is_due(follower):
                command = follower.orders.popleft().command
                events = self._host.apply_from_desk(desk, command)
                # One order can make several frames, so it counts as obeyed only after the last of them.
                follower.obeyed += 1
                self._answer(follower, command, events if was_refused(events) else [])
                happened += [] if was_refused(events) else events
        return happened

    def _answer(self, follower: _Follower, command: Command | None, refusal: list[Event]) -> None:
        """Tell a guest that their order was dealt with, unless the frames of real time will say so."""
        if runs_in_real_time(self._host.game) and (not refusal or isinstance(command, FREQUENT)):
            return
        # A window gives these two by itself, in case they are needed, so their refusal is not shown.
        answer = Frame(events=[] if isinstance(command, Descend | Assist) else refusal)
        self._send(follower, msgspec.msgpack.encode(answer))

    def _is_due(self, follower: _Follower) -> bool:
        wait = follower.orders[0].step + (follower.lag or 0) - self._ticks
        return not (runs_in_real_time(self._host.game) and 0 < wait <= _MOST_SLACK)

    def _count_tick(self, command: Command, _events: list[Event]) -> None:
        self._ticks += type(command) is Tick

    def _broadcast(self, frame: Frame) -> None:
        encoded = msgspec.msgpack.encode(frame)
        for follower in self._followers.values():
            self._send(follower, encoded)

    def _send(self, follower: _Follower, frame: bytes) -> None:
        step = -1 if follower.lag is None else self._ticks - follower.lag
        follower.connection.send(Update(msgspec.Raw(frame), step, follower.obeyed))

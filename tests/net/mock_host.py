"""This host on loopback sends whatever a test gives it. Helpers here make senseless messages for it."""

import math
import time
from functools import cache

import msgspec
from hypothesis import strategies as st
from msgspec import inspect

from game.content import load_registry
from game.host import Host
from game.net.addresses import LOOPBACK, Address
from game.net.handshake import Listener
from game.net.messages import Begun, Chat, Farewell, Ping, Seated, Update, Welcome
from game.net.seating import Seat
from game.setup import Setup
from game.stream import Frame, FrameMaker, whole_frame
from game.stream.frames import AnyEvent
from tests.loops import loop_while
from tests.net.conftest import CODE
from tests.rules.drawn import drawn_level

DRAWING = """
    ###########
    #1.2..s..G#
    #SSS.....>#
    ###########
"""
HEROES = "warrior", "mage"
NUMBERS = [-1, 0, 1, 2, 5, 1000, 10**9, -(10**9), 2**62]
FRACTIONS = [-1.0, 0.0, 2.5, 1e6, 1e300, -1e300, math.inf, math.nan]
TEXTS = ["", "mage", "swordsman", "fire", "{nonsense}", "../x.png", "long " * 500]


class MockHost:
    def __init__(self):
        self._listener = Listener(Address(LOOPBACK, 0), CODE)
        self.addresses, self.connection = [self._listener.address], None

    def admit(self):
        """Take the next guest who knows the code, and say whether there was one."""
        if has_come := bool(self._listener.arrivals):
            self.connection = self._listener.arrivals.popleft()[0]
        return has_come

    def send(self, *messages):
        for message in messages:
            self.connection.send(message)

    def close(self):
        self._listener.close()


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def update(frame):
    return Update(msgspec.Raw(msgspec.msgpack.encode(frame)), -1, 0)


def as_data(value):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value))


@cache
def opening(mode):
    """Return the messages of a sound game's first moments as plain data, so that any part can be replaced."""
    content, setup = load_registry(), Setup(seed="mock", mode=mode, heroes=HEROES)
    host = Host.start(setup, content, levels=lambda _request: drawn_level(DRAWING)[0])
    frames = [as_data(whole_frame(host.game.state))]
    FrameMaker(host.game, 20, lambda frame: frames.append(as_data(frame)))
    for _round in loop_while(lambda: len(frames) < 4):
        for command in host.suggest():
            host.apply(command)
    seats = Seated((Seat("warrior", 0), Seat("mage", 1)), 1)
    talk = Chat("hello", "warrior"), Ping((2, 2), "warrior")
    return as_data([Welcome(content, {}, mode, "normal"), seats, Begun(setup), *map(update, frames), *talk])


def places_in(data, path=()):
    """Yield the path and the value of every part of plain data."""
    yield path, data
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in parts:
        yield from places_in(part, (*path, key))


def replaced(data, path, value):
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = replaced(data[path[0]], path[1:], value)
    return copy


def others_like(value):
    """Return values that are mostly of the same type, so that they get past decoding."""
    match value:
        case bool():
            return [not value]
        case int():
            return NUMBERS
        case float():
            return FRACTIONS
        case str():
            return TEXTS
        case bytes():
            return [b"", b"\xff" * len(value), value * 2]
        case list():
            return [[], value[1:], value * 5]
        case dict():
            return [{}]
    return [0, [5, 5], "mage"]


@cache
def _parts_to_spoil(mode):
    """Return the places of the host's tuning, and of everything after the content."""
    welcome, *_rest = messages = opening(mode)
    tuning = list(places_in(welcome[1]["tuning"], (0, 1, "tuning")))
    return tuning + [(path, part) for path, part in places_in(messages) if len(path) > 1 and path[0]]


def values_of(kind):
    """Return a strategy for well-typed values of a type that msgspec describes."""
    match kind:
        case inspect.BoolType():
            return st.booleans()
        case inspect.IntType():
            return st.sampled_from(NUMBERS)
        case inspect.FloatType():
            return st.sampled_from(FRACTIONS)
        case inspect.StrType():
            return st.sampled_from(TEXTS)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.EnumType():
            return st.sampled_from(kind.cls)
        case inspect.UnionType():
            return st.one_of(*map(values_of, kind.types))
        case inspect.TupleType():
            return st.tuples(*map(values_of, kind.item_types))
        case inspect.CollectionType():
            return st.lists(values_of(kind.item_type), max_size=3)
        case inspect.DictType():
            return st.dictionaries(values_of(kind.key_type), values_of(kind.value_type), max_size=2)
        case inspect.StructType():
            return st.builds(kind.cls, **{field.name: values_of(field.type) for field in kind.fields})
    return st.none()


EVENTS = values_of(inspect.type_info(AnyEvent))


@st.composite
def senseless_games(draw, mode):
    """Draw all that a host sends: a sound game with a part spoiled, made-up events, or in disorder."""
    messages = opening(mode)
    match draw(st.sampled_from(["parts", "parts", "events", "order"])):
        case "parts":
            path, part = draw(st.sampled_from(_parts_to_spoil(mode)))
            return replaced(messages, path, draw(st.sampled_from(others_like(part))))
        case "events":
            return [*messages, update(Frame(events=draw(st.lists(EVENTS, min_size=1, max_size=3))))]
    spare = [*messages, *opening("chase" if mode != "chase" else "action"), Farewell()]
    places = draw(st.lists(st.integers(0, len(spare) - 1), max_size=6))
    return [*messages[: draw(st.integers(0, len(messages)))], *(spare[place] for place in places)]

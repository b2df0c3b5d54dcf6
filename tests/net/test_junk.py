"""Bad input costs only the connection that brought it."""

import os
import random
from contextlib import suppress
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.campaign import AnyCommand, was_refused
from game.net import connection
from game.net.addresses import LOOPBACK
from game.net.messages import VERSION, Chat, FromGuest
from game.net.seal import GUEST, HOST, JunkError, Seal
from game.net.seating import Seat
from game.net.shared_host import SharedHost
from game.rules.tabletop import RollDie
from game.stream import Frame, Mirror, StreamError, whole_frame
from tests.storage.runs import CONTENT, Host, Setup

KEY = bytes(32)
TAGS = [kind.__name__ for kind in (*get_args(FromGuest), *get_args(AnyCommand))]
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63)
    | st.integers(0, 3)
    | st.floats()
    | st.text(max_size=5)
    | st.binary(max_size=16)
)
MESSAGES = st.recursive(
    SCALARS,
    lambda parts: st.builds(
        lambda tag, rest: [tag, *rest], st.sampled_from(TAGS), st.lists(parts, max_size=4)
    ),
    max_leaves=8,
)
NAMES = st.sampled_from(
    ["party", "floor", "heroes", "monsters", "x", "health", "seen", "cell_flags", "items", 0, 1, 999]
)
CHANGES = st.recursive(
    SCALARS | st.lists(SCALARS, max_size=2), lambda parts: st.dictionaries(NAMES, parts, max_size=2)
)


def ends():
    return Seal(KEY, GUEST, HOST), Seal(KEY, HOST, GUEST)


@settings(max_examples=120)
@given(st.binary(max_size=60) | MESSAGES.map(msgspec.msgpack.encode))
def test_whatever_is_sealed_is_a_message_or_junk(encoded):
    guest, host = ends()
    with suppress(JunkError):
        assert isinstance(host.open(guest.pieces(encoded)[0]), FromGuest | None)


@settings(max_examples=80)
@given(st.dictionaries(st.sampled_from(["party", "floor", "vault"]), CHANGES))
def test_whatever_changes_a_host_sends_leave_a_well_typed_state_or_a_stream_error(changes):
    setup = Setup(seed="junk", mode="tabletop")
    mirror = Mirror(setup, CONTENT, whole_frame(STATE))
    try:
        mirror.take(Frame(changes=changes))
    except StreamError:
        return
    with suppress(OverflowError):  # a sum may be too long for MessagePack
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(mirror.game.state), type=type(STATE))


STATE = Host.start(Setup(seed="junk", mode="tabletop"), CONTENT).game.state


@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
def test_no_well_typed_command_of_a_guest_harms_the_host(mode):
    host = SharedHost.start(Setup(seed="junk", mode=mode, heroes=("mage", "tank")), CONTENT)
    host.seat([Seat("mage", 1), Seat("tank", 1)])
    dice, names = random.Random(1), ["", "fire", "hit", "weapon", "action", *CONTENT.actions]
    numbers = [0, 1, 2, -1, 5, 40, 2**63 - 1, -(2**63)]
    makers = [lambda: dice.choice(numbers)] * 3 + [
        lambda: dice.choice([*names, None, True]),
        lambda: dice.choices(numbers, k=2),
    ]
    given_out = 0
    for _try in range(6000):
        kind = dice.choice(get_args(AnyCommand))
        fields = [
            dice.randrange(2) if name == "hero" else dice.choice(makers)() for name in kind.__struct_fields__
        ]
        with suppress(msgspec.ValidationError):
            command = msgspec.convert([kind.__name__, *fields[: dice.randint(1, 4)]], kind)
            given_out += not was_refused(host.apply_from_desk(1, command))
    assert (given_out > 0, host.game.unfinished) == (True, None)


def test_a_piece_cannot_be_changed_repeated_reflected_or_too_big():
    encoded = msgspec.msgpack.encode(Chat("hello"))
    guest, host = ends()
    [piece] = guest.pieces(encoded)
    assert (host.open(piece), b"hello" in piece) == (Chat("hello"), False)
    bomb = ends()[0].pieces(bytes(10**7))[0]
    for end, junk in (
        (host, piece),
        (guest, piece),
        (ends()[1], piece[:-1] + b"?"),
        (ends()[1], bomb),
        (host, "text"),
    ):
        with pytest.raises(JunkError):
            end.open(junk)


def test_junk_before_and_after_the_handshake_leaves_the_others_playing(table, capfd):
    game = table()
    good, bad = game.join("mage"), game.join("archer")
    host = game.begin()
    for junk in (b"", "text", VERSION + b"A" + bytes(32), bytes(100_000)):
        with connect(f"ws://{LOOPBACK}:{game.port}", proxy=None) as stranger, pytest.raises(ConnectionClosed):  # noqa: PT012
            stranger.send(junk)
            for _message in range(100):
                stranger.recv(5)
    for junk in (["Order", 0, ["Walk", "far"]], ["Chat", "x" * 5000], {"a": 1}):
        before = game.server.connections[bad.desk]
        bad.send(junk)
        game.until(
            lambda before=before: (
                game.server.connections.get(bad.desk, before) is not before and bad.is_connected
            )
        )
    host.apply(RollDie(0))
    game.until(lambda: good.guest.game.state.floor.turn.pips)
    assert capfd.readouterr().err == ""


@pytest.mark.slow
def test_what_waits_for_a_stalled_guest_is_bounded(table, monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 60)
    game = table()
    proxy = game.proxy()
    guest = game.join(port=proxy.port)
    proxy.stalled = proxy.refusing = True
    before = game.server.connections[guest.desk]
    # More than the system's buffers and the proxy's can take, however quickly it is passed on.
    for _message in range(5000):
        before.send(os.urandom(16_000))
    game.until(lambda: guest.desk not in game.server.connections)

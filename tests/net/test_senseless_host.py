"""Whatever a host sends, a guest with no window plays on or ends with a reason."""

import math
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.net import client as client_module
from game.net import connection
from game.net.client import Client
from game.net.headless import BotPlayer
from game.net.messages import Chat, Reason
from game.stream import Frame
from tests.net.conftest import CODE
from tests.net.mock_host import MockHost, opening, places_in, replaced, senseless_games, update, wait_for


@pytest.fixture
def host():
    with closing(MockHost()) as host:
        yield host


def ending_after(host, messages):
    """Return why a bot leaves a host who sends these messages, or None if it plays on."""
    with closing(Client(host.addresses, CODE)) as client:
        bot, last = BotPlayer(client), Chat("that is all")
        wait_for(host.admit)
        host.send(*messages, last)
        wait_for(lambda: bot.play(0.02) or client.ending or last in client.talk)
        bot.play(0.1)
        return client.ending


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_bot_plays_on_or_ends_with_a_reason(host, mode, data):
    assert ending_after(host, data.draw(senseless_games(mode))) in (None, Reason.UNSOUND, Reason.ENDED)


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({"party": {"coins": 5}}, None),
        ({"party": {"heroes": {1: {"x": [math.nan]}}}}, Reason.UNSOUND),
        ({"party": {"heroes": {1: {"x": 10**12}}}}, Reason.UNSOUND),
        ({"floor": {"level": [{"width": 10**6, "height": 10**6, "terrain": b""}]}}, Reason.UNSOUND),
        ({"party": {"heroes": {1: {"offer": [["nonsense"]], "items": [{"weapon": "?"}]}}}}, Reason.UNSOUND),
    ],
)
def test_changes_are_checked_as_a_whole_state_is(host, changes, ending):
    assert ending_after(host, [*opening("action"), update(Frame(changes=changes))]) is ending


@pytest.mark.parametrize(("reach", "ending"), [(4, None), (10**9, Reason.UNSOUND)])
def test_a_monsters_range_has_a_limit(host, reach, ending):
    messages = opening("tabletop")[:4]
    path = next(path for path, _part in places_in(messages) if "monsters" in path and path[-1] == "range")
    assert ending_after(host, replaced(messages, path, reach)) is ending


@pytest.mark.parametrize(("count", "ending"), [(36, None), (10**9, Reason.UNSOUND)])
def test_a_monsters_volley_has_a_limit(host, count, ending):
    messages = opening("action")[:4]
    path, mob = next((path, part) for path, part in places_in(messages) if path[-2:-1] == ("monsters",))
    armed = mob | {"attack": {"name": "Volley", "projectiles": {"count": count}}}
    assert ending_after(host, replaced(messages, path, armed)) is ending


def test_a_roll_of_any_size_is_walked_in_bounded_time(host):
    turn = {"hero": 1, "phase": "walk", "pips": 10**15}
    frame = Frame(changes={"floor": {"turn": [turn]}})
    assert ending_after(host, [*opening("tabletop")[:4], update(frame)]) is None


def test_a_host_that_only_lets_a_guest_in_and_drops_them_is_given_up(host, monkeypatch):
    monkeypatch.setattr(client_module, "SECONDS_TO_RETURN", 0.3)
    with closing(Client(host.addresses, CODE)) as client:

        def drop_and_see():
            if host.admit():
                host.connection.close()
            return client.poll() or client.ending

        wait_for(drop_and_see)
        assert client.ending is Reason.LOST


def test_big_messages_are_not_read_faster_than_they_are_taken(host, monkeypatch):
    monkeypatch.setattr(connection, "_MOST_WAITING_BYTES", 1000)
    monkeypatch.setattr(connection, "_HEARTBEAT_SECONDS", 0.05)
    with closing(Client(host.addresses, CODE)) as client:
        wait_for(host.admit)
        wait_for(lambda: client.poll() or client.is_connected)
        host.send(*[update(bytes(2000))] * 3)
        batches = []
        wait_for(lambda: batches.append(len(client._connection.take())) or sum(batches) == 3)
    assert max(batches) == 1

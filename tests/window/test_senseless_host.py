"""Whatever a host sends, a guest's window plays on, or ends in a message and the menu."""

from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pyglet.window import key

from game.net import handshake
from game.net.client import Client
from game.net.messages import Chat, Reason
from game.rules.core.events import Exploded, Leapt
from game.stream import Frame
from game.ui.navigation.lobbies import GuestsLobby
from game.ui.views.menu_view import MenuView
from tests.net.conftest import CODE
from tests.net.mock_host import MockHost, opening, senseless_games, update, wait_for

MODES = "action", "tabletop", "chase"


@pytest.fixture
def host(app, monkeypatch):
    monkeypatch.setattr(handshake, "_SECONDS_A_HANDSHAKE", 0)
    # Events are then delivered at once, as they are while pyglet's loop runs.
    monkeypatch.setattr(app, "_enable_event_queue", False)
    with closing(MockHost()) as host:
        yield host


def run_until(app, condition):
    def frame():
        app.dispatch_event("on_update", 0.02)
        return condition()

    wait_for(frame)


def join_and_hear(app, host, messages):
    """Join, and run the window until it has taken all the messages or has left."""
    app.go.menu()
    client = Client(host.addresses, CODE)
    talk = GuestsLobby(app, client).talk
    run_until(app, host.admit)
    # The game's View is open before the later messages come.
    for number, batch in enumerate((messages[:4], messages[4:])):
        host.send(*batch, Chat(last := f"batch {number}"))
        run_until(app, lambda last=last: client.ending or last in str(talk.lines))
    app.dispatch_event("on_update", 0.1)
    app.dispatch_event("on_draw")
    return client


def has_left(driver, reason):
    app = driver.app
    return app.playing is None and isinstance(app.views[0], MenuView) and driver.shows(reason.text)


@pytest.mark.parametrize("mode", MODES)
def test_the_unspoiled_messages_are_played(driver, host, mode):
    assert join_and_hear(driver.app, host, opening(mode)).ending is None
    assert driver.is_on(f"{mode.title()}View")


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_guest_plays_on_or_ends_in_a_message_and_the_menu(driver, host, mode, data):
    app = driver.app
    client = join_and_hear(app, host, data.draw(senseless_games(mode)))
    if not client.ending:
        for event in ("on_key_press", "on_key_release"):
            app.dispatch_event(event, key.I, 0)
        app.dispatch_event("on_update", 0.1)
        app.dispatch_event("on_draw")
    if client.ending and not (client.ending is Reason.ENDED and app.playing):
        assert has_left(driver, Reason.UNSOUND) or has_left(driver, client.ending)
    else:
        assert app.playing


def test_effects_of_any_size_are_drawn_in_bounded_time_and_memory(driver, host):
    events = [Leapt((1e12, 1e12), (3.5, 1.5)), Exploded((3.5, 1.5), 1e12)]
    assert join_and_hear(driver.app, host, [*opening("action"), update(Frame(events=events))]).ending is None


def test_a_state_that_fails_only_on_screen_ends_in_the_menu_and_leaves_its_trace(driver, host, home):
    frame = Frame(changes={"floor": {"shop": {"stock": [[{"item": "nonsense", "price": 1}]]}}})
    client = join_and_hear(driver.app, host, [*opening("action"), update(frame)])
    dungeon = client.guest.game.dungeon
    driver.app.go.shop(dungeon, dungeon.hero(1), client.guest.apply)
    driver.app.dispatch_event("on_draw")
    assert has_left(driver, Reason.UNSOUND)
    assert "nonsense" in (home / "crash.txt").read_text()


def test_a_fault_in_a_pads_press_ends_in_the_menu_too(driver, host, pad, monkeypatch):
    join_and_hear(driver.app, host, opening("action"))
    monkeypatch.setattr(driver.screen, "on_raw_press", lambda *_press: 1 / 0)
    pad.tap("a")
    assert has_left(driver, Reason.UNSOUND)


def test_a_fault_after_the_guest_has_left_is_not_blamed_on_the_host(driver, host, monkeypatch):
    join_and_hear(driver.app, host, opening("action"))
    driver.app.go.menu()
    monkeypatch.setattr(driver.screen, "paint", lambda _canvas: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.app.dispatch_event("on_draw")

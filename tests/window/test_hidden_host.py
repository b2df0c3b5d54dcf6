"""A host plays on when its window's swap blocks, as a hidden one's does under Wayland.

The clock is made up.
"""

from contextlib import ExitStack
from types import SimpleNamespace

import arcade
import pytest

from game.ui.app import steady_window
from tests.window.driver import FRAME
from tests.window.test_together import as_host


@pytest.fixture
def hosting(driver, monkeypatch):
    """Host Action for a guest. `blocks` says whether a swap takes a second."""
    screen = SimpleNamespace(now=0.0, swaps=0, blocks=lambda: False)

    def swap(_window):
        screen.swaps += 1
        screen.now += screen.blocks()

    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(arcade.Window, "flip", swap)
    monkeypatch.setattr(steady_window, "time", SimpleNamespace(monotonic=lambda: screen.now))
    with ExitStack() as to_close:
        screen.client, screen.wait = as_host(driver, to_close, "action", "@" + "." * 20 + ">\n" + "." * 22)
        driver.app.dispatch_event("on_activate")
        yield screen
        driver.app.end_game()
    driver.app.flip()
    assert driver.app.vsync


def steps_in_a_second(driver, screen):
    """Run frames as Arcade does, and return how many steps the guest is then told of."""
    floor, began, seconds = driver.screen.dungeon.floor, screen.now, FRAME
    first = floor.step
    while screen.now < began + 1:
        before = screen.now
        driver.send("on_update", seconds)
        driver.app.draw(seconds)
        screen.now = max(screen.now, before + FRAME)
        seconds = screen.now - before
    last = floor.step
    screen.wait(lambda: screen.client.guest.game.state.floor.step >= last)
    return last - first


def test_a_hidden_host_keeps_its_pace(driver, hosting):
    hosting.blocks = lambda: driver.app.vsync
    driver.app.draw(FRAME)
    assert driver.app.vsync
    driver.app.dispatch_event("on_deactivate")
    assert steps_in_a_second(driver, hosting) >= 59
    assert hosting.swaps >= 59


def test_under_wayland_it_keeps_its_pace_even_if_hidden_with_the_focus(driver, hosting, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "made-up")
    hosting.blocks = lambda: driver.app.vsync
    assert steps_in_a_second(driver, hosting) >= 59


def test_a_swap_that_blocks_without_vsync_is_not_tried_again_until_the_window_is_shown(driver, hosting):
    hosting.blocks = lambda: True
    driver.app.dispatch_event("on_deactivate")
    driver.app.draw(FRAME)
    assert (steps_in_a_second(driver, hosting) >= 59, hosting.swaps) == (True, 1)
    driver.app.dispatch_event("on_activate")
    driver.app.draw(FRAME)
    assert hosting.swaps == 2

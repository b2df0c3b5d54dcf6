"""These tests check how often the window updates and draws.

The time is made up, so nothing here depends on the machine.
"""

import arcade
import pytest

from game.ui.rendering.pacing import Pacing, cap_for

ROOM = "1....\n....."


@pytest.fixture
def run_for(driver, app, monkeypatch):
    """Give a function that runs frames as the timer would, and returns the updates and pictures a second."""
    swaps = []
    monkeypatch.setattr(arcade.Window, "flip", lambda _window: swaps.append(True))
    monkeypatch.setattr(app, "on_draw", lambda: (app.paint(), app.ui_canvas.draw())[1])
    monkeypatch.setattr(app, "_enable_event_queue", False)
    app.pacing.cap = 66

    def run(seconds):
        swaps.clear()
        updates = passed = 0
        while passed < seconds - 1e-6:
            interval = 1 / app.pacing.update_rate
            driver.send("on_update", interval)
            app.draw(interval)
            updates, passed = updates + 1, passed + interval
        return round(updates / seconds), round(len(swaps) / seconds)

    return run


@pytest.mark.parametrize(("rates", "screen"), [([60], 60), ([59.9, 165], 165), ([0], 144), ([None, 60], 144)])
def test_the_cap_is_a_little_above_the_fastest_screen(rates, screen):
    assert screen < cap_for(rates) < 1.2 * screen


def test_a_still_page_is_not_drawn_again_until_there_is_input(driver, app, run_for):
    from game.ui.view import GameView

    app.show(GameView(app))
    app.go.settings()
    run_for(2)
    assert run_for(1) == (15, 0)
    app.dispatch_event("on_mouse_motion", 5, 5, 0, 0)
    assert run_for(0.5) == (66, 66)


def test_a_pad_ends_the_rest_at_once(driver, app, run_for, pad):
    run_for(2)
    assert app.pacing.is_still
    pad.tap("down")
    assert app.pacing.update_rate == 66


def test_action_takes_every_frame_until_it_is_paused(driver, app, run_for):
    driver.start(ROOM, mode="action")
    run_for(2)
    assert run_for(1) == (66, 66)
    app.dispatch_event("on_deactivate")
    run_for(2)
    assert run_for(1) == (15, 3)


def test_a_board_rests_between_moves(driver, run_for):
    driver.start(ROOM, mode="tabletop")
    run_for(3)
    assert run_for(1) == (15, 15)
    driver.press("SPACE")
    assert run_for(0.5) == (66, 66)


@pytest.mark.parametrize("has_focus", [True, False])
def test_a_shared_window_never_keeps_others_waiting(has_focus):
    pacing = Pacing()
    pacing.is_shared, pacing.has_focus = True, has_focus
    pictures = 0
    pacing.advance(10)
    for _update in range(60):
        assert pacing.update_rate == 60
        pacing.advance(1 / 60)
        pictures += pacing.take_turn_to_draw()
    assert pictures == (15 if has_focus else 3)

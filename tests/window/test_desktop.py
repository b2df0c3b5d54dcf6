"""These tests cover what happens only under a window manager, or only to a whole process."""

import signal
from typing import get_args

import msgspec
import pytest
from PIL import Image

from game.content.tales import OPENING
from game.i18n import LANGUAGES
from game.storage.locations import has_save
from game.storage.profile import Profile
from game.storage.settings import MAX_SCALE, MAX_VOLUME, Settings, Speed, load_settings, save_settings
from tests.window.desktop import SCREEN

pytestmark = pytest.mark.slow

WINDOW, LEAST = (1280, 720), (960, 540)
VOLUMES = range(0, MAX_VOLUME + 1, 5)
# In the order of the rows. This screen has room for three sizes of interface.
VALUES = {
    "effects_volume": VOLUMES,
    "music_volume": VOLUMES,
    "fullscreen": [False, True],
    "ui_scale": range(4),
    "zoom": range(MAX_SCALE + 1),
    "animation_speed": get_args(Speed),
    "shake": [False, True],
    "flicker": [False, True],
    "language": LANGUAGES,
}


def stored(name):
    return getattr(load_settings()[0], name)


def switch_to(desktop, size):
    desktop.press("F11")
    desktop.until(lambda: stored("fullscreen") == (size == SCREEN) and desktop.size() == size)


def shrink(desktop):
    before = desktop.size()
    desktop.xdotool("getactivewindow", "windowsize", 200, 200)
    desktop.until(lambda: desktop.size() != before)
    return desktop.size()


def test_f11_goes_both_ways_and_the_window_keeps_its_size_its_least_size_and_its_keys(desktop):
    desktop.play()
    for size in (SCREEN, WINDOW):
        switch_to(desktop, size)
    assert shrink(desktop) == LEAST
    for size in (SCREEN, LEAST):
        switch_to(desktop, size)
    # Into the help and out, and then Quit.
    desktop.press("F1", "Escape", "Escape", "Left", "Return")
    assert desktop.ending() == (0, "")


def test_a_stored_full_screen_starts(desktop):
    save_settings(Settings(fullscreen=True))
    desktop.play()
    desktop.until(lambda: desktop.size() == SCREEN)
    switch_to(desktop, WINDOW)


@pytest.mark.parametrize(("dots", "size"), [(108, (1440, 810)), (192, WINDOW)])
def test_a_scaled_display_gets_a_window_that_fits(desktop, dots, size):
    desktop.set_dpi(dots)
    desktop.play()
    desktop.until(lambda: desktop.size() == size)
    switch_to(desktop, SCREEN)
    switch_to(desktop, size)
    assert shrink(desktop) == LEAST


def test_every_value_of_every_setting_works_over_a_level(desktop):
    assert {*VALUES, "bindings"} == {field.name for field in msgspec.structs.fields(Settings)}
    save_settings(Settings(effects_volume=0, music_volume=0, language="en"))
    # Back would skip the opening's notes instead of pausing.
    Profile(hints={OPENING}).save()
    desktop.play("play", "--mode", "tabletop", "--seed", "test")
    desktop.press("Escape", "Down", "Down", "Down", "Down", "Return")
    for name, values in VALUES.items():
        seen = [stored(name)]
        while len(seen) < len(values):
            desktop.press("Right")
            desktop.until(lambda name=name, seen=seen: stored(name) != seen[-1] and desktop.size())
            seen.append(stored(name))
        assert set(seen) == set(values)
        desktop.press("Down")
    desktop.game.terminate()
    assert desktop.ending() == (0, "")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "close", "display"])
def test_every_ending_keeps_the_run_its_replay_and_the_profile(desktop, home, ending):
    desktop.play("play", "--seed", "test")
    desktop.xdotool("keydown", "d")
    # A stored setting shows that frames are being drawn.
    switch_to(desktop, SCREEN)
    if ending == "display":
        desktop.server.terminate()
    elif ending == "close":
        desktop.press("alt+F4")
    else:
        desktop.game.send_signal(signal.Signals[ending])
    assert desktop.ending() == (1 if ending == "display" else 0, "")
    assert has_save()
    assert [len(list(home.rglob(files))) for files in ("*.bdreplay", "profile*")] == [1, 1]


def test_a_machine_with_no_sound_card_says_nothing_of_it(desktop):
    del desktop.environment["PYGLET_AUDIO"]
    desktop.play()
    switch_to(desktop, SCREEN)
    desktop.press("alt+F4")
    assert desktop.ending() == (0, "")


def test_the_arts_pixels_are_whole_on_a_scaled_display(desktop):
    desktop.set_dpi(108)
    save_settings(Settings(ui_scale=3))
    desktop.play()
    desktop.press("F1")

    def is_in_whole_pixels():
        picture = desktop.screenshot()
        small = picture.resize((480, 270), Image.Resampling.NEAREST)
        is_drawn = len(small.getcolors(2**24)) > 2
        return is_drawn and small.resize(picture.size, Image.Resampling.NEAREST) == picture

    desktop.until(is_in_whole_pixels)

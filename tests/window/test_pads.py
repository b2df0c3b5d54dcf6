"""These tests cover mappings, and pads that have none."""

import sys
from types import SimpleNamespace

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the devices are as Linux reports them")
UNKNOWN = "03000000adde0000efbe000001000000"


@pytest.fixture
def fakes(app):
    from tests.window import pads

    return pads


@pytest.fixture
def presses(app, monkeypatch):
    names = []
    monkeypatch.setattr(app.top, "on_raw_press", lambda _device, name: names.append(name))
    return names


@pytest.fixture
def plug(app):
    plugged = []
    yield lambda pad: pad.plug(app) or plugged.append(pad) or pad
    for pad in plugged:
        app.input.unplug(pad.controller)
    app.unmapped_pads.clear()


@on_linux
@pytest.mark.parametrize("is_wired", [True, False])
def test_an_xbox_series_pad_has_every_part_in_its_place(app, fakes, plug, presses, is_wired):
    pad = plug(fakes.FakePad() if is_wired else fakes.FakePad(fakes.SERIES_BY_BLUETOOTH, fakes.WIRELESS_XBOX))
    buttons = [
        "a",
        "b",
        "x",
        "y",
        "leftshoulder",
        "rightshoulder",
        "back",
        "start",
        "leftstick",
        "rightstick",
    ]
    pad.tap("share", "guide", *buttons)
    for axis, share in [("lefttrigger", 1), ("righttrigger", 1), ("hat_y", 0), ("hat_x", 1)]:
        pad.pull(axis, share)
    pad.push("rightstick", 0, 1)
    assert presses == [*buttons, "lefttrigger", "righttrigger", "dpup", "dpright"]
    assert app.input.aim(app.input.devices[-1]) == pytest.approx((0, -1), abs=0.01)
    assert app.unmapped_pads == []


@pytest.mark.parametrize(
    ("platform", "guid", "part"),
    [
        ("darwin", "030000004c050000e60c000000010000", "a:b1"),  # DualSense
        ("darwin", "030000005e040000130b000023050000", "x:b3"),  # Xbox Series
        ("win32", "030000004c050000f20d000000000000", "a:b1"),  # DualSense Edge
        ("linux", "030000004c050000f20d000011810000", "a:b0"),
        ("linux", "030000004c050000f20d000011010000", "a:b1"),
        ("linux", "030000005e040000130b000005050000", "platform:Linux"),
        ("darwin", "030000005e040000130b000005050000", "platform:Mac OS X"),
    ],
)
def test_a_mapping_is_for_the_right_system_and_driver(app, platform, guid, part):
    from game.ui.input.mappings import find_mapping

    assert part in find_mapping(guid, platform).split(",")


@pytest.mark.parametrize("checksum", ["0000", "a1b2"])
def test_the_players_own_mapping_comes_first(fakes, plug, presses, monkeypatch, checksum):
    guid = fakes.SERIES_BY_CABLE
    lines = f"# mine\nnonsense\n{UNKNOWN},Other,a:b0\n{guid[:4]}{checksum}{guid[8:]},Mine,a:b1,b:b0,\n"
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", lines)
    plug(fakes.FakePad()).tap("a", "b")
    assert presses == ["b", "a"]


@on_linux
def test_the_player_is_told_of_a_pad_with_no_mapping(driver, fakes, plug):
    plug(fakes.FakePad(UNKNOWN))
    driver.advance(0.1)
    assert driver.shows("The pad Test pad")
    assert driver.shows(UNKNOWN)


@on_linux
def test_a_stick_that_is_taken_for_a_trigger_does_not_stick(app, fakes, plug):
    pad = plug(fakes.FakePad(UNKNOWN, fakes.WIRELESS_XBOX))
    pad.pull("righty", 1)
    assert app.input.is_any_down
    pad.pull("righty", 0.5)
    assert not app.input.is_any_down


@on_linux
def test_a_trigger_that_is_taken_for_a_stick_does_not_aim_at_rest(app, fakes, plug):
    axes = fakes.LEFT_AND_HAT | {"trigger": (3, *fakes.TRIGGER)}
    pad = plug(fakes.FakePad(UNKNOWN, SimpleNamespace(buttons=fakes.WIRED_XBOX.buttons, axes=axes)))
    for share in (0.1, 1, 0):
        pad.pull("trigger", share)
    assert app.input.aim(app.input.devices[-1]) is None


def test_what_is_held_while_plugging_in_works_once_it_is_let_go(app, fakes, plug, presses):
    pad = fakes.FakePad()
    pad.pull("righttrigger", 1)
    pad.push("leftstick", 1, 0)
    plug(pad)
    pad.pull("righttrigger", 0)
    pad.push("leftstick", 0, 0)
    pad.pull("righttrigger", 1)
    assert (presses, app.input.movement(app.input.devices[-1])) == (["righttrigger"], (0, 0))

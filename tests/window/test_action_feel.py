"""These tests try the dash, aim assist, stops and the warning at low health, through the window."""

import math

import arcade
import numpy as np
import pytest

from game.rules.core.combat import blow_of, strike

HALL = "1..........\n..........."


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_every_device_dashes_the_way_that_the_hero_walks(driver, pad, device):
    hero = driver.start(HALL).hero(0)
    driver.hold("D")
    match device:
        case "keys":
            driver.press("LSHIFT")
        case "pad":
            pad.tap("rightshoulder")
        case "mouse":
            driver.click_at(10, 100, arcade.MOUSE_BUTTON_MIDDLE)
    driver.advance(0.3)
    assert hero.x > 3.4


@pytest.mark.parametrize(("degrees", "is_helped"), [(8, True), (25, False)])
def test_a_sticks_aim_is_nudged_only_toward_a_foe_that_it_nearly_points_at(driver, pad, degrees, is_helped):
    dungeon = driver.start("1...e\n.....", heroes=("archer",))
    pad.push("rightstick", math.cos(math.radians(degrees)), -math.sin(math.radians(degrees)))
    pad.pull("righttrigger", 1)
    driver.until(lambda: dungeon.floor.bolts)
    bolt = dungeon.floor.bolts[0]
    assert (abs(bolt.dy / bolt.dx) < 0.07) == is_helped


@pytest.mark.parametrize(("shake", "stops"), [(True, True), (False, False)])
def test_a_hit_on_a_persons_hero_stops_time_for_an_instant(driver, app, shake, stops):
    app.settings.shake = shake
    dungeon = driver.start("1#.......s")
    driver.advance(0.5)
    blow, step = blow_of(dungeon, dungeon.floor.monsters[0], dungeon.hero(0)), dungeon.floor.step
    driver.screen.receive(dungeon.events_of(lambda: strike(dungeon, blow)))
    driver.advance(0.05)
    assert (dungeon.floor.step == step) == stops
    driver.advance(0.2)
    assert dungeon.floor.step > step


def test_low_health_beats_and_reddens_the_rim(driver, app, monkeypatch):
    hero, sounds = driver.start(HALL).hero(0), []
    monkeypatch.setattr(app.audio, "play", lambda name, volume=1, pan=0: sounds.append(name))

    def red_at_the_rim():
        driver.advance(1.1)
        return int(np.asarray(driver.screenshot())[app.height // 3, 1, 0])

    healthy = red_at_the_rim()
    assert "heartbeat" not in sounds
    hero.health = 10
    assert red_at_the_rim() > healthy + 30
    assert sounds.count("heartbeat") == 2

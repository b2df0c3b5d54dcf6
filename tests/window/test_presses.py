"""A press belongs to the View in which it was made."""

import pytest

from game.ui.input import KEYS1, Control


def open_shop(driver, app):
    dungeon = driver.start()
    sent = []
    app.go.shop(dungeon, dungeon.hero(0), lambda command: sent.append(command) or [])
    return sent


def test_clicks_meant_as_shots_buy_nothing_until_they_pause(driver, app):
    sent = open_shop(driver, app)
    offer = driver.box(0).centre
    for _ in range(12):
        driver.advance(0.25)
        driver.click_blindly(*offer)
    assert (sent, driver.is_on("ShopView")) == ([], True)
    driver.advance(0.5)
    driver.click_blindly(*offer)
    assert len(sent) == 1


def test_a_key_pressed_just_as_the_shop_opens_buys_nothing(driver, app):
    sent = open_shop(driver, app)
    driver.hold("E")
    driver.advance(1)
    assert sent == []
    driver.release("E")
    driver.hold("E")
    assert len(sent) == 1


@pytest.mark.parametrize(("key", "control"), [("SPACE", Control.FIRE), ("D", Control.RIGHT)])
def test_what_is_held_through_a_pause_does_nothing_after_it(driver, app, key, control):
    driver.start()
    driver.hold(key)
    driver.send("on_mouse_press", 300, 400, 1, 0)
    assert (app.input.held(KEYS1, control), app.mouse_buttons) == (True, {1})
    driver.press("ESCAPE", "ESCAPE")
    assert (app.input.held(KEYS1, control), app.mouse_buttons) == (False, set())


def test_the_key_that_opens_a_prompt_is_not_typed_however_long_it_is_held(driver):
    driver.point(*driver.box("seed").centre)
    driver.hold("E")
    driver.type("e")
    driver.release("E")
    driver.type("x")
    assert driver.screen.text == "x"

"""The game says why a press did nothing, and what a thing is for."""

import pytest

from game.rules.core.state import FULL_CHARGE
from tests.rules.drawn import load_die


@pytest.mark.parametrize("key", ["X", "R"])
def test_a_key_that_needs_a_roll_asks_for_one(driver, key):
    driver.start("1..e", mode="tabletop").hero(0).charge = FULL_CHARGE
    driver.press(key)
    assert driver.shows("Roll the die first.")


def test_explore_is_not_offered_while_an_enemy_is_in_sight(driver):
    driver.start("1.....e", mode="tabletop")
    assert "Explore" not in driver.texts()


@pytest.mark.parametrize(("pips", "is_told"), [(6, False), (2, True)])
def test_the_skill_is_suggested_only_if_a_strike_would_not_kill(driver, pips, is_told):
    dungeon = driver.start("1.s", mode="tabletop")
    dungeon.hero(0).charge = FULL_CHARGE
    load_die(dungeon, pips)
    driver.press("SPACE")
    driver.advance(1)
    assert driver.shows("With the skill instead") == is_told


def test_the_inventory_lists_the_ingredients(driver):
    driver.start("1..", mode="tabletop").party.ingredients[:] = ["gin", "cola"]
    driver.press("I")
    driver.click("ingredients")
    assert driver.shows("Gin, Cola")


def test_the_journal_keeps_the_opening(driver):
    driver.start(mode="tabletop")
    driver.press("N")
    for _row in ("errand", "floor"):
        driver.texts()
        driver.press("DOWN")
    assert driver.shows("A century ago the Queen gave a party")


def test_a_new_run_says_that_the_last_one_is_saved(driver):
    driver.start(seed="kept", mode="tabletop")
    driver.press("ESCAPE")
    driver.click("new")
    assert driver.shows("The last run is saved.")

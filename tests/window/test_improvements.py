"""These tests try tempering, ranks and redrawing, in the window."""

import pytest

from game import i18n
from game.rules.core import boons


def open_improvements(driver, owned=("echo",)):
    dungeon = driver.start("SS1..", mode="action")
    hero, dungeon.party.coins = dungeon.hero(0), 300
    hero.boons = list(owned)
    dungeon.put(hero, (0, 0))
    driver.app.go.shop(dungeon, hero, driver.screen.send_at_once)
    driver.click("Improve")
    return hero


def test_clicks_temper_the_weapon_and_raise_a_rank(driver):
    hero = open_improvements(driver)
    driver.click("temper")
    driver.click(("boon", "echo"))
    assert (hero.tempers, hero.rank_of("echo")) == (1, 2)
    assert driver.shows("150▶200")


def test_a_pad_tempers_the_weapon_and_raises_a_rank(driver, pad):
    hero = open_improvements(driver)
    driver.screenshot()
    pad.tap("a", "down", "a")
    assert (hero.tempers, hero.rank_of("echo")) == (1, 2)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_skill_key_redraws_an_offer(driver, language):
    dungeon = driver.start("1....", mode="action")
    hero, dungeon.party.coins = dungeon.hero(0), 300
    i18n.set_language(language)
    boons.offer(dungeon, hero)
    first = set(hero.offer)
    driver.press("I")
    driver.advance(0.5)
    driver.press("R")
    assert (hero.redraws, first & set(hero.offer)) == (1, set())

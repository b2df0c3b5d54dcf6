"""Offers in the window wait, they take no press in a fight, and each person chooses their own."""

import pytest

from game.i18n import LANGUAGES
from game.rules.core import boons
from tests.rules.drawn import toughen

ROOM = "........\n.1.2....\n.......G"
PARTY = ("warrior", "rogue", "archer", "cleric")


def offered(driver, drawing=ROOM, times=1, **choices):
    dungeon = driver.start(drawing, **choices)
    for hero in dungeon.party.heroes * times:
        boons.offer(dungeon, toughen(hero))
    driver.advance(0.1)
    return dungeon.party.heroes


def read(driver):
    driver.advance(0.4)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_an_offer_waits_until_it_is_opened_and_the_keys_take_a_card(driver, mode):
    [hero] = offered(driver, "1......\n......G", mode=mode)
    offer = list(hero.offer)
    assert driver.shows("Choose a boon")
    assert not driver.is_on("BoonView")
    driver.press("I", "RIGHT", "ENTER")
    assert hero.boons == []
    read(driver)
    driver.press("ENTER")
    assert hero.boons == [offer[1]]
    assert not driver.is_on("BoonView")
    driver.press("I")
    driver.point(*driver.box(("boon", offer[1])).centre)
    assert driver.shows(driver.app.content.boons[offer[1]].name)


def test_the_mouse_alone_goes_through_the_table_and_can_put_the_choice_off(driver):
    first, second = offered(driver, mode="tabletop", heroes=PARTY[:2])
    wanted = first.offer[2]
    driver.click("boons")
    read(driver)
    driver.click((0, 2))
    driver.click("Later")
    assert (first.boons, second.boons, len(second.offer)) == ([wanted], [], 3)
    assert driver.is_on("TabletopView")


def test_a_click_on_the_call_during_a_fight_is_a_shot(driver):
    offered(driver, "1.s....\n......G")
    assert driver.screen.aim.in_a_fight
    minimap = driver.screen.hud.boxes["map"]
    driver.click_at(minimap.centre[0], minimap.bottom + 12)
    assert driver.is_on("ActionView")


def test_people_at_one_desk_choose_at_once_each_on_their_own_keys(driver):
    first, second = offered(driver, heroes=PARTY[:2])
    wanted = [first.offer[1]], [second.offer[2]]
    driver.press("I")
    read(driver)
    driver.press("S", "UP", "ENTER")
    assert (first.boons, second.boons) == ([], wanted[1])
    driver.press("ENTER", "E")
    assert (first.boons, second.boons) == wanted
    assert driver.is_on("ActionView")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("mode", "at_once"), [("action", 1), ("action", 4), ("tabletop", 1)])
def test_every_card_holds_all_its_text_in_the_smallest_window(driver, app, language, mode, at_once):
    app.settings.language = language
    app.apply_settings()
    heroes = offered(driver, mode=mode, heroes=PARTY)[:at_once]
    app.go.boons(driver.screen.dungeon, heroes, None, lambda device: 0)
    cut = []
    for boon in app.content.boons:
        heroes[0].offer = [boon]
        cut += driver.cut_texts()
    assert cut == []

"""Each lesson must need what it teaches."""

import pytest
from msgspec.structs import replace

from game import paths
from game.adventures.checks import playable
from game.setup import Setup
from game.ui.navigation.runs import start_run
from tests.rules.drawn import load_die

ROOMS = ["shove", "set_up", "react"]


def begin(driver, room, seed="lesson"):
    setup, _content = playable(paths.LESSONS, Setup(seed=seed, heroes=("warrior", "archer")))
    start_run(driver.app, replace(setup, map=str(paths.LESSONS / f"{room}.tmx")))
    driver.advance(0.1)
    return driver.screen.dungeon


@pytest.mark.parametrize("room", ROOMS)
def test_a_lesson_cannot_be_passed_on_space_and_enter_and_fells_nobody(driver, room):
    dungeon = begin(driver, room)
    (guard,) = dungeon.floor.monsters
    post = guard.cell
    for pips in [6, 6, 1, 2, 3, 4, 5] * 3:
        load_die(dungeon, pips)
        driver.press("SPACE", "ENTER", "ENTER")
    assert sum(hero.attacks_made for hero in dungeon.party.heroes) > 15
    assert (dungeon.floor.monsters, guard.cell, guard.health) == ([guard], post, guard.stats.health)
    assert all(hero.health == dungeon.stats(hero).health for hero in dungeon.party.heroes)


def walk_up(driver, dungeon, pips):
    """Bring the Warrior to the guard with the Archer behind, and roll."""
    dungeon.put(dungeon.hero(0), (6, 3))
    dungeon.put(dungeon.hero(1), (5, 3))
    load_die(dungeon, pips)
    driver.press("SPACE")
    driver.advance(1)


def test_a_shove_passes_the_first_lesson_and_clears_the_way_to_the_second(driver):
    dungeon = begin(driver, "shove")
    walk_up(driver, dungeon, 3)
    driver.click("shove")
    driver.press("ENTER")
    assert dungeon.floor.monsters == []
    for cell in [(8, 3), (10, 3), (11, 3), *[(12, 3)] * 4]:
        if driver.screen.dungeon is dungeon:
            driver.click_cell(cell)
            driver.advance(2)
    assert driver.screen.dungeon.level.title == "Lesson 2: act, then strike"


def test_a_trip_before_the_strike_passes_the_second_lesson(driver):
    dungeon = begin(driver, "set_up")
    walk_up(driver, dungeon, 1)
    driver.click("trip")
    driver.press("ENTER", "ENTER")
    assert dungeon.floor.monsters == []


def test_a_readied_reaction_passes_the_third_lesson(driver):
    dungeon = begin(driver, "react")
    walk_up(driver, dungeon, 3)
    driver.click("cover 1")
    driver.press("ENTER")
    assert dungeon.floor.monsters == []


def test_the_start_screen_offers_the_lessons_with_both_heroes_for_the_player(driver):
    driver.app.choices = Setup(seed="", mode="tabletop", heroes=("mage",))
    driver.click("lessons")
    assert (driver.screen.dungeon.level.title, driver.screen.run.people) == ("Lesson 1: actions", [0, 1])

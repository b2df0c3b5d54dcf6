"""These tests check what the screens tell someone who has read nothing."""

import pytest

from game.rules.core import boons
from game.setup import Setup
from game.storage.choices import load_choices
from game.ui.hud.log import HARM, Message
from game.ui.hud.tips import TIPS


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_the_goal_is_always_on_the_screen(driver, mode):
    dungeon = driver.start(mode=mode)
    assert driver.shows("Find and slay: Stone Golem")
    next(each for each in dungeon.floor.monsters if each.boss).alert = True
    driver.advance(0.1)
    assert driver.shows("Slay the boss")
    dungeon.floor.monsters.clear()
    driver.advance(0.1)
    assert (driver.shows("Slay the boss"), driver.shows("Take the portal")) == (False, True)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_hero_who_is_low_is_told_the_key_to_drink_with_until_they_do(driver, app, mode):
    app.profile.hints.update(TIPS)
    hero = driver.start("1..", mode=mode).hero(0)
    assert not driver.shows("Drink a potion")
    hero.health //= 4
    driver.advance(8)
    assert {"Drink a potion", "C"} <= set(driver.texts())
    driver.press("C")
    driver.advance(1)
    assert not driver.shows("Drink a potion")


def test_a_tip_waits_for_the_floor_s_name_and_speaks_of_what_is_in_hand(driver, pad):
    driver.start("1..")
    assert not driver.shows("Walk with")
    driver.advance(3)
    assert driver.shows("Walk with W A S D")
    pad.tap("up")
    assert driver.shows("Walk with the left stick")


def test_a_boon_says_what_the_reaction_that_it_brings_is(driver, app):
    dungeon = driver.start("1..", mode="tabletop")
    boons.offer(dungeon, dungeon.hero(0))
    dungeon.hero(0).offer = ["lucky_five"]
    driver.press("I")
    assert driver.shows(f"Reaction in an ally's fight: Nudge {app.content.actions['nudge'].description}")


def test_with_a_saved_run_enter_lists_it_and_then_goes_on_with_it(driver, app):
    driver.start(seed="kept", mode="tabletop")
    app.go.menu()
    driver.press("ENTER")
    driver.press("ENTER")
    assert app.playing.game.setup.seed == "kept"


def test_the_start_screen_keeps_its_choices_but_not_the_seed_for_the_next_time(driver, app):
    app.choices = Setup(seed="fig", mode="tabletop", heroes=("mage", "tank"), bots=(1,))
    driver.click("start")
    assert load_choices(app.content) == Setup(seed="", mode="tabletop", heroes=("mage", "tank"), bots=(1,))


def test_the_list_of_heroes_opens_on_the_one_in_that_place(driver, app):
    app.choices = Setup(seed="", heroes=("rogue",))
    driver.click(("hero", 0))
    driver.press("ENTER")
    assert app.choices.heroes == ("rogue",)


@pytest.mark.parametrize(("thing", "name"), [("stalker", "Stalker"), ("trail", "Poison")])
def test_chase_says_what_ended_it(driver, thing, name):
    driver.start(mode="chase")
    chase = driver.screen.chase
    ahead = chase.beside(chase.pieces["player"], (1, 0))
    if thing == "trail":
        chase.trail = [ahead]
    else:
        chase.pieces[thing] = ahead
    driver.press("D")
    assert driver.shows(f"What got you: {name}.")


def test_an_empty_purse_cannot_be_staked_in_the_vault(driver):
    driver.start("1>", mode="tabletop")
    driver.press("ENTER")
    driver.until(lambda: driver.is_on("PortalView"))
    driver.click("vault")
    assert (driver.is_on("PortalView"), driver.shows("There is nothing to stake.")) == (True, True)


def test_a_new_floor_s_panel_has_none_of_the_last_one_s_blows(driver, app):
    driver.start(mode="tabletop")
    app.playing.log.add(blow := Message("Swordsman hits Warrior: 3.", HARM))
    driver.screen.hud.introduce_floor()
    assert not driver.shows(blow.text)
    assert (blow, 1) in app.playing.log.history


def test_a_run_s_time_leaves_out_the_computer_s_sleep(driver, app):
    driver.start("1..", mode="tabletop")
    app.playing.update(3600)
    assert app.playing.seconds_played < 5


def test_start_is_answered_on_the_screen_before_the_floor_is_made(driver, app, monkeypatch):
    shown = []
    monkeypatch.setattr(app, "flip", lambda: shown.append((app.playing, app.ui_canvas.texts[-1])))
    driver.click("start")
    assert shown == [(None, "One moment…")]
    assert (driver.is_on("ActionView"), driver.shows("One moment…")) == (True, False)

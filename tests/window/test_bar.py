"""These tests try the bar, and the book of recipes."""

import pytest

from game import i18n
from game.content.drinks import Mixture
from game.storage.profile import Profile
from game.ui.profile_keeper import ProfileKeeper


def open_bar(driver, mode="action", ingredients=None):
    dungeon = driver.start("SS1..", mode=mode)
    dungeon.party.coins = 200
    dungeon.party.ingredients = list(ingredients or dungeon.party.ingredients)
    dungeon.put(dungeon.hero(0), (0, 0))
    level = driver.screen
    driver.app.go.shop(dungeon, dungeon.hero(0), level.send_at_once)
    driver.click("bar")
    driver.screenshot()
    return dungeon


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_one_press_mixes_the_first_drink(driver, mode):
    dungeon = open_bar(driver, mode)
    driver.press("ENTER")
    assert dungeon.hero(0).drinks == [Mixture(*dungeon.party.ingredients)]


def test_an_ingredient_on_sale_is_bought_and_then_mixed(driver):
    dungeon = open_bar(driver)
    garnish = dungeon.floor.shop.stock[-1].ingredient
    for key in (("garnish", garnish), "mix", "mix"):
        driver.click(key)
    assert [drink.garnish for drink in dungeon.hero(0).drinks] == [garnish]


def test_a_fourth_drink_takes_the_place_of_the_one_that_is_chosen(driver):
    mixers = ["ice", "cola", "soda", "tomato"]
    dungeon = open_bar(driver, ingredients=["gin", *mixers])
    for mixer in mixers:
        driver.click(("mixer", mixer))
        driver.click("mix")
    driver.click("2")
    assert [drink.mixer for drink in dungeon.hero(0).drinks] == ["ice", "tomato", "soda"]


def test_a_recipe_is_named_only_once_it_is_mixed_and_then_stays_in_the_book(driver):
    open_bar(driver, ingredients=["rum", "mint"])
    assert not driver.shows("Mojito")
    driver.click("mix")
    driver.advance(0.1)
    assert driver.shows("Mojito")
    assert Profile.load().recipes == {"mojito"}
    driver.click("Recipes")
    assert driver.shows("Mixed: 1 of")


def test_a_recipe_that_is_mixed_in_a_replay_does_not_go_into_the_book(driver, app):
    driver.start("1..").party.recipes.append("mojito")
    ProfileKeeper(app, app.playing.host, is_replay=True, title="").update(is_editing=False)
    assert app.profile.recipes == set()
    driver.advance(0.1)
    assert app.profile.recipes == {"mojito"}


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_ingredient_can_be_read_and_demonstrated(driver, language):
    content = driver.app.content
    open_bar(driver, ingredients=content.ingredients)
    i18n.set_language(language)
    for name, kind in content.ingredients.items():
        driver.app.paint()
        if (kind.part, name) not in [spot.key for spot in driver.screen.ui.spots]:
            driver.click(("more", kind.part))
        driver.click((kind.part, name))
        driver.advance(0.9)
        assert driver.cut_texts() == [], name


def test_a_pad_picks_a_mixer_and_mixes(driver, pad):
    dungeon = open_bar(driver, ingredients=["gin", "ice", "cola"])
    driver.screen.ui.focus = ("spirit", "gin")
    pad.tap("down", "right", "a", "down", "down", "a")
    assert dungeon.hero(0).drinks == [Mixture("gin", "cola")]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_the_keeper_says_what_a_dash_is_only_in_tabletop(driver, mode):
    open_bar(driver, mode, ingredients=["gin", "rum", "ice"])
    driver.click(("spirit", "gin"))
    assert driver.shows("Gin: On a dash. A dash is a walk of 3 cells or more.") == (mode == "tabletop")
    driver.click(("spirit", "rum"))
    assert not driver.shows("A dash is")

"""A player chooses a way at a portal, and sees the route in the recap."""

import pytest

from game import i18n
from game.campaign import AtPortal, Lost
from game.content.ways import Way


def at_portal(driver, heroes=("warrior",)):
    driver.start(mode="tabletop", heroes=heroes)
    game = driver.app.playing.game
    game.state.stage, game.state.party.coins = AtPortal(), 60
    driver.until(lambda: driver.is_on("PortalView"))
    driver.advance(1)
    return game, game.ways


def test_a_way_is_taken_by_mouse_and_its_terms_are_told_on_arrival(driver):
    game, ways = at_portal(driver)
    driver.click(("way", 2))
    driver.click("tabletop")
    assert (game.state.party.route, driver.is_on("TabletopView")) == ([ways[2]], True)
    assert any(game.content.curses[ways[2].curse].name in text for text in driver.texts())


def test_a_way_is_taken_by_keys(driver):
    game, ways = at_portal(driver)
    driver.press("RIGHT", "RIGHT", "DOWN", "UP", "LEFT", "ENTER", "ENTER")
    assert (game.state.party.route, game.dungeon.mode) == ([ways[1]], "tabletop")


def test_friends_at_one_desk_each_vote_with_their_own_device(driver, pad, second_pad):
    game, ways = at_portal(driver, ("warrior", "tank", "archer"))
    for button in ("right", "a", "a"):
        second_pad.tap(button)
    assert [(vote.hero, vote.way) for vote in game.state.stage.votes] == [(2, 1)]
    pad.tap("a")
    pad.tap("a")
    assert driver.shows("Yet to vote: Warrior")
    driver.press("LEFT", "ENTER", "ENTER")
    assert game.state.party.route == [ways[1]]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_card_fits(driver, language):
    game, _ways = at_portal(driver, ("warrior", "tank", "archer", "mage"))
    content = game.content
    i18n.set_language(language)
    places, curses = [*content.places.items()] * 9, [*content.curses] * 9
    for (name, place), reward, curse in zip(places, [*content.rewards] * 2, curses, strict=False):
        driver.screen._ways[0] = Way(2, name, place.boss, reward, curse)
        assert driver.cut_texts() == []
    for key in ("vault", "action", "tabletop"):
        driver.screen.ui.focus = key
        assert driver.cut_texts() == []


def test_the_recap_shows_the_route(driver):
    game, ways = at_portal(driver)
    driver.click(("way", 2))
    driver.click("tabletop")
    game.state.stage, game.state.party.last_felled_by = Lost(), f"curse/{ways[2].curse}"
    driver.until(lambda: driver.is_on("GameOverView"))
    driver.point(*driver.box(("route", 2)).centre)
    assert driver.shows(game.content.rewards[ways[2].reward].name)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_vaults_fields_are_named_by_their_prizes_and_explained(driver, language):
    at_portal(driver)
    for prize, size, stake in ((76, "11×7", 40), (29, "15×9", 20)):
        driver.screen.ui.focus = "field"
        i18n.set_language("en")
        assert driver.shows(f"Prize: {prize}")
        assert driver.shows(f"One game of Chase on {size} cells. Stake {stake} of 60 coins to win {prize}.")
        i18n.set_language(language)
        assert not [text for text in driver.cut_texts() if str(prize) in text or size in text]
        driver.press("RIGHT")

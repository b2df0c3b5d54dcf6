"""These tests check whose keys or pad play what, when several people sit at one desk."""

import pytest

from game.campaign import AtPortal
from game.rules.core import boons
from game.rules.core.blackjack import open_hand
from game.rules.core.state import Hand
from tests.rules.drawn import load_die

TRIO = ("warrior", "tank", "archer")
ROOM = "SS.......\nSS..1....\nSS......."


@pytest.fixture
def table(driver, pad, second_pad):
    """The Warrior has the keys and the turn, and the others have each taken up a pad."""
    dungeon = driver.start(ROOM, mode="tabletop", heroes=TRIO)
    driver.press("TAB")
    pad.tap("up")
    second_pad.tap("up")
    return dungeon


def test_a_turn_is_called_by_name_and_takes_only_its_own_pad(driver, table, pad, second_pad):
    driver.press("SPACE", "X")
    driver.advance(1)
    driver.press("SPACE")
    second_pad.tap("righttrigger")
    assert table.floor.turn.phase == "roll"
    driver.press("TAB")
    assert {"Tank, your turn", "RT", "That is for another player to decide."} <= set(driver.texts())
    pad.tap("righttrigger")
    assert (table.current.id, table.floor.turn.phase) == (1, "walk")


def test_the_mouse_plays_for_anybody(driver, table):
    driver.press("SPACE", "X")
    driver.click("die")
    assert (table.current.id, table.floor.turn.phase) == (1, "walk")


def test_one_pad_or_one_keyboard_can_be_passed_round(driver, pad):
    for play_a_turn in (lambda: pad.tap("righttrigger", "lefttrigger"), lambda: driver.press("SPACE", "X")):
        dungeon = driver.start(ROOM, mode="tabletop", heroes=TRIO)
        for _hero in TRIO * 2:
            play_a_turn()
        assert dungeon.floor.round == 3


def test_an_unplugged_pad_leaves_its_hero_to_the_others(driver, app, table, pad):
    app.input.unplug(pad.controller)
    driver.press("SPACE", "X", "SPACE")
    assert (table.current.id, table.floor.turn.phase) == (1, "walk")


def test_only_the_walker_takes_a_walk_back(driver, table, pad):
    load_die(table, 2)
    driver.press("SPACE", "F", "A", "ENTER")
    pad.tap("b")
    assert table.current.id == 1
    driver.press("Z")
    assert table.current.id == 0


def test_a_pad_s_back_button_puts_a_chosen_action_away(driver, pad):
    load_die(driver.start("1.e.#", mode="tabletop"), 3)
    pad.tap("righttrigger", "leftshoulder")
    assert driver.screen.desk.cursor.action == "shove"
    pad.tap("b")
    assert driver.screen.desk.cursor.action == ""


def test_a_readied_reaction_is_spelt_out_in_full(driver, app, pad):
    driver.start(".1e", mode="tabletop", heroes=TRIO[:2])
    driver.point(*driver.box("bar").centre)
    pad.tap("leftshoulder")
    assert driver.shows(app.content.actions["intercept"].description)


def test_each_opens_their_own_inventory_in_another_s_turn(driver, table, second_pad):
    second_pad.tap("back")
    assert driver.texts().count("Archer") == 2


def test_people_with_their_own_pads_choose_boons_at_once(driver, table, pad, second_pad):
    for hero in table.party.heroes:
        boons.offer(table, hero)
    second_pad.tap("back")
    driver.advance(0.5)
    second_pad.tap("a")
    driver.advance(0.5)
    second_pad.tap("a")
    assert [len(hero.boons) for hero in table.party.heroes] == [0, 0, 1]


def test_in_action_nobody_else_steers_the_shop_or_takes_the_panel(driver, pad, second_pad):
    dungeon = driver.start(ROOM, heroes=TRIO)
    second_pad.tap("back", "b")
    assert driver.screen.hero.id == 0
    dungeon.party.coins, potions = 100, dungeon.hero(2).potions
    dungeon.put(dungeon.hero(2), (0, 1))
    driver.until(lambda: driver.is_on("ShopView"))
    driver.look()
    pad.tap("a", "down")
    assert dungeon.party.coins == 100
    second_pad.tap("a")
    assert dungeon.hero(2).potions == potions + 1


def test_a_hand_of_blackjack_is_its_holder_s_to_play(driver, app, table, pad, second_pad):
    table.put(table.hero(0), (0, 1))
    table.party.coins, shop = 100, table.floor.shop
    shop.hand = Hand(10, deck=[9, 22], player=[10, 11], dealer=[7, 8], seat=1)
    app.go.blackjack(table, table.hero(0), driver.screen.send_at_once)
    driver.press("ENTER", "ESCAPE")
    assert open_hand(shop)
    pad.tap("a")
    second_pad.tap("a")
    assert (shop.hand.payout, table.party.coins) == (0, 100)
    driver.look()
    second_pad.tap("a")
    assert shop.hand.seat == 2


def test_a_hand_that_another_desk_holds_does_not_keep_anyone_at_the_table(driver, app):
    dungeon = driver.start(ROOM, mode="tabletop", heroes=TRIO, bots=(1,))
    dungeon.floor.shop.hand = Hand(10, deck=[9, 22], player=[10, 11], dealer=[7, 8], seat=1)
    app.go.blackjack(dungeon, dungeon.hero(0), lambda _refused: [])
    driver.press("ESCAPE")
    assert driver.is_on("TabletopView")


def test_only_the_runner_moves_in_the_vault(driver, table, pad):
    driver.app.playing.game.state.stage, table.party.coins = AtPortal(), 50
    driver.until(lambda: driver.is_on("PortalView"))
    driver.click("vault")
    chase = driver.screen.chase
    pad.tap("up")
    driver.press("W")
    assert (chase.turn, driver.shows("Warrior runs")) == (1, True)
    chase.player_coins = 1
    driver.press("W")
    assert (chase.turn, driver.shows("Tank runs")) == (1, True)


def test_a_card_shows_the_potions_that_the_panel_cannot(driver, table):
    table.hero(2).potions, table.hero(2).elixirs = 6, 1
    assert "7" in driver.texts()

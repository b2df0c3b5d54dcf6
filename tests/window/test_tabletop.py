from game.rules.core.combat import wound
from tests.rules.drawn import load_die

PAIR = {"mode": "tabletop", "heroes": ("warrior", "tank")}


def test_the_keyboard_alone_rolls_walks_and_undoes(driver):
    dungeon = driver.start("1......", **PAIR)
    load_die(dungeon, 3)
    driver.press("SPACE", "RIGHT", "D", "ENTER")
    assert (dungeon.hero(0).cell, dungeon.current.id) == ((2, 0), 1)
    driver.press("Z")
    assert (dungeon.hero(0).cell, dungeon.current.id) == ((0, 0), 0)


def test_the_mouse_alone_fights_and_sees_the_damage_beforehand(driver):
    dungeon = driver.start("1..e", mode="tabletop")
    load_die(dungeon, 3)
    driver.click("die")
    driver.advance(1)
    driver.point(*driver.screen.scene.camera.to_canvas((3.5, 0.5), 2))
    assert {"You deal 2", "You take 3"} <= set(driver.texts())
    driver.click_cell((3, 0))
    assert (dungeon.hero(0).cell, dungeon.hero(0).health, dungeon.floor.monsters[0].health) == ((2, 0), 5, 8)


def test_a_click_on_a_far_cell_marches_there(driver):
    dungeon = driver.start("1........", **PAIR)
    driver.click_cell((8, 0))
    driver.until(lambda: dungeon.hero(0).cell == (8, 0))
    assert dungeon.floor.round > 1


def test_a_bot_takes_its_turn_and_hands_the_die_back(driver):
    dungeon = driver.start("1....", bots=(1,), **PAIR)
    driver.press("SPACE", "X")
    driver.until(lambda: dungeon.floor.round == 2)
    assert dungeon.current.id == 0


def test_confirming_beside_a_fallen_ally_raises_them(driver):
    dungeon = driver.start("1..", **PAIR)
    driver.screen.receive(dungeon.events_of(lambda: wound(dungeon, dungeon.hero(1), 100, "rat")))
    driver.press("ENTER")
    assert (dungeon.hero(1).standing, dungeon.floor.raisings_left) == (True, 2)


def test_at_a_portal_the_party_tries_the_vault_and_changes_mode(driver, app):
    driver.start("1>", mode="tabletop")
    driver.press("ENTER")
    driver.until(lambda: driver.is_on("PortalView"))
    driver.click("vault")
    assert driver.is_on("ChaseView")
    driver.press("ESCAPE")
    driver.click("action")
    assert (driver.is_on("ActionView"), driver.screen.dungeon.floor.depth) == (True, 2)


def test_exploring_passes_through_the_shop_without_opening_it_and_says_why_it_stops(driver):
    dungeon = driver.start("1SSSSSSSS" + "." * 12, **PAIR)
    driver.press("G")
    driver.until(lambda: all(dungeon.floor.seen) and driver.screen.run.log.lines[0][0].routine)
    assert (driver.is_on("TabletopView"), driver.shows("There is nothing left to explore.")) == (True, True)


def test_the_camera_stays_on_the_person_while_a_bot_catches_up(driver):
    dungeon = driver.start("1" + "." * 20, bots=(1,), **PAIR)
    dungeon.put(dungeon.hero(1), (20, 0))
    driver.press("SPACE", "X")
    driver.until(lambda: dungeon.floor.round == 2)
    assert driver.screen.scene.camera.centre[0] < 1

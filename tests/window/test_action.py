import sys

import numpy as np
import pytest

from game.rules.core.combat import wound
from game.rules.core.inventory import equip
from game.rules.core.state import Offer
from game.storage.locations import saved_slots
from game.ui.sheets import colour

LEFT, RIGHT = 1, 4
HALL = "\n".join(["1" + "." * 14, *["." * 15] * 3])


def on_canvas(driver, point):
    return driver.screen.scene.camera.to_canvas(point, driver.app.ui_canvas.scale)


def test_from_the_menu_through_the_shop_to_game_over_and_back(driver, app):
    driver.press("ENTER")
    assert driver.is_on("ActionView")
    app.go.menu()
    [first_run] = saved_slots()
    dungeon = driver.start("1.SS....eee", heroes=("mage",))
    dungeon.party.coins = 12
    driver.hold("D")
    driver.until(lambda: driver.is_on("ShopView"))
    step = dungeon.floor.step
    driver.press("ENTER")
    driver.advance(1)
    assert (dungeon.party.coins, dungeon.hero(0).potions, dungeon.floor.step) == (0, 3, step)
    driver.press("ESCAPE")
    driver.hold("D")
    driver.until(lambda: driver.is_on("GameOverView"))
    driver.advance(0.5)
    assert all(map(driver.shows, ("GAME OVER", "test", "Executioner")))
    driver.click("Menu")
    assert (driver.is_on("MenuView"), saved_slots()) == (True, [first_run])


@pytest.mark.parametrize(("button", "missile"), [(LEFT, "fire"), (RIGHT, "ice")])
def test_a_click_shoots_at_the_pointer(driver, button, missile):
    dungeon = driver.start(HALL)
    driver.click_at(*driver.screen.scene.camera.to_canvas((0.5, 3), 2), button)
    driver.advance(0.05)
    [bolt] = dungeon.floor.bolts
    assert (bolt.missile, bolt.dy > 10 * abs(bolt.dx)) == (missile, True)


def test_the_panel_has_tooltips_and_its_squares_can_be_clicked(driver, app):
    dungeon = driver.start(HALL, heroes=("archer",))
    hero, boxes = dungeon.hero(0), driver.screen.hud.boxes
    equip(dungeon, hero, "dragon_gloves")
    hero.health = 40
    for part, tip in {"gloves": "Dragon Gloves, 40 def", "glass": "40/50", "portrait": "Archer"}.items():
        driver.point(*boxes[part].centre)
        assert tip in driver.texts()
    driver.click("potion")
    driver.advance(1)
    assert (hero.health, hero.potions, dungeon.floor.bolts) == (50, 1, [])
    for answer, held in (("Keep", {"gloves": "dragon_gloves"}), ("Destroy", {})):
        driver.click_at(*boxes["gloves"].centre, RIGHT)
        driver.click(answer)
        assert hero.items == held


def test_messages_show_with_the_newest_on_top_and_repeats_folded(driver):
    driver.start(HALL)
    driver.press(*"VVVVVV", "C")
    texts = driver.texts()
    assert texts.index("Health is already full.") + 1 == texts.index("There are none left. ×6")


def test_held_fire_goes_on_across_the_panel(driver):
    dungeon = driver.start(HALL)
    driver.point(*on_canvas(driver, (0.5, 3)))
    driver.send("on_mouse_press", 480, 250, LEFT, 0)
    driver.point(*driver.screen.hud.boxes["potion"].centre)
    driver.advance(2)
    driver.until(lambda: dungeon.floor.bolts, seconds=1)
    assert dungeon.floor.bolts[0].dx > 0


@pytest.mark.parametrize(
    ("part", "button", "missile"), [("gloves", RIGHT, "ice"), ("potion", LEFT, "fire"), ("map", LEFT, "fire")]
)
def test_in_a_fight_a_click_on_a_panel_is_a_shot(driver, part, button, missile):
    dungeon = driver.start("1...e", heroes=("tank",))
    hero = dungeon.hero(0)
    equip(dungeon, hero, "dragon_gloves")
    hero.health = 50
    driver.advance(0.1)
    driver.click_at(*driver.screen.hud.boxes[part].centre, button)
    driver.advance(0.05)
    assert [bolt.missile for bolt in dungeon.floor.bolts] == [missile]
    assert (driver.is_on("ActionView"), hero.health) == (True, 50)
    dungeon.floor.monsters.clear()
    driver.advance(1)
    driver.click("potion")
    driver.advance(1)
    driver.advance(0.7)
    assert hero.health == 100


@pytest.mark.parametrize(("bots", "centre", "zoom"), [((1,), 0.5, 3), ((), 5.5, 2)])
def test_the_camera_follows_people_and_makes_room_only_for_them(driver, app, bots, centre, zoom):
    app.settings.zoom = 3
    dungeon = driver.start("1" + "." * 12, heroes=("warrior", "tank"), bots=bots)
    dungeon.put(dungeon.hero(0), (0, 0))
    dungeon.put(dungeon.hero(1), (10, 0))
    driver.screen.presenter.before_step()
    driver.screen.animate(5)
    camera = driver.screen.scene.camera
    assert (camera.centre[0], camera.zoom) == (pytest.approx(centre, abs=0.1), zoom)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize(("drawing", "label"), [("1>..", "Take the portal"), ("1O..", "Drink from the well")])
def test_a_prompt_stands_just_below_its_thing(driver, mode, drawing, label):
    driver.start(drawing, mode=mode).hero(0).health = 1
    driver.screen.receive([])
    box, (x, y) = driver.box(label), on_canvas(driver, (1.5, 1))
    assert (box.centre[0], box.y) == (pytest.approx(x, abs=2), pytest.approx(y, abs=5))


def test_the_full_map_fills_the_window_however_little_has_been_seen(driver, app):
    driver.start()
    driver.press("M")
    driver.advance(1)
    picture = driver.screenshot()
    floor = (np.asarray(picture) == colour("ash")[:3]).all(axis=2)
    assert floor.any(axis=1).sum() > app.height / 2


@pytest.mark.parametrize(("heroes", "coins"), [(("warrior",), 50), (("warrior", "tank"), 26)])
def test_the_shop_offers_a_hero_nothing_that_they_wear(driver, heroes, coins):
    dungeon = driver.start("..1.SS", heroes=heroes)
    dungeon.put(dungeon.party.heroes[-1], (0, 0))
    equip(dungeon, dungeon.hero(0), "dragon_gloves")
    dungeon.party.coins, dungeon.floor.shop.stock = 50, [Offer("dragon_gloves", 24)]
    driver.hold("D")
    driver.until(lambda: driver.is_on("ShopView"))
    driver.advance(1)
    assert driver.shows("Worn" if len(heroes) == 1 else "Warrior already wears it.")
    driver.click(0)
    assert (driver.is_on("ShopView"), dungeon.party.coins) == (True, coins)
    assert all(hero.items == {"gloves": "dragon_gloves"} for hero in dungeon.party.heroes)


def test_the_glass_empties_as_health_falls(driver):
    dungeon = driver.start(HALL)

    def drink_left():
        driver.advance(3)
        x, y, width, height = (2 * edge for edge in driver.screen.hud.boxes["glass"])
        pixels = driver.screenshot().crop((x, y + 20, x + width, y + height)).getcolors()
        return sum(count for count, (red, _green, blue) in pixels if red > 150 > blue)

    full = drink_left()
    dungeon.hero(0).health = 20
    assert 0 < drink_left() < full / 2


def test_whoever_is_hit_flickers_and_animates_more_slowly(driver):
    dungeon = driver.start(HALL)
    puppet = driver.screen.scene.actors[0]

    def frames_in_a_second():
        before = puppet.frame
        driver.advance(1)
        return puppet.frame - before

    usual = frames_in_a_second()
    dungeon.floor.stances[0].hit_at = dungeon.floor.step
    assert frames_in_a_second() < usual / 2
    assert puppet.flickering


@pytest.mark.parametrize(
    ("answer", "weapon", "coins"), [("No", "rusty_dagger", 50), ("Yes", "long_sword", 26)]
)
def test_buying_for_a_filled_square_asks_first(driver, answer, weapon, coins):
    dungeon = driver.start("1SS")
    equip(dungeon, dungeon.hero(0), "rusty_dagger")
    dungeon.party.coins, dungeon.floor.shop.stock = 50, [Offer("long_sword", 24)]
    driver.hold("D")
    driver.until(lambda: driver.is_on("ShopView"))
    driver.click(0)
    driver.click(answer)
    assert (dungeon.hero(0).items["weapon"], dungeon.party.coins) == (weapon, coins)


def test_two_people_share_the_keyboard_and_a_bot_follows(driver):
    dungeon = driver.start("......3.12......\n" + "." * 16, heroes=("warrior", "tank", "mage"), bots=(2,))
    for hero, cell in enumerate([(8, 0), (9, 0), (15, 1)]):
        dungeon.put(dungeon.hero(hero), cell)
    driver.hold("A")
    driver.hold("RIGHT")
    driver.advance(1)
    assert [hero.x < start for hero, start in zip(dungeon.party.heroes, (8, 10, 15), strict=True)] == [
        True,
        False,
        True,
    ]


def test_a_stall_does_not_fast_forward_the_game(driver):
    dungeon = driver.start("1.#..")
    driver.hold("D")
    before = dungeon.floor.step
    driver.send("on_update", 5.0)
    assert (dungeon.floor.step - before, dungeon.hero(0).x < 2) == (6, True)


def test_losing_the_focus_pauses(driver):
    dungeon = driver.start(HALL)
    before = dungeon.floor.step
    driver.send("on_deactivate")
    driver.advance(1)
    assert (driver.is_on("PauseView"), dungeon.floor.step) == (True, before)


def test_a_window_that_has_no_focus_to_lose_does_not_pause(driver):
    driver.send("on_deactivate")
    driver.start(HALL)
    driver.send("on_deactivate")
    assert driver.is_on("ActionView")


def test_wasd_works_under_a_cyrillic_layout(driver):
    dungeon = driver.start(HALL)
    if sys.platform == "win32":
        # There the key that types в is still called D.
        driver.app._event_key(0x100, ord("D"), 0x20 << 16)
        driver.app.dispatch_pending_events()
    else:
        driver.send("on_key_press", 40 << 32, 0)
    driver.advance(0.5)
    assert dungeon.hero(0).x > 2


def test_badges_point_to_a_sheltered_bosss_escort_out_of_the_picture(driver):
    dungeon = driver.start("\n".join([*["..."] * 12, "1.G", *["..."] * 12]))
    [boss] = dungeon.floor.monsters
    assert not {"↑", "↓"} & set(driver.texts())
    driver.until(lambda: boss.alert)
    wound(dungeon, boss, boss.health // 3, "warrior")
    assert {"↑", "↓"} <= set(driver.texts())

import pytest

from game.rules.core.inventory import equip
from game.rules.core.state import Offer
from game.storage.places import has_save

LEFT, RIGHT = 1, 4
HALL = "\n".join(["1" + "." * 14, *["." * 15] * 3])


def test_from_the_menu_through_the_shop_to_game_over_and_back(driver, app):
    driver.press("ENTER")
    assert driver.is_on("ActionView")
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
    assert (driver.is_on("MenuView"), has_save()) == (True, False)


@pytest.mark.parametrize(("button", "missile"), [(LEFT, "fire"), (RIGHT, "ice")])
def test_a_click_shoots_at_the_pointer(driver, button, missile):
    dungeon = driver.start(HALL)
    driver.click_at(*driver.screen.scene.camera.to_canvas((0.5, 3), 2), button)
    driver.advance(0.05)
    [bolt] = dungeon.floor.bolts
    assert (bolt.missile, bolt.dy > 10 * abs(bolt.dx)) == (missile, True)


def test_the_panel_has_tooltips_and_its_squares_can_be_clicked(driver, app):
    dungeon = driver.start(HALL, heroes=("archer",))
    hero, boxes = dungeon.hero(0), driver.screen.boxes
    equip(dungeon, hero, "dragon_gloves")
    hero.health = 40
    for part, tip in {"gloves": "Dragon Gloves, 40 def", "glass": "40/50", "portrait": "Archer"}.items():
        driver.point(*boxes[part].centre)
        assert tip in driver.texts()
    driver.click("potion")
    assert (hero.health, hero.potions, dungeon.floor.bolts) == (50, 1, [])
    for answer, held in (("Keep", {"gloves": "dragon_gloves"}), ("Destroy", {})):
        driver.click_at(*boxes["gloves"].centre, RIGHT)
        driver.click(answer)
        assert hero.items == held


def test_the_last_five_messages_show_with_the_newest_on_top(driver, app):
    driver.start(HALL)
    driver.press(*"VVVVVV", "C")
    assert [text for text, _colour in app.playing.log] == ["Health is already full."] + [
        "There are none left."
    ] * 4


def test_the_glass_empties_as_health_falls(driver):
    dungeon = driver.start(HALL)

    def drink_left():
        driver.advance(3)
        x, y, width, height = (2 * edge for edge in driver.screen.boxes["glass"])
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
    driver.send("on_key_press", 40 << 32, 0)
    driver.advance(0.5)
    assert dungeon.hero(0).x > 2

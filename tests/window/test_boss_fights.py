import pytest

from game.content.tales import OPENING
from game.rules.core.cells import cells_around
from game.rules.core.combat import alert, harm, wound
from game.rules.core.loot import drop
from game.ui import art
from game.ui.hud.banner import ENTRANCE_SECONDS
from game.ui.sprites.actors import Parts
from tests.window.test_after_a_run import happen, lose

ARENA = "\n".join(["." * 12, "." * 12, "1......G....", "." * 12, "." * 12])


def test_the_bar_names_the_phase_and_counts_the_escort_and_no_banner_hides_the_fight(driver):
    dungeon = driver.start(ARENA)
    happen(driver, lambda: harm(dungeon, dungeon.floor.monsters[0], 15, "wall"))
    driver.advance(0.05)
    assert {"Stone Golem · The Old Guard", "Shielded: 8 left, wave 1 of 2"} <= set(driver.texts())
    assert "The Old Guard" not in driver.texts()


def test_the_recap_says_how_near_the_boss_was_to_falling(driver):
    dungeon = driver.start(ARENA)
    [boss] = dungeon.floor.monsters
    happen(driver, lambda: (alert(dungeon, boss), wound(dungeon, boss, 100, "wall")))
    lose(driver)
    assert driver.shows("The boss had 75% left")


def enter_arena(driver):
    # The opening's notes have a Skip of their own.
    driver.app.profile.show_hint(OPENING)
    dungeon = driver.start(mode="action")
    [boss] = (each for each in dungeon.floor.monsters if each.boss)
    dungeon.put(dungeon.hero(0), next(filter(dungeon.is_free, cells_around(dungeon, boss.cell))))
    happen(driver, lambda: alert(dungeon, boss))
    driver.advance(0.1)
    return dungeon


@pytest.mark.parametrize("is_skipped", [False, True])
def test_time_stands_still_for_a_bosss_entrance_until_it_ends_or_is_skipped(driver, is_skipped):
    dungeon = enter_arena(driver)
    step = dungeon.floor.step
    driver.advance(0.5)
    assert dungeon.floor.step == step
    assert driver.shows("Skip")
    assert driver.shows("The stairs are closed.")
    if is_skipped:
        driver.press("E")
    driver.advance(0.3 if is_skipped else ENTRANCE_SECONDS)
    assert dungeon.floor.step > step
    assert not driver.shows("Skip")


def test_a_boss_that_can_reach_nobody_says_that_it_heals(driver):
    dungeon = driver.start("1.#..G")
    happen(driver, lambda: harm(dungeon, dungeon.floor.monsters[0], 5, "wall"))
    driver.advance(1.5)
    assert driver.shows("can reach nobody")


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("is_the_boss", [True, False])
def test_the_bosss_bar_gives_way_to_the_boss_and_to_a_persons_hero(driver, mode, is_the_boss):
    dungeon = driver.start(ARENA, mode=mode)
    [boss], scene, canvas = dungeon.floor.monsters, driver.screen.scene, driver.app.ui_canvas
    happen(driver, lambda: alert(dungeon, boss))
    driver.advance(0.1)
    figures = f"{boss.health}/{boss.stats.health}"
    x, y = (boss if is_the_boss else dungeon.hero(0)).point
    for top, is_whole in ((100, True), (20, False), (100, True)):
        at = scene.camera.to_level((canvas.width / 2, top), canvas.scale)
        scene.camera.centre = scene.camera.centre[0] + x - at[0], scene.camera.centre[1] + y - at[1]
        scene.update(0.1)
        assert (figures in driver.texts()) == is_whole


def test_no_panel_about_an_unusable_item_lies_over_a_bosss_fight(driver):
    dungeon = driver.start("1" + "." * 20 + "G", heroes=("warrior",))
    bow = next(name for name, item in dungeon.content.items.items() if not item.suits("warrior"))
    happen(driver, lambda: drop(dungeon, dungeon.hero(0).point, "item", bow))
    assert driver.shows("is for another class")
    happen(driver, lambda: alert(dungeon, dungeon.floor.monsters[0]))
    assert not driver.shows("is for another class")


def test_the_arrow_over_a_persons_hero_is_centred_and_larger_than_the_badges_beside_it(driver):
    driver.start(ARENA)
    hero, parts = driver.screen.scene.actors[0], Parts()
    hero.mark_among([0], is_crowded=True)
    hero.statuses = tuple(name for name in driver.app.content.statuses if art.has(f"status/{name}"))[:2]
    hero.pose(0, False, parts)
    arrow, first, second = parts.badges[:3]
    assert (arrow.texture, arrow.x) == (art.texture("status/player"), hero.x)
    assert arrow.scale > first.scale
    assert arrow.x + 0.6 < first.x < second.x

from game.rules.core.combat import alert, harm, wound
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

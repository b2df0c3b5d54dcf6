import pytest

from game.ui.hud.tips import TIPS
from game.ui.tabletop.board import marks_of
from tests.autowalk.test_march_features import FEATURES
from tests.rules.drawn import load_die


def rolled(driver, drawing, pips=6):
    dungeon = driver.start(drawing, FEATURES, mode="tabletop")
    load_die(dungeon, pips)
    driver.press("SPACE")
    driver.advance(1)
    return dungeon


def point_at(driver, cell):
    driver.screenshot()
    camera = driver.screen.scene.camera
    driver.point(*camera.to_canvas((cell[0] + 0.5, cell[1] + 0.5), driver.app.ui_canvas.scale))


def marked(driver, picture):
    marks = marks_of(driver.screen.dungeon, driver.screen.desk.cursor, 0)
    return {mark.cell for mark in marks if mark.picture == picture}


@pytest.mark.parametrize(("thing", "state"), [("C", "open"), ("/", "on"), ("A", "spent"), ("P", "broken")])
def test_in_tabletop_a_click_walks_up_and_uses_or_strikes(driver, thing, state):
    dungeon = rolled(driver, f"1....{thing}")
    driver.click_cell((5, 0))
    assert dungeon.floor.features[0].state == state


def test_the_keys_reach_a_shrine_but_confirming_beside_it_pays_nothing(driver):
    dungeon = driver.start("1A", FEATURES, mode="tabletop")
    assert all(map(driver.shows, ("Price: 3 health", "Reward: Leaves an item.")))
    driver.press("ENTER")
    assert dungeon.floor.features[0].state == "ready"
    driver.press("TAB", "ENTER")
    assert dungeon.floor.features[0].state == "spent"


def test_a_barrel_shows_the_reach_of_the_whole_chain_and_warns_of_the_party(driver):
    rolled(driver, "1P.P....")
    point_at(driver, (1, 0))
    assert marked(driver, "mark/danger") >= {(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)}
    assert driver.shows("The blast would reach the party!")


def test_reach_marks_stop_at_a_door_and_give_no_secret_away(driver):
    rolled(driver, "..?.1.+..")
    assert marked(driver, "mark/reach") == {(3, 0), (4, 0), (5, 0), (6, 0)}


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_mimic_reads_like_a_chest_and_a_secret_door_like_a_wall(driver, mode):
    def texts_at(drawing):
        driver.start(drawing, FEATURES, mode=mode)
        driver.app.profile.hints.update(TIPS)
        point_at(driver, (1, 0))
        return driver.texts()

    texts_at("1..")
    assert texts_at("1M.") == texts_at("1C.")
    assert texts_at("1?.") == texts_at("1#.")


def test_in_action_a_shrine_waits_for_the_use_key(driver):
    dungeon = driver.start("1.A", FEATURES)
    driver.hold("D")
    driver.advance(1)
    assert (dungeon.floor.features[0].state, driver.shows("Take the bargain")) == ("ready", True)
    driver.press("ENTER")
    assert dungeon.floor.features[0].state == "spent"

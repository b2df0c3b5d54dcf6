"""These tests cover the heroes' cards, and the badges at the edge of the screen."""

import pytest

from game.ui.hud import action_bar, bar


@pytest.mark.parametrize(("mode", "extra"), [("action", 25), ("action", 1200), ("tabletop", 2)])
def test_a_card_shows_all_of_a_heros_temporary_health(driver, mode, extra):
    dungeon = driver.start("12...", mode=mode, heroes=("warrior", "tank"), bots=(1,))
    dungeon.hero(1).temporary_health = extra
    driver.screen.scene.update(0.1)
    assert f"+{extra}" in driver.texts()


def test_a_badge_for_a_foe_below_stays_above_tabletops_buttons(driver, monkeypatch):
    driver.start("1..\n...\n..G", mode="tabletop")
    canvas, camera, panels = driver.app.ui_canvas, driver.screen.scene.camera, []
    driver.screenshot()
    camera.centre = camera.centre[0], camera.centre[1] - 20
    monkeypatch.setattr(canvas, "panel", lambda *arguments: panels.append(arguments))
    driver.screen.presenter.paint(canvas)
    [(_left, top, _width, height, *_look)] = panels
    arrow_height = 10
    assert top + height + arrow_height <= canvas.height - bar.HEIGHT - action_bar.HEIGHT

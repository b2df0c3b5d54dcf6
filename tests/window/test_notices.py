from collections import deque
from itertools import combinations
from unittest.mock import Mock

import pytest

from game.i18n import LANGUAGES
from game.net.messages import Chat
from game.rules.core.combat import alert
from tests.window.test_after_a_run import happen
from tests.window.tour import PARTY

ARENA = "\n".join(["." * 12, "....G.......", "." * 12, "." * 12, "....1.......", "." * 12])


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_no_notice_covers_another_or_a_panel_or_a_piece(driver, app, mode):
    dungeon = driver.start(ARENA, mode=mode)
    happen(driver, lambda: alert(dungeon, dungeon.floor.monsters[0]))
    app.notify("A toast")
    app.notify("Another toast")
    assert {"A toast", "Another toast", "Stone Golem"} <= set(driver.texts())
    canvas = app.ui_canvas
    notices = list(canvas.places.values())
    assert len(notices) >= 3
    assert not any(one.overlaps(other) for one, other in combinations(notices, 2))
    others = [box for box in canvas.taken if box not in notices] + canvas.pieces()
    assert not any(notice.overlaps(other) for notice in notices for other in others)


def test_in_action_toasts_and_chat_keep_to_the_side_and_cover_nothing(driver, app):
    from game.ui.hud.talk import Talk

    dungeon = driver.start(ARENA)
    happen(driver, lambda: alert(dungeon, dungeon.floor.monsters[0]))
    canvas, talk = (
        app.ui_canvas,
        Talk(app, Mock(talk=deque([Chat("Hello", "tank")]), seats=[], content=app.content)),
    )
    talk.listen()
    app.notify("A toast")
    app.paint()
    toast = canvas.taken[-1]
    talk.paint_lines(canvas)
    assert canvas.texts[-2:] == ["A toast", "Tank: Hello"]
    assert toast.right < canvas.width / 3
    assert not any(map(canvas.taken[-1].overlaps, canvas.taken[:-1] + canvas.pieces()))


def test_the_pointer_is_a_crosshair_only_over_the_level(driver, app, monkeypatch):
    shown = []
    monkeypatch.setattr(app, "set_mouse_visible", shown.append)
    driver.start("1....")
    driver.texts()
    for place in ((200, 100), driver.screen.hud.boxes["glass"].centre, (200, 100)):
        driver.point(*place)
        driver.advance(0.1)
    driver.press("ESCAPE")
    assert shown[-4:] == [False, True, False, True]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_opening_and_the_first_tip_cover_nothing_in_any_language(driver, app, language):
    app.change_setting("language", language)
    driver.start(mode="tabletop", heroes=PARTY)
    driver.advance(3)
    opening, canvas = driver.box("narration"), app.ui_canvas
    notices = list(canvas.places.values())
    others = {*canvas.taken, *(spot.box for spot in driver.screen.ui.spots)}
    assert (opening == driver.screen.hud.boxes["messages"], bool(notices)) == (True, True)
    assert not [(one, other) for one in notices for other in others - {one} if one.overlaps(other)]


def test_over_a_menu_toasts_take_turns_on_the_upper_edge_with_the_newest_first(driver, app):
    app.go.controls()
    app.notify("Older")
    app.notify("Newer")
    for shown, hidden in (("Newer", "Older"), ("Older", "Newer")):
        assert (driver.shows(shown), driver.shows(hidden)) == (True, False)
        [toast] = app.ui_canvas.places.values()
        assert toast.bottom < 16
        driver.advance(3)


def test_the_call_to_a_turn_covers_no_hero(driver, app):
    driver.start(".2.\n.1.\n...", mode="tabletop", heroes=PARTY[:2])
    assert driver.shows("Warrior, your turn")
    canvas = app.ui_canvas
    assert canvas.places
    assert not any(notice.overlaps(piece) for notice in canvas.places.values() for piece in canvas.pieces())

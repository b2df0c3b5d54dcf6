"""The help's pages fit the smallest window."""

from itertools import combinations

import pytest

from game.ui.views.help_view import HelpView


@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
def test_no_picture_of_a_rule_covers_another(driver, app, monkeypatch, mode):
    slots = set()
    monkeypatch.setattr(HelpView, "_paint_picture", lambda _view, _canvas, _picture, slot: slots.add(slot))
    assert app.size == (960, 540)
    app.push(HelpView(app, mode))
    driver.screenshot()
    assert len(slots) > 5
    assert all(
        one.x != other.x or abs(one.y - other.y) >= one.height for one, other in combinations(slots, 2)
    )

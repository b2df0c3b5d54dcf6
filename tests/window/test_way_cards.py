"""The cards of the ways have room for every reward, errand and curse."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from game.campaign import AtPortal, DungeonGame
from game.content import load_registry
from game.content.ways import Way
from game.i18n import LANGUAGES, _

CONTENT = load_registry()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_term_of_a_way_is_cut(driver, monkeypatch, language):
    app, ways = driver.app, []
    app.settings = replace(app.settings, language=language)
    app.apply_settings()
    driver.start("1>", mode="tabletop")
    monkeypatch.setattr(DungeonGame, "ways", ways)
    terms = zip(CONTENT.rewards, cycle(CONTENT.curses), cycle(CONTENT.errands))
    every_way = [Way(2, "cisterns", "tide_serpent", *each) for each in terms]
    ways.append(every_way[0])
    app.playing.game.state.stage = AtPortal()
    app.playing.move_on()
    for way in every_way:
        ways[0] = way
        assert driver.shows(_(CONTENT.errands[way.errand].pay))
        assert not driver.cut_texts()

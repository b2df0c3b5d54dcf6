"""The window tells the opening and the endings."""

from contextlib import ExitStack

import pytest
from PIL import Image

from game import i18n
from game.adventures.checks import playable
from game.campaign import AtPortal, Ended
from game.content.ways import Way
from game.level.model import Marker
from game.rules.core.commands import EnterPortal
from game.setup import Setup
from game.ui.navigation.runs import start_run
from tests.adventures.stories import story
from tests.loops import loop_until
from tests.window.test_together import as_guest

PARTY = ("warrior", "rogue", "mage", "cleric")


def finish(driver, stage, **choices):
    driver.start(mode="tabletop", **choices)
    state = driver.app.playing.game.state
    state.stage, state.floors_cleared = stage, 5
    driver.until(lambda: driver.is_on("TaleView"))


def test_only_the_first_run_is_told_why_and_it_can_be_played_meanwhile(driver):
    driver.start(mode="tabletop")
    driver.advance(3)
    assert driver.is_on("TabletopView")
    assert driver.shows("A century ago")
    driver.click("narration")
    assert driver.shows("Bitter Queen")
    driver.start(mode="tabletop")
    driver.advance(3)
    assert not driver.shows("A century ago")


@pytest.mark.parametrize(("mode", "key", "button"), [("tabletop", "ESCAPE", "start"), ("action", "E", "a")])
@pytest.mark.parametrize("device", ["keys", "pad"])
def test_one_press_skips_the_opening_and_the_play_goes_on(driver, pad, mode, key, button, device):
    driver.start(mode=mode)
    level = driver.screen
    driver.advance(3)
    assert driver.shows("A century ago")
    assert driver.shows("Skip")
    driver.press(key) if device == "keys" else pad.tap(button)
    assert driver.screen is level
    assert not driver.shows("A century ago")
    assert not driver.shows("Skip")


def test_talking_to_someone_does_not_skip_the_opening(driver):
    dungeon = driver.start(mode="action")
    person = next(each for each in dungeon.features.values() if dungeon.traits_of(each).talks)
    dungeon.put(dungeon.hero(0), person.cell)
    driver.advance(3)
    assert (driver.shows("Talk"), driver.shows("Skip")) == (True, False)
    driver.press("E")
    driver.until(lambda: driver.is_on("ConversationView"))
    assert driver.app.views[0].shows_narration


def test_back_pauses_action_even_while_the_opening_is_told(driver):
    driver.start(mode="action")
    driver.advance(3)
    assert driver.shows("A century ago")
    driver.press("ESCAPE")
    assert driver.is_on("PauseView")


def test_the_ending_turns_by_mouse_keys_and_pad_and_is_skipped_to_the_figures(driver, pad):
    finish(driver, AtPortal())
    assert driver.shows("1/6")
    driver.click_at(20, 20)
    driver.press("ENTER")
    pad.tap("a")
    assert driver.shows("4/6")
    driver.press("ESCAPE")
    assert driver.is_on("VictoryView")


def test_a_toast_waits_until_the_tale_is_over(driver, app):
    finish(driver, AtPortal())
    app.toasts.seconds_left.clear()
    app.notify("A feat")
    driver.advance(4)
    assert not driver.shows("A feat")
    driver.press("ESCAPE")
    assert driver.shows("A feat")


def test_confirming_all_the_way_takes_the_open_back_stairs(driver, app):
    driver.start(mode="tabletop", memory="wins 3")
    game = app.playing.game
    game.state.party.route.append(Way(5, "sanctum", "bitter_queen", "favour", "thirst"))
    game.state.stage, game.state.floors_cleared, game.state.floor.depth = AtPortal(), 5, 5
    driver.until(lambda: driver.is_on("TaleView"))
    for _press in loop_until(lambda: game.state.is_on_floor, most=20):
        driver.texts()
        driver.press("ENTER")
    assert game.dungeon.level.place == "still"


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("stage", [AtPortal(), Ended("the_party")])
def test_every_page_fits_whole(driver, app, stage, language):
    app.settings.language = language
    app.apply_settings()
    finish(driver, stage, heroes=PARTY, bots=(1, 2, 3), memory="wins 2")
    for _page in loop_until(lambda: driver.is_on("VictoryView"), most=20):
        assert driver.cut_texts() == []
        assert any(text.endswith((".", "”", "“")) for text in driver.texts())
        driver.press("ENTER")


def test_an_adventure_ends_with_a_tale_of_its_own(driver, tmp_path):
    pack = """
    [people.miller]
    name = "Miller"
    talk = [{ say = "Stay.", do = { end = "home", set = "cured" } }]

    [tales.home]
    name = "Home"
    pages = [
      { say = "He sneezes on.", unless = "cured" },
      { say = "The wheel turns.", picture = "mill.png", party_at = { x = 50, y = 60 } },
      { say = "Takes up baking.", hero = "other" },
    ]
    """
    story(tmp_path, "@m. ...", pack, m={"class": "person", "kind": "miller"})
    Image.new("RGB", (200, 60), mill := (222, 1, 203)).save(tmp_path / "pack/mill.png")
    start_run(driver.app, playable(tmp_path, Setup(seed="s", mode="action"))[0])
    for _press in loop_until(lambda: driver.is_on("TaleView"), most=20):
        driver.press("E")
        driver.advance(0.3)
    assert driver.shows("The wheel turns.")
    driver.press("ENTER")
    assert driver.shows("Warrior Takes up baking.")
    assert mill in [colour for _count, colour in driver.screenshot().getcolors(2**20)]


def test_a_guest_reads_the_ending_at_their_own_pace(driver):
    with ExitStack() as to_close:
        table, wait = as_guest(driver, to_close, "tabletop", "@>...\n.....")
        table.host.game.state.floor.exit_by = Marker("portal", (1, 0), ending="the_party")
        table.host.apply(EnterPortal(0))
        wait(lambda: driver.is_on("TaleView"))
        driver.press("ENTER")
        wait(lambda: driver.shows("2/7"))
        driver.press("ESCAPE")
        assert driver.is_on("VictoryView")
        driver.app.end_game()

import pytest

from game.packs import load_content
from game.setup import Setup
from game.ui.navigation.runs import start_run
from tests.campaign.adventures import draw
from tests.window.test_after_a_run import lose

pytestmark = pytest.mark.window

GUARD = '[enemies.guard]\nlike = "swordsman"\nhealth = {health}'
HEAP = '[encounters.{id}]\nname = "Heap"\nthings = [{{ role = "coins", amount = {coins} }}]'


@pytest.fixture
def watch(app, tmp_path):
    def begin(drawing, **legend):
        start_run(app, Setup(seed="", map=str(draw(tmp_path, "a", drawing, **legend))), watch=True)

    return begin


def test_saving_the_map_after_a_defeat_begins_again(app, driver, watch, tmp_path):
    watch("@...E")
    lose(driver)
    draw(tmp_path, "a", "@......E")
    driver.advance(1)
    assert (driver.is_on("ActionView"), app.playing.editing, app.playing.game.dungeon.level.width) == (
        True,
        True,
        8,
    )


def test_a_saved_pack_is_played_at_once_and_a_faulty_one_is_explained(
    app, driver, watch, home, tmp_path, monkeypatch
):
    monkeypatch.setattr(app, "content", app.content)
    watch("@...E")
    draw(tmp_path, "a", "@E#g", g={"role": "enemy", "kind": "guard"})
    driver.advance(1)
    assert driver.shows("The map cannot be played")
    pack = home / "packs" / "mine" / "guard.toml"
    pack.parent.mkdir(parents=True)
    for health, expected in [(7, 70), ('"many"', 70), (12, 120)]:
        pack.write_text(GUARD.format(health=health))
        driver.advance(1)
        assert [each.health for each in app.playing.game.state.floor.monsters] == [expected]
        assert driver.shows("The pack cannot be used") == isinstance(health, str)


def test_the_key_that_lifts_the_fog_lists_the_flags(app, driver, tmp_path):
    start_run(app, Setup(seed="", map=str(draw(tmp_path, "a", "@E")), flags="herb 3, met"), watch=True)
    driver.press("F3")
    assert "Flags: herb 3, met" in app.toasts.seconds_left


def test_a_trial_begins_again_when_its_pack_is_saved_and_leaves_no_record(app, driver, home, monkeypatch):
    pack = home / "packs" / "mine" / "heap.toml"
    pack.parent.mkdir(parents=True)
    pack.write_text(HEAP.format(id="heap", coins=777))
    monkeypatch.setattr(app, "content", load_content()[0])
    start_run(app, Setup(seed="", mode="tabletop", trial="encounters.heap"), watch=True)
    for name, coins in [("heap", 88), ("renamed", 9)]:
        pack.write_text(HEAP.format(id=name, coins=coins))
        driver.advance(1)
        assert 88 in [each.amount for each in app.playing.game.state.floor.pickups]
        assert driver.shows("The pack cannot be used") == (name != "heap")
    app.playing.profile_keeper.record_result()
    assert not app.profile.best


def test_warnings_are_shown_from_the_first_and_a_key_lifts_the_fog(app, driver, watch):
    watch("@E#g", g={"role": "enemy", "kind": "rat"})
    assert any("cannot be reached" in text for text in app.toasts.seconds_left)
    assert len(app.top.scene.actors) == 1
    driver.press("F3")
    driver.screenshot()
    assert len(app.top.scene.actors) == 2

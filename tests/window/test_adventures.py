import shutil

import pytest

from game.rules.core.commands import EnterPortal
from game.ui.views.menu_lists import show_maps
from tests.campaign.adventures import draw, manifest, portal

pytestmark = pytest.mark.window


def test_a_dropped_zip_is_played_to_its_ending_and_a_bad_one_is_explained(driver, app, tmp_path):
    draw(tmp_path / "made", "hub", "@p", p=portal("last"))
    draw(tmp_path / "made", "last", "@E")
    (tmp_path / "bad.zip").write_bytes(b"PK")
    driver.send("on_file_drop", 0, 0, [str(tmp_path / "bad.zip")])
    assert driver.shows("The adventure cannot be played")
    driver.press("ENTER")
    packed = shutil.make_archive(tmp_path / "good", "zip", manifest(tmp_path / "made"))
    driver.send("on_file_drop", 0, 0, [packed])
    for text in ("last", "Done."):
        app.playing.host.apply(EnterPortal(0))
        driver.advance(1)
        assert driver.shows(text)
    driver.press("ENTER")
    assert driver.shows("VICTORY")
    assert not driver.shows("Go deeper")


def test_an_adventure_with_a_hero_and_a_boss_of_its_own_is_listed_and_played(driver, app, home):
    folder = home / "adventures" / "own"
    draw(folder, "hub", "@.b.E", b={"role": "boss", "kind": "waiter"})
    manifest(folder, more='party = ["Bar Keep", "mage"]')
    (folder / "pack").mkdir()
    (folder / "pack" / "own.toml").write_text(
        '[heroes.bar_keep]\nlike = "tank"\n[bosses.waiter]\nlike = "stone_golem"\nname = "Waiter"'
    )
    manifest(draw(home / "adventures" / "typo", "hub", "@E").parent, more='party = ["warior"]')
    show_maps(app, lambda path: app.go.adventure(path, app.choices))
    assert driver.shows("Bar Keep, Mage")
    driver.press("ENTER")
    driver.advance(2)
    assert driver.shows("Waiter")
    for leave in (app.go.bestiary, app.go.menu, app.go.bestiary):
        leave()
        driver.screenshot()
    assert driver.is_on("BestiaryView")

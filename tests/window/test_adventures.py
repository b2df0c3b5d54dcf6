import shutil

import pytest

from game.rules.core.commands import EnterPortal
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

"""The registries of earlier releases named no music, and get it when they are opened."""

import pytest

from game.storage.saves import read_save
from tests.storage.test_format1 import FILES


@pytest.mark.parametrize("folder", ["format1", "format2"])
def test_an_old_run_keeps_its_places_music_and_gains_the_bosses_themes(folder):
    content = read_save(FILES.with_name(folder) / "action.bdsave").replay.content
    assert [place.music for place in content.floors] == ["crypt", "cisterns", "grotto", "forge", "sanctum"]
    assert content.bosses["stone_golem"].music == "boss_march"
    assert content.bosses["bitter_queen"].music == "boss_queen"

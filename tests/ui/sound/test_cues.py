"""These tests check which music a floor calls for, and where its sounds are placed."""

import pytest
from msgspec.structs import replace

from game.audio.stock import score_names
from game.content import load_registry
from game.rules.core.combat import alert
from game.ui.sound.cues import WIDEST_PAN, cue_for, pan_for
from game.ui.sound.score import read_score
from tests.rules.drawn import drawn_dungeon

in_both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])


def test_every_place_has_a_score_with_a_fight_layer():
    assert all(read_score(place.music).fight for place in load_registry().floors)


def test_the_bosses_have_several_themes_and_the_queen_shares_hers_with_nobody():
    themes = {name: boss.music for name, boss in load_registry().bosses.items()}
    queens = themes.pop("bitter_queen")
    assert {queens, *themes.values()} <= score_names()
    assert queens not in themes.values()
    assert len(set(themes.values())) >= 3


@in_both_modes
@pytest.mark.parametrize(("drawing", "is_seen"), [("1......s", True), ("1..#...s", False)])
def test_it_is_a_fight_while_an_alert_enemy_is_in_view(mode, drawing, is_seen):
    dungeon = drawn_dungeon(mode, drawing)
    assert cue_for(dungeon) == ("crypt", False, None)
    alert(dungeon, dungeon.floor.monsters[0])
    assert cue_for(dungeon) == ("crypt", is_seen, None)


@in_both_modes
def test_a_boss_brings_its_own_music_once_it_is_alert(mode):
    dungeon = drawn_dungeon(mode, "1...#...G")
    assert cue_for(dungeon) == ("crypt", False, "boss_march")
    alert(dungeon, dungeon.floor.monsters[0])
    assert cue_for(dungeon).music == "boss_march"


def test_a_map_plays_the_music_of_the_place_with_its_theme_at_any_depth():
    content = load_registry()
    content = replace(content, places=content.places | {"crypt": replace(content.floor(1), music="ossuary")})
    assert cue_for(drawn_dungeon("action", "1..", depth=3, content=content)).music == "ossuary"


@pytest.mark.parametrize(("x", "share"), [(-50, -1), (10, -1), (20, 0), (25, 0.5), (99, 1)])
def test_a_sound_is_panned_by_its_place_on_the_screen(x, share):
    assert pan_for(x, left=10, right=30) == pytest.approx(share * WIDEST_PAN)

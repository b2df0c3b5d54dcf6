"""These tests check the village that `adventure new --village` writes."""

import json
from xml.etree import ElementTree

import pytest

from game.adventures.playing import content_of
from game.api import EnterPortal, Game
from tests.adventures.test_a_slice_of_orange import find, go, talk


@pytest.fixture
def village(tmp_path, cli):
    assert cli("adventure", "new", tmp_path / "village", "--village").exit_code == 0
    return tmp_path / "village"


def properties_of_tile(village, role):
    tile = ElementTree.parse(village / "tilesets/objects.tsx").find(f"tile[@type='{role}']")
    return {each.get("name"): each.attrib for each in tile.iter("property")}


def test_it_has_no_problems_and_can_be_zipped(village, cli):
    assert cli("adventure", "pack", village).exit_code == 0
    report = json.loads(cli("adventure", "check", village.with_suffix(".zip"), "--json").stdout)
    assert report == {"ok": True, "maps": ["green.tmx", "house.tmx"], "problems": []}


def test_its_key_has_no_picture_and_so_looks_like_a_key(village):
    assert content_of(village)[0].keys["spare_key"].sprite == "plain"


def test_it_replaces_no_story(tmp_path, cli):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/story.toml").write_text("# Mine")
    assert cli("adventure", "new", tmp_path, "--village").exit_code == 1
    assert (tmp_path / "pack/story.toml").read_text() == "# Mine"


def test_its_tiles_offer_what_a_story_needs(village):
    person, portal = properties_of_tile(village, "person"), properties_of_tile(village, "portal")
    assert person["kind"]["value"] == "granny"
    assert {"needs", "unless"} <= person.keys() & portal.keys()
    assert (portal["doorway"]["type"], portal["picture"]["type"]) == ("bool", "file")


def test_granny_has_her_tile_and_stands_where_the_shipped_map_puts_her(village):
    green = ElementTree.parse(village / "green.tmx")
    gid, first = green.find(".//object[@name='granny']").get("gid"), green.find("tileset[2]").get("firstgid")
    tile = ElementTree.parse(village / "tilesets/objects.tsx").find(f"tile[@id='{int(gid) - int(first)}']")
    assert tile.find("*/*[@name='kind']").get("value") == "granny"
    assert find(Game(adventure=village), "granny").cell == (11, 7)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("choice", ["Here", "I will keep"])
def test_the_choice_decides_the_ending(village, mode, choice):
    game = Game(mode, adventure=village)
    talk(game, "granny")
    game.walk_to(0, find(game, "spare_key").cell)
    go(game, "house")
    game.walk_to(0, find(game, "spare_key").cell)
    go(game, "green")
    talk(game, "granny", choice)
    assert game.won == (choice == "Here")
    if not game.won:
        [road] = [each for each in game.portals if each.ending]
        game.walk_to(0, road.cell)
        game.apply(EnterPortal(0))
        assert game.won

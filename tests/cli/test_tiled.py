import json
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image
from typer.testing import CliRunner

from game.adventures.playing import content_of
from game.campaign.start import start_game
from game.cli.commands import app
from game.setup import Setup
from game.tiled import MapError, read_map
from game.tiled.starting_point import starting_point
from tests.adventures.stories import story

PACK = """
[people.miller]
name = "The Miller"
talk = [{ say = "Hello." }]

[enemies.goose]
name = "Goose"
like = "rat"
sprite = "goose.png"
"""


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def mill(tmp_path):
    folder = tmp_path / "mill"
    run("adventure", "new", folder)
    (folder / "pack").mkdir()
    (folder / "pack/mill.toml").write_text(PACK)
    Image.new("RGBA", (64, 32), "red").save(folder / "pack/goose.png")
    return folder


def tiles_of(folder):
    tiles = ElementTree.parse(folder / "tilesets/objects.tsx").iterfind("tile[properties]")
    return {tile[0][0].get("value"): int(tile.get("id")) for tile in tiles}


def test_a_new_project_has_the_extension_and_its_zip_has_not(mill):
    assert 'PROGRAM = ["' in (mill / "extensions/bitter-depths.js").read_text("utf-8")
    assert run("adventure", "pack", mill).exit_code == 0
    assert [
        name for name in zipfile.ZipFile(mill.with_suffix(".zip")).namelist() if "extension" in name
    ] == []


def test_an_update_adds_the_packs_entries_and_keeps_what_the_maker_has(mill):
    file = mill / "bitter-depths.tiled-project"
    project = json.loads(file.read_text())
    project["commands"].append({"name": "Mine", "arguments": ""})
    project["propertyTypes"].append({"name": "mine", "type": "class", "id": 500, "members": []})
    file.write_text(json.dumps(project))
    assert run("tiled", "update", mill).exit_code == 0
    project, before = json.loads(file.read_text()), tiles_of(mill)
    types = {each["name"]: each for each in project["propertyTypes"]}
    assert (types["person kind"]["values"], types["enemy kind"]["values"][-1]) == (["", "miller"], "goose")
    [kind] = [each for each in types["person"]["members"] if each["name"] == "kind"]
    assert kind["propertyType"] == "person kind"
    assert ("mine" in types, len(project["commands"])) == (True, 2)
    row, column = divmod(before["goose"], 16)
    with Image.open(mill / "tilesets/objects.png") as sheet:
        assert sheet.getpixel((16 * column + 8, 16 * row + 8)) == (255, 0, 0, 255)

    (mill / "pack/mill.toml").write_text('[enemies.duck]\nname = "Duck"\nlike = "rat"\n' + PACK)
    run("tiled", "update", mill)
    assert tiles_of(mill) == before | {"duck": max(before.values()) + 1}

    hall = mill / "hall.tmx"
    placed = f'<object id="99" gid="{1001 + before["miller"]}" x="80" y="80" width="16" height="16"/>'
    hall.write_text(hall.read_text().replace("</objectgroup>", placed + "</objectgroup>"))
    reading = read_map(hall, content_of(mill)[0], adventure=mill)
    assert reading.problems == ()
    assert [each.kind for each in reading.level.markers if each.role == "person"] == ["miller"]


def test_a_problem_names_its_map_object_and_cell(tmp_path):
    story(tmp_path, "@.s.E", s={"class": "sign"})
    [problem] = json.loads(run("tiled", "problems", tmp_path / "hub.tmj").stdout)["problems"]
    assert (problem["map"], problem["cell"]) == (str(tmp_path / "hub.tmj"), [2, 0])
    assert "object" in problem


def test_a_map_is_tried_beside_an_object_with_its_flags(mill):
    hall = mill / "hall.tmx"
    properties = '<property name="needs" value="herb 3"/><property name="test_flags" value="gold"/>'
    placed = f'<object id="99" type="well" x="264" y="40"><properties>{properties}</properties></object>'
    hall.write_text(hall.read_text().replace("</objectgroup>", placed + "</objectgroup>"))
    cell, flags = starting_point(hall, "99")
    setup = Setup(seed="a", map=str(hall), adventure=str(mill), begins_at=cell, flags=flags)
    dungeon = start_game(setup, content_of(mill)[0]).dungeon
    assert (dungeon.hero(0).cell, dungeon.party.flags) == ((16, 3), {"herb": 3, "gold": 1})
    assert (16, 2) in dungeon.wells
    assert starting_point(hall, None) == (None, "")
    with pytest.raises(MapError, match="no object with the id 7000"):
        starting_point(hall, "7000")

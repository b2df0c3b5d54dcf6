import json
import os
import sys

import msgspec
import pytest
from msgspec.structs import replace

from game import paths
from game.files import storable
from game.tiled import read_map
from tests.tiled.maps import CONTENT, ENDS, GROUND, at, said, things, write


@pytest.mark.parametrize("kind", ["bar-spoon", "bar_spoon", " Bar Spoon"])
def test_an_id_with_a_hyphen_can_be_placed_and_keeps_its_spelling(tmp_path, kind):
    content = replace(CONTENT, items={**CONTENT.items, "bar-spoon": CONTENT.items["long_sword"]})
    level = read_map(write(tmp_path, GROUND, ENDS, things(at("item", 2, 0, kind=kind))), content).playable
    assert [marker.kind for marker in level.markers if marker.role == "item"] == ["bar-spoon"]


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ((paths.MAPS / "tilesets" / "objects.tsx").read_text("utf-8"), "a tileset"),
        (json.dumps({"type": "tileset"}), "a tileset"),
        (json.dumps({"name": "old", "tilewidth": 16}), "a tileset"),
        ('<template><object name="rat"/></template>', "a template"),
        (json.dumps({"object": {}}), "a template"),
        ("<html/>", "not a map"),
    ],
    ids=range(6),
)
def test_another_of_tileds_files_is_told_what_it_is(tmp_path, text, what):
    (tmp_path / "a.tmx").write_text(text, "utf-8")
    assert f"This is {what}" in said(read_map(tmp_path / "a.tmx", CONTENT), "error")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_maps_in_a_folder_whose_name_is_not_utf8_can_be_stored_and_followed(tmp_path):
    folder = tmp_path / os.fsdecode(b"h\xf6hle")
    folder.mkdir()
    path = write(folder, GROUND, things(at("start", 0, 0), at("portal", 0, 1, next="map.tmj")))
    level = read_map(path, CONTENT).playable
    stored = msgspec.msgpack.decode(msgspec.msgpack.encode(level), type=type(level))
    (next_map,) = [marker.next_map for marker in stored.markers if marker.next_map]
    assert read_map(tmp_path / next_map, CONTENT).playable.source == storable(path)


def test_a_map_without_the_games_tilesets_borrows_them_unless_it_is_in_an_adventure(tmp_path):
    original = paths.MAPS / "gatehouse.tmx"
    (copy := tmp_path / original.name).write_bytes(original.read_bytes())
    reading = read_map(copy, CONTENT)
    assert reading.playable.picture == read_map(original, CONTENT).playable.picture
    assert "the game's own tileset" in said(reading, "warning")
    assert tmp_path / "tilesets" / "objects.tsx" in reading.files
    assert "objects.tsx is missing" in said(read_map(copy, CONTENT, adventure=tmp_path), "error")

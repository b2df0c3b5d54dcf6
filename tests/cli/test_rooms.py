import json
import shutil

from game import paths
from game.campaign import LevelRequest, make_level
from game.level.model import FEATURE_ROLES
from game.packs import load_content
from game.setup import Setup

ROOMS = paths.MAPS / "rooms"


def add_room(home, name, *edits):
    """A pack with one room: a shipped one, edited."""
    pack = home / "packs" / "cellar"
    shutil.copytree(paths.MAPS / "tilesets", pack / "tilesets")
    text = (ROOMS / "odd_pair.tmx").read_text("utf-8")
    for old, new in edits:
        text = text.replace(old, new)
    (pack / "rooms").mkdir()
    (pack / "rooms" / name).write_text(text, "utf-8")
    return pack / "rooms" / name


def test_map_check_gives_a_door_its_key_as_its_kind(cli):
    checked = json.loads(cli("map", "check", paths.MAPS / "gatehouse.tmx", "--json").stdout)
    assert {"class": "door", "kind": "iron", "x": 3, "y": 4} in checked["objects"]
    assert {"class": "key", "kind": "iron", "x": 26, "y": 8} in checked["objects"]
    assert checked["rows"][4][3] == "."


def test_map_check_adds_nothing_to_a_room(cli):
    checked = json.loads(cli("map", "check", ROOMS / "locked_closet.tmx", "--json").stdout)
    assert (checked["ok"], checked["problems"]) == (True, [])
    assert {each["class"] for each in checked["objects"]} == {"door", "chest", "coins", "powerup"}


def test_a_new_map_has_features_and_no_problems(cli, tmp_path):
    assert cli("map", "new", tmp_path / "new.tmx", "--seed", "moss").exit_code == 0
    checked = json.loads(cli("map", "check", tmp_path / "new.tmx", "--json").stdout)
    assert checked["problems"] == []
    assert len({each["class"] for each in checked["objects"]} & set(FEATURE_ROLES)) >= 4


def test_a_pack_of_rooms_alone_adds_them_to_the_list_and_to_floors(cli, home):
    add_room(
        home, "my_pair.tmx", ("Odd Pair", "My Pair"), ("is breathing", "is mine"), ("uncommon", "common")
    )
    rooms = json.loads(cli("content", "--json").stdout)["rooms"]
    assert (rooms["my_pair"]["name"], rooms["odd_pair"]["name"]) == ("My Pair", "Odd Pair")
    content, problems = load_content()
    assert problems == []
    setups = (Setup(seed=str(seed), heroes=("mage",)) for seed in range(60))
    levels = (make_level(LevelRequest(setup, content, 1, "tabletop")) for setup in setups)
    assert any("is mine" in marker.text for level in levels for marker in level.markers)


def test_a_faulty_room_is_explained_and_its_pack_skipped(cli, home):
    path = add_room(home, "bad.tmx", ('"treasure"', '"tresure"'))
    content, problems = load_content()
    assert content.packs == ()
    assert "cellar/rooms/bad.tmx" in problems[1]
    checked = cli("map", "check", path)
    assert checked.exit_code == 1
    assert all(words in checked.stdout for words in ("“tresure”", "cannot be used as a room"))

import numpy as np
import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.level.drawing.dress import picture_of
from game.level.generate import Plan, generate
from game.level.model import Marker
from game.rng import stream
from game.tiled import read_map, shipped_rooms, write_map
from game.tiled.parsing.files import Files
from game.tiled.roles import PROPERTIES
from game.tiled.writer import OBJECTS
from tests.tiled.maps import CONTENT, GROUND, at, listed, read, said, things, tiles

# The only way east is through (2, 0).
WALL = tiles("walls", [0, 0, 0, 0, 0, 0, 2, 0])
WHOLE_WALL = tiles("walls", [0, 0, 2, 0, 0, 0, 2, 0])
ENDS = things(at("start", 0, 0), at("portal", 3, 1))


def having(reading, role):
    return [marker for marker in reading.level.markers if marker.role == role]


@pytest.mark.parametrize(
    ("role", "properties", "fields"),
    [
        ("door", {"secret": "true"}, {"secret": True}),
        ("key", {"kind": "Old Brass"}, {"kind": "old_brass"}),
        ("chest", {"kind": "long sword"}, {"kind": "long_sword"}),
        ("chest", {"amount": "12"}, {"kind": "coins", "amount": 12}),
        ("switch", {"name": "Gate"}, {"kind": "lever", "switch": "gate"}),
        ("trap", {"kind": "Fire Vent"}, {"kind": "fire_vent"}),
        ("barrel", {"kind": "oil"}, {"kind": "oil"}),
        ("shrine", {"kind": "random"}, {}),
        ("sign", {"text": "[b]Mind\nthe gap"}, {"text": "[b]Mind the gap"}),
        ("enemy", {"kind": "shield", "group": "A"}, {"kind": "shield", "group": "a"}),
        ("enemy", {"champion": "swift", "hidden": "yes"}, {"champion": "swift", "hidden": True}),
        ("enemy", {"champion": "true"}, {"champion": "any"}),
    ],
)
def test_an_object_gives_its_properties(tmp_path, role, properties, fields):
    reading = read(tmp_path, GROUND, ENDS, things(at(role, 1, 1, **properties)))
    assert having(reading, role) == [Marker(role, (1, 1), **fields)]
    assert not reading.problems


@pytest.mark.parametrize(
    ("lock", "opener"),
    [({"key": "brass"}, ("key", {"kind": "brass"})), ({"switch": "a"}, ("switch", {"name": "a"}))],
)
def test_a_portal_behind_a_lock_needs_its_opener_on_the_near_side(tmp_path, lock, opener):
    role, properties = opener
    door = at("door", 2, 0, **lock)
    assert not read(tmp_path, GROUND, WALL, ENDS, things(door, at(role, 0, 1, **properties))).problems
    beyond = things(door, at(role, 3, 1, **properties), at("start", 0, 0), at("portal", 3, 0))
    errors = said(read(tmp_path, GROUND, WALL, beyond), "error")
    assert all(word in errors for word in ("portal", "(2, 0)", f"whose {role}", "reached first"))


def test_one_key_may_lead_to_the_next(tmp_path):
    first = [at("key", 0, 1, kind="a"), at("door", 1, 0, key="a"), at("door", 1, 1, key="a")]
    second = [at("key", 2, 0, kind="b"), at("door", 3, 0, key="b")]
    assert not read(tmp_path, GROUND, WALL, ENDS, things(*first, *second)).problems


@pytest.mark.parametrize(
    ("thing", "words", "left"),
    [
        (at("door", 2, 0, key="red"), "no key “red”", [Marker("door", (2, 0))]),
        (at("door", 2, 0, switch="red"), "no switch “red”", [Marker("door", (2, 0))]),
        (at("trap", 2, 0, kind="bear"), "“bear”", [Marker("trap", (2, 0))]),
        (at("chest", 1, 1, kind="wooden", amount="lots"), "“wooden”", [Marker("chest", (1, 1))]),
        (at("chest", 2, 0, key="red"), "no key “red”", [Marker("chest", (2, 0))]),
        (at("shrine", 2, 0), "bars the party's way", []),
        (at("shrine", 0, 0), "the start takes up its cell", []),
        (at("switch", 2, 1), "inside a wall", []),
    ],
)
def test_a_feature_made_for_another_game_only_warns(tmp_path, thing, words, left):
    reading = read(tmp_path, GROUND, WALL, ENDS, things(thing))
    assert words in said(reading, "warning")
    assert having(reading, thing["type"]) == left


def test_features_do_not_switch_furnishing_off(tmp_path):
    field = tiles("ground", [1] * 400, width=20, height=20)
    reading = read(tmp_path, field, things(at("door", 5, 5), at("chest", 9, 9)), width=20, height=20)
    assert {marker.role for marker in reading.level.markers} >= {"door", "chest", "boss", "shop", "enemy"}


def test_an_added_portal_is_never_put_behind_a_lock_that_cannot_be_opened(tmp_path):
    objects = things(at("start", 0, 0), at("door", 2, 0, key="a"), at("key", 3, 0, kind="a"))
    assert having(read(tmp_path, GROUND, WALL, objects), "portal")[0].cell[0] < 2


def wall_shows(level, opened=()):
    walls = picture_of(level, opened).layers[-1]
    return np.frombuffer(walls.numbers, "<u4")[2] != 0


def test_a_door_on_a_wall_between_two_floors_makes_a_doorway(tmp_path):
    level = read(tmp_path, GROUND, WHOLE_WALL, ENDS, things(at("door", 2, 0))).level
    assert level.rows() == ["....", "..#."]
    assert not wall_shows(level)


@pytest.mark.parametrize("wall", [WALL, WHOLE_WALL])
def test_a_secret_door_looks_like_the_wall_beside_it_until_it_is_opened(tmp_path, wall):
    level = read(tmp_path, GROUND, wall, ENDS, things(at("door", 2, 0, secret="true"))).level
    assert wall_shows(level)
    assert not wall_shows(level, [(2, 0)])


def test_ground_comes_from_tiles_and_layers_and_the_higher_wins(tmp_path):
    tile_data = [
        {"id": 2, "properties": listed(ground="Water")},
        {"id": 3, "properties": listed(ground="lava")},
    ]
    meadow = tiles("meadow", [1, 1, 0, 0, 0, 0, 1, 0], properties=listed(ground="grass"))
    pond = tiles("pond", [0, 3, 3, 4, 0, 0, 0, 0])
    reading = read(tmp_path, GROUND, meadow, pond, WALL, ENDS, tile_data=tile_data)
    assert reading.level.ground_cells() == {(0, 0): "grass", (1, 0): "water", (2, 0): "water"}
    assert "“lava”" in said(reading, "warning")


@pytest.mark.parametrize(("style", "theme", "wide"), [("halls", "sanctum", True), ("maze", "grotto", False)])
def test_a_written_floor_reads_back_with_its_features_and_ground(tmp_path, style, theme, wide):
    plan = Plan(style, (67, 51), theme, load_registry(), enemies=40, pickups=4, wide=wide, depth=3)
    level = generate(stream("written"), plan, shipped_rooms())
    write_map(level, tmp_path / "floor.tmx")
    again = read_map(tmp_path / "floor.tmx", CONTENT).playable
    assert again.terrain == level.terrain
    assert again.ground_cells() == level.ground_cells()
    assert [replace(each, area=tuple(sorted(each.area))) for each in again.markers] == [
        replace(each, area=tuple(sorted(each.area))) for each in level.markers
    ]


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (at("sign", 1, 1), "sign is blank"),
        (at("switch", 1, 1), "switch does nothing"),
        (at("door", 2, 1), "thin the wall"),
    ],
)
def test_a_feature_that_would_do_nothing_says_what_it_lacks(tmp_path, thing, words):
    thick = tiles("walls", [0, 0, 2, 2] * 2)
    assert words in said(read(tmp_path, GROUND, thick, ENDS, things(thing)), "warning")


def test_a_misspelt_theme_brings_a_warning(tmp_path):
    reading = read(tmp_path, GROUND, ENDS, properties=listed(theme="cistern"))
    assert "Did you mean “cisterns”?" in said(reading, "warning")


def test_each_tile_of_the_objects_tileset_lists_all_that_its_class_reads():
    for tile in Files().document(OBJECTS)["tiles"]:
        expected = {*PROPERTIES.get(tile["type"], ()), "needs", "unless"}
        assert {each["name"] for each in tile["properties"]} == expected

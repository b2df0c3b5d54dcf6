import pytest

from game.level.model import Marker
from tests.tiled.maps import ENDS, GROUND, STONE, at, listed, read, said, things, tiles

LAST = [0, 0, 0, STONE, 0, 0, 0, 0]
BOX = {"x": 48, "y": 0, "width": 16, "height": 16}
MIDDLE = {"objects": [{"x": 4, "y": 4, "width": 8, "height": 8}]}


@pytest.mark.parametrize(
    ("layer", "tile_data"),
    [
        *(
            (tiles(name, LAST), [])
            for name in ("wall", " Walls ", "COLLISION", "collisions", "obstacles", "solid")
        ),
        (tiles("walls", LAST, visible=False), []),
        (tiles("rocks", LAST, **{"class": "Wall"}), []),
        (tiles("rocks", LAST, properties=listed(Collides="True")), []),
        ({"type": "group", "name": "walls", "layers": [tiles("rocks", LAST)]}, []),
        (tiles("rocks", LAST), [{"id": 1, "properties": listed(solid="true")}]),
        (tiles("rocks", LAST), [{"id": 1, "objectgroup": MIDDLE}]),
        (things(BOX | {"type": "wall"}), []),
        (things(BOX | {"class": "wall", "ellipse": True}), []),
        (things(BOX | {"class": "wall", "capsule": True}), []),
        (things(BOX, name="Collisions"), []),
    ],
)
def test_every_way_to_mark_a_wall(tmp_path, layer, tile_data):
    assert read(tmp_path, GROUND, layer, ENDS, tile_data=tile_data).level.rows() == ["...#", "...."]


def test_a_cell_with_no_tile_is_solid_unless_an_image_covers_it(tmp_path):
    holed = tiles("ground", [1, 1, 1, 0, 1, 1, 1, 0])
    image = {"type": "imagelayer", "name": "back", "image": "tiles.png"}
    assert read(tmp_path, image, holed, ENDS).level.rows() == ["....", "...#"]


@pytest.mark.parametrize(
    "layer",
    [
        things(at("Enemy ", 2, 1, Kind="Bog-Witch")),
        things(at("", 2, 1, kind="bog witch") | {"name": "enemy"}),
        things(
            {
                "class": "enemy",
                "x": 32,
                "y": 16,
                "width": 16,
                "height": 16,
                "properties": listed(kind="bog_witch"),
            }
        ),
        things({"gid": 3, "x": 32, "y": 32, "width": 16, "height": 16}),
        things(at("enemy", 1, 0, kind="bog_witch"), offsetx=16, offsety=16),
        things({"template": "witch.tx", "x": 40, "y": 24}),
        tiles("painted", [0, 0, 0, 0, 0, 0, 3, 0]),
    ],
)
def test_every_way_to_place_an_object(tmp_path, layer):
    (tmp_path / "witch.tx").write_text(
        '<template><object type="enemy"><properties><property name="kind" value="bog_witch"/></properties>'
        "<point/></object></template>"
    )
    witch = {"id": 2, "type": "enemy", "properties": listed(kind="bog_witch")}
    assert read(tmp_path, GROUND, ENDS, layer, tile_data=[witch]).level.markers[2:] == (
        Marker("enemy", (2, 1), "bog_witch"),
    )


def test_a_shop_is_its_rectangle_or_the_cells_around_its_point(tmp_path):
    shops = things(BOX | {"type": "shop", "height": 32}, at("shop", 3, 0))
    areas = [set(marker.area) for marker in read(tmp_path, GROUND, ENDS, shops).level.markers[2:]]
    assert areas == [{(3, 0), (3, 1)}, {(2, 0), (3, 0), (2, 1), (3, 1)}]


def test_properties_may_be_typed_as_text(tmp_path):
    objects = things(at("coins", 1, 0, amount=" 12 "), at("portal", 3, 1, next="sub\\two.tmx"))
    level = read(tmp_path, GROUND, objects, properties=listed(Title="[b]Den", depth="3", mob_cap="0")).level
    assert (level.title, level.depth, level.mob_cap) == ("[b]Den", 3, 0)
    assert (level.markers[0].amount, level.markers[1].next_map) == (12, str(tmp_path / "sub" / "two.tmx"))


def test_a_map_with_no_objects_is_furnished_with_a_warning(tmp_path):
    reading = read(tmp_path, tiles("ground", [1] * 400, width=20, height=20), width=20, height=20)
    assert {marker.role for marker in reading.level.markers} >= {
        "start",
        "shop",
        "well",
        "boss",
        "portal",
        "enemy",
    }
    assert "furnished" in said(reading, "warning")


def test_any_other_map_gets_only_a_missing_start_and_portal(tmp_path):
    reading = read(tmp_path, GROUND, things(at("coins", 1, 0)))
    assert [marker.role for marker in reading.level.markers] == ["coins", "start", "portal"]
    assert len(reading.problems) == 2


WALL = tiles("walls", [0, 0, 2, 0, 0, 0, 2, 0])


@pytest.mark.parametrize(
    ("objects", "severity", "words"),
    [
        ([at("enemy", 1, 0, kind="bowmen")], "error", ["things", "(1, 0)", "bowmen", "“bowman”"]),
        ([at("enemy", 1, 0, kind="stone golem")], "error", ["class to boss"]),
        ([at("boss", 3, 0)], "error", ["boss", "(3, 0)", "reached"]),
        ([at("portal", 2, 0)], "error", ["portal", "inside a wall"]),
        ([at("well", 1, 0), at("well", 0, 1)], "error", ["portal", "reached"]),
        ([at("coins", 1, 0, amount="lots")], "error", ["lots"]),
        ([at("item", 3, 0)], "warning", ["item", "reached"]),
        ([at("enemy", 9, 9)], "warning", ["outside the map"]),
        ([at("enmy", 1, 0)], "warning", ["enmy", "“enemy”"]),
    ],
)
def test_a_mistake_is_explained(tmp_path, objects, severity, words):
    reading = read(tmp_path, GROUND, WALL, ENDS, things(*objects))
    assert (reading.level is None) == (severity == "error")
    assert all(word in said(reading, severity) for word in ["map.tmj", *words]), reading.problems


def test_one_reading_lists_every_problem(tmp_path):
    objects = things(at("start", 2, 1), at("item", 0, 0, kind="swrod"))
    errors = said(read(tmp_path, GROUND, WALL, objects, properties=listed(mob_cap="1001")), "error")
    assert all(word in errors for word in ("start is inside a wall", "swrod", "1001"))

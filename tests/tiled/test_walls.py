import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.level.drawing.painter import Painter
from game.level.picture import FLIP_HORIZONTAL, Lamp, Look
from game.tiled import load_picture, read_map
from tests.tiled.maps import CONTENT, ENDS, GROUND, at, listed, read, said, things, tiles, write

MEANING = Path(__file__).with_name("meaning")
CASES = [case for case in json.loads((MEANING / "cases.json").read_text("utf-8")) if "rows" in case]
CORNER = [0, 0, 0, 2, 0, 0, 0, 0]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["map"])
def test_a_map_means_what_its_maker_meant(case):
    reading = read_map(MEANING / case["map"], CONTENT)
    assert reading.level.rows() == case["rows"]
    found = [[m.role, m.key or m.kind or "", *m.cell] for m in reading.level.markers]
    assert sorted(found) == sorted(case["objects"])
    assert all(words in said(reading, "warning") for words in case.get("warning", ()))
    assert sum(reading.walls.values()) == "".join(case["rows"]).count("#")


@pytest.mark.parametrize(
    ("name", "solid"),
    [
        *((name, True) for name in ("TreesBlocking", "obstacle-2", "walls_01", "Wall Layer", "COLLIDABLE")),
        *((name, False) for name in ("trees_nonblocking", "NoCollision", "not collidable", "blocks")),
    ],
)
def test_a_layers_name_is_read_by_its_words(tmp_path, name, solid):
    reading = read(tmp_path, GROUND, tiles(name, CORNER), ENDS)
    assert reading.level.is_open((3, 0)) != solid
    assert not reading.problems


def test_a_group_that_is_not_solid_outweighs_the_names_in_it(tmp_path):
    group = {"type": "group", "layers": [tiles("walls", CORNER)], "properties": listed(solid="false")}
    assert read(tmp_path, GROUND, group, ENDS).level.is_open((3, 0))


def test_a_tile_objects_shapes_flip_and_turn_with_it(tmp_path):
    left_half = [{"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 8, "height": 16}]}}]

    def rows(**fields):
        wide = {"gid": 2, "x": 32, "y": 16, "width": 32, "height": 16} | fields
        return read(tmp_path, GROUND, things(wide), ENDS, tile_data=left_half).level.rows()

    assert rows() == ["..#.", "...."]
    assert rows(gid=2 | FLIP_HORIZONTAL) == ["...#", "...."]
    assert rows(rotation=90) == ["....", "..#."]


def test_a_wall_that_was_only_inferred_gives_way_to_keep_a_map_playable(tmp_path):
    across, ends = [0, 0, 2, 0] * 2, things(at("start", 0, 0), at("portal", 3, 0))
    reading = read(tmp_path, GROUND, tiles("trees_blocking", across), ends)
    assert reading.level.rows() == ["....", "..#."]
    assert "(2, 0): This wall was opened" in said(reading, "warning")
    assert read(tmp_path, GROUND, tiles("walls", across), ends).level is None


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        (tiles("rocks", CORNER, properties=listed(soild="true")), "Did you mean “solid”"),
        (tiles("rocks", CORNER, properties=listed(solid="very")), "true or false"),
        (tiles("rocks", CORNER, mode="dissolve"), "“dissolve” is not drawn"),
        (things(at("portal", 2, 0, nxet="a.tmx")), "Did you mean “next”"),
        (things(at("enemy", 2, 0, next="a.tmx")), "“next” has no effect"),
        (things(at("merchant", 2, 0)), "“merchant” has no effect"),
        (things(at("trigger", 2, 0)), "does nothing"),
        (things({"x": 0, "y": 0, "text": {"text": "Hello"}}), "not drawn"),
    ],
)
def test_what_has_no_effect_gets_a_warning(tmp_path, layer, words):
    assert words in said(read(tmp_path, GROUND, layer, ENDS), "warning")


def test_a_problem_keeps_its_object_and_its_cell_as_data(tmp_path):
    reading = read(tmp_path, GROUND, things(at("enemy", 2, 1, kind="ratt") | {"id": 7}), ENDS)
    problem = reading.problems[0]
    assert (problem.place.file, problem.place.object_id, problem.place.tiled_cell) == ("map.tmj", 7, (2, 1))
    assert problem.as_json() == {
        "severity": "error",
        "message": "map.tmj, layer “things”, object 7, cell (2, 1): "
        "There is no enemy of the kind “ratt”. Did you mean “rat”?",
    }


def test_a_damaged_project_only_warns(tmp_path):
    (tmp_path / "mine.tiled-project").write_text("{", "utf-8")
    reading = read(tmp_path, GROUND, ENDS)
    assert reading.level
    assert "mine.tiled-project" in said(reading, "warning")


def test_a_blend_mode_is_drawn_by_its_formula():
    drawn = np.asarray(Painter(load_picture(MEANING / "blend_mode.tmx")).paint_all(), int)
    with Image.open(MEANING / "blend_mode.png") as expected:
        assert abs(drawn - np.asarray(expected.convert("RGBA"))).max() <= 1


def test_an_offset_layer_of_an_infinite_map_keeps_its_tiles(tmp_path):
    chunk = {"x": 0, "y": 0, "width": 2, "height": 1, "data": [2, 3]}
    layer = {"type": "tilelayer", "name": "a", "chunks": [chunk], "offsetx": 24, "offsety": -8}
    drawn = np.asarray(Painter(load_picture(write(tmp_path, layer, infinite=True))).paint_all())
    assert np.count_nonzero(drawn[..., 3]) == 2 * 16 * 16


def test_the_picture_holds_lights_and_how_layers_lie(tmp_path):
    roof = tiles("roof", CORNER, parallaxx=0.5)
    group = {"type": "group", "layers": [roof], "parallaxx": 0.5, "properties": listed(above="true")}
    lamp = things(at("light", 1, 0, color="#ff102030", radius="3"))
    picture = read(tmp_path, GROUND, group, lamp, ENDS).level.picture
    assert picture.layers[-1].look == Look(parallax=(0.25, 1), above=True)
    assert picture.lamps == (Lamp((24, 8), (16, 32, 48), 3),)

import base64
import gzip
import re
import shutil
import zlib
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from game import paths
from game.level.drawing.painter import Painter
from game.map_files import is_map_file
from game.tiled import MapWatcher, load_picture, read_map
from tests.tiled.maps import COLOURS, CONTENT, ENDS, GROUND, at, read, said, things, tiles, write

WHITE = (255, 255, 255, 255)
ARCADE_MAPS = sorted(
    filter(
        is_map_file, (Path(find_spec("arcade").origin).parent / "resources/assets/tiled_maps").glob("*.json")
    )
)
OLD_TMX = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map version="1.0" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="Плитки" tilewidth="16" tileheight="16"><image source=".\\tiles.png"/></tileset>
 <layer name="Пол" width="2" height="1"><data><tile gid="2"/><tile gid="3"/></data></layer>
</map>"""


def drawn(path):
    return Painter(load_picture(path)).paint_all()


def packed(cells, compress=bytes):
    return base64.b64encode(compress(np.array(cells, "<u4").tobytes())).decode()


@pytest.mark.parametrize(
    ("name", "compress"),
    [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstandard.compress)],
)
def test_every_compression(tmp_path, name, compress):
    layer = tiles("ground", packed([1, 1, 0, 1] * 2, compress), encoding="base64", compression=name)
    assert read(tmp_path, layer, ENDS).level.rows() == ["..#."] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_old_file_from_windows(tmp_path, encoding):
    write(tmp_path)
    (tmp_path / "Карта.TMX").write_bytes(OLD_TMX.replace("\n", "\r\n").encode(encoding))
    assert [drawn(tmp_path / "Карта.TMX").getpixel((x, 8)) for x in (8, 24)] == COLOURS[1:3]


def test_an_infinite_map_keeps_the_coordinates_of_tiled(tmp_path):
    chunk = {"x": -16, "y": -16, "width": 4, "height": 2, "data": [0, 1, 1, 1, 0, 1, 1, 1]}
    layer = {"type": "tilelayer", "name": "ground", "chunks": [chunk]}
    level = read(tmp_path, layer, things(at("start", -15, -16), at("portal", -13, -15)), infinite=True).level
    assert (level.origin, level.rows(), level.cells_of("portal")) == ((-15, -16), ["...", "..."], [(2, 1)])


@pytest.mark.parametrize("flips", range(8))
def test_all_eight_flips(tmp_path, flips):
    image = drawn(write(tmp_path, tiles("ground", [1 | flips << 29] + [0] * 7)))
    assert image.getpixel((15 * (flips >> 2), 15 * (flips >> 1 & 1))) == WHITE


def test_offset_opacity_and_tint_are_inherited_through_groups(tmp_path):
    inner = tiles("ground", [2] + [0] * 7, offsetx=6, opacity=0.5)
    group = {
        "type": "group",
        "name": "g",
        "offsetx": 10,
        "opacity": 0.5,
        "tintcolor": "#80ffff",
        "layers": [inner],
    }
    hidden = {"type": "group", "name": "h", "visible": False, "layers": [GROUND]}
    image = drawn(write(tmp_path, group, hidden))
    assert image.getpixel((8, 8))[3] == 0
    assert image.getpixel((24, 8)) == pytest.approx((100, 0, 0, 64), abs=2)


@pytest.mark.parametrize(
    ("tileset", "tile_data", "colour"),
    [
        (
            {},
            [{"id": 0, "animation": [{"tileid": 3, "duration": 100}, {"tileid": 0, "duration": 100}]}],
            COLOURS[3],
        ),
        ({"tileoffset": {"x": 16, "y": 0}}, [], (0, 0, 0, 0)),
        ({"transparentcolor": "#0a141e"}, [], (0, 0, 0, 0)),
        ({"imagewidth": 999, "imageheight": 999, "columns": 62}, [], COLOURS[0]),
        (
            {"image": ""},
            [{"id": 0, "image": "tiles.png", "x": 32, "y": 0, "width": 16, "height": 16}],
            COLOURS[2],
        ),
    ],
    ids=["animation", "offset", "transparent colour", "stale size", "sub-rectangle"],
)
def test_what_a_tileset_can_say(tmp_path, tileset, tile_data, colour):
    image = drawn(write(tmp_path, tiles("ground", [1] + [0] * 7), tileset=tileset, tile_data=tile_data))
    assert image.getpixel((8, 8)) == colour


def test_a_tile_object_is_aligned_turned_and_faded(tmp_path):
    thing = {"gid": 2, "x": 32, "y": 0, "width": 16, "height": 16, "rotation": 90, "opacity": 0.5}
    image = drawn(write(tmp_path, things(thing), tileset={"objectalignment": "topleft"}))
    assert (image.getbbox(), image.getpixel((24, 8))[3]) == ((16, 0, 32, 16), 128)


def test_class_and_list_properties_are_read_past(tmp_path):
    odd = [
        {"name": "a", "type": "class", "value": {"b": 1}},
        {"name": "c", "type": "list", "value": [{"type": "int", "value": 1}]},
    ]
    assert read(tmp_path, GROUND, ENDS, properties=odd).problems == ()


def nested(depth):
    return {"type": "group", "name": "g", "layers": [nested(depth - 1) if depth > 1 else GROUND]}


@pytest.mark.parametrize(
    ("layers", "fields", "words"),
    [
        ([GROUND], {"orientation": "hexagonal"}, ["hexagonal", "orthogonal"]),
        ([GROUND], {"type": "tileset"}, ["not a map"]),
        ([tiles("short", [1] * 7)], {}, ["short", "7", "8"]),
        ([tiles("ground", [1, 99] * 4)], {}, ["99", "(1, 0)"]),
        ([GROUND], {"tileset": {"image": "gone.png"}}, ["gone.png", "missing"]),
        ([GROUND], {"tilesets": [{"firstgid": 1, "source": "gone.tsx"}]}, ["gone.tsx"]),
        ([GROUND, things({"template": "gone.tx"})], {}, ["gone.tx"]),
        ([GROUND], {"width": 1025}, ["1024"]),
        ([GROUND] * 257, {}, ["256"]),
        ([nested(33)], {}, ["32"]),
        ([tiles("big", [], width=1024, height=1024)] * 16, {"width": 1024, "height": 1024}, ["16 million"]),
        (
            [tiles("bomb", packed([1] * 10**5, zlib.compress), encoding="base64", compression="zlib")],
            {},
            ["bomb"],
        ),
    ],
)
def test_what_is_refused_is_named(tmp_path, layers, fields, words):
    errors = said(read(tmp_path, *layers, **fields), "error")
    assert all(word in errors for word in ["map.tmj", *words]), errors


def test_entities_are_refused(tmp_path):
    (tmp_path / "a.tmx").write_text('<!DOCTYPE map [<!ENTITY a "b">]><map/>')
    assert "entit" in said(read_map(tmp_path / "a.tmx", CONTENT), "error").lower()


@pytest.mark.parametrize("path", ARCADE_MAPS, ids=lambda path: path.name)
def test_the_maps_inside_arcade_read_and_draw(path):
    reading, picture = read_map(path, CONTENT), load_picture(path)
    assert reading.level or "no floor" in said(reading, "error")
    assert bool(Painter(picture, (8, 8)).paint_all().getbbox()) == bool(picture.layers)


@pytest.mark.parametrize(("used", "severity"), [(1, "warning"), (2, "error")])
def test_a_missing_image_in_a_collection_is_an_error_only_if_it_is_used(tmp_path, used, severity):
    collection = [{"id": 0, "image": "tiles.png"}, {"id": 1, "image": "gone.png"}]
    reading = read(tmp_path, tiles("ground", [used] * 8), ENDS, tileset={"image": ""}, tile_data=collection)
    assert [problem.severity for problem in reading.problems] == [severity]


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = shutil.copytree(paths.MAPS, tmp_path_factory.mktemp("fuzz") / "maps")
    rich = write(
        folder, GROUND, ENDS, things(at("enemy", 1, 1, kind="rat"), {"gid": 2, "x": 3, "y": 20}), nested(2)
    )
    return folder, [rich.read_bytes(), (folder / "gatehouse.tmx").read_bytes(), OLD_TMX.encode()]


SCRAPS = st.sampled_from(
    [b"", b"-1", b"1e999", b"99999999999", b'"', b"null", b"[]", b"{}", b"<", b"\xff", b"0", b"nan"]
)


@settings(max_examples=150)
@given(st.integers(0, 2), st.lists(st.tuples(st.integers(0, 999), SCRAPS), max_size=3), st.integers(0, 3000))
def test_a_mangled_map_gives_a_level_or_problems_and_never_an_exception(samples, which, edits, cut):
    folder, originals = samples
    words = re.split(rb'(?<=[":=])([\w.]+|(?<=: )[\w.]+)|(?<= )(\d+)', originals[which])
    words = [word for word in words if word]
    for place, scrap in edits:
        words[place % len(words)] = scrap
    data = b"".join(words)
    (folder / "mangled").write_bytes(data[: len(data) * cut // 500])
    reading = read_map(folder / "mangled", CONTENT)
    assert (reading.level is None) == bool(said(reading, "error"))


def test_the_watcher_reports_each_save_of_any_file_once_it_has_settled(tmp_path):
    watcher = MapWatcher(read(tmp_path, GROUND, ENDS).files)
    assert not watcher.changed()
    (tmp_path / "tiles.png").write_bytes(b"half")
    assert [watcher.changed() for _ in range(3)] == [False, True, False]

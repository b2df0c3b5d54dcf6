"""Properties mean what Tiled shows for them."""

import json

import pytest

from game.campaign.run import map_id
from game.tiled import load_picture, read_map
from game.tiled.problems import PartError
from game.tiled.world_patterns import matching_files
from tests.level.test_metadata import signed
from tests.tiled.maps import CONTENT, ENDS, GROUND, at, listed, read, said, things, tiles, write
from tests.tiled.test_against_tiled import tiled

FOES = {"name": "Foe", "type": "enum", "storageType": "int", "values": ["rat", "bowman"]}


def project(folder, *types):
    numbered = [{"id": number, **each} for number, each in enumerate(types, 1)]
    (folder / "p.tiled-project").write_text(json.dumps({"propertyTypes": numbered}))


def class_(name, kind, uses=("object", "tile")):
    return {"name": name, "type": "class", "useAs": uses, "members": listed(kind=kind)}


def marker(reading, role):
    [found] = [each for each in reading.level.markers if each.role == role]
    return found


def pointing(role, x, link, target, **fields):
    return at(role, x, 1) | {"properties": [{"name": link, "type": "object", "value": target}], **fields}


@pytest.mark.parametrize(
    ("source", "link", "target", "read_as", "name"),
    [
        ("door", "switch", at("switch", 1, 0, name="Gate"), "switch", "gate"),
        ("door", "switch", at("switch", 1, 0) | {"name": "Gate"}, "switch", "gate"),
        ("trap", "switch", at("switch", 1, 0), "switch", "object_7"),
        ("door", "switch", at("trigger", 1, 0), "switch", "object_7"),
        ("trigger", "switch", at("door", 1, 0), "switch", "object_7"),
        ("door", "switch", pointing("trigger", 1, "switch", 8), "switch", "object_8"),
        ("trigger", "group", at("enemy", 1, 0), "group", "object_7"),
        ("chest", "key", at("key", 1, 0, kind="jade"), "kind", "jade"),
        ("chest", "key", at("key", 1, 0), "kind", "iron"),
    ],
)
def test_a_reference_links_two_objects_across_layers(tmp_path, source, link, target, read_as, name):
    layers = things(pointing(source, 3, link, 7, id=8)), things(target | {"id": 7})
    reading = read(tmp_path, GROUND, ENDS, *layers)
    assert getattr(marker(reading, source), link) == getattr(marker(reading, target["type"]), read_as) == name
    assert not reading.problems


@pytest.mark.parametrize(("target", "warnings"), [(0, 0), (99, 1), (7, 1)])
def test_a_reference_that_is_unset_or_wrong_locks_nothing(tmp_path, target, warnings):
    objects = things(pointing("door", 3, "switch", target), at("coins", 1, 0) | {"id": 7})
    reading = read(tmp_path, GROUND, ENDS, objects)
    assert marker(reading, "door").switch is None
    assert [f"object {target}," in each.message for each in reading.problems] == [True] * warnings


@pytest.mark.parametrize(("flags", "number"), [(False, 1), (True, 2)])
def test_an_enum_that_is_stored_as_a_number_is_read_by_its_name(tmp_path, flags, number):
    kind = {"name": "kind", "type": "int", "value": number}
    members = [kind | {"propertyType": "Foe"}]
    project(tmp_path, class_("enemy", "") | {"members": members}, FOES | {"valuesAsFlags": flags})
    own = at("enemy", 2, 0) | {"properties": [kind | {"propertytype": "Foe"}]}
    reading = read(tmp_path, GROUND, ENDS, things(own, at("enemy", 3, 0)))
    assert [each.kind for each in reading.level.markers if each.role == "enemy"] == ["bowman", "bowman"]


@pytest.mark.slow
def test_references_and_enums_survive_tileds_export_to_tmx(tmp_path):
    project(tmp_path, FOES)
    foe = at("enemy", 2, 0) | {"id": 6}
    foe["properties"] = [{"name": "kind", "type": "int", "propertytype": "Foe", "value": 1}]
    objects = things(foe, pointing("door", 3, "switch", 7, id=8), at("switch", 1, 0) | {"id": 7})
    source = write(tmp_path, GROUND, ENDS, objects)
    copy = tmp_path / "map.tmx"
    tiled("tiled", "--export-map", "tmx", source, copy)
    # Tiled's command line does not open the project, and so leaves out the name of the enum.
    copy.write_text(copy.read_text("utf-8").replace('type="int"', 'type="int" propertytype="Foe"'), "utf-8")
    reading = read_map(copy, CONTENT)
    assert (marker(reading, "enemy").kind, marker(reading, "door").switch) == ("bowman", "object_7")


@pytest.mark.parametrize(
    ("types", "kind"),
    [
        ([class_("enemy", "rat", ["tile", "property"])], None),
        ([class_("enemy", "bowman", ["layer"]), class_("enemy", "rat", ["object"])], "rat"),
        ([class_("enemy", "rat"), FOES | {"name": "Enemy"}], "rat"),
    ],
)
def test_only_a_class_that_is_used_for_objects_gives_an_object_defaults(tmp_path, types, kind):
    project(tmp_path, *types)
    assert marker(read(tmp_path, GROUND, ENDS, things(at("enemy", 3, 0))), "enemy").kind == kind


def test_an_object_with_its_own_class_has_none_of_the_defaults_of_its_tiles(tmp_path):
    project(tmp_path, class_("enemy", "rat"), class_("boss", "bone_king"))
    boss = {"type": "boss", "gid": 3, "x": 48, "y": 16, "width": 16, "height": 16}
    reading = read(tmp_path, GROUND, ENDS, things(boss), tile_data=[{"id": 2, "type": "enemy"}])
    assert marker(reading, "boss").kind == "bone_king"


@pytest.mark.parametrize(
    ("name", "solid"),
    [
        ("Colliders", True),
        ("collider", True),
        ("TreeColliders", True),
        ("Solids", True),
        ("no colliders", False),
    ],
)
def test_a_layer_of_colliders_is_solid(tmp_path, name, solid):
    reading = read(tmp_path, GROUND, tiles(name, [0, 0, 0, 2] * 2), ENDS)
    assert (reading.level.is_open((3, 0)), said(reading, "warning")) == (not solid, "")


def test_a_groups_blend_mode_does_not_pass_to_its_layers(tmp_path):
    layers = [GROUND, GROUND | {"mode": "screen"}]
    picture = load_picture(write(tmp_path, {"type": "group", "mode": "multiply", "layers": layers}))
    assert [layer.look.blend for layer in picture.layers] == ["normal", "screen"]


def test_a_map_is_the_same_map_however_the_accents_of_its_name_are_stored():
    assert map_id("a/../Край.tmx") == map_id("краи\N{COMBINING BREVE}.tmx")


def test_a_level_holds_only_the_pixels_of_its_images(tmp_path):
    (tmp_path / "signed.png").write_bytes(signed("PNG"))
    [image] = read(tmp_path, GROUND, ENDS, tileset={"image": "signed.png"}).level.picture.images
    assert (image[1:4], b"private" in image) == (b"PNG", False)


@pytest.mark.parametrize(
    ("pattern", "name", "numbers"),
    [
        (r"ow-p0*(\d+)-n0*(\d+)-o0000\.tmx", "ow-p0010-n0000-o0000.tmx", (10, 0)),
        (r"^m(\d{2})(\d{2})\.tm[xj]$", "m0112.tmj", (1, 12)),
        (r"m0*(\d{1,3})_0*([0-9]{2})\.(?:tmx|tmj)", "m007_012.tmx", (7, 12)),
        (r".*_(-?\d+),([-+]?\d+)\.tmx", "cave_-1,+2.tmx", (-1, 2)),
        (r"край(\d)(\d)", "краи\N{COMBINING BREVE}34.tmx", (3, 4)),
    ],
)
def test_a_worlds_pattern_finds_a_maps_place(tmp_path, pattern, name, numbers):
    (tmp_path / name).touch()
    (tmp_path / "other.tmx").touch()
    (tmp_path / f"{name}~").touch()
    assert [found[1:] for found in matching_files(pattern, tmp_path)] == [numbers]


@pytest.mark.parametrize(
    "pattern",
    [r"(a+)+(\d+)(\d+)", r"a(\d+){9}(\d+)", r".*.*(\d+)(\d+)", r"(\d+)", r"[z-a](\d)(\d)", r"\(\d)(\d)"],
)
def test_a_pattern_that_is_broken_or_could_take_for_ever_is_refused(tmp_path, pattern):
    with pytest.raises(PartError, match="is not read"):
        list(matching_files(pattern, tmp_path))

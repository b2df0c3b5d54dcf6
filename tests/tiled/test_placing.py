"""What the check of a map lists is what comes into play, and it names all that does not."""

import pytest

from game.host import Host
from game.level.locks import blocks_walking
from game.setup import Setup
from game.tiled import read_room
from tests.rules.drawn import drawn_dungeon
from tests.tiled.maps import CONTENT, GROUND, at, listed, read, said, things, tiles, write

START, PORTAL = at("start", 0, 0), at("portal", 0, 1)
CRATE, KEY = at("barrel", 3, 0, kind="crate"), at("key", 3, 0)


@pytest.mark.parametrize(
    ("objects", "in_play", "words"),
    [
        ([CRATE, KEY], ["key"], "The barrel was left out, because the key takes"),
        ([at("shop", 3, 0), KEY], ["key"], ""),
        ([at("shop", 3, 0), CRATE], [], "The barrel was left out, because the shop takes"),
        ([at("well", 3, 0), KEY], [], "The key was left out, because the well takes"),
        ([at("door", 0, 0)], [], "The door was left out, because the start takes"),
        ([at("portal", 0, 1, ending="Out.")], [], "The portal was left out, because the portal takes"),
        ([KEY, KEY], ["key"], ""),
    ],
)
def test_a_thing_is_in_play_or_is_named(tmp_path, objects, in_play, words):
    reading = read(tmp_path, GROUND, things(START, PORTAL, *objects))
    host = Host.start(Setup(seed="s", mode="tabletop", map=str(tmp_path / "map.tmj")), CONTENT)
    assert [each.role for each in host.game.state.floor.features] == in_play
    assert [each.role for each in reading.level.markers if each.role in ("key", "barrel", "door")] == in_play
    assert words in said(reading, "warning") if words else not reading.problems


def test_a_room_names_what_is_left_out_too(tmp_path):
    path = write(tmp_path, GROUND, things(CRATE, KEY), properties=listed(role="fight"))
    assert "The barrel was left out" in said(read_room(path, CONTENT), "warning")


@pytest.mark.parametrize("role", CONTENT.features_by_role)
def test_the_check_knows_which_features_block_the_way(role):
    for kind in CONTENT.features_by_role[role]:
        dungeon = drawn_dungeon("tabletop", "1.X", legend={"X": (role, kind)})
        assert blocks_walking(dungeon.features[2, 0].marker) != dungeon.can_walk((2, 0))


def test_a_crate_that_bars_the_way_out_of_a_shop_is_left_out(tmp_path):
    objects = things(START, at("shop", 0, 0), at("barrel", 2, 0, kind="crate"), at("portal", 3, 0))
    reading = read(tmp_path, GROUND, tiles("walls", [0] * 4 + [2] * 4), objects)
    assert "The barrel bars the party's way" in said(reading, "warning")


def test_a_start_that_does_not_lead_to_the_portal_is_named(tmp_path):
    objects = things(START, at("start", 2, 0, name="back"), at("portal", 3, 0))
    reading = read(tmp_path, GROUND, tiles("walls", [0, 2, 0, 0] * 2), objects)
    assert "cell (0, 0): A party that begins here cannot leave" in said(reading, "warning")


@pytest.mark.parametrize(
    ("role", "field", "most"), [("sign", "text", 300), ("trigger", "text", 300), ("portal", "ending", 1200)]
)
def test_a_text_that_is_cut_is_named(tmp_path, role, field, most):
    for length in (most, most + 1):
        reading = read(tmp_path, GROUND, things(START, PORTAL, at(role, 3, 0, **{field: "a" * length})))
        assert (f"only the first {most} are shown" in said(reading, "warning")) == (length > most)


def test_a_title_that_is_cut_is_named(tmp_path):
    reading = read(tmp_path, GROUND, things(START, PORTAL), properties=listed(title="a" * 61))
    assert "only the first 60 are shown" in said(reading, "warning")

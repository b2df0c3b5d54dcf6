"""A pack adds new kinds of feature with no Python, and keys and switches are flags."""

import msgspec
import pytest

from game.campaign.floors import dungeon_of
from game.campaign.run import Run
from game.compat.keys import add_key_flags_to_frame
from game.level.grid import SHOTS
from game.level.locks import reachable
from game.level.traits import with_traits
from game.rules.core import features, hazards
from game.rules.core.commands import Interact, Refusal
from game.rules.core.flags import flags_here, give_up_keys
from game.rules.core.state import Party
from game.stream.changes import apply_changes
from tests.rules.drawn import drawn_dungeon, drawn_level, refusal, run
from tests.rules.vocabulary.packs import read_pack, with_pack
from tests.tiled.maps import FLOOR, at, things, tiles, write

PACK = """
[features.fountain]
name = "Fountain"
states = ["full", "dry"]
rearm = 4
rules = [{ do = { heal = 2 } }]

[features.brazier]
name = "Brazier"
blocks = ["feet", "shots"]
used_by = ["hit", "flame"]
states = ["cold", "lit"]
glows = "lit"

[features.bramble]
name = "Bramble"
blocks = ["feet", "shots"]
used_by = ["hit"]
stays = false
rearm = 1

[features.cauldron]
name = "Cauldron"
rules = [{ needs = "herb 2, gate", who = "place", do = { take = "herb 2", drop_coins = 1 } }]
"""
LEGEND = {
    "f": ("feature", "fountain"),
    "z": ("feature", "brazier", {"switch": "gate"}),
    "r": ("feature", "bramble"),
    "c": ("feature", "cauldron"),
    "D": ("door", None, {"switch": "gate"}),
    "h": ("key", "herb"),
}


@pytest.fixture(scope="module")
def content():
    return with_pack(PACK)


def step(dungeon, cell):
    dungeon.put(dungeon.hero(0), cell)
    hazards.step_on(dungeon, dungeon.hero(0))


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_fountain_stops_feet_but_not_shots_heals_and_refills_after_a_save(content, mode):
    dungeon = drawn_dungeon(mode, "1f.", legend=LEGEND, content=content)
    hero, fountain = dungeon.hero(0), dungeon.features[1, 0]
    hero.health = 1
    run(dungeon, Interact(0, fountain.id))
    assert (hero.health, fountain.state) == (1 + 2 * dungeon.scale, "dry")
    saved = msgspec.msgpack.encode((content, Run(dungeon.party, dungeon.floor)))
    dungeon = dungeon_of(*msgspec.msgpack.decode(saved, type=tuple[type(content), Run]))
    assert (dungeon.can_walk((1, 0)), dungeon.grid.lets(SHOTS, (1, 0))) == (False, True)
    for _ in range(4):
        hazards.pulse(dungeon, [])
    assert dungeon.features[1, 0].state == "full"


def test_a_brazier_is_lit_by_a_hit_and_opens_the_door_of_its_name(content):
    dungeon = drawn_dungeon("action", "z1D.", legend=LEGEND, content=content)
    assert refusal(dungeon, Interact(0, dungeon.features[0, 0].id)) == Refusal.NOT_NOW
    features.hit(dungeon, (0, 0))
    assert [each.state for each in dungeon.floor.features] == ["lit", "open"]
    assert (flags_here(dungeon), dungeon.party.flags) == ({"gate": 1}, {})


def test_what_grows_back_waits_until_its_cell_is_empty(content):
    dungeon = drawn_dungeon("action", "1r.", legend=LEGEND, content=content)
    features.hit(dungeon, (1, 0))
    for cell, is_open in (((1, 0), True), ((2, 0), False)):
        step(dungeon, cell)
        hazards.pulse(dungeon, [])
        assert dungeon.can_walk((1, 0)) == is_open


def test_a_rule_needs_keys_and_a_switch_and_its_reward_lies_within_reach(content):
    dungeon = drawn_dungeon("action", "z1hhc.", legend=LEGEND, content=content)
    features.hit(dungeon, (0, 0))
    step(dungeon, (2, 0))
    step(dungeon, (3, 0))
    assert dungeon.party.flags == {"herb": 2}
    run(dungeon, Interact(0, dungeon.features[4, 0].id))
    assert (dungeon.party.flags.get("herb", 0), [each.cell for each in dungeon.floor.pickups]) == (
        0,
        [(3, 0)],
    )


def test_keys_that_are_given_up_leave_what_rules_have_set():
    party = Party([], keys=["herb", "iron"], flags={"herb": 3, "iron": 1, "met": 1})
    give_up_keys(party)
    assert (party.keys, party.flags) == ([], {"herb": 2, "met": 1})


def test_a_key_that_is_picked_up_in_an_old_frame_becomes_a_flag():
    frame, party = [1, {"party": {"keys": {0: ["iron"]}}}], Party([])
    add_key_flags_to_frame(frame)
    apply_changes(party, frame[1]["party"])
    assert (party.keys, party.flags) == (["iron"], {"iron": 1})


@pytest.mark.parametrize(
    ("drawing", "is_reached"), [("1f.", False), ("1r.", True), ("z1D.", True), ("1Dz.", False)]
)
def test_the_check_of_a_map_asks_the_same_traits(content, drawing, is_reached):
    level, _places = drawn_level(drawing, LEGEND)
    level = msgspec.structs.replace(level, markers=tuple(with_traits(m, content) for m in level.markers))
    assert reachable(level, level.entrance())[0, -1] == is_reached


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ('used_by = ["hit"]', "must block: shots"),
        ('used_by = ["step"]', "Nobody can step"),
        ("price = { coins = 3 }", "only by “hand”"),
        ('states = ["cold", "warning"]', "two different states"),
        ('glows = "lit"', "no state"),
    ],
)
def test_traits_that_cannot_work_together_are_explained(fields, said):
    _content, [problem] = read_pack(f'[features.odd]\nname = "Odd"\n{fields}')
    assert said in str(problem)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_bots_light_a_brazier_on_a_tiled_map_to_reach_the_portal(cli, tmp_path, monkeypatch, mode):
    monkeypatch.setenv("BITTER_DEPTHS_HOME", str(tmp_path))
    (tmp_path / "packs").mkdir(exist_ok=True)
    (tmp_path / "packs" / "test.toml").write_text(PACK, "utf-8")
    objects = things(
        at("start", 0, 1),
        at("feature", 1, 0, kind="Fountain"),
        at("feature", 3, 0, kind="brazier", name="gate"),
        *(at("door", 5, y, switch="gate") for y in range(3)),
        at("portal", 7, 1),
    )
    size = {"width": 8, "height": 3}
    path = write(tmp_path, tiles("ground", [FLOOR] * 24, **size), objects, **size)
    options = ["--mode", mode, "--heroes", "warrior", "--runs", "1", "--jobs", "1", "--json"]
    report = msgspec.json.decode(cli("simulate", "--map", str(path), *options).stdout)
    assert report["wins"] == 1, report

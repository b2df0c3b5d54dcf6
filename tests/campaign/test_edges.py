"""These tests cover what the check says of a world's edges, and what the rules do there."""

import json

import pytest

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from game.campaign import Descend, was_refused
from game.content import load_registry
from game.host import Host
from game.host.autoplay import play_out
from game.rules.action import FULL, Steer, Tick
from game.rules.core.commands import EnterPortal, Refusal
from game.rules.core.events import Balked, Refused
from game.setup import Setup
from game.tiled.parsing.files import Files
from tests.campaign.adventures import draw, manifest, portal
from tests.rules.drawn import of_type

MODES = pytest.mark.parametrize("mode", ["action", "tabletop"])
LEGEND = {
    "L": {"role": "door", "key": "gold"},
    "k": {"role": "key", "kind": "gold"},
    "=": {"role": "door", "switch": "gate"},
    "l": {"role": "switch", "kind": "lever", "switch": "gate"},
    "c": {"role": "barrel", "kind": "crate"},
    "B": {"role": "boss", "kind": "stone_golem"},
    "e": portal("east"),
}


def lay_out(folder, places):
    maps = [{"fileName": f"{name}.tmx", "x": 16 * x, "y": 16 * y} for name, (x, y) in places.items()]
    (folder / "all.world").write_text(json.dumps({"maps": maps}), "utf-8")
    return manifest(folder, maps[0]["fileName"])


def side_by_side(folder, west, east):
    draw(folder, "west", west, **LEGEND)
    draw(folder, "east", east, **LEGEND)
    return lay_out(folder, {"west": (0, 0), "east": (len(west.split()[0]), 0)})


def said(folder):
    return "\n".join(each.message for each in check_adventure(open_adventure(folder)).problems)


def begin(folder, mode):
    setup = Setup(seed="s", mode=mode, map=str(folder / "west.tmx"), adventure=str(folder))
    return Host.start(setup, load_registry())


@MODES
@pytest.mark.parametrize(
    ("west", "east", "refusal"), [("k..@", "L..E", Refusal.LOCKED), ("k..@L", "...E", Refusal.TOO_FAR)]
)
def test_a_door_on_either_rim_needs_its_key(tmp_path, mode, west, east, refusal):
    assert said(side_by_side(tmp_path, west, east)) == ""
    host = begin(tmp_path, mode)
    assert host.apply(EnterPortal(0)) == [Refused(refusal)]
    assert play_out(host, 9).outcome == "won"


def test_walking_at_a_locked_edge_says_that_it_is_locked(tmp_path):
    host = begin(side_by_side(tmp_path, "k..@", "L..E"), "action")
    events = [event for command in (Steer(0, FULL, 0), *[Tick()] * 70) for event in host.apply(command)]
    assert of_type(events, Balked)
    assert host.game.state.is_on_floor


@MODES
@pytest.mark.parametrize(("west", "east"), [("@..c", "...E"), ("@...", "cc.E"), ("@.c.", "l=.E")])
def test_bots_get_past_crates_and_levers_at_an_edge(tmp_path, mode, west, east):
    assert said(side_by_side(tmp_path, west, east)) == ""
    assert play_out(begin(tmp_path, mode), 9).outcome == "won"


@pytest.mark.parametrize(
    ("west", "east", "words"),
    [
        ("@...", "Lk.E", "east.tmx, cell (0, 0): The key “gold” cannot be had in time"),
        ("@...", "=.lE", "the door on the rim of east.tmx waits for a switch"),
        ("@.. .## ...", "..# ### .BE", "west.tmx, cell (2, 0): A party that goes on to east.tmx from here"),
        ("k@e#", "#@LE", "west.tmx, cell (2, 0): A party that goes on to east.tmx from here"),
        ("@..e", "@..E", "The edge to east.tmx cannot be crossed"),
    ],
)
def test_the_check_names_a_way_that_is_shut_or_strands_the_party(tmp_path, west, east, words):
    assert words in said(side_by_side(tmp_path, west, east))


def test_a_nook_with_a_way_back_is_no_problem(tmp_path):
    assert said(side_by_side(tmp_path, "@.. .## ...", "..# ### ..E")) == ""


def test_a_corner_goes_to_the_edge_that_has_no_other_cell(tmp_path):
    side_by_side(tmp_path, "@. ..", ".. ..")
    draw(tmp_path, "south", "#. #E")
    assert said(lay_out(tmp_path, {"west": (0, 0), "east": (2, 0), "south": (0, 2)})) == ""


@pytest.mark.parametrize(("content", "words"), [(None, "it is missing"), ("<map", "it cannot be read")])
def test_a_map_that_a_world_lacks_is_named(tmp_path, content, words):
    east = side_by_side(tmp_path, "@E.", "...") / "east.tmx"
    east.unlink()
    if content:
        east.write_text(content, "utf-8")
    assert f"east.tmx: A world lists this map, but {words}" in said(tmp_path)


def test_each_map_of_a_world_is_opened_a_fixed_number_of_times(tmp_path, monkeypatch):
    for n in range(12):
        draw(tmp_path, f"m{n}", "..." if n else "@E.")
    opened, read = [], Files.read
    monkeypatch.setattr(Files, "read", lambda files, path: opened.append(path.name) or read(files, path))
    assert said(lay_out(tmp_path, {f"m{n}": (3 * n, 0) for n in range(12)})) == ""
    assert max(opened.count(f"m{n}.tmx") for n in range(12)) == 3


def test_an_adventure_keeps_its_mode(tmp_path):
    host = begin(side_by_side(tmp_path, "..@", "..E"), "tabletop")
    host.apply(EnterPortal(0))
    assert was_refused(host.apply(Descend("action")))
    assert not was_refused(host.apply(Descend("tabletop")))

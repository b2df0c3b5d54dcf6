import json

import msgspec
import pytest
from msgspec.structs import replace

from game.campaign import (
    Descend,
    EndingReached,
    EnterVault,
    FloorCleared,
    NextMapFailed,
    OnFloor,
    RunWon,
    was_refused,
)
from game.content import load_registry
from game.host import Host
from game.host.autoplay import play_out
from game.host.playback import verify
from game.rules.action import FULL, Steer, Tick
from game.rules.core.commands import EnterPortal
from game.rules.core.events import Triggered
from game.setup import Setup
from game.storage.saves import SAVE
from tests.campaign.adventures import draw, hub, manifest, portal
from tests.loops import loop_until
from tests.tiled.maps import GROUND, at, things, tiles, write

MODES = pytest.mark.parametrize("mode", ["action", "tabletop"])


def begin(first, mode="tabletop", adventure=False, **choices):
    setup = Setup(seed="s", mode=mode, map=str(first), adventure=str(first.parent) if adventure else None)
    return Host.start(replace(setup, **choices), load_registry())


def take(host, cell):
    dungeon = host.game.dungeon
    dungeon.put(dungeon.party.heroes[0], cell)
    return host.apply(EnterPortal(0)) + host.apply(Descend(dungeon.mode))


def walk(host, x, ticks=90):
    events = host.apply(Steer(0, x * FULL, 0))
    return events + [event for _tick in range(ticks) for event in host.apply(Tick())]


@MODES
def test_a_portal_to_its_own_map_gains_nothing(tmp_path, mode):
    host = begin(draw(tmp_path, "loop", "@p", p=portal("sub/../loop")), mode)
    floor, hero = host.game.state.floor, host.game.state.party.heroes[0]
    hero.health = 1
    events = [event for _lap in range(10) for event in take(host, (1, 0))]
    assert host.game.state.floor is floor
    assert (host.game.won, floor.depth, hero.health, events.count(FloorCleared(1))) == (False, 1, 1, 1)


@pytest.mark.parametrize(
    ("first", "second", "left_with", "back_with"),
    [
        ("action", "tabletop", (3, 2), (30, 20)),
        ("tabletop", "action", (39, 25), (3, 2)),
        ("tabletop", "action", (4, 0), (1, 0)),
    ],
)
def test_health_is_converted_on_going_back_to_a_map_of_the_other_mode(
    tmp_path, first, second, left_with, back_with
):
    draw(tmp_path, "b", "@.p", p=portal("a"))
    host = begin(draw(tmp_path, "a", "@.p", p=portal("b")), first)
    hero = host.game.state.party.heroes[0]
    host.game.dungeon.put(hero, (2, 0))
    host.apply(EnterPortal(0))
    host.apply(Descend(second))
    hero.health, hero.temporary_health = left_with
    take(host, (2, 0))
    assert (host.game.dungeon.mode, (hero.health, hero.temporary_health)) == (first, back_with)


def test_the_vault_of_a_map_is_not_offered_twice(tmp_path):
    host = begin(draw(tmp_path, "loop", "@p", p=portal("loop")))
    host.apply(EnterPortal(0))
    assert not was_refused(host.apply(EnterVault()))
    for _round in loop_until(lambda: host.game.state.is_on_floor):
        host.apply(host.suggest()[0])
    host.apply(EnterPortal(0))
    assert was_refused(host.apply(EnterVault()))


@MODES
def test_a_map_is_found_as_it_was_left_and_the_fallen_stay_down(tmp_path, mode):
    host = begin(hub(tmp_path) / "hub.tmx", mode, adventure=True, heroes=("warrior", "mage"))
    first, party = host.game.state.floor, host.game.state.party
    take(host, (0, 0))
    party.keys.append("a")
    party.heroes[1].health = 0
    take(host, (0, 0))
    assert host.game.state.floor is first
    assert (party.heroes[0].cell, party.heroes[1].health, party.keys) == ((4, 0), 0, ["a"])


@MODES
def test_bots_finish_a_hub_and_its_replay_needs_no_files(tmp_path, mode):
    host = begin(hub(tmp_path) / "hub.tmx", mode, adventure=True)
    heard = []
    host.game.observers.append(lambda _command, events: heard.extend(events))
    assert play_out(host, 9).outcome == "won"
    assert heard[-2:] == [EndingReached("Done."), RunWon()]
    assert host.game.over
    for path in tmp_path.glob("*.tmx"):
        path.unlink()
    assert verify(host.recorder.replay).game.won


def test_a_save_holds_the_maps_that_were_left(tmp_path):
    host = begin(hub(tmp_path) / "hub.tmx", adventure=True)
    take(host, (0, 0))
    (tmp_path / "hub.tmx").unlink()
    again = Host.restore(msgspec.msgpack.decode(msgspec.msgpack.encode(host.snapshot()), type=SAVE.shape))
    take(again, (0, 0))
    assert again.game.state.floor.taken == [(0, 0)]


def test_the_party_stays_if_the_next_map_of_an_adventure_is_gone(tmp_path):
    host = begin(hub(tmp_path) / "hub.tmx", adventure=True)
    (tmp_path / "west.tmx").unlink()
    assert any(isinstance(event, NextMapFailed) for event in take(host, (0, 0)))
    assert (host.game.state.stage, host.game.state.floor.level.title) == (OnFloor(), "hub")


@pytest.mark.parametrize(
    "world",
    [
        {"maps": [{"fileName": "m_0_0.tmx", "x": 0, "y": 0}, {"fileName": "m_1_0.tmx", "x": 64, "y": 0}]},
        {"patterns": [{"regexp": r"m_(\d+)_(\d+)\.tmx", "multiplierX": 64, "multiplierY": 48}]},
    ],
)
def test_a_world_joins_maps_edge_to_edge(tmp_path, cli, world):
    first = draw(tmp_path, "m_0_0", "#### #@.. ####")
    draw(tmp_path, "m_1_0", "#### ...E ####")
    (manifest(tmp_path, first.name) / "all.world").write_text(json.dumps(world), "utf-8")
    assert json.loads(cli("adventure", "check", tmp_path, "--json").stdout)["problems"] == []
    host = begin(first, "action", adventure=True)
    for way, title, cell in ((1, "m_1_0", (0, 1)), (-1, "m_0_0", (3, 1))):
        walk(host, way)
        host.apply(Descend("action"))
        assert (host.game.state.floor.level.title, host.game.state.party.heroes[0].cell) == (title, cell)
    assert play_out(begin(first, adventure=True), 9).outcome == "won"


def test_a_trigger_speaks_opens_and_wakes_once(tmp_path):
    trigger = at("trigger", 1, 0, text="Hush.", switch="gate", group="den")
    den = at("enemy", 3, 1, kind="bowman", group="den", hidden="true", switch="gate")
    objects = things(at("start", 0, 0), at("portal", 3, 0), at("door", 2, 0, switch="gate"), trigger, den)
    host = begin(write(tmp_path, GROUND, tiles("walls", [0] * 6 + [2, 0]), objects), "action")
    floor = host.game.state.floor
    assert (floor.features[0].state, floor.monsters) == ("closed", [])
    events = walk(host, 1, 20) + walk(host, -1, 20) + walk(host, 1, 20)
    assert events.count(Triggered("Hush.")) == 1
    assert (floor.features[0].state, floor.monsters[0].alert) == ("open", True)

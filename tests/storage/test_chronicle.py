"""These tests check what the chronicle keeps, through damage, other copies and other releases."""

import json
import os
import shutil
from pathlib import Path

import pytest

from game.content import load_registry
from game.content.drinks import Mixture
from game.content.ways import Way
from game.host import Host
from game.problems import StorageError
from game.rules.core.boons import grant
from game.rules.core.combat import wound
from game.rules.core.inventory import equip
from game.rules.tabletop import RollDie
from game.setup import Setup
from game.storage.chronicle import Record, Stop, list_runs, read_record, record_path, write_record
from game.storage.locations import replay_path
from game.ui.chronicling import Chronicler, record_from_replay, stored_record

OLD = "2025-03-04-101112-old"
RECORD = Record(mode="action", seed="fig", end="won", seconds=900)


def begun(**choices):
    host = Host.start(Setup(seed="fig", mode="tabletop", **choices), load_registry())
    host.apply(RollDie(0))
    return host


def old_replay(release, mode, name=OLD):
    replay_path(name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name(f"format{release}") / f"{mode}.bdreplay", replay_path(name))


def test_a_record_has_the_party_the_route_the_build_the_time_and_the_end(home):
    host = begun(heroes=("warrior", "mage"), bots=(1,), house_rules=("flambe",))
    chronicler, game = Chronicler(host), host.game
    game.descend("tabletop", Way(2, "cisterns", "tide_serpent", "favour", "thirst"))
    hero = game.dungeon.hero(0)
    equip(game.dungeon, hero, "long_sword")
    grant(game.dungeon, hero, "firebrand")
    hero.drinks.append(Mixture("rum", "mint", None))
    for each in game.state.party.heroes:
        each.spent.append("second_wind")
        wound(game.dungeon, each, 1000, "bowman")
    game.state.stage.after_command(game)
    chronicler.seconds = 61
    assert chronicler.write(["Ann", ""]) is None
    [record] = map(read_record, list_runs())
    warrior, mage = record.party
    assert (record.end, record.felled_by, record.seconds) == ("lost", "Bowman", 61)
    assert record.house_rules == ["Flambé"]
    assert record.route == [
        Stop(depth=1, place="The Crypt"),
        Stop(depth=2, place="The Cisterns", reward="A Favour", curse="Thirst"),
    ]
    assert (warrior.player, warrior.weapon, warrior.drinks) == ("Ann", "Long Sword", [["Mojito"]])
    assert (warrior.boons, warrior.is_bot, mage.is_bot) == ({"Firebrand": 1}, False, True)


def test_a_continued_run_keeps_one_record_and_its_time(home):
    host = begun().keep_files()
    first = Chronicler(host)
    first.seconds = 40
    host.close()
    first.write([])
    resumed = Host.resume()
    resumed.close()
    assert (Chronicler(resumed).seconds, list_runs()) == (40, [host.replay_name])


def test_a_run_that_went_on_after_its_record_is_read_again_from_its_replay(home):
    host = begun().keep_files()
    write_record(host.replay_name, Record(mode="tabletop", seed="fig", end="unfinished", seconds=30))
    os.utime(record_path(host.replay_name), (1, 1))
    host.close()
    assert stored_record(host.replay_name) is None
    record = record_from_replay(host.replay_name)
    assert (record.seconds, record.depth, stored_record(host.replay_name)) == (30, 1, record)


def test_a_replay_of_release_2_becomes_a_record_that_outlasts_it(home):
    old_replay(2, "tabletop")
    assert (list_runs(), stored_record(OLD)) == ([OLD], None)
    record = record_from_replay(OLD)
    assert ([each.kind for each in record.party], len(record.route)) == (["rogue", "cleric", "mage"], 2)
    assert record.party[1].weapon == "Iron Mace"
    replay_path(OLD).unlink()
    assert (list_runs(), stored_record(OLD)) == ([OLD], record)


@pytest.mark.parametrize(
    ("release", "mode", "end"), [(1, "action", "unknown"), (2, "action", "unfinished"), (2, "chase", "won")]
)
def test_every_kind_of_old_replay_is_listed(home, release, mode, end):
    old_replay(release, mode, "renamed by a player")
    [record] = map(record_from_replay, list_runs())
    assert (record.mode, record.end) == (mode, end)


@pytest.mark.parametrize("junk", [b"", b"{", b"[]", b'{"format": 1}', b"\xff\x00\xfe", b"[" * 100_000])
def test_damage_costs_one_record_at_most_and_its_replay_makes_it_good(home, junk):
    for name in (OLD, "2026-01-01-000000-new"):
        write_record(name, RECORD)
    record_path(OLD).write_bytes(junk)
    with pytest.raises(StorageError, match="damaged"):
        stored_record(OLD)
    old_replay(2, "chase")
    assert stored_record(OLD) is None
    record_from_replay(OLD)
    assert [stored_record(name).mode for name in list_runs()] == ["action", "chase"]
    assert record_path(OLD).with_suffix(".damaged-1.json").read_bytes() == junk


def test_a_record_that_a_windows_editor_saved_reads_the_same(home):
    write_record(OLD, RECORD)
    record_path(OLD).write_text(record_path(OLD).read_text("utf-8"), "utf-16")
    assert read_record(OLD) == RECORD


def test_a_record_of_a_newer_version_is_left_alone(home):
    write_record(OLD, RECORD)
    record_path(OLD).write_text(newer := json.dumps({"format": 2, "shape": "another"}))
    assert "newer version" in write_record(OLD, RECORD)
    assert record_path(OLD).read_text() == newer


def test_two_copies_that_play_the_same_seed_at_once_keep_both_runs(home):
    for chronicler in [Chronicler(begun()), Chronicler(begun())]:
        chronicler.write([])
    assert len(list_runs()) == 2


def test_a_chronicle_that_cannot_be_written_says_so(home):
    home.mkdir(exist_ok=True)
    (home / "chronicle").write_text("a file in the folder's place")
    assert "could not be saved" in write_record(OLD, RECORD)
    assert list_runs() == []

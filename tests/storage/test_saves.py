import errno
import os
import random
import shutil
import subprocess
import sys
import time

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game import paths
from game.campaign import Run, resume_game, start_game
from game.host import Host
from game.host.autoplay import play_out
from game.problems import StorageError
from game.rules.action import Tick
from game.setup import Setup
from game.storage import saves, slots
from game.storage.file_format import MAX_BYTES, Format
from game.storage.locations import has_save, saved_slots
from game.storage.slots import newest_slot
from tests.storage.runs import CONTENT, begin, play


def saved(mode="tabletop", decisions=20, **choices):
    host = begin(mode, **choices)
    play(host.game, decisions)
    host.close()
    return host.game.state


def resumed(slot=None):
    host = Host.resume(slot)
    host.close()
    return host


@pytest.mark.parametrize(("mode", "decisions"), [("tabletop", 60), ("action", 900)])
def test_continuing_restores_everything(mode, decisions):
    state = saved(mode, decisions)
    assert resumed().game.state == state


@pytest.mark.slow
@settings(max_examples=15)
@given(st.integers(0, 999), st.integers(0, 150))
def test_saving_and_loading_tabletop_changes_nothing_that_follows(seed, decisions):
    game = start_game(Setup(seed=str(seed), mode="tabletop", heroes=("tank", "archer")), CONTENT)
    play(game, decisions)
    twin = resume_game(
        game.setup, CONTENT, msgspec.msgpack.decode(msgspec.msgpack.encode(game.state), type=Run)
    )
    game.observers.append(lambda command, events: same.append(twin.apply(command) == events))
    same = []
    play(game, 60)
    assert all(same)
    assert twin.state == game.state


def test_action_is_saved_every_few_seconds():
    host = begin("action")
    for _ in range(250):
        host.game.apply(Tick())
    host.autosave.writer.wait()
    assert slots.load_save(newest_slot())[0].state.floor.step == 240
    host.close()


def test_a_save_outlives_its_map(tmp_path):
    shutil.copytree(paths.MAPS, tmp_path / "maps")
    state = saved(map=str(tmp_path / "maps" / "gatehouse.tmx"))
    shutil.rmtree(tmp_path / "maps")
    assert resumed().game.state == state


def make_huge(path):
    os.truncate(path, MAX_BYTES + 1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_bytes(path.read_bytes()[:300] + b"xx" + path.read_bytes()[302:]),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(saves.SAVE.wrap(msgspec.msgpack.encode({"state": 1}))),
        make_huge,
    ],
    ids=["cut", "altered", "empty", "nonsense", "oversized"],
)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_used(damage, home):
    saved()
    resumed()
    damage(newest_slot())
    size = newest_slot().stat().st_size
    [warning] = resumed().take_warnings()
    [kept] = home.glob("saves/*damaged*")
    assert (kept.stat().st_size, str(kept) in warning) == (size, True)


def test_a_save_from_a_newer_version_is_left_alone(home):
    saved()
    data = Format(saves.SAVE.mark, saves.SAVE.version + 1, dict).wrap(b"\x80")
    newest_slot().write_bytes(data)
    with pytest.raises(StorageError, match="newer version"):
        resumed()
    assert newest_slot().read_bytes() == data
    saved()
    assert data in [path.read_bytes() for path in home.glob("saves/*.bdsave")]


def test_a_save_needs_no_pack_to_be_installed():
    state = saved(content=replace(CONTENT, packs=("bar",)))
    assert resumed().game.state == state


def test_each_run_has_a_slot_and_the_newest_is_continued():
    group, solo = saved(seed="group"), saved(seed="solo")
    newer, older = saved_slots()
    assert (resumed().game.state, resumed(older).game.state) == (solo, group)
    assert [run.save.replay.setup.seed for run in slots.list_runs()] == ["group", "solo"]
    slots.delete_run(older)
    assert saved_slots() == [newer]
    assert not list(older.parent.glob("*group*"))


def test_a_new_run_leaves_a_damaged_save_and_the_sound_one_before_it_alone(home):
    state = saved(seed="old")
    slot = newest_slot().replace(home / "run.previous.bdsave").with_name("run.bdsave")
    slot.write_bytes(b"")
    saved(seed="new")
    assert {run.slot: run.save.state for run in slots.list_runs()}[slot] == state
    assert resumed(slot).game.state == state


def test_a_full_disk_warns_once_loses_nothing_and_play_goes_on(monkeypatch, home):
    def no_space(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    state = saved()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        host = Host.resume()
        assert play(host.game, 30)
        host.close()
    [warning] = host.take_warnings()
    assert "No space left" in warning
    assert resumed().game.state == state
    assert not list(home.rglob("*.tmp"))


def test_a_folder_that_cannot_be_made_warns_and_play_goes_on(home):
    home.write_text("a file is in the way")
    host = begin()
    assert play(host.game, 5)
    assert host.close() == []
    assert "could not be saved" in host.take_warnings()[0]


def test_two_running_copies_each_save_their_run_and_cannot_touch_the_others():
    first, second = begin(seed="same"), begin(seed="same")
    for touch in (resumed, slots.delete_run):
        with pytest.raises(StorageError, match="another copy"):
            touch(first.autosave.slot)
    first.close()
    second.close()
    assert set(saved_slots()) == {first.autosave.slot, second.autosave.slot}
    assert len(saved_slots()) == 2


def test_a_lost_run_leaves_its_replay_and_no_save():
    host = begin(bot="random")
    play_out(host)
    assert host.close() == [host.autosave.replay_path]
    assert not has_save()


def test_after_an_exception_in_the_rules_the_last_good_save_stands(monkeypatch):
    host = begin()
    play(host.game, 10)
    good = msgspec.msgpack.encode(host.game.state)

    def fault(_dungeon, _command):
        host.game.state.party.coins = -1
        raise ZeroDivisionError

    monkeypatch.setattr("game.rules.tabletop.dispatch.carry_out", fault)
    with pytest.raises(ZeroDivisionError):
        play(host.game, 1)
    assert host.close() == [newest_slot(), host.autosave.replay_path]
    assert msgspec.msgpack.encode(resumed().game.state) == good


SAVES_FOR_EVER = """
from game.storage import slots
import sys
payload = sys.stdin.buffer.read()
print(flush=True)
while True:
    slots.write_save(slots.newest_slot(), payload)
"""


@pytest.mark.slow
def test_a_kill_during_saving_always_leaves_a_save():
    """Set KILLS for a longer trial."""
    state = saved()
    payload, delays = msgspec.msgpack.encode(slots.load_save(newest_slot())[0]), random.Random(0)
    for _ in range(int(os.environ.get("KILLS", "5"))):
        with subprocess.Popen(
            [sys.executable, "-c", SAVES_FOR_EVER], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as child:
            child.stdin.write(payload)
            child.stdin.close()
            assert child.stdout.readline()
            time.sleep(delays.uniform(0, 0.02))
            child.kill()
        save, warnings = slots.load_save(newest_slot())
        assert (save.state, warnings) == (state, [])

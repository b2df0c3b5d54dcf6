from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from game.host import Host
from game.host.viewer import Viewer, check_frame_log
from game.problems import StorageError
from game.setup import Setup
from game.storage import saves
from game.storage.replays import read_replay
from game.stream.changes import public
from tests.loops import loop_until
from tests.storage.runs import CONTENT, begin, play, write_replay
from tests.sturdy import STURDY


def recorded(mode, decisions):
    host = begin(mode, content=STURDY, difficulty="easy")
    play(host.game, decisions)
    host.close()
    return host, read_replay(host.autosave.replay_path)


# For the tests that only read the game and its replay.
recorded_once = cache(recorded)


def watch(viewer):
    events = []
    for _round in loop_until(lambda: viewer.has_ended):
        events += viewer.next_frame()[1]
    viewer.mirror.show_truth()
    return events


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "decisions"), [("chase", 200), ("tabletop", 700), ("action", 900)])
def test_frames_end_in_the_games_state_without_running_a_rule(mode, decisions, monkeypatch):
    host, replay = recorded_once(mode, decisions)
    monkeypatch.delattr("game.campaign.game.Game.apply")
    viewer = Viewer(replay)
    assert watch(viewer)
    assert public(viewer.game.state) == public(host.game.state)
    assert viewer.position == viewer.length == replay.steps


@pytest.mark.slow
def test_seeking_either_way_gives_what_watching_does():
    host, replay = recorded_once("tabletop", 700)
    assert not host.game.over
    watcher, seen, positions = Viewer(replay), {}, (650, 3, 500, 380, 100)
    for _round in loop_until(lambda: watcher.has_ended):
        watcher.next_frame()
        if any(abs(watcher.position - position) <= 2 for position in positions):
            seen[watcher.position] = public(watcher.game.state)
    for viewer in (Viewer(replay), Viewer(replace(replay, blocks=[]))):
        for position in positions:
            viewer.seek(position)
            assert abs(viewer.position - position) <= 1
            assert public(viewer.game.state) in [seen[viewer.position + off] for off in (-1, 0, 1)]
        watch(viewer)
        assert public(viewer.game.state) == public(host.game.state)


def test_a_continued_run_keeps_its_frames_and_its_save_holds_none():
    recorded("action", 300)
    host = Host.resume()
    play(host.game, 300)
    host.close()
    viewer, ticks = Viewer(read_replay(host.autosave.replay_path)), 0
    for _round in loop_until(lambda: viewer.has_ended):
        ticks += viewer.next_frame()[0]
    assert (ticks, saves.read_save(host.autosave.slot).replay.blocks) == (600, [])


def test_under_later_rules_a_replay_is_checked_and_not_run(cli, monkeypatch):
    host, _replay = recorded("tabletop", 40)
    assert "plays as it was recorded" in cli("replay", host.autosave.replay_path, "--verify").stdout
    monkeypatch.setattr("game.host.playback.RULES_VERSION", host.game.setup.rules + 1)
    done = cli("replay", host.autosave.replay_path, "--verify")
    assert (done.exit_code, "were not run again" in done.stdout) == (0, True)


@pytest.mark.parametrize("spoil", [{"data": b"junk"}, {"length": 9999}, {"is_start": False}])
def test_a_spoilt_block_gets_a_message(spoil, tmp_path):
    _host, replay = recorded("tabletop", 20)
    replay.blocks[0] = replace(replay.blocks[0], **spoil)
    write_replay(replay, tmp_path / "spoilt")
    with pytest.raises(StorageError, match="cannot be shown"):
        check_frame_log(read_replay(tmp_path / "spoilt"))


def test_nothing_is_framed_unless_a_replay_is_kept():
    host = Host.start(Setup(seed="quick", mode="tabletop"), CONTENT)
    play(host.game, 10)
    assert (len(host.game.observers), host.recorder.with_frame_log().blocks) == (1, [])
    assert msgspec.msgpack.encode(host.snapshot())

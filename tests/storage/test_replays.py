import msgspec
import pytest
import zstandard
from msgspec.structs import replace

from game.host import Host
from game.host.playback import DriftError, verify
from game.problems import StorageError
from game.rules.tabletop import Lead, Walk
from game.storage.file_format import Format
from game.storage.replays import REPLAY, read_replay
from tests.rules.drawn import changed
from tests.storage.runs import begin, play


def recorded(mode="tabletop", decisions=100, **choices):
    host = begin(mode, **choices)
    play(host.game, decisions)
    host.close()
    return host


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "decisions"), [("chase", 200), ("tabletop", 400), ("action", 1500)])
def test_a_replay_ends_as_its_game_did(mode, decisions):
    host = recorded(mode, decisions)
    replay = read_replay(host.autosave.replay_path)
    assert verify(replay).game.state == host.game.state
    frames = sum(len(block.data) for block in replay.blocks)
    registry = len(zstandard.compress(msgspec.msgpack.encode(replay.content)))
    assert host.autosave.replay_path.stat().st_size - frames - registry < 10_000
    # Twenty minutes may take 3 MB. That is 72,000 steps of Action, or a turn each fifth of a second.
    assert frames < 3_000_000 * decisions / (72_000 if mode == "action" else 6_000)


@pytest.mark.slow
def test_a_resumed_run_of_action_still_verifies():
    recorded("action", 700)
    for decisions in (333, 500):
        host = Host.resume()
        play(host.game, decisions)
        host.close()
    assert verify(read_replay(host.autosave.replay_path)).game.state == host.game.state


def test_a_replay_carries_the_content_that_it_was_played_with():
    host = recorded(content=changed("heroes", "mage", attack=9))
    assert verify(read_replay(host.autosave.replay_path)).game.state == host.game.state


def test_verifying_names_the_first_step_that_differs():
    replay = read_replay(recorded().autosave.replay_path)
    assert isinstance(replay.log[2], Walk | Lead)
    start = replay.levels[0].cells_of("start")[0]
    replay.log[2] = replace(replay.log[2], to=start)
    with pytest.raises(DriftError, match="step 2"):
        verify(replay)


def test_a_replay_with_impossible_content_gets_a_message():
    replay = read_replay(recorded().autosave.replay_path)
    replay.content = replace(replay.content, usual_places=())
    with pytest.raises(StorageError, match="cannot begin"):
        verify(replay)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"PK\3\4", "other kind"),
        (REPLAY.wrap(b"\x80")[:-2], "cut short"),
        (REPLAY.wrap(b"\x80"), "no sense"),
    ],
)
def test_a_bad_replay_gets_a_message(cli, tmp_path, data, reason):
    (tmp_path / "bad").write_bytes(data)
    done = cli("replay", tmp_path / "bad", "--verify")
    assert (done.exit_code, reason in done.stderr) == (1, True)


def test_an_older_format_goes_through_each_upgrade(tmp_path):
    (tmp_path / "old").write_bytes(Format(b"mark", 1, list).wrap(b"\x90"))
    upgrades = {1: lambda old: [*old, "two"], 2: lambda old: [*old, "three"]}
    assert Format(b"mark", 3, list, upgrades).read(tmp_path / "old") == ["two", "three"]

"""Release 1 saw other cells with tcod 21.2.3 or later. It wrote `exact_shadows.bdsave` with 21.2.5."""

from itertools import pairwise

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from game.campaign import Resume
from game.compat.release1 import Release1Game
from game.host.playback import DriftError, Playback, verify
from game.host.viewer import Viewer
from game.level.sight import visible_from
from game.setup import RULES_VERSION
from game.storage.file_format import Format
from game.storage.replays import REPLAY, Recorder, checksum, read_replay
from game.storage.saves import SAVE
from game.stream.changes import public
from tests.loops import loop_while
from tests.storage.runs import play
from tests.storage.test_format1 import ACTION_REPLAYS_HERE, FILES
from tests.storage.test_frame_log import watch

pytestmark = pytest.mark.skipif(
    not ACTION_REPLAYS_HERE, reason="Action replays only on the kind of machine that recorded it"
)
SAVED = FILES / "exact_shadows.bdsave"


@pytest.fixture
def stored(tmp_path):
    """The replay within the save, as release 1 would have written it to a file of its own."""
    replay = Format(SAVE.mark, 1, dict).read(SAVED)["replay"]
    (path := tmp_path / "old.bdreplay").write_bytes(Format(REPLAY.mark, 1, dict).wrap(msgpack.encode(replay)))
    return path


def run_to_the_end(playback):
    for _round in loop_while(lambda: playback.upcoming):
        playback.advance()


def test_a_replay_with_exact_shadows_verifies_though_it_drifts_with_the_usual_ones(stored):
    replay = read_replay(stored)
    with pytest.raises(DriftError):
        run_to_the_end(Playback(replay))
    assert checksum(verify(replay).game.state) == checksum(SAVE.read(SAVED).game_state)


def test_it_is_shown_to_the_end_and_again_from_any_point(stored):
    replay = read_replay(stored)
    viewer, end = Viewer(replay), public(verify(replay).game.state)
    for position in (0, 0, viewer.length // 2):
        viewer.seek(position)
        watch(viewer)
        assert (public(viewer.game.state), viewer.position) == (end, viewer.length)


@pytest.fixture
def record(monkeypatch, stored):
    """Records sittings with or without exact shadows. Those hide nearly all here, so that each one counts."""
    monkeypatch.setattr(
        "game.compat.release1.dungeons.visible_from",
        lambda grid, cell, _radius, _cast: visible_from(grid, cell, 2),
    )

    def recorded(sittings):
        saved = read_replay(stored)
        changes = tuple(n for n, (was, now) in enumerate(pairwise((False, *sittings))) if was != now)
        recorder = Recorder(replace(saved, levels=[], pages=[], log=[]), lambda _request: saved.levels[0])
        game = Release1Game.start(saved.setup, saved.content, recorder.make_level, saved.release1, changes)
        recorder.follow(game)
        play(game, 150)
        for _sitting in sittings[1:]:
            game.apply(Resume())
            play(game, 150)
        return recorder.replay, game.state

    return recorded


@pytest.mark.parametrize("sittings", [(True, True), (True, False), (False, True), (True, False, True)])
def test_the_shadows_may_change_whenever_a_run_is_continued(record, sittings):
    replay, state = record(sittings)
    playback = verify(replay)
    assert (playback.game.has_exact_shadows, checksum(playback.game.state)) == (
        sittings[-1],
        checksum(state),
    )


def test_a_replay_of_later_rules_gets_no_second_try(record):
    replay, _state = record([True])
    with pytest.raises(DriftError):
        verify(replace(replay, release1=None, setup=replace(replay.setup, rules=RULES_VERSION)))

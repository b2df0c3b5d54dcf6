"""Release 1 saw other cells with tcod 21.2.3 or later. It wrote `exact_shadows.bdsave` with 21.2.5."""

import shutil

import pytest
from msgspec.structs import replace

from game.campaign import Resume
from game.host import Host
from game.host.playback import DriftError, Playback, verify
from game.host.viewer import Viewer
from game.level.sight import visible_from
from game.storage import places
from game.storage.replays import checksum, read_replay
from game.storage.saves import SAVE
from game.stream.changes import public
from tests.storage.runs import CONTENT, play
from tests.storage.test_format1 import ACTION_REPLAYS_HERE, FILES
from tests.storage.test_frame_log import watch

pytestmark = pytest.mark.skipif(
    not ACTION_REPLAYS_HERE, reason="Action replays only on the kind of machine that recorded it"
)
SAVED = FILES / "exact_shadows.bdsave"


def run_to_the_end(playback):
    while playback.upcoming:
        playback.advance()


def test_a_replay_with_exact_shadows_verifies_though_it_drifts_with_the_usual_ones():
    save = SAVE.read(SAVED)
    with pytest.raises(DriftError):
        run_to_the_end(Playback(save.replay))
    assert checksum(verify(save.replay).game.state) == checksum(save.game_state)


def test_its_run_goes_on_and_is_shown_to_the_end_and_again_from_any_point(home):
    home.mkdir()
    shutil.copy(SAVED, places.save_path())
    host = Host.resume(CONTENT)
    play(host.game, 100)
    host.close()
    replay = read_replay(host.autosave.replay_path)
    viewer, end = Viewer(replay), public(verify(replay).game.state)
    for position in (0, 0, viewer.length // 2):
        viewer.seek(position)
        watch(viewer)
        assert (public(viewer.game.state), viewer.position) == (end, viewer.length)


@pytest.fixture
def record(monkeypatch):
    """Records sittings with or without exact shadows. Those hide nearly all here, so that each one counts."""
    monkeypatch.setattr(
        "game.rules.core.dungeon.visible_from",
        lambda grid, cell, radius, exact_shadows: visible_from(grid, cell, 2 if exact_shadows else radius),
    )

    def recorded(sittings, rules=1):
        saved = SAVE.read(SAVED).replay
        content = replace(saved.content, exact_shadows=sittings[0])
        host = Host.start(replace(saved.setup, rules=rules), content, levels=lambda _request: saved.levels[0])
        play(host.game, 150)
        for is_exact in sittings[1:]:
            host.game.content = replace(content, exact_shadows=is_exact)
            host.apply(Resume())
            play(host.game, 150)
        return replace(host.recorder.replay, content=replace(content, exact_shadows=False)), host.game.state

    return recorded


@pytest.mark.parametrize("sittings", [(True, True), (True, False), (False, True), (True, False, True)])
def test_the_shadows_may_change_whenever_a_run_is_continued(record, sittings):
    replay, state = record(sittings)
    playback = verify(replay)
    assert (playback.game.content.exact_shadows, checksum(playback.game.state)) == (
        sittings[-1],
        checksum(state),
    )


def test_a_replay_of_later_rules_gets_no_second_try(record):
    with pytest.raises(DriftError):
        verify(record([True], rules=2)[0])

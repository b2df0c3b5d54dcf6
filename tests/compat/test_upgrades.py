"""A save of an earlier release goes on under today's rules, and begins a replay of its own."""

import shutil

import pytest
from msgspec import msgpack

from game.host import Host
from game.host.playback import Playback, can_be_rerun
from game.host.viewer import Viewer
from game.rules.action import ActionDungeon, Tick
from game.rules.core.monsters import spawn
from game.rules.tabletop import TabletopDungeon
from game.storage import locations
from game.storage.file_format import Format
from game.storage.replays import read_replay
from game.storage.saves import SAVE, read_save
from game.stream.changes import public
from tests.loops import loop_while
from tests.storage.runs import play
from tests.storage.test_format1 import ACTION_REPLAYS_HERE, FILES
from tests.storage.test_frame_log import watch


def plain(path):
    return Format(SAVE.mark, 1 + (path.parent.name == "format2"), dict).read(path)


@pytest.mark.parametrize("folder", ["format1", "format2"])
@pytest.mark.parametrize(("mode", "rules"), [("action", ActionDungeon), ("tabletop", TabletopDungeon)])
def test_an_old_run_goes_on_with_fresh_frames_and_leaves_its_old_replay_alone(home, folder, mode, rules):
    saved = FILES.with_name(folder) / f"{mode}.bdsave"
    old_replay = locations.replay_path(plain(saved)["replay_name"])
    old_replay.parent.mkdir(parents=True)
    shutil.copy(saved.with_suffix(".bdreplay"), old_replay)
    shutil.copy(saved, home / "run.bdsave")
    for _sitting in range(2):
        host = Host.resume()
        assert type(host.game.dungeon) is rules
        play(host.game, 20)
        host.close()

    replay = read_replay(host.autosave.replay_path)
    viewer = Viewer(replay)
    assert viewer.game.state.party.kills == read_save(saved).state.party.kills
    watch(viewer)
    assert public(viewer.game.state.party) == public(host.game.state.party)
    assert (viewer.length, can_be_rerun(replay)) == (replay.steps, False)
    assert old_replay.read_bytes() == saved.with_suffix(".bdreplay").read_bytes()


def test_the_bosses_of_a_save_of_release_1_still_grow_as_its_enemies_do():
    dungeon = Host.restore(read_save(FILES / "action.bdsave")).game.dungeon
    first = spawn(dungeon, "stone_golem", (1, 1)).health
    dungeon.floor.depth = 2
    assert spawn(dungeon, "stone_golem", (1, 1)).health == first * 180 // 100


def test_a_hand_of_blackjack_with_no_seat_goes_to_the_first_hero(tmp_path):
    save = plain(FILES / "tabletop.bdsave")
    save["state"]["floor"]["shop"]["hand"] = {
        "stake": 1,
        "deck": [],
        "player": [],
        "dealer": [],
        "seat": None,
    }
    (tmp_path / "run.bdsave").write_bytes(Format(SAVE.mark, 2, dict).wrap(msgpack.encode(save)))
    assert read_save(tmp_path / "run.bdsave").state.floor.shop.hand.seat == 0


@pytest.mark.skipif(not ACTION_REPLAYS_HERE, reason="Action replays only on one kind of machine")
def test_a_guarded_boss_of_release_1_is_shown_with_a_shield():
    playback = Playback(read_replay(FILES / "action.bdreplay"))
    for _round in loop_while(lambda: playback.upcoming != Tick()):
        playback.advance()
    playback.advance()
    assert [list(mob.statuses) for mob in playback.game.state.floor.monsters if mob.boss] == [["shielded"]]

"""A saved run needs no other file, and says nothing of the computer that it was played on."""

import dataclasses
import json
import random
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
import zstandard
from PIL import Image

from game import paths
from game.adventures.checks import playable
from game.api import Game
from game.campaign import Ended, LevelRequest, make_level
from game.host import Host
from game.host.playback import verify
from game.host.viewer import Viewer
from game.packs import load_content
from game.problems import StorageError
from game.setup import Setup
from game.storage.locations import assets_path
from game.storage.map_names import MapNames, without_folders
from game.storage.replays import REPLAY, read_replay
from game.storage.saves import read_save
from tests.campaign.adventures import draw, hub, portal
from tests.loops import loop_while
from tests.storage.runs import CONTENT, play, write_replay

RELEASE_2 = Path(__file__).with_name("format2") / "runs"


def inflated(data):
    """Return the bytes with every zstd frame in them inflated, however deep."""
    found = [data]
    for frame in re.finditer(re.escape(zstandard.FRAME_HEADER), data):
        with suppress(zstandard.ZstdError):
            reader = zstandard.ZstdDecompressor().decompressobj()
            found.append(inflated(reader.decompress(data[frame.start() :])))
    return b"".join(found)


def stored_in(folder):
    return b"".join(inflated(path.read_bytes()) for path in folder.rglob("*.bd*"))


def finish(game, decisions=6000):
    play(game, decisions)
    return type(game.state.stage)


@pytest.mark.parametrize("zipped", [False, True])
def test_the_api_writes_only_a_save_that_outlasts_its_adventure(zipped, tmp_path, home, monkeypatch):
    hub(folder := tmp_path / "makers-own-folder" / "made")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    game = Game("tabletop", adventure=shutil.make_archive(folder, "zip", folder) if zipped else folder)
    shutil.rmtree(folder.parent)
    game.save(tmp_path / "run.bdsave")
    assert (home.exists(), list(scratch.iterdir())) == (False, [])
    assert b"makers-own-folder" not in stored_in(tmp_path)
    assert finish(Game.load(tmp_path / "run.bdsave")._game) is Ended


def test_single_maps_of_one_name_are_kept_and_a_missing_one_gives_no_path_away(tmp_path, home):
    (inner := tmp_path / "makers-own-folder" / "inner").mkdir(parents=True)
    draw(inner, "hall", "@.p", p=portal("gone"))
    first = draw(inner.parent, "hall", "@p", p=portal("inner/hall"))
    host = Host.start(Setup(seed="s", mode="tabletop", map=str(first)), CONTENT).keep_files()
    host.close()
    shutil.rmtree(inner.parent)
    host = Host.resume()
    for _round in loop_while(lambda: host.game.state.floor.depth < 3):
        for command in host.suggest():
            host.apply(command)
    host.close()
    assert [getattr(each, "width", None) for each in host.recorder.replay.levels][:3] == [2, 3, None]
    assert b"gone" in stored_in(home)
    assert b"makers-own-folder" not in stored_in(home)


def test_a_run_keeps_the_rooms_and_pictures_of_its_packs(home):
    (pack := home / "packs" / "bar").mkdir(parents=True)
    (pack / "bar.toml").write_text(
        'format = 1\n[items.spoon]\nname = "Spoon"\nslot = "weapon"\nbonus = { attack = 1 }'
    )
    Image.new("RGB", (16, 16), "red").save(pack / "spoon.png")
    for name in ("rooms", "tilesets"):
        shutil.copytree(paths.MAPS / name, pack / name)
    for room in sorted((pack / "rooms").glob("*.tmx"))[6:]:
        room.unlink()
    content, _problems = load_content()
    first = Host.start(Setup(seed="s", mode="tabletop"), content).keep_files()
    first.close()
    shutil.rmtree(pack)
    again = Host.resume()
    again.close()
    assert len(again.maps.keep().rooms) == 6
    request = LevelRequest(first.game.setup, content, 2, "action")
    assert again.maps.make_level(request) == first.maps.make_level(request)
    assert list(again.pictures) == ["packs/bar/spoon.png"]
    assert Viewer(read_replay(again.autosave.replay_path)).pictures == again.pictures


def test_a_large_adventure_is_written_once_and_joins_the_save_when_the_run_is_left(tmp_path):
    shutil.copytree(paths.ADVENTURES / "the_last_cask", folder := tmp_path / "large")
    with Image.open(sheet := folder / "tilesets" / "crypt.png") as image:
        size = image.width, image.height * 8
    Image.frombytes("RGBA", size, random.Random(0).randbytes(size[0] * size[1] * 4)).save(sheet)
    host = Host.start(*playable(folder, Setup(seed="s", mode="tabletop"))).keep_files()
    host.autosave.writer.wait()
    slot, written = host.autosave.slot, assets_path(host.autosave.slot).stat()
    play(host.game, 5)
    host.autosave.save()
    host.autosave.writer.wait()
    assert assets_path(slot).stat().st_mtime_ns == written.st_mtime_ns
    assert slot.stat().st_size < written.st_size // 5
    assert read_save(slot).state == host.game.state
    with pytest.raises(StorageError, match="bdassets"):
        read_save(Path(shutil.copy(slot, tmp_path)))
    host.close()
    assert read_save(Path(shutil.copy(slot, tmp_path))).state == host.game.state


@pytest.mark.parametrize("file", sorted(RELEASE_2.glob("*/expected.json")), ids=lambda file: file.parent.name)
def test_a_run_of_release_2_opens_whole_and_is_saved_without_paths(file, tmp_path):
    expected = json.loads(file.read_text())
    Game.load(file.with_name("run.bdsave")).save(tmp_path / "again.bdsave")
    game = Game.load(tmp_path / "again.bdsave")
    assert (game.rows, game.coins) == (expected["rows"], expected["coins"])
    assert [[each.kind, list(each.cell), each.health] for each in game.heroes] == expected["heroes"]
    assert [[each.kind, list(each.cell), each.health] for each in game.monsters] == expected["monsters"]
    assert b"/player/" not in stored_in(tmp_path)


@pytest.mark.parametrize("file", sorted(RELEASE_2.glob("replays/*")), ids=lambda file: file.stem)
def test_a_replay_of_release_2_is_shown_to_its_end(file):
    viewer = Viewer(read_replay(file))
    viewer.seek(viewer.length)
    assert viewer.has_ended


@pytest.mark.slow
def test_the_last_cask_of_release_2_reaches_its_ending_whatever_the_game_ships(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "ADVENTURES", tmp_path / "nothing")
    game = Game.load(shutil.copy(RELEASE_2 / "shipped-adventure" / "run.bdsave", tmp_path))
    assert list(game._host.pictures) == ["pack/last_cask.png"]
    # This tests the way to the ending, and not how well the bots fight.
    for _ in range(40_000):
        for hero in game._game.state.party.heroes:
            hero.temporary_health = 1000
        for command in game.suggest():
            game.apply(command)
    assert game.won


@pytest.mark.parametrize("kept", ["unpacked", "adventures"])
def test_a_zipped_adventure_of_release_2_waits_for_its_files_and_reaches_its_ending(kept, home):
    home.mkdir()
    Game.load(shutil.copy(RELEASE_2 / "zipped-adventure" / "run.bdsave", home)).save(home / "run.bdsave")
    assert b"/player/" not in stored_in(home)
    with pytest.raises(StorageError, match="needs its adventure"):
        Host.resume()
    shutil.copytree(RELEASE_2 / "zipped-adventure" / kept, home / kept)
    Host.resume().close()
    shutil.rmtree(home / kept)
    host = Host.resume()
    assert finish(host.game) is Ended
    host.close()


def test_the_frames_and_commands_of_an_old_replay_lose_their_paths(tmp_path):
    hub(folder := tmp_path / "makers-own-folder" / "made")
    setup, content = playable(folder, Setup(seed="s", mode="tabletop"))
    # With the reader as its source of levels, a run holds paths as those of release 2 did.
    host = Host.start(setup, content, levels=make_level)
    host.recorder.start_frame_log(host.game)
    assert finish(host.game) is Ended
    replay = msgspec.msgpack.decode(msgspec.msgpack.encode(host.recorder.with_frame_log()))
    replay["content"]["floors"] = [replay["content"]["places"][name] for name in content.usual_places]
    old = dataclasses.replace(REPLAY, version=2).wrap(msgspec.msgpack.encode(replay))
    assert b"makers-own-folder" in inflated(old)
    (file := tmp_path / "old.bdreplay").write_bytes(old)
    write_replay(read_replay(file), file)
    assert b"makers-own-folder" not in stored_in(tmp_path)
    viewer = Viewer(read_replay(file))
    viewer.seek(viewer.length)
    assert viewer.game.won
    assert verify(read_replay(file)).game.won


def test_paths_from_windows_are_named_like_any_others():
    names = MapNames(r"C:\Users\Ana\Cellars")
    assert names.name_of(r"c:\users\ana\cellars\Deep\Hall.tmx") == "Deep/Hall.tmx"
    assert names.name_of(r"C:\Users\Ana\hall.tmx") == "hall.tmx"
    assert (
        without_folders(r"a.tmx: The file C:\Users\Ana B\a.png is missing.")
        == "a.tmx: The file a.png is missing."
    )

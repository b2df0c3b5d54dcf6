import msgspec
import pytest
from msgspec.structs import replace

from game.api import Game, SaveError
from game.campaign import ChangeMap
from game.content import Registry, load_registry
from game.host import Host
from game.host.playback import verify
from game.level.ascii import from_ascii
from game.level.drawing.dress import picture_of
from game.rules.action import Steer
from game.rules.action.heroes import LEASH
from game.rules.tabletop import EndTurn, RollDie
from game.setup import Setup
from tests.loops import loop_while

CORRIDOR = replace(from_ascii("@" + "." * 70 + ">"), mob_cap=0)


def with_a_bot(mode, **choices):
    setup = Setup(seed="host", mode=mode, heroes=("warrior", "mage"), bots=(1,), **choices)
    return Host.start(setup, load_registry(), levels=lambda _request: CORRIDOR)


def advance(host, seconds):
    return sum(len(list(host.advance(0.1, lambda: None))) for _ in range(10 * seconds))


def test_a_bot_companion_keeps_up_with_a_faster_person_and_the_replay_holds_it():
    host = with_a_bot("action")
    person, bot = host.game.state.party.heroes
    host.apply(Steer(0, 100, 0))
    assert advance(host, 10) == 600
    assert (person.x > 40, person.x - bot.x < 6) == (True, True)
    assert verify(host.recorder.replay).game.state == host.game.state


def test_a_bot_that_is_left_far_behind_never_holds_a_person_back():
    host = with_a_bot("action")
    person, bot = host.game.state.party.heroes
    host.game.dungeon.put(person, (LEASH[0] + 5, 0))
    host.apply(Steer(0, 100, 0))
    advance(host, 1)
    assert (person.x > LEASH[0] + 8, abs(person.x - bot.x) < 6) == (True, True)


def test_bots_take_their_own_turns_and_those_of_the_absent():
    host = with_a_bot("tabletop")
    assert host.play_bots() == []
    host.apply(RollDie(0))
    host.apply(EndTurn(0))
    for _round in loop_while(host.play_bots):
        pass
    assert (host.game.dungeon.current.id, host.game.state.floor.round) == (0, 2)
    host.absent.add(0)
    assert host.play_bots()


def test_a_stored_registry_may_hold_fields_that_have_since_been_dropped():
    stored = msgspec.to_builtins(load_registry())
    for table in (stored, stored["loot"], stored["tuning"]["action"], stored["items"]["staff"]):
        table["gone"] = 1
    assert msgspec.convert(stored, Registry) == load_registry()


def test_a_long_run_on_huge_maps_leaves_out_old_pictures_and_still_replays(monkeypatch):
    level = replace(CORRIDOR, picture=picture_of(CORRIDOR))
    monkeypatch.setattr("game.storage.replays._ROOM_FOR_PICTURES", 2 * len(msgspec.msgpack.encode(level)))
    host = with_a_bot("tabletop")
    for _ in range(5):
        host.apply(ChangeMap(level))
    kept = [entry.level.picture for entry in host.recorder.replay.log if isinstance(entry, ChangeMap)]
    assert (kept, host.game.state.floor.level) == ([level.picture, *[None] * 4], level)
    assert verify(host.recorder.replay).step == 5


@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
def test_a_game_of_the_api_is_saved_and_loaded(mode, tmp_path, home):
    game = Game(mode, seed="kept")
    for _ in range(20):
        list(map(game.apply, game.suggest()))
    game.save(tmp_path / "game.bdsave")
    loaded = Game.load(str(tmp_path / "game.bdsave"))
    assert (loaded.rows, loaded.heroes, loaded.monsters) == (game.rows, game.heroes, game.monsters)
    assert loaded.suggest()
    assert not home.exists()


def test_a_file_that_is_no_save_is_named_and_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    with pytest.raises(FileNotFoundError) as missing:
        (tmp_path / "gone").stat()
    for name, reason in (("notes.txt", "other kind of file"), ("gone", missing.value.strerror)):
        with pytest.raises(SaveError, match=f"{name}.*{reason}"):
            Game.load(tmp_path / name)
    with pytest.raises(SaveError, match="directory"):
        Game().save(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]

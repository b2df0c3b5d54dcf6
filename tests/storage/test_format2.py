"""These files are as release 2 wrote them. Never remake them: every later release has to open these."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.api import Game
from game.host.playback import can_be_rerun, verify
from game.host.viewer import Viewer
from game.packs import load_content
from game.storage.choices import load_choices
from game.storage.profile import Profile, Result
from game.storage.replays import read_replay
from tests.loops import loop_until
from tests.storage.runs import CONTENT, play
from tests.storage.test_format1 import ACTION_REPLAYS_HERE

FILES = Path(__file__).with_name("format2")


def expected(name):
    return json.loads((FILES / "expected.json").read_text())[name]


def summary(state):
    party, floor = state.party, state.floor
    return msgspec.json.decode(
        msgspec.json.encode(
            {
                "floor": [floor.depth, sum(floor.seen), sum(floor.ground), len(floor.pickups)],
                "party": [party.coins, party.kills, party.experience, party.keys],
                "heroes": [[h.kind, h.cell, h.health, h.items, h.boons, h.offer] for h in party.heroes],
                "monsters": [[m.kind, m.cell, m.health, m.champion, m.phase] for m in floor.monsters],
                "features": [[each.role, each.cell, each.state] for each in floor.features],
            }
        )
    )


def shown_to_its_end(replay):
    viewer = Viewer(replay)
    for _round in loop_until(lambda: viewer.has_ended):
        viewer.next_frame()
    # Figures glide toward a frame's places, and a seek puts them there at once.
    viewer.seek(viewer.length)
    return viewer.game.state


def steps_verified(path):
    """Run a replay's commands again and return how many there were, or skip the test if that cannot be."""
    replay = read_replay(path)
    if not can_be_rerun(replay) or (path.stem == "action" and not ACTION_REPLAYS_HERE):
        pytest.skip("its commands can be run again only under its rules, on its kind of machine")
    return verify(replay).step


@pytest.mark.parametrize("name", ["action", "tabletop"])
def test_a_save_opens_whole_plays_on_and_is_saved_again(name, tmp_path):
    game = Game.load(FILES / f"{name}.bdsave")
    game.save(tmp_path / "again.bdsave")
    for each in (game, Game.load(tmp_path / "again.bdsave")):
        assert summary(each._game.state) == expected(name)
    assert len(play(game._game, 50)) >= 50


@pytest.mark.parametrize("name", ["action", "tabletop"])
def test_a_replay_shows_the_party_as_it_ended(name):
    shown = summary(shown_to_its_end(read_replay(FILES / f"{name}.bdreplay")))
    assert (shown["party"], shown["heroes"]) == (expected(name)["party"], expected(name)["heroes"])


def test_a_replay_of_chase_shows_how_it_ended():
    chase = shown_to_its_end(read_replay(FILES / "chase.bdreplay"))
    assert [chase.outcome, chase.turn, chase.player_coins] == expected("chase")


@pytest.mark.parametrize("name", ["action", "tabletop", "chase"])
def test_a_replay_verifies_for_as_long_as_its_rules_last(name):
    assert steps_verified(FILES / f"{name}.bdreplay") == expected("steps")[name]


def test_a_profile_and_the_choices_open_whole(home):
    home.mkdir()
    for name in ("profile.json", "choices.json"):
        shutil.copy(FILES / name, home)
    best = Result(seed="nightcap", heroes=("rogue",), won=True, floors_cleared=5, kills=410, coins=33)
    memory = {"campaign": {"runs": 1, "wins": 1}}
    assert Profile.load() == Profile(
        {"bowman"}, {"dash"}, {"action:hard": best}, {"first_boss"}, memory=memory
    )
    chosen = load_choices(CONTENT)
    assert (chosen.mode, chosen.heroes, chosen.bots) == ("tabletop", ("cleric", "rogue"), (1,))


def test_a_pack_with_what_release_2_added_opens_whole(home):
    (home / "packs").mkdir(parents=True)
    shutil.copy(FILES / "pack.toml", home / "packs")
    content, problems = load_content()
    assert problems == []
    assert content.enemies["marksman"].attacks[0].projectiles.count == 3
    assert content.phases("head_waiter")[0].attacks[0].form == "lob"
    assert (content.boons["nettles"].name, content.actions["gust"].cost) == ("Nettles", 3)
    assert content.ground["acid"].damage == 2


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_an_adventure_opens_from_its_zip(mode):
    assert Game(mode, adventure=FILES / "adventure.zip").rows == expected("adventure")

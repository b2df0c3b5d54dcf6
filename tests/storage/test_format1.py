"""These files are as the first release wrote them.

Never remake them: every later release has to open these.
"""

import json
import platform
import shutil
from pathlib import Path

import pytest

from game.api import Game
from game.host import Host
from game.host.playback import verify
from game.packs import load_content
from game.storage.profile import Profile, Result
from game.storage.replays import read_replay
from game.storage.settings import Settings, load_settings
from tests.storage.runs import CONTENT, play

FILES = Path(__file__).with_name("format1")
ACTION_REPLAYS_HERE = (platform.system(), platform.machine()) in {("Linux", "x86_64"), ("Windows", "AMD64")}


@pytest.fixture
def home(home):
    home.mkdir()
    return home


@pytest.mark.parametrize(
    ("mode", "floor", "heroes"),
    [
        ("tabletop", (2, 39, 6, 131), [(8, (1, 10), {}), (3, (1, 8), {"weapon": "staff"})]),
        (
            "action",
            (1, 4, 3, 1029),
            [(76, (49, 20), {"robe": "patched_tunic"}), (40, (49, 21), {"weapon": "rusty_dagger"})],
        ),
    ],
)
def test_a_save_opens_whole_and_plays_on(home, mode, floor, heroes):
    shutil.copy(FILES / f"{mode}.bdsave", home / "run.bdsave")
    host = Host.resume()
    run = host.game.state
    assert (run.floor.depth, run.party.coins, len(run.floor.monsters), sum(run.floor.seen)) == floor
    assert [(hero.health, hero.cell, hero.items) for hero in run.party.heroes] == heroes
    assert len(play(host.game, 50)) >= 50
    host.close()
    assert host.take_warnings() == []


@pytest.mark.parametrize(("mode", "steps"), [("tabletop", 167), ("chase", 104), ("action", 1853)])
def test_a_replay_plays_as_it_was_recorded(mode, steps):
    if mode == "action" and not ACTION_REPLAYS_HERE:
        pytest.skip("Action replays only on the kind of machine that recorded it")
    assert verify(read_replay(FILES / f"{mode}.bdreplay")).step == steps


def test_settings_open_whole(home):
    shutil.copy(FILES / "settings.toml", home)
    bindings = {"keys1": {"up": "Z"}, "pad": {"skill": "b"}}
    assert load_settings() == (Settings(25, 35, True, 3, 4, "fast", False, False, "bg", bindings), [])


def test_a_profile_opens_whole(home):
    shutil.copy(FILES / "profile.json", home)
    best = Result(seed="last orders", heroes=("tank",), floors_cleared=2, kills=300, coins=12)
    memory = {"campaign": {"runs": 1}}
    assert Profile.load() == Profile({"bowman"}, {"move"}, {"challenge:horde": best}, memory=memory)


def test_a_pack_opens_whole(home):
    (pack := home / "packs" / "bar").mkdir(parents=True)
    for name in ("pack.toml", "shaker.png"):
        shutil.copy(FILES / name, pack)
    content, problems = load_content()
    added = {kind for family in content.families_sharing_ids.values() for kind in family} - {
        kind for family in CONTENT.families_sharing_ids.values() for kind in family
    }
    assert (problems, added) == ([], {"barkeep", "cellar_rat", "cocktail_shaker", "happy_hour"})


@pytest.mark.parametrize(
    "folder", sorted(path.parent for path in FILES.glob("runs/*/run.bdsave")), ids=lambda folder: folder.name
)
def test_a_save_opens_through_the_api_plays_on_and_is_saved_again(folder, tmp_path):
    expected, game = json.loads((folder / "expected.json").read_text()), Game.load(folder / "run.bdsave")
    game.save(tmp_path / "again.bdsave")
    for each in (game, Game.load(tmp_path / "again.bdsave")):
        assert {
            "floors_cleared": each.floors_cleared,
            "coins": each.coins,
            "rows": each.rows,
            "heroes": [[hero.kind, list(hero.cell), hero.health] for hero in each.heroes],
            "monsters": [[monster.kind, list(monster.cell), monster.health] for monster in each.monsters],
            "items": [sorted(hero.items.values()) for hero in each._game.state.party.heroes],
        } == expected
    assert len(play(game._game, 100)) >= 50

"""These files are as release 3 wrote them. Never remake them: every later release has to open these."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.api import Game
from game.host.viewer import Viewer
from game.packs import load_content
from game.storage.choices import load_choices
from game.storage.chronicle import list_runs, read_record
from game.storage.profile import Profile
from game.storage.replays import read_replay
from tests.storage import test_format2
from tests.storage.runs import CONTENT, play

FILES = Path(__file__).with_name("format3")


def expected(name):
    return json.loads((FILES / "expected.json").read_text("utf-8"))[name]


def plain(value):
    return json.loads(msgspec.json.encode(value, order="deterministic"))


def summary(state):
    party = state.party
    return test_format2.summary(state) | plain(
        {
            "stage": state.stage,
            "drinks": [party.ingredients, [[each.ingredients for each in h.drinks] for h in party.heroes]],
            "quests": {name: [quest.state, quest.step] for name, quest in party.quests.items()},
            "flags": party.flags,
            "route": [[way.place, way.boss, way.reward, way.curse, way.errand] for way in party.route],
            "house_rules": party.house_rules,
            "conversations": [[each.hero, each.pages] for each in state.floor.conversations],
        }
    )


def holds_all_of(value, document):
    """Say whether a value has all that a JSON document has. A later release may add fields."""
    if isinstance(document, dict):
        return all(key in value and holds_all_of(value[key], each) for key, each in document.items())
    if isinstance(document, list):
        return len(value) == len(document) and all(map(holds_all_of, value, document))
    return value == document


def stored(name):
    document = json.loads((FILES / name).read_text("utf-8"))
    del document["format"]
    return document


@pytest.mark.parametrize("name", ["action", "tabletop", "portal", "adventure"])
def test_a_save_opens_whole_plays_on_and_is_saved_again(name, tmp_path):
    """The adventure was saved in the middle of a conversation, and has its assets in a file beside it."""
    game = Game.load(FILES / f"{name}.bdsave")
    game.save(tmp_path / "again.bdsave")
    for each in (game, Game.load(tmp_path / "again.bdsave")):
        assert holds_all_of(summary(each._game.state), expected(f"{name}.bdsave"))
    assert len(play(game._game, 10)) >= 10


@pytest.mark.parametrize("name", ["action", "tabletop"])
def test_a_replay_shows_the_party_as_it_ended(name):
    viewer = Viewer(read_replay(FILES / f"{name}.bdreplay"))
    viewer.seek(viewer.length)
    assert holds_all_of(summary(viewer.game.state), expected(f"{name}.bdreplay"))


@pytest.mark.parametrize("name", ["action", "tabletop"])
def test_a_replay_verifies_for_as_long_as_its_rules_last(name):
    assert test_format2.steps_verified(FILES / f"{name}.bdreplay") == expected("steps")[name]


def test_a_profile_and_the_choices_open_whole(home):
    home.mkdir()
    for name in ("profile.json", "choices.json"):
        shutil.copy(FILES / name, home)
    assert holds_all_of(plain(Profile.load()), stored("profile.json"))
    assert holds_all_of(plain(load_choices(CONTENT)), stored("choices.json"))


def test_a_record_of_the_chronicle_opens_whole(home):
    (home / "chronicle").mkdir(parents=True)
    shutil.copy(FILES / "record.json", home / "chronicle")
    assert list_runs() == ["record"]
    assert holds_all_of(plain(read_record("record")), stored("record.json"))


def test_a_pack_with_what_release_3_added_opens_whole(home):
    (home / "packs").mkdir(parents=True)
    shutil.copy(FILES / "pack.toml", home / "packs")
    content, problems = load_content()
    assert problems == []
    assert (len(content.items["millstone"].rules), content.places["cold_store"].depth) == (2, 2)
    assert content.recipes["vampiro"].ingredients == ("mezcal", "pepper_sauce")
    assert content.people["miller"].talk[0].choices[0].say == "Here."
    assert (content.quests["cold"].steps[0].until, content.errands["rats"].pay) == ("cured", "a potion each")


def test_an_adventure_with_people_and_translations_opens_from_its_zip():
    game = Game("tabletop", adventure=FILES / "adventure.zip")
    people = [each.kind for each in game.features if each.role == "person"]
    assert [game.rows, people] == expected("adventure.zip")
    assert sorted(game._game.content.translations) == ["bg", "ru"]

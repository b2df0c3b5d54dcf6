"""The manual's examples run, and its links lead somewhere."""

import re

import pytest

from game.api import Game, Interact, RollDie, Strike
from game.api.packs import load_pack
from game.campaign.levels import LevelRequest, make_level
from game.campaign.ways import ways_to
from game.content import load_registry
from game.packs import load_content
from game.setup import Setup
from sprites.grids import read_files
from tests.manual import ROOT, page, section
from tests.test_recordings import OGG

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def recipe(heading):
    [text] = re.findall(r"```toml\n(.*?)```", section("architecture.md", heading), re.DOTALL)
    return text


def test_the_recipe_for_a_status_gives_it_on_a_hit():
    legend = {"o": "bad_oyster", "g": "stone_golem"}
    game = Game("tabletop", drawing="@o..g", legend=legend, pack=recipe("A status"))
    [golem] = game.monsters
    game.walk_to(0, golem.cell)
    game.apply(RollDie(0))
    game.apply(Strike(0, golem.id))
    assert "queasy" in game.statuses(golem.id)


def test_the_recipe_for_a_feature_pays():
    game = Game("action", drawing="@j\n..", legend={"j": "tip_jar"}, pack=recipe("A feature"))
    game.apply(Interact(0, game.features[0].id))
    assert (game.coins, game.features[0].state) == (10, "empty")


def test_the_recipe_for_a_place_is_offered_and_generated():
    content = load_pack(load_registry(), recipe("A place")).content
    assert "ice_house" in {way.place for seed in "abcdefgh" for way in ways_to(content, seed, 2)}
    request = LevelRequest(Setup(seed="a"), content, 2, "tabletop", place="ice_house")
    assert make_level(request).place == "ice_house"


@pytest.mark.parametrize("name", ["inn.md", "maps.md", "rules.md"])
def test_the_other_examples_in_toml_load(name):
    loaded = load_pack(load_registry(), "".join(examples(name, "toml")))
    assert loaded.content != load_registry()


def test_the_example_of_an_errand_can_be_tried():
    [errand] = re.findall(r"```toml\n(.*?)```", section("stories.md", "Errands"), re.DOTALL)
    game = Game("tabletop", pack=errand, trial="rats")
    assert [(quest.id, quest.state) for quest in game.quests] == [("errand/rats", "active")]


def test_the_examples_of_a_tale_and_a_memory_load():
    text = section("stories.md", "Tales") + section("stories.md", "Memory between runs")
    content = load_pack(load_registry(), "".join(re.findall(r"```toml\n(.*?)```", text, re.DOTALL))).content
    assert "homecoming" in content.tales
    assert content.boons["anns_luck"].needs_flags in content.memories


def test_the_example_of_a_sprite_is_a_badge(tmp_path):
    [grid] = examples("art.md", "text")
    (tmp_path / "badge.txt").write_text(grid, "utf-8")
    [frame] = read_files([tmp_path / "badge.txt"])["status/queasy"]
    assert frame.shape == (9, 9)


def test_the_example_of_the_api_clears_a_floor():
    names = {}
    exec(examples("api.md", "python")[0], names)
    assert names["game"].floors_cleared == 1


def test_the_example_of_a_test_passes():
    names = {}
    exec(examples("architecture.md", "python")[-1], names)
    [test] = [value for name, value in names.items() if name.startswith("test_")]
    test()


def test_the_examples_of_packs_load(home):
    folder, text = home / "packs" / "manual", "".join(examples("packs.md", "toml"))
    folder.mkdir(parents=True)
    (folder / "manual.toml").write_text(text, "utf-8")
    stand_ins = {"png": (ROOT / "docs" / "example-pack" / "shaker.png").read_bytes(), "ogg": OGG}
    for name, ending in re.findall(r'"(\w+\.(png|ogg))"', text):
        (folder / name).write_bytes(stand_ins[ending])
    content, problems = load_content()
    assert (problems, "bar_spoon" in content.items, content.floor(1).boss) == ([], True, "head_waiter")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", ["architecture.md", "art.md", "saves.md"])
def test_the_source_files_that_are_named_exist(name):
    tops = ("game", "sprites", "tests", "tools")
    files = [path.as_posix() for top in tops for path in (ROOT / top).rglob("*.py")]
    named = re.findall(r"`([\w/]+\.py)`", page(name))
    assert [each for each in named if not any(file.endswith(f"/{each}") for file in files)] == []

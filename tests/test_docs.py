"""The manual's examples run, and its lists and links are whole."""

import re
from pathlib import Path

import pytest

from game import api
from game.content import load_registry
from game.rules.core.effects import EFFECTS
from game.storage.packs import load_content
from game.storage.settings import Settings
from game.ui.describe import effect_lines, stat_lines

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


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
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "manual.toml").write_text("".join(examples("packs.md", "toml")), "utf-8")
    content, problems = load_content()
    assert (problems, "bar_spoon" in content.items, content.floor(1).boss) == ([], True, "head_waiter")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("packs.md", EFFECTS),
        ("saves.md", Settings.__struct_fields__),
        ("api.md", [*api.__all__, *(member for member in vars(api.Game) if not member.startswith("_"))]),
    ],
)
def test_a_reference_names_everything(name, words):
    assert [word for word in words if not re.search(rf"`\[?{word}\b", page(name))] == []


def boon_rows():
    content = load_registry()
    for boon in content.boons.values():
        needs = [", ".join(content.boons[need].name for need in boon.needs)]
        needs += [" or ".join(content.heroes[hero].name for hero in boon.classes)]
        needs += [f"floor {boon.min_depth}"] * (boon.min_depth > 1)
        action, table = (
            ". ".join(stat_lines(boon.bonus, n) + effect_lines(boon.effects, n)) for n in (10, 1)
        )
        cells = boon.name, "; ".join(filter(None, needs)), action, "the same" if table == action else table
        yield f"| {' | '.join(cells)} |"


def test_the_table_of_boons_is_the_registrys():
    assert page("boons.md").split("---|\n")[1].splitlines() == list(boon_rows())


@pytest.mark.parametrize("hero", load_registry().heroes.values(), ids=lambda hero: hero.name)
def test_the_table_of_heroes_is_the_registrys(hero):
    [row] = re.findall(
        rf"^\| {hero.name} \| {hero.health} \| {hero.attack} \|.*", page("playing.md"), re.MULTILINE
    )
    assert EFFECTS[hero.skill].summary in row


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]

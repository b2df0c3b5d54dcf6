"""Each table of the manual that repeats the registry or the code says the same as it does."""

import re
import tomllib
from typing import Literal, get_args, get_origin

import msgspec
import pytest
import typer

from game import api
from game.adventures.manifest import Manifest
from game.audio.stock import score_names
from game.cli.commands import app
from game.content import load_registry
from game.content.attacks import Attack, Phase, Projectiles
from game.content.features import Price
from game.content.fields import PARTS, Stats
from game.content.people import STOCK_LOOKS, Choice, Talk
from game.content.presets import load_presets
from game.content.quests import QuestStep, SetPiece
from game.content.registry import FAMILIES
from game.content.rules import Rule as ContentRule
from game.content.rules import RuleSet
from game.content.set_pieces import Chapter, Favour, Sequel, Thing
from game.content.statuses import Trait
from game.content.tales import TalePage
from game.feature_traits import FAMILY_TRAITS, PASSING_STATES
from game.level.drawing.theme import THEMES
from game.level.model import FEATURE_ROLES
from game.level.room import RARITIES, ROOM_ROLES
from game.packs.rule_checks import rule_mistakes
from game.rules.core.commands import Command
from game.rules.core.ranks import ranks_of
from game.rules.core.triggers import TRIGGERS
from game.rules.core.words import action, condition, target_word
from game.rules.vocabulary.values import Look
from game.storage.settings import Settings
from game.tiled.misspellings import _OF_MAP
from game.tiled.projects import PROJECT
from game.tiled.roles import CONDITIONS, LIGHT, PROPERTIES, ROLES
from game.tiled.solidity import Rule
from game.ui.describe import EXAMPLE_HERO, rule_lines, skill_line, stat_lines
from tests.manual import ROOT, page, rows, section, words

CONTENT = load_registry()
PACK_MODELS = [*dict.fromkeys(FAMILIES.values()), Attack, Projectiles, Phase, Price, Stats]


def choices_in(kind):
    """Every word of every `Literal` within a type."""
    if get_origin(kind) is Literal:
        return [each for each in get_args(kind) if isinstance(each, str)]
    return [word for each in get_args(kind) for word in choices_in(each)]


@pytest.mark.parametrize(
    ("name", "heading", "wanted"),
    [
        ("packs.md", "Actions and reactions", load_presets().action_effects),
        ("packs.md", "Entries", CONTENT.skills),
        ("rules.md", "Statuses", [*CONTENT.statuses, *choices_in(Trait)]),
        ("rules.md", "When", [trigger.name for trigger in TRIGGERS]),
        ("packs.md", "Content packs", FAMILIES),
        ("maps.md", "Objects", [*PARTS, *THEMES]),
        ("maps.md", "Features", [*CONTENT.traps, *CONTENT.barrels, *CONTENT.shrines, *CONTENT.switches]),
        ("maps.md", "Features", CONTENT.chests),
        ("maps.md", "Rooms", [*ROOM_ROLES, *RARITIES]),
        ("packs.md", "Music and sounds", score_names()),
        ("stories.md", "People", STOCK_LOOKS),
        ("drinks.md", "Adding ingredients and recipes", get_args(Look)),
        ("adventures.md", "adventure.toml", Manifest.__struct_fields__),
        ("saves.md", "Settings", Settings.__struct_fields__),
        (
            "cli.md",
            "play",
            [*CONTENT.heroes, *(name for name, d in CONTENT.difficulties.items() if d.listed)],
        ),
        ("cli.md", "map check --json", get_args(Rule)),
        ("api.md", "Game", [*FEATURE_ROLES, *PASSING_STATES]),
        (
            "api.md",
            "Game",
            [s for each in FAMILY_TRAITS.values() for s in (each.unused_state, each.used_state)],
        ),
        ("api.md", "Python API", [*api.__all__, *(name for name in vars(api.Game) if name[0] != "_")]),
    ],
)
def test_a_section_names_everything(name, heading, wanted):
    assert set(wanted) - words(section(name, heading)) == set()


@pytest.mark.parametrize("model", PACK_MODELS, ids=lambda model: model.__name__)
def test_the_page_of_packs_has_every_field_and_choice(model):
    fields = msgspec.structs.fields(model)
    wanted = {word for field in fields for word in (field.name, *choices_in(field.type))}
    assert (
        wanted - words("".join(map(page, ("packs.md", "rules.md", "stories.md", "encounters.md")))) == set()
    )


@pytest.mark.parametrize(
    ("name", "heading", "models"),
    [
        ("rules.md", "The parts of a rule", [ContentRule]),
        ("stories.md", "Talk", [Talk, Choice]),
        ("stories.md", "Quests", [QuestStep]),
        ("stories.md", "Errands", [SetPiece]),
        ("stories.md", "Tales", [TalePage]),
        ("encounters.md", "Adding an encounter", [Sequel]),
        ("encounters.md", "Adding a patron", [Chapter, Favour]),
        ("encounters.md", "Set pieces", [Thing]),
    ],
)
def test_a_section_has_every_field_and_choice_of_the_tables_within_an_entry(name, heading, models):
    fields = [field for model in models for field in msgspec.structs.fields(model)]
    wanted = {word for field in fields for word in (field.encode_name, *choices_in(field.type))}
    assert wanted - words(section(name, heading)) == set()


def test_the_properties_of_maps_and_rooms():
    tables = section("maps.md", "The map's properties") + section("maps.md", "Rooms")
    listed = re.findall(r"^\| Map property .*\n((?:\|.*\n)+)", tables, re.MULTILINE)
    assert {word for line in "".join(listed).splitlines() for word in words(line.split("|")[1])} == {*_OF_MAP}


def test_the_packages_are_listed_in_the_order_of_their_layers():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    packages = [name for name in layers if (ROOT / "game" / name / "__init__.py").exists()]
    named = re.findall(r"`(\w+)`", " ".join(row[0] for row in rows("architecture.md", "Where to find it")))
    assert [name for name in named if name in packages] == packages


def test_the_keys_of_a_simulation(cli):
    report = msgspec.json.decode(
        cli("simulate", "--mode", "chase", "--runs", 1, "--jobs", 1, "--json").stdout
    )
    listed = {key for row in rows("cli.md", "simulate") for key in words(row[0])}
    assert listed == {*report, "cleared_alone"}


def test_every_default_on_the_page_of_packs_is_that_of_a_field():
    defaults = {
        (each.name, each.default)
        for model in PACK_MODELS
        for each in msgspec.structs.fields(model)
        if type(each.default) in (int, float)
    }
    stated = {(name, int(value)) for name, value in re.findall(r"`(\w+)` \((\d+)\)", page("packs.md"))}
    assert len(stated) > 15
    assert stated - defaults == set()


def test_each_effect_is_listed_for_those_who_can_have_it():
    owners = {
        "heroes": "hero",
        "items": "hero",
        "monsters": "monster",
        "enemies": "monster",
        "phases": "monster",
        "attacks": "attack",
        "monsters' attacks": "attack",
        "power-ups": "powerup",
        "features": "feature",
    }
    listed = {
        name: {owners[each] for each in holders.split(", ")}
        for holders, names, _does in rows("packs.md", "Effects")
        for name in words(names)
    }
    assert listed.keys() == load_presets().effects.keys()
    assert [
        (name, holder)
        for name, holders in listed.items()
        for holder in holders
        if any(rule_mistakes(CONTENT, RuleSet({name: 1}), (holder,)))
    ] == []


@pytest.mark.parametrize(("heading", "vocabulary"), [("If", condition), ("Who", target_word), ("Do", action)])
def test_each_word_is_listed_with_its_options(heading, vocabulary):
    listed = {name: set(words(" ".join(row))) for row in rows("rules.md", heading) for name in words(row[0])}
    assert listed.keys() == vocabulary.keys()
    assert [name for name, word in vocabulary.items() if not listed[name] >= word.options.keys()] == []


def test_the_table_of_boons():
    def row(boon):
        needs = [", ".join(CONTENT.boons[need].name for need in boon.needs)]
        needs += [" or ".join(CONTENT.heroes[hero].name for hero in boon.classes)]
        needs += [f"floor {boon.min_depth}"] * (boon.min_depth > 1)
        needs += [f"{boon.price} coins"] * bool(boon.price)
        action, table = (
            " ".join(
                [
                    *(f"{line}." for line in stat_lines(boon.bonus, n)),
                    *rule_lines(CONTENT, boon, n, figures=EXAMPLE_HERO),
                ]
            )
            for n in (10, 1)
        )
        ranks, table = str(len(ranks_of(boon))), "the same" if table == action else table
        return [boon.name, "; ".join(filter(None, needs)), ranks, action, table]

    assert rows("boons.md", "Boons") == [row(boon) for boon in CONTENT.boons.values() if not boon.merged_into]


def test_the_table_of_heroes():
    assert [
        [name, health, attack, skill] for name, health, attack, _extra, skill in rows("playing.md", "Heroes")
    ] == [
        [hero.name, str(hero.health), str(hero.attack), skill_line(CONTENT, hero.skill, 1, hero.stats)]
        for hero in CONTENT.heroes.values()
    ]


def test_the_table_of_floors():
    assert [row[:3] for row in rows("playing.md", "Floors")] == [
        [
            str(floor.depth),
            floor.name,
            " or ".join(CONTENT.bosses[boss].name for boss in (floor.boss, *floor.other_bosses)),
        ]
        for floor in sorted(CONTENT.places.values(), key=lambda place: place.depth)
    ]


def test_the_table_of_house_rules():
    assert rows("playing.md", "House rules") == [
        [rule.name, f"`{name}`", rule.description] for name, rule in CONTENT.house_rules.items()
    ]


def test_the_table_of_errands():
    listed = [row[0] for row in rows("playing.md", "Errands")]
    assert listed == [errand.name for errand in CONTENT.errands.values()]


def test_the_table_of_patrons():
    listed = {row[0].split(",")[0] for row in rows("encounters.md", "Playing")}
    assert listed == {patron.name for patron in CONTENT.patrons.values()}


def test_the_tables_of_prices_and_of_the_vault():
    loot = CONTENT.loot
    rising = [(each.first, each.markup) for each in (loot.tempering, loot.ranking, loot.redrawing)]
    relics = [boon.price for boon in CONTENT.boons.values() if boon.price]
    assert [row[-2:] for row in rows("playing.md", "What coins buy")] == [
        *([str(first), f"{more} each time"] for first, more in [(loot.mix_price, loot.mix_markup), *rising]),
        [f"{min(relics)} to {max(relics)}", f"{loot.relic_markup} a floor"],
        *([str(vault.stake), str(vault.stake * vault.payout // 100)] for vault in loot.vaults),
    ]


def test_the_prices_of_potions_in_action():
    first, second, third, fourth, fifth = (
        CONTENT.loot.potion_price + more for more in CONTENT.tuning.action.potion_markup
    )
    said = f"A potion costs {first} coins on floors 1 and 2, and then {third}, {fourth} and {fifth}."
    assert first == second
    assert said in section("playing.md", "Staying alive")


def test_the_tables_of_actions_and_reactions():
    items = [item for item in CONTENT.items.values() if not item.merged_into]

    def row(kind, action):
        holders = [each.name for each in (*CONTENT.heroes.values(), *items) if kind in each.actions]
        holders += [f"the boon {each.name}" for each in CONTENT.boons.values() if kind in each.actions]
        holders += ["the fallen"] * action.for_fallen
        pips = f"{action.cost}{', on a 1 or 2' * (action.highest_roll == 2)}"
        return [
            action.name + " (blow)" * (action.use == "blow"),
            pips,
            action.description,
            ", ".join(holders),
        ]

    listed = rows("tabletop.md", "Actions") + rows("tabletop.md", "Reactions")
    assert sorted(listed) == sorted(row(*each) for each in CONTENT.actions.items())


def test_the_page_of_maps_and_the_tiled_project_give_each_class_the_properties_that_it_reads():
    read = {role: set(PROPERTIES.get(role, ())) - {"color"} for role in (*ROLES, LIGHT)}
    listed = {role: set() for role in read}
    for row in rows("maps.md", "Objects") + rows("maps.md", "Features"):
        for role in words(row[0]) if len(row) == 3 else ():
            listed[role] |= words(row[1])
    assert listed == read
    types = msgspec.json.decode(PROJECT.read_bytes())["propertyTypes"]
    assert {each["name"]: {m["name"] for m in each["members"]} for each in types if each["name"] in read} == {
        role: {*own, *CONDITIONS} for role, own in read.items()
    }


def commands_of(group, path=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_of(command, f"{name} ")
        else:
            yield path + name, command


def test_the_page_of_the_command_line_has_every_command_and_flag_and_no_other():
    text, commands = page("cli.md"), dict(commands_of(typer.main.get_command(app)))
    summaries = {
        name: re.findall(rf"`{name}\b[^`]*`", section("cli.md", "Command line").split("\n## ")[0])
        for name in commands
    }
    headings = re.findall(r"^## (.*)", text, re.MULTILINE)
    every = {"--version"}
    for name, command in commands.items():
        assert summaries[name], name
        about = [each for each in headings if re.search(rf"\b{name}\b", each)] + ["play"] * (name == "host")
        said = re.findall(
            r"-[\w-]+", " ".join([*summaries[name], *(section("cli.md", each) for each in about)])
        )
        flags = [each.opts for each in command.params if each.opts[0].startswith("-")]
        assert [spellings for spellings in flags if set(spellings).isdisjoint(said)] == [], name
        every.update(*flags)
    assert set(re.findall(r"(?<![\w#-])--[a-z][a-z-]*", text)) - every == set()


def test_the_keys_of_the_listing_of_content(cli, tmp_path, monkeypatch):
    # The game has no `features`, `people` or `quests` of its own.
    monkeypatch.setenv("BITTER_DEPTHS_HOME", str(tmp_path))
    (tmp_path / "packs").mkdir(exist_ok=True)
    (tmp_path / "packs" / "statue.toml").write_text(
        'features.statue = { name = "Statue" }\n'
        'people.cook = { name = "Cook", talk = [{ say = "Well?" }] }\n'
        'quests.soup = { name = "Soup", steps = [{ say = "Eat.", until = "fed" }] }',
        "utf-8",
    )
    listing = msgspec.json.decode(cli("content", "--json").stdout)
    listed = {
        family: words(keys)
        for families, keys in rows("cli.md", "content --json")
        for family in words(families)
    }
    assert listed == {
        family: set(next(iter(entries.values()))) - {"name"} for family, entries in listing.items()
    }


def test_each_command_of_the_api_is_shown_with_its_fields():
    shown = dict(re.findall(r"`([A-Z]\w+)\((.*?)\)`", section("api.md", "Commands")))
    commands = {name: each for name in api.__all__ if issubclass(each := getattr(api, name), Command)}
    assert {name: re.findall(r"(\w+)(?:=[^,]+)?", fields) for name, fields in shown.items()} == {
        name: list(each.__struct_fields__) for name, each in commands.items()
    }

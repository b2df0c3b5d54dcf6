import re
from itertools import product

import pytest

from game.content import load_registry
from game.content.drinks import Mixture
from game.content.fields import Stats
from game.i18n import set_language
from game.rules.core.ranks import ranks_of
from game.ui.describe import about_action, item_lines, rule_lines, skill_line, status_line, with_example_hero
from game.ui.describe_drinks import drink_sentences
from game.ui.describe_floor import cell_lines
from game.ui.hud.boons import about_boon
from tests.rules.drawn import drawn_dungeon

CONTENT = load_registry()
# A chance is a percentage, and so are the skill's meter and the interest on coins.
ALLOWED = re.compile(r"% (of the time|of hits|of the skill's charge|interest)")


def plain(lines):
    return [line if isinstance(line, str) else line[0] for line in lines]


def texts(item, mode):
    dungeon = drawn_dungeon(mode, "1.", ["warrior"])
    return plain(item_lines(dungeon, dungeon.hero(0), item)[1:])


def every_tabletop_line():
    dungeon = drawn_dungeon("tabletop", "1.", ["warrior"])
    hero, figures = dungeon.hero(0), dungeon.stats(dungeon.hero(0))
    for boon, kind in CONTENT.boons.items():
        for rank, in_full in product(range(1, len(ranks_of(kind)) + 1), (False, True)):
            yield from about_boon(dungeon, hero, boon, rank, in_full)
    for item in CONTENT.items:
        yield from item_lines(dungeon, hero, item)
    parts = [
        [name for name, kind in CONTENT.ingredients.items() if kind.part == part]
        for part in ("spirit", "mixer", "garnish")
    ]
    # Each mixer meets each spirit and each garnish, and every recipe is mixed.
    mixtures = [*product(parts[0], parts[1], [None]), *product(parts[0][:1], parts[1], parts[2])]
    mixtures += [(each.spirit, each.mixer, each.garnish or None) for each in CONTENT.recipes.values()]
    for mixture in mixtures:
        yield from drink_sentences(CONTENT, Mixture(*mixture), "tabletop", figures)
    for entry in (*CONTENT.heroes.values(), *CONTENT.powerups.values()):
        yield from rule_lines(CONTENT, entry, 1, figures=figures)
    for entry in (*CONTENT.rewards.values(), *CONTENT.curses.values()):
        yield from [entry.description] if entry.description else rule_lines(CONTENT, entry, 1)
    for entry in (*CONTENT.monsters.values(), *CONTENT.champions.values()):
        yield from rule_lines(CONTENT, entry, 1, "monster", dungeon)
    yield from (each.description for family in CONTENT.all_families.values() for each in family.values())
    yield from (skill_line(CONTENT, skill, 1, figures) for skill in CONTENT.skills)
    yield from (status_line(CONTENT, status, 1) for status in CONTENT.statuses)
    yield from (about_action(CONTENT, kind) for kind in CONTENT.actions.values())


def test_tabletop_tells_no_damage_or_health_as_a_percentage():
    assert {
        line for line in plain(every_tabletop_line()) if re.search("[%{]", ALLOWED.sub("", line))
    } == set()


@pytest.mark.parametrize(
    ("item", "on_table", "in_action"),
    [
        ("sun_shield", "takes 2 less from a hit of 4, and 5 less from a hit of 10", "takes 50% less damage"),
        ("phoenix_robe", "standing with 5 health", "standing with 50% health"),
        ("horned_helm", "At 5 health or less", "At 50% health or less"),
        ("assassin_kris", "at 1 health in 5 or less", "at 20% health or less"),
    ],
)
def test_an_item_tells_a_warrior_what_its_percentage_comes_to(item, on_table, in_action):
    assert on_table in " ".join(texts(item, "tabletop"))
    assert in_action in " ".join(texts(item, "action"))


def test_a_weapon_counts_its_own_attack_before_it_is_taken_up():
    attack = (CONTENT.heroes["warrior"].stats + CONTENT.items["twin_daggers"].bonus).attack
    assert f"deals {attack} damage" in " ".join(texts("twin_daggers", "tabletop"))


def test_the_example_hero_is_named_only_where_its_figures_count():
    def about(item):
        def lines(figures: Stats | None):
            return rule_lines(CONTENT, CONTENT.items[item], 1, figures=figures)

        return plain(with_example_hero(lines))[-1]

    assert about("longbow") == "For a hero of 4 attack and 10 health."
    assert about("sun_shield").startswith("At full health")


@pytest.mark.parametrize(
    ("weapon", "shot"),
    [
        ("battle_axe", "Attacks every 0.95 s, for 180% of a hit. It sweeps wide. It passes through foes."),
        ("scatter_bow", "Fires 5 shots every 0.8 s, each for 40% of a hit."),
        ("longbow", "Attacks every 0.5 s, for 80% of a hit. Hold your fire to charge it."),
    ],
)
def test_a_weapon_says_how_it_shoots_in_action_alone(weapon, shot):
    assert shot in texts(weapon, "action")
    assert shot not in texts(weapon, "tabletop")


def test_a_shield_for_the_hero_is_told_as_the_health_that_it_gives():
    [line] = drink_sentences(CONTENT, Mixture("absinthe", "egg_white", None), "tabletop", Stats(health=10))
    assert (
        line == "Every 3 rounds, with a foe within 4 cells, shields the hero with up to 2 temporary health."
    )


def test_an_item_explains_its_vampirism():
    assert "Vampirism is the health that each of your hits restores." in texts("vampire_blade", "action")


def test_a_well_says_why_a_hero_cannot_drink():
    dungeon = drawn_dungeon("tabletop", "1.W", ["warrior"], legend={"W": ("well", "")})
    hero = dungeon.hero(0)
    assert plain(cell_lines(dungeon, (2, 0), hero))[::2] == ["Well", "Health is already full."]
    dungeon.floor.well_users.append(hero.id)
    assert plain(cell_lines(dungeon, (2, 0), hero))[-1] == "The well is dry."


@pytest.mark.parametrize(("language", "figure"), [("en", "0.22"), ("ru", "0,22"), ("bg", "0,22")])
def test_a_weapon_s_pace_has_the_language_s_decimal_sign(language, figure):
    set_language(language)
    assert figure in " ".join(texts("rusty_dagger", "action"))

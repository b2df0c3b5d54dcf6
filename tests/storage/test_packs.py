import os
import shutil
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import pytest

from game.api import Game, PackError
from game.content import load_registry
from game.packs import load_content, pack_media, pack_media_data
from game.packs.pictures import FAMILIES_WITHOUT_PICTURES
from game.packs.shapes import shape_mistakes
from game.rules.core.combat import blow_of, strike
from game.rules.core.commands import Buy
from game.rules.core.inventory import equip
from game.rules.tabletop import Perform, RollDie
from tests.level.test_metadata import signed
from tests.rules.drawn import drawn_dungeon, run

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack"
SPOON = """
[items.spoon]
name = "Ложка"
sprite = "staff"
slot = "weapon"
bonus = { attack = 1 }
effects = { chill = 2 }
weight = 1000
"""


def add(home, name, text, encoding="utf-8"):
    (home / "packs" / name).mkdir(parents=True)
    (home / "packs" / name / "pack.toml").write_bytes(text.encode(encoding))


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_an_item_from_a_pack_alone_can_be_bought_and_used(home, mode):
    add(home, "kitchen", SPOON)
    dungeon = drawn_dungeon(mode, "S1.......e", content=load_content()[0])
    hero, foe = dungeon.hero(0), dungeon.floor.monsters[0]
    dungeon.party.coins = 20
    dungeon.put(hero, (0, 0))
    run(dungeon, Buy(0, [offer.item for offer in dungeon.floor.shop.stock].index("spoon"), 0))
    dungeon.put(hero, (8, 0))
    strike(dungeon, blow_of(dungeon, hero, foe))
    assert (foe.health, foe.statuses) == (7 * dungeon.scale, {"chilled": 2})


def test_the_example_pack_is_sound(home):
    shutil.copytree(EXAMPLE, home / "packs" / "bar")
    content, problems = load_content()
    assert (problems, content.packs, "barkeep" in content.heroes) == ([], ("bar",), True)
    assert [path.name for path in pack_media(content).values()] == ["shaker.png"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Ложка", "Spoon™", "Їжак", "Długa łyżka", "勺子"])
def test_a_pack_in_unicode_opens_with_no_warning(home, name, encoding):
    add(home, "kitchen", SPOON.replace("Ложка", name).replace("\n", "\r\n"), encoding)
    content, problems = load_content()
    assert (content.items["spoon"].name, problems) == (name, [])


@pytest.mark.parametrize(
    ("name", "encoding"), [("Ложка", "cp1251"), ("À", "cp1252"), ("Żółty łuk", "cp1250")]
)
def test_a_pack_in_a_code_page_is_refused_with_the_line(home, name, encoding):
    add(home, "kitchen", SPOON.replace("Ложка", name), encoding)
    content, problems = load_content()
    assert content.packs == ()
    assert "Line 3 is not Unicode text. Open the file and save it as UTF-8." in problems[1]


def test_capitals_and_quoted_numbers_mean_what_the_plain_spelling_means(home):
    plain = """
        [items.spoon]
        name = "Rat"
        slot = "weapon"
        sprite = "long_sword"
        price = 12
        classes = ["warrior"]
        bonus = { attack = 1 }
        effects = { chill = 2 }
        [enemies.lobber]
        like = "bowman"
        minion = "mud-rat"
        attacks = [{ name = "Toss", form = "lob", wind_up = 0.5, leaves = "oil" }]
        [enemies.mud-rat]
        like = "rat"
    """
    add(home, "a", plain)
    expected = load_content()
    assert expected[0].items["spoon"].name == "Rat"
    typed = {"[items": "[Items", "slot": "Slot", "like": "Like", "chill": "Chill", '"mud-rat"': '"Mud Rat"'}
    typed |= {"12": '" 12"', "= 1 ": '= "+1" ', "= 2 ": "= 2.0 ", "0.5": '"0.5"', "long_sword": "Long Sword"}
    typed |= {f'"{word}"': f'"{word.upper()}"' for word in ("weapon", "warrior", "bowman", "lob", "oil")}
    for old, new in typed.items():
        plain = plain.replace(old, new)
    (home / "packs/a/pack.toml").write_text(plain)
    assert load_content() == expected


def test_a_picture_is_found_however_its_accents_are_stored(home):
    add(home, "a", SPOON.replace("staff", "Змей.png"))
    picture = shutil.copy(EXAMPLE / "shaker.png", home / "packs/a/змеи\N{COMBINING BREVE}.png")
    assert list(pack_media(load_content()[0]).values()) == [picture]


def test_a_picture_leaves_the_computer_without_its_metadata(home):
    add(home, "a", SPOON.replace("staff", "spoon.png"))
    (home / "packs/a/spoon.png").write_bytes(signed("PNG"))
    [sent] = pack_media_data(load_content()[0]).values()
    assert (sent[1:4], b"private" in sent) == (b"PNG", False)


def test_only_boons_that_wait_on_a_circle_are_refused(home):
    needs = {"a": "b", "b": "a", "c": "a", "d0": "d1"} | {f"d{n}": f"d{n + 1}" for n in range(1, 1500)}
    boon = '[boons.{}]\nname = "B"\neffects = {{ thorns = 1 }}\nneeds = {}\n'
    add(
        home,
        "a",
        "".join(boon.format(name, [need]) for name, need in needs.items()) + boon.format("d1500", []),
    )
    assert [line.split(": ")[1] for line in load_content()[1][1:]] == [
        f"boons.{name}.needs" for name in "abc"
    ]


def test_an_id_with_a_hyphen_keeps_it_and_can_be_typed_either_way(home, cli):
    add(home, "bar", '[heroes.bar-keep]\nname = "Keep"\nhealth = 9\nattack = 3\nskill = "whirl"')
    done = cli("simulate", "--mode", "tabletop", "--heroes", "Bar_Keep", "--runs", 1, "--floors", 1, "--json")
    assert '"falls_by_class": {"bar-keep"' in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_the_picture_of_a_pack_whose_folder_is_not_utf8_is_found(home):
    folder = shutil.copytree(EXAMPLE, home / "packs" / os.fsdecode(b"k\xfcche"))
    assert list(pack_media(load_content()[0]).values()) == [folder / "shaker.png"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("slot =", "slott =", ["spoon", "slott", "slot"]),
        ('"weapon"', '"wepon"', ["spoon", "slot", "weapon"]),
        ("chill", "chil", ["spoon", "effects", "chill"]),
        ("attack = 1", 'attack = "one"', ["spoon", "attack"]),
        ("slot =", 'Slot = "robe"\nslot =', ["spoon", "Slot"]),
        ('"staff"', '":resources:images/items/star.png"', ["sprite", ":resources:images/items/star.png"]),
        ('"staff"', '"spoon.png"', ["spoon", "sprite", "spoon.png"]),
        ("[items.spoon]", "[item.spoon]", ["items"]),
        ("weight = 1000", "weight = ", ["line 8"]),
    ],
)
def test_a_mistake_is_named_and_skips_only_its_own_pack(home, right, wrong, said):
    add(home, "bad", SPOON.replace(right, wrong))
    add(home, "good", SPOON.replace("spoon", "fork"))
    content, problems = load_content()
    assert content.packs == ("good",)
    assert all(word in "\n".join(problems) for word in ["pack.toml", *said]), problems


class Figures(msgspec.Struct):
    seconds: Annotated[float, msgspec.Meta(ge=0, le=10)] | None = None
    loud: bool = False


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ({"seconds": 1, "loud": True}, []),
        ({"seconds": 0.5}, []),
        ({"seconds": float("nan")}, ["It must be a number from 0 to 10, not nan."]),
        ({"seconds": True}, ["It must be a number, not true."]),
        ({"loud": 1}, ["It must be true or false, not 1."]),
    ],
)
def test_optional_fields_fractions_and_flags_are_checked(table, said):
    assert [problem.text for problem in shape_mistakes("a", table, Figures)] == said


@pytest.mark.parametrize(
    ("entry", "fields", "said"),
    [
        ("enemies", "wind_up = 1, projectiles = { count = 3 }", None),
        ("enemies", 'pattern = ["x"]', "attacks[1].pattern"),
        ("enemies", "damage = 0", "able to deal damage"),
        ("enemies", "projectiles = { count = 99 }", "attacks[1].projectiles.count"),
        ("enemies", 'form = "lob", leaves = "oil", repeat = 2', None),
        ("enemies", 'form = "lob", leaves = "oli"', "attacks[1].leaves"),
        ("enemies", 'leaves = "oil"', "a pattern or a form"),
        ("enemies", "projectiles = { orbit = 1 }", "attacks[1].projectiles.lingers"),
        ("enemies", "projectiles = { charge = 50 }", "a hero or an item"),
        ("items", 'reload = 0.3, projectiles = { look = "disc", bounce = 2 }', None),
        ("items", 'form = "beam"', "an enemy or a boss"),
        ("items", "effects = { chil = 1 }", "attacks[1].effects.chil"),
        ("items", 'pattern = ["x", "B"]', "an enemy or a boss"),
        ("items", "effects = { brood = 1 }", "an enemy or a boss"),
    ],
)
def test_the_attacks_of_any_entry_are_checked(home, entry, fields, said):
    required = {"enemies": "health = 3", "items": 'slot = "weapon"'}[entry]
    add(home, "a", f'[{entry}.a]\nname = "A"\n{required}\nattacks = [{{ name = "B", {fields} }}]')
    problems = load_content()[1]
    assert (said in problems[1]) if said else (problems == [])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ('at = 30, attacks = [{ name = "E", form = "beam" }]', None),
        ("at = 60", "phases[2].at"),
        ('at = 30, calls = 2, escort = "bowman"', None),
        ('at = 30, calls = 2, escort = "bowmen"', "phases[2].escort"),
        ("at = 30, effects = { charge = 3 }", "phases[2].effects.charge"),
        ("at = 30, effects = { summon = 3 }", "minion"),
        ('at = 30, attacks = [{ name = "E", pattern = ["x"] }]', "phases[2].attacks[1].pattern"),
    ],
)
def test_a_bosss_phases_are_checked(home, fields, said):
    phases = f'[{{ name = "C", at = 50 }}, {{ name = "D", {fields} }}]'
    add(home, "a", f'[bosses.a]\nname = "A"\nhealth = 9\nattacks = [{{ name = "B" }}]\nphases = {phases}')
    problems = load_content()[1]
    assert (said in problems[1]) if said else (problems == [])


def test_a_packs_boss_takes_its_floor_from_both_of_the_games(home):
    add(home, "a", '[bosses.a]\nname = "A"\nhealth = 9\nfloor = 2\nattacks = [{ name = "B" }]')
    floor = load_content()[0].floor(2)
    assert (floor.boss, floor.other_bosses) == ("a", ())


GUST = """
[actions.gust]
name = "Gust"
cost = 1
target = "self"
area = 2
effects = { push = 2 }

[items.fan]
name = "Fan"
slot = "gloves"
actions = ["gust"]
"""


def test_an_action_from_a_pack_alone_can_be_performed(home):
    add(home, "wind", GUST)
    dungeon = drawn_dungeon("tabletop", "1.e..", content=load_content()[0])
    equip(dungeon, dungeon.hero(0), "fan")
    run(dungeon, RollDie(0), Perform(0, "gust"))
    assert dungeon.floor.monsters[0].cell == (4, 0)


@pytest.mark.parametrize(
    ("sound", "faulty", "complaint"),
    [
        ("push = 2", "puhs = 2", "There is no effect"),
        ('["gust"]', '["gusto"]', "There is no action"),
        ("effects = { push = 2 }", "", "An action needs"),
        ('"self"', '"fighter"', "Only a reaction"),
    ],
)
def test_a_faulty_action_is_explained(home, sound, faulty, complaint):
    add(home, "wind", GUST.replace(sound, faulty))
    assert complaint in " ".join(load_content()[1])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SPOON + "attack = 2", "as in: bonus = { attack = … }"),
        (SPOON + 'attacks = [{ name = "Fan", count = 3 }]', "as in: projectiles = { count = … }"),
        (SPOON + '[items.spoon.attacks]\nname = "Stir"', "double brackets: [[items.spoon.attacks]]"),
        (SPOON + "damage = 2", "The choices are: name, "),
        (SPOON.replace("items", "weapons"), "The choices are: heroes, enemies, bosses, items"),
        ('[enemies.sniper]\nlike = "bowmann"', "Did you mean “bowman”?"),
        ("[enemies.sniper]\nlike = 3", "no such entry"),
    ],
)
def test_a_common_mistake_is_told_its_own_fix(home, text, said):
    add(home, "bad", text)
    assert said in "\n".join(load_content()[1])


@pytest.mark.parametrize("family", ["boons", "traps", "shrines"])
def test_an_entry_that_does_nothing_loads_with_a_warning(home, family):
    add(home, "idle", f'format = "1"\n[{family}.idle]\nname = "Idle"')
    content, [warning] = load_content()
    assert (content.packs, "does nothing" in warning) == (("idle",), True)


def test_an_entry_like_one_of_the_games_differs_only_in_what_it_says(home):
    shipped = load_registry().all_families
    copies = [(family, kind) for family, entries in shipped.items() for kind in entries]
    add(home, "copies", "".join(f'[{f}.my_{kind}]\nlike = "{kind}"\nname = "Mine"\n' for f, kind in copies))
    content, problems = load_content()
    assert content.packs == ("copies",), problems
    for family, kind in copies:
        model = shipped[family][kind]
        sprite = "" if family in FAMILIES_WITHOUT_PICTURES else model.sprite or kind
        copy = msgspec.structs.replace(model, name="Mine", sprite=sprite)
        if family in ("items", "boons"):
            copy = msgspec.structs.replace(copy, merged_into="")
        if family == "ground":
            copy = msgspec.structs.replace(copy, harmless=False)
        assert content.all_families[family][f"my_{kind}"] == copy


def test_pack_check_lists_what_is_added_and_fails_if_a_pack_is_skipped(home, cli):
    assert str(home / "packs") in cli("pack", "check").stdout
    add(home, "kitchen", SPOON)
    done = cli("pack", "check")
    assert (done.exit_code, done.stdout) == (0, "The pack “kitchen” adds:\n  items: spoon\n")
    add(home, "bad", "[items.fork]")
    done = cli("pack", "check")
    assert (done.exit_code, "items.fork.slot" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        ('[features.urn]\nname = "Urn"\nstates = ["a", "b", "c"]', "exactly 2, not 3"),
        ('[features.urn]\nname = "Urn"\nstates = ["a"]', "exactly 2, not 1"),
        ("[tales.saga]\npages = [" + '{ say = "A" }, ' * 101 + "]", "at most 100, not 101"),
    ],
    ids=["too many", "too few", "past a limit"],
)
def test_a_list_of_the_wrong_length_is_refused_with_the_right_one(pack, said):
    with pytest.raises(PackError, match=said):
        Game("tabletop", pack=pack)

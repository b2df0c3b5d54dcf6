"""These tests cover packs that add to the floor, and packs whose ids the game has since used."""

import pytest

from game.content import load_registry
from game.packs import load_content
from game.rules.core.events import Harmed
from tests.rules.drawn import drawn_dungeon, of_type
from tests.rules.floor import BOTH, go_east, pass_time

ACID = """
[ground.acid]
name = "Acid"
sprite = "gas"
damage = 2
meets = { water = "water" }

[traps.acid_vent]
name = "Acid vent"
ground = "acid"
sound = "gas"
effects = { pour = 1 }
"""


@pytest.fixture
def load(home):
    def with_pack(text):
        (home / "packs").mkdir(parents=True)
        (home / "packs" / "pack.toml").write_text(text)
        return load_content()

    return with_pack


@BOTH
def test_a_pack_adds_a_trap_and_a_ground_with_no_code(load, mode):
    content, problems = load(ACID)
    dungeon = drawn_dungeon(mode, "1T..", legend={"T": ("trap", "acid_vent")}, content=content)
    harms = of_type(go_east(dungeon, 1) + pass_time(dungeon, 1), Harmed)
    assert (problems, {harm.cause for harm in harms}) == ([], {"ground/acid"})


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        (
            'ground = "acid"',
            'ground = "acd"',
            "traps.acid_vent.ground: There is no ground “acd”. Did you mean “acid”?",
        ),
        ('sound = "gas"', 'sound = "hiss"', "There is no sound “hiss”"),
        ("pour = 1", "pour = 99", "from 1 to 12"),
        ("pour = 1", "fury = 1", "does not work here"),
        ('water = "water"', 'water = "wet"', "ground.acid.meets: There is no ground “wet”"),
        ("damage = 2", "gives = { sad = 1 }", "There is no status “sad”"),
        ("damage = 2", 'spreads = "fire"', "only while it lasts"),
        ("traps.acid_vent", "traps.spikes", "already belongs"),
    ],
)
def test_a_mistake_is_named_and_the_pack_skipped(load, right, wrong, complaint):
    content, problems = load(ACID.replace(right, wrong))
    assert complaint in "\n".join(problems)
    assert content == load_registry()


@pytest.mark.parametrize("entry", ["[enemies.mimic]\nhealth = 1", '[items.mimic]\nslot = "robe"'])
def test_a_pack_keeps_an_id_that_the_game_has_since_used(load, entry):
    content, problems = load(entry + '\nname = "Mine"')
    assert problems == []
    assert [
        family["mimic"].name for family in content.families_sharing_ids.values() if "mimic" in family
    ] == ["Mine"]
    theirs = content.enemies[content.chests["mimic"].minion]
    assert (theirs.name, theirs.sprite) == ("Mimic", "mimic")


@pytest.mark.parametrize("field", ["delay = 2", "rearm = 2", 'on = "timer"', "price = { coins = 1 }"])
def test_a_field_of_another_family_brings_a_warning(load, field):
    content, problems = load(f'[switches.bell]\nname = "Bell"\n{field}')
    assert f"switches.bell.{field.split()[0]}: It is not meant for this family" in "\n".join(problems)
    assert "bell" in content.switches

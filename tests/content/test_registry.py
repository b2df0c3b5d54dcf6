import tomllib

import msgspec
import pytest

from game.content import load_registry
from game.content.fields import SLOTS, Stats
from game.content.registry import DATA
from game.packs.checks import entry_mistakes
from game.ui import sheets
from game.ui.names import family_of, picture_of_entry, sprite_of

CONTENT = load_registry()


def test_the_heroes_are_as_commissioned():
    assert {kind: hero.stats for kind, hero in list(CONTENT.heroes.items())[:4]} == {
        "warrior": Stats(health=8, attack=2, armour=1, range=1),
        "tank": Stats(health=10, attack=1, armour=1, range=1),
        "archer": Stats(health=5, attack=2, range=2),
        "mage": Stats(health=4, attack=3, range=2, vampirism=1),
    }


@pytest.mark.parametrize(
    ("kind", "health", "attack", "reach"),
    [("swordsman", 4, 1, 1), ("bowman", 3, 2, 2), ("executioner", 10, 4, 1), ("spearman", 6, 4, 3)],
)
def test_the_enemies_are_as_commissioned(kind, health, attack, reach):
    assert CONTENT.enemies[kind].stats == Stats(health=health, attack=attack, range=reach)


def test_the_stone_golem_is_as_commissioned():
    golem = CONTENT.bosses["stone_golem"]
    assert (golem.health, [attack.damage for attack in golem.attacks]) == (40, [4, 1, 2, 1])


@pytest.mark.parametrize(
    ("kind", "slot", "bonus", "classes", "depth"),
    [
        ("long_sword", "weapon", Stats(attack=1, range=1), ("warrior",), 1),
        ("carved_bow", "weapon", Stats(attack=1, range=1), ("archer",), 1),
        ("armoured_boots", "boots", Stats(armour=2, move=1), (), 2),
        ("vampire_blade", "weapon", Stats(vampirism=1), ("warrior", "tank"), 1),
        ("vampire_bow", "weapon", Stats(attack=2, range=1, vampirism=1), ("archer",), 2),
        ("staff", "weapon", Stats(attack=2), ("mage",), 1),
        ("dragon_gloves", "gloves", Stats(armour=4), (), 4),
    ],
)
def test_the_items_are_as_commissioned(kind, slot, bonus, classes, depth):
    item = CONTENT.items[kind]
    assert (item.slot, item.bonus, item.classes, item.min_depth) == (slot, bonus, classes, depth)


def test_there_is_enough_for_a_campaign():
    assert len(CONTENT.enemies) >= 30
    assert [len(boss.phases) for boss in CONTENT.bosses.values()] == [2] * 10
    assert len(CONTENT.items) >= 60
    assert len(CONTENT.boons) >= 40
    assert len(CONTENT.powerups) >= 8
    assert {item.slot for item in CONTENT.items.values()} == set(SLOTS)
    assert [len(CONTENT.bosses[floor.boss].attacks) for floor in CONTENT.floors] == [4] * 5
    for field in ("theme", "style", "boss"):
        assert len({getattr(floor, field) for floor in CONTENT.floors}) == 5


def test_every_entry_passes_the_checks_for_packs_and_has_a_sprite():
    for family, entries in CONTENT.families_sharing_ids.items():
        for kind, entry in entries.items():
            assert list(entry_mistakes(CONTENT, family, entry)) == []
            assert sheets.has(sprite_of(CONTENT, family_of(CONTENT, kind), kind)), kind


def test_the_shipped_files_have_no_misspelt_field():
    """Reading ignores unknown fields, so that a stored registry may hold those that are gone."""

    def unknown(written, read):
        if isinstance(written, dict):
            fields = () if isinstance(read, dict) else msgspec.structs.fields(read)
            known = {field.encode_name: getattr(read, field.name) for field in fields} or read
            return [
                name
                for key in written
                for name in (unknown(written[key], known[key]) if key in known else [key])
            ]
        pairs = zip(written, read, strict=True) if isinstance(written, list) else ()
        return [name for pair in pairs for name in unknown(*pair)]

    for path in DATA.glob("*.toml"):
        assert unknown(tomllib.loads(path.read_text("utf-8")), load_registry()) == []
    assert unknown({"items": {"staff": {"prise": 1}}}, load_registry()) == ["prise"]


def test_no_two_boons_look_alike():
    boons = load_registry().boons
    assert len({picture_of_entry("boon", name, kind) for name, kind in boons.items()}) == len(boons)

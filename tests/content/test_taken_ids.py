"""A pack or an adventure keeps working when the game has come to use one of its ids."""

import pytest

from game.adventures.playing import content_of
from game.api import Game, PackError
from game.api.packs import load_pack
from game.campaign.levels import LevelRequest, make_level
from game.content import load_registry
from game.content.registry import FAMILIES
from game.packs.checks import entry_mistakes
from game.packs.renaming import renamed
from game.setup import Setup
from game.ui.names import name_of

CONTENT = load_registry()
BARBER = 'people.barber = { name = "Our Barber", talk = [{ say = "Next!", do = { leave = true } }] }\n'


@pytest.mark.parametrize(
    ("family", "name"),
    [("ground", "slick"), ("actions", "cheer"), ("switches", "held_plate"), ("features", "dinner_gong")],
)
def test_a_pack_keeps_an_id_that_release_2_did_not_have(family, name):
    content = load_pack(CONTENT, f'[{family}.{name}]\nlike = "{name}"\nname = "Ours"').content
    entries = content.all_families[family]
    assert entries[name].name == "Ours"
    assert entries[f"game_{name}"].name == CONTENT.all_families[family][name].name


def test_an_id_that_the_game_has_always_had_is_refused():
    with pytest.raises(PackError, match="already belongs to “Water”"):
        load_pack(CONTENT, '[ground.water]\nname = "Ours"')


def test_a_map_gets_the_packs_person_and_an_encounter_keeps_the_games():
    game = Game("tabletop", drawing="@b", legend={"b": {"class": "person", "kind": "barber"}}, pack=BARBER)
    assert [each.kind for each in game.features] == ["barber"]
    content = load_pack(CONTENT, BARBER).content
    assert content.people["barber"].name == "Our Barber"
    assert content.encounters["barber"].things[0].kind == "game_barber"


def test_the_flags_that_are_made_from_an_id_are_renamed_with_it():
    pack = BARBER.replace("barber", "piano_tuner") + 'keys.empty_bottle = { name = "Ours" }'
    errands = load_pack(CONTENT, pack).content.errands
    assert errands["captive"].rules[-1].do == {"set": "game_piano_tuner_gone"}
    assert errands["empties"].steps[0].until == "game_empty_bottle 3"


def test_every_reference_follows_a_renamed_entry():
    content = CONTENT
    for family in ("enemies", "bosses", "items", "boons", "actions", "ground", "people", "features", "keys"):
        content = renamed(content, family, list(CONTENT.all_families[family]))

    def mistakes(registry):
        entries = (
            (family, each) for family, table in registry.all_families.items() for each in table.values()
        )
        return {each.message for family, entry in entries for each in entry_mistakes(registry, family, entry)}

    assert mistakes(content) <= mistakes(CONTENT)


def test_a_generated_floor_keeps_the_games_ground_when_a_pack_takes_its_id():
    content = load_pack(CONTENT, 'ground.spirit = { name = "Ours", damage = 1 }').content
    request = LevelRequest(Setup(mode="tabletop", seed="gin"), content, 6, "tabletop", place="still")
    kinds = make_level(request).ground_kinds
    assert "game_spirit" in kinds
    assert "spirit" not in kinds


def test_a_renamed_hero_keeps_their_growth():
    growth = CONTENT.tuning.tabletop.health_a_floor["mage"]
    assert renamed(CONTENT, "heroes", ["mage"]).tuning.tabletop.health_a_floor["game_mage"] == growth


def test_an_adventure_has_only_the_memories_that_it_declares(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "story.toml").write_text(BARBER + "memories.party_held = {}", "utf-8")
    content, warnings = content_of(tmp_path)
    assert (list(content.memories), content.people["barber"].name, warnings) == (
        ["party_held"],
        "Our Barber",
        [],
    )


@pytest.mark.parametrize("family", sorted(FAMILIES.keys() - {"memories"}))
def test_an_empty_entry_of_any_family_is_refused_with_a_message(family):
    with pytest.raises(PackError, match="missing"):
        load_pack(CONTENT, f"[{family}.empty]")


def test_an_entry_with_the_id_of_a_cause_of_death_keeps_its_name():
    content = load_pack(CONTENT, 'items.poison = { name = "Vial", slot = "weapon" }').content
    assert (name_of(content, "poison"), name_of(CONTENT, "poison")) == ("Vial", "Poison")

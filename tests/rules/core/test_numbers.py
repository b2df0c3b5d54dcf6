import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.rules.core.combat import blow_of, damage_through, strike
from game.rules.core.inventory import collect
from game.rules.core.loot import drop
from game.rules.core.monsters import draw_enemy_kind
from tests.rules.drawn import drawn_dungeon

PARTY = ("warrior", "tank", "archer", "mage")
both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])


@pytest.mark.parametrize(("attack", "armour", "damage"), [(4, 1, 3), (1, 1, 1), (5, 9, 2), (40, 40, 10)])
def test_a_quarter_of_every_hit_gets_through_armour(attack, armour, damage):
    assert damage_through(attack, armour) == damage


def test_action_shows_ten_times_the_written_figures():
    dungeon = drawn_dungeon("action", "1..s", ["archer"])
    assert (dungeon.hero(0).health, dungeon.floor.monsters[0].health) == (50, 40)


@both_modes
def test_vampirism_heals_but_never_above_full_health(mode):
    dungeon = drawn_dungeon(mode, "1e", ["mage"])
    mage, foe = dungeon.hero(0), dungeon.floor.monsters[0]
    mage.health -= dungeon.scale
    for _ in range(2):
        strike(dungeon, blow_of(dungeon, mage, foe))
        assert mage.health == 4 * dungeon.scale


@both_modes
def test_temporary_health_is_lost_first(mode):
    dungeon = drawn_dungeon(mode, "1b", ["archer"])
    hero = dungeon.hero(0)
    hero.temporary_health = dungeon.scale
    strike(dungeon, blow_of(dungeon, dungeon.floor.monsters[0], hero))
    assert (hero.temporary_health, hero.health) == (0, 4 * dungeon.scale)


@both_modes
def test_enemies_grow_stronger_with_every_floor(mode):
    grown = [drawn_dungeon(mode, "1..s", depth=depth).floor.monsters[0].stats for depth in range(1, 13)]
    assert sorted({stats.health for stats in grown}) == [stats.health for stats in grown]
    assert grown[-1].attack > grown[0].attack


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_the_boss_has_ten_health_for_each_hero(size):
    assert drawn_dungeon("tabletop", "1.........G", PARTY[:size]).floor.monsters[0].health == 10 * size


@both_modes
def test_a_lone_hero_is_spared_the_two_heaviest_on_floor_1(mode):
    dungeon = drawn_dungeon(mode, "1.")
    assert {draw_enemy_kind(dungeon) for _ in range(200)}.isdisjoint({"executioner", "spearman"})


@both_modes
@pytest.mark.parametrize(("heroes", "depth"), [(("warrior",), 2), (("warrior", "mage"), 1)])
def test_the_four_commissioned_enemies_are_met_alone_on_floor_2_and_together_on_1(mode, heroes, depth):
    dungeon = drawn_dungeon(mode, "1.", heroes, depth=depth)
    assert {draw_enemy_kind(dungeon) for _ in range(200)} >= {
        "swordsman",
        "bowman",
        "executioner",
        "spearman",
    }


@both_modes
@pytest.mark.parametrize(
    ("kind", "wounds", "health", "temporary", "full", "attack"),
    [
        ("healing_orb", 3, 6, 0, 8, 2),
        ("healing_orb", 0, 8, 1, 8, 2),
        ("emblem_of_might", 0, 8, 0, 8, 3),
        ("emblem_of_life", 0, 9, 0, 9, 2),
    ],
)
def test_power_ups_work_at_once_and_take_no_slot(mode, kind, wounds, health, temporary, full, attack):
    dungeon = drawn_dungeon(mode, "1.")
    hero, scale = dungeon.hero(0), dungeon.scale
    hero.health -= wounds * scale
    drop(dungeon, hero.point, "powerup", kind)
    collect(dungeon, hero)
    figures = [hero.health, hero.temporary_health, dungeon.stats(hero).health, dungeon.stats(hero).attack]
    assert figures == [figure * scale for figure in (health, temporary, full, attack)]
    assert not hero.items


def test_a_party_s_surge_is_greatest_on_floor_2_and_its_enemies_still_grow():
    def attacks(content):
        floors = (drawn_dungeon("action", "1.......e", PARTY, n, content=content).floor for n in range(1, 13))
        return [floor.monsters[0].stats.attack for floor in floors]

    four = attacks(load_registry())
    tuning = load_registry().tuning
    action = replace(tuning.action, surge=(0, 0, 0, 0))
    without = attacks(replace(load_registry(), tuning=replace(tuning, action=action)))
    surges = [usual - calm for usual, calm in zip(four, without, strict=True)]
    assert surges[1] > surges[4] > surges[0] == surges[-1] == 0
    assert four == sorted(set(four))


@pytest.mark.parametrize(("kind", "health"), [("mage", 7), ("archer", 11), ("warrior", 11), ("tank", 10)])
def test_some_classes_gain_health_with_each_floor_in_tabletop(kind, health):
    assert drawn_dungeon("tabletop", "1.", (kind,), depth=4).hero(0).health == health


def test_health_steepening_adds_to_an_enemy_s_health_from_floor_3_and_never_to_its_attack():
    def swordsman(depth, steepening):
        tuning = load_registry().tuning
        tabletop = replace(tuning.tabletop, health_steepening=(steepening,) * 4)
        content = replace(load_registry(), tuning=replace(tuning, tabletop=tabletop))
        return drawn_dungeon("tabletop", "1...s", depth=depth, content=content).floor.monsters[0].stats

    assert swordsman(2, 100) == swordsman(2, 0)
    assert swordsman(3, 100) == replace(swordsman(3, 0), health=swordsman(3, 0).health + 4)

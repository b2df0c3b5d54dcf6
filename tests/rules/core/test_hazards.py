"""These tests cover traps, ground, and what a wall's corner blocks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content import load_registry
from game.rules.action import Shoot, Steer, Use, UseSkill
from game.rules.core import ground
from game.rules.core.combat import wound
from game.rules.core.commands import EnterPortal
from game.rules.core.events import Alerted, Ambushed, Announced, FeatureChanged, Harmed, Hit
from game.rules.core.hazards import shove
from game.rules.tabletop import Unleash
from game.rules.tabletop.moves import walks_of_hero
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run, toughen
from tests.rules.floor import BOTH, FEATURES, go_east, pass_time, state_at
from tests.rules.tabletop.turns import roll, walk

CONTENT = load_registry()


def floor(mode, drawing, trap=None, heroes=("warrior",), **legend):
    dungeon = drawn_dungeon(mode, drawing, heroes, legend=FEATURES | {"T": ("trap", trap)} | legend)
    toughen(dungeon.hero(0))
    return dungeon


def row(dungeon, y=0):
    return [dungeon.ground_id((x, y)) for x in range(dungeon.level.width)]


def causes(events):
    return {event.cause for event in of_type(events, Harmed)}


OUTCOMES = {
    "spikes": lambda dungeon, events: causes(events) == {"trap/spikes"},
    "snare": lambda dungeon, events: causes(events) == {"trap/snare"} and state_at(dungeon, 5) == "spent",
    "mine": lambda dungeon, events: causes(events) == {"trap/mine"} and state_at(dungeon, 5) == "spent",
    "gas_vent": lambda dungeon, events: causes(events) == {"ground/gas"},
    "fire_vent": lambda dungeon, events: causes(events) == {"ground/fire"},
    "frost_rune": lambda dungeon, events: row(dungeon)[6] == "ice",
    "alarm": lambda dungeon, events: len(of_type(events, Ambushed)) == 2,
    "spring": lambda dungeon, events: dungeon.hero(0).cell == (1, 0),
    "rift": lambda dungeon, events: abs(dungeon.hero(0).cell[0] - 5) >= 4,
    "dart": lambda dungeon, events: causes(events) == {"trap/dart"},
}


@BOTH
@pytest.mark.parametrize("trap", CONTENT.traps)
def test_each_trap_does_its_own_thing(mode, trap):
    dungeon = floor(mode, "....1T~" if trap == "dart" else "....1T~.....", trap)
    events = [] if trap == "dart" else go_east(dungeon, 5)
    events += pass_time(dungeon, 0 if trap == "alarm" else 4)
    assert OUTCOMES[trap](dungeon, events)


@BOTH
@pytest.mark.parametrize("trap", ["spikes", "dart", "fire_vent"])
def test_a_trap_that_needs_no_step_waits_until_it_is_seen_and_warns_first(mode, trap):
    assert not of_type(pass_time(floor(mode, "1+..T", trap), 5), FeatureChanged)
    states = [event.state for event in of_type(pass_time(floor(mode, "1...T", trap), 3), FeatureChanged)]
    assert states[:2] == ["warning", "resting"]


@BOTH
def test_a_trap_that_names_a_switch_waits_for_it(mode):
    dungeon = floor(mode, "1._...x", x=("trap", "dart", {"switch": "gate"}))
    assert not causes(pass_time(dungeon, 3))
    assert causes(go_east(dungeon, 2) + pass_time(dungeon, 2)) == {"trap/dart"}


@BOTH
@pytest.mark.parametrize("thing", "TE")
def test_a_monster_can_be_lured_over_a_trap_or_embers(mode, thing):
    dungeon = floor(mode, f"1...{thing}e", "snare")
    assert "executioner" in {event.target.kind for event in of_type(pass_time(dungeon, 3), Harmed)}


def test_a_snare_ends_a_walk_and_costs_the_next():
    dungeon = floor("tabletop", "1T...", "snare")
    walk(dungeon, 4, (4, 0))
    roll(dungeon, 6)
    assert list(walks_of_hero(dungeon)) == [(1, 0)]


def test_a_walk_goes_round_a_hazard_when_the_roll_allows():
    dungeon = floor("tabletop", "1E.\n...")
    assert not causes(walk(dungeon, 4, (2, 0)))
    assert causes(walk(dungeon, 2, (0, 0))) == {"ground/embers"}


@BOTH
def test_a_shove_ends_on_a_hazard_or_hurts_against_a_wall(mode):
    dungeon = floor(mode, "1eE..\n.e#..")
    first, second = dungeon.floor.monsters
    assert causes(dungeon.events_of(lambda: shove(dungeon, first, (1, 0), 3))) == {"ground/embers"}
    assert causes(dungeon.events_of(lambda: shove(dungeon, second, (1, 0), 3))) == {"wall"}
    assert (first.cell, second.cell) == ((2, 0), (1, 1))


@BOTH
def test_fire_spreads_through_grass_webs_oil_and_gas_and_stops_at_water(mode):
    dungeon = floor(mode, '1..F"w%g"~"')
    pass_time(dungeon, 12)
    assert row(dungeon)[3:] == ["ash", "ash", "ash", "ash", "", "ash", "water", "grass"]
    assert dungeon.floor.ground_due == {}


def test_ice_freezes_water_with_whoever_wades_in_it_and_fire_melts_it():
    dungeon = floor("action", "1~~x.", heroes=("archer",), x=("enemy", "executioner", {"ground": "water"}))
    run(dungeon, Shoot(0, "ice", 100, 0), seconds=0.3)
    assert (row(dungeon)[1:3], "held" in dungeon.floor.monsters[0].statuses) == (["ice", "ice"], True)
    run(dungeon, seconds=0.5)
    run(dungeon, Shoot(0, "fire", 100, 0), seconds=0.15)
    assert row(dungeon)[1] == "water"


@BOTH
def test_water_puts_a_hero_out(mode):
    dungeon = floor(mode, "1~")
    dungeon.hero(0).statuses["burning"] = 9
    go_east(dungeon, 1)
    assert "burning" not in dungeon.hero(0).statuses


@pytest.mark.parametrize("slow", "~w")
def test_water_and_webs_slow(slow):
    table, wading, dry = (
        floor(mode, "1" + cell * 9) for mode, cell in (("tabletop", slow), ("action", slow), ("action", "."))
    )
    roll(table, 4)
    for dungeon in (wading, dry):
        run(dungeon, Steer(0, 100, 0), seconds=1)
    assert max(walks_of_hero(table)) == (2, 0)
    assert wading.hero(0).x < 0.8 * dry.hero(0).x


@BOTH
def test_tall_grass_hides_a_hero_and_a_sleeping_monster(mode):
    sleeper = ("enemy", "swordsman", {"ground": "grass"})
    dungeon = floor(mode, "x....y", x=("start", None, {"ground": "grass"}), y=sleeper)
    assert not of_type(pass_time(dungeon, 1), Alerted)
    [monster] = dungeon.floor.monsters
    dungeon.put(monster, (5, 0))
    assert (monster.alert, dungeon.is_in_view(monster)) == (False, False)


def test_the_mages_blast_lights_the_ground_on_the_table():
    dungeon = floor("tabletop", '1.e""', heroes=("mage",))
    roll(dungeon, 1)
    run(dungeon, Unleash(0, dungeon.floor.monsters[0].id))
    assert row(dungeon)[3:] == ["fire", "fire"]


@given(st.lists(st.text('.#"w%~gFE', min_size=6, max_size=6), min_size=1, max_size=5))
def test_any_fire_burns_out(rows):
    dungeon = floor("tabletop", "\n".join(["1#####", "######", *rows]))
    for _ in range(60):
        dungeon.floor.pulses += 1
        ground.pulse(dungeon)
    assert dungeon.floor.ground_due == {}


def test_the_table_of_ground_names_only_ground():
    for kind in CONTENT.ground.values():
        assert {*kind.meets, *kind.meets.values(), kind.leaves, kind.spreads} <= {"", *CONTENT.ground}


def in_the_corner(thing, **choices):
    """The hero is pressed into a corner, with something just beyond it where two walls touch."""
    dungeon = floor("action", f"#{thing}.\n1#.", **choices)
    for monster in dungeon.floor.monsters:
        monster.statuses["stunned"] = 2
    run(dungeon, Steer(0, 100, -100), seconds=0.5)
    return dungeon


@pytest.mark.parametrize("thing", ">OC2")
def test_the_use_key_does_not_reach_through_a_corner(thing):
    dungeon = in_the_corner(thing, heroes=("warrior", "mage")[: 1 + (thing == "2")])
    dungeon.hero(0).health -= 1
    for ally in dungeon.party.heroes[1:]:
        wound(dungeon, ally, 1000, "test")
    assert refusal(dungeon, Use(0)) == "no_such_thing"
    assert refusal(dungeon, EnterPortal(0)) == "too_far"


@pytest.mark.parametrize("hero", ["warrior", "archer", "mage"])
@pytest.mark.parametrize("thing", "eP")
def test_no_skill_or_bolt_reaches_through_a_corner(hero, thing):
    events = run(
        in_the_corner(thing, heroes=(hero,)), UseSkill(0, 100, -100), Shoot(0, "fire", 100, -100), seconds=0.3
    )
    assert not of_type(events, Hit | FeatureChanged)


@BOTH
def test_a_fuse_marks_nothing_through_a_corner(mode):
    dungeon = floor(mode, "#.#\nx#.\n1..", x=("enemy", "cinder_bomb"))
    toughen(dungeon.floor.monsters[0])
    threats = [event.threat for event in of_type(pass_time(dungeon, 2), Announced)]
    assert threats
    assert all((1, 0) not in threat.cells for threat in threats)

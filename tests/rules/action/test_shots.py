"""These tests show what each field of an attack does in real time."""

import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.content.attacks import Attack, Projectiles
from game.rules.action import Shoot, Steer
from game.rules.action.events import BoltExploded, BoltFaded, BoltFired, WoundUp
from game.rules.core.boons import grant
from game.rules.core.events import Harmed, HeroFell, Hit
from tests.rules.drawn import changed, drawn_dungeon, of_type, run, toughen, until

CONTENT = load_registry()
FIELD = "\n".join([*["." * 12] * 5, "...1...b....", *["." * 12] * 5])


def shooting(drawing, **fields):
    """An archer with some shot, among executioners who stand and wait."""
    content = changed("heroes", "archer", attacks=(Attack("Shot", projectiles=Projectiles(**fields)),))
    content = changed("enemies", "executioner", content, speed=0, attacks=(Attack("Wait", wind_up=10),))
    return drawn_dungeon("action", drawing, ["archer"], content=content)


def shot_at(attack, drawing=FIELD):
    content = changed("enemies", "bowman", speed=0, attacks=(attack,))
    dungeon = drawn_dungeon("action", drawing, ["archer"], content=content)
    toughen(dungeon.hero(0))
    return dungeon


def damage_by_cell(dungeon, aim=(100, 0)):
    hits = of_type(run(dungeon, Shoot(0, "ice", *aim), seconds=0.6), Hit)
    return {tuple(map(int, hit.target.point)): hit.damage // (1 + hit.critical) for hit in hits}


@pytest.mark.parametrize(
    ("drawing", "fields", "damage"),
    [
        ("1eee", {}, {(1, 0): 20}),
        ("1eee", {"pierce": 1}, {(1, 0): 20, (2, 0): 20}),
        ("1.e", {"strength": 45}, {(2, 0): 9}),
        ("1...\n..e.", {}, {}),
        ("1...\n..e.", {"size": 0.6}, {(2, 1): 20}),
        ("1...\n####\n..e.", {"size": 1, "burst": 4}, {}),
        ("1.e\n..e\n...\n..e", {"burst": 1.5}, {(2, 0): 20, (2, 1): 20}),
        ("e1.#", {}, {}),
        ("e1.#", {"bounce": 1}, {(0, 0): 20}),
    ],
)
def test_whom_a_shot_hits(drawing, fields, damage):
    assert damage_by_cell(shooting(drawing, **fields)) == damage


@pytest.mark.parametrize(("wait", "damage"), [(0.2, 20), (0.7, 50)])
def test_a_shot_that_is_held_back_charges(wait, damage):
    dungeon = shooting("1.e", charge=150)
    run(dungeon, seconds=wait)
    assert damage_by_cell(dungeon) == {(2, 0): damage}


@pytest.mark.parametrize("weapon", [kind for kind, item in CONTENT.items.items() if item.slot == "weapon"])
def test_every_weapons_shot_flies_straight_for_the_weapons_range(weapon):
    dungeon = drawn_dungeon(
        "action", "\n".join([*["." * 14] * 6, "1" + "." * 13, *["." * 14] * 6]), ["archer"]
    )
    hero = dungeon.hero(0)
    hero.items["weapon"] = weapon
    dungeon.refit(hero)
    faded = of_type(run(dungeon, Shoot(0, "fire", 100, 0), seconds=2), BoltFaded)
    assert {round(hero.distance_to(each.point), 3) for each in faded} == {2 * dungeon.stats(hero).range + 1}


@pytest.mark.parametrize(("lead", "hits"), [(False, 0), (True, 1)])
def test_a_leading_shot_hits_a_hero_who_keeps_going(lead, hits):
    dungeon = shot_at(Attack("Shot", lead=lead, range=9, wind_up=0.1, reload=5))
    until(dungeon, WoundUp)
    assert len(of_type(run(dungeon, Steer(0, 0, 70), seconds=1.2), Hit)) == hits


def test_repeats_turn_into_a_spiral():
    dungeon = shot_at(Attack("Spiral", repeat=3, reload=5, projectiles=Projectiles(turn=90)))
    ways = [each.way for each in of_type(run(dungeon, seconds=2), BoltFired)]
    assert [(round(x / 0.12), round(y / 0.12)) for x, y in ways] == [(-1, 0), (0, -1), (1, 0)]


def test_a_mine_waits_and_then_bursts_unless_it_is_shot():
    mine = Attack("Mine", range=3, reload=10, projectiles=Projectiles(lingers=2, burst=0.5))
    left, cleared = shot_at(mine), shot_at(mine)
    for dungeon in (left, cleared):
        run(dungeon, seconds=1.5)
        assert [bolt.cell for bolt in dungeon.floor.bolts] == [(4, 5)]
    assert of_type(run(left, seconds=2), BoltExploded)
    assert not of_type(run(cleared, Shoot(0, "ice", 100, 0), seconds=2), (BoltExploded, Hit))


def test_orbs_circle_their_keeper_and_each_stops_one_shot():
    orbs = Projectiles(count=12, spread=30, orbit=1.2, lingers=9)
    dungeon = shot_at(Attack("Orbs", reload=10, projectiles=orbs))
    run(dungeon, seconds=1.5)
    keeper = dungeon.floor.monsters[0]
    assert {round(keeper.distance_to(bolt.point), 1) for bolt in dungeon.floor.bolts} == {1.2}
    assert not of_type(run(dungeon, Shoot(0, "ice", 100, 0), seconds=0.5), Hit)
    assert len(dungeon.floor.bolts) == 11


def test_no_one_hit_fells_an_unhurt_hero():
    dungeon = drawn_dungeon("action", "1e", ["mage"])
    until(dungeon, Hit)
    assert dungeon.hero(0).health == 1
    until(dungeon, Hit)
    assert not dungeon.hero(0).standing


@pytest.mark.parametrize("name", ["Cutlery", "The Good Plates", "You Rang?", "Flambé"])
def test_one_volley_of_a_tipsy_butler_spares_an_unhurt_hero_and_the_next_does_not(name):
    of_that_name = [each for each in CONTENT.bosses["butler"].all_attacks if each.name == name]
    attack = replace(max(of_that_name, key=lambda each: each.repeat), reload=5, leaves="")
    content = changed("bosses", "butler", attacks=(attack,), speed=0)
    dungeon = drawn_dungeon("action", FIELD, ["mage"], 6, {"b": ("boss", "butler")}, content)
    [butler], mage = dungeon.floor.monsters, dungeon.hero(0)
    butler.statuses["tipsy"] = 99
    hits = of_type(run(dungeon, seconds=6), Hit)
    assert butler.attacks_made == 1
    assert len(hits) > 1
    assert mage.health == 1
    assert until(dungeon, HeroFell).cause == "butler"


def test_what_overgrowth_grows_burns_without_hurting_its_owner():
    dungeon = drawn_dungeon("action", "#1s...", ["mage"])
    grant(dungeon, dungeon.hero(0), "overgrowth")
    dungeon.floor.monsters[0].health = 1
    run(dungeon, Shoot(0, "ice", 100, 0), seconds=1.1)
    assert dungeon.ground_at(dungeon.hero(0).cell).hides
    events = run(dungeon, Shoot(0, "fire", 100, 0), seconds=4)
    assert not dungeon.ground_at(dungeon.hero(0).cell)
    assert not of_type(events, Harmed)


def test_no_two_weapons_or_heroes_share_a_shot():
    content = load_registry()
    armed = [each for each in (*content.items.values(), *content.heroes.values()) if each.attacks]
    assert len({each.attacks[0].projectiles for each in armed}) == len(armed)

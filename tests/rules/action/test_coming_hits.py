"""The forecast of a shot agrees with what the shot then does."""

import math

import pytest
from msgspec.structs import replace

from game.content.attacks import PLAIN_ATTACK, Projectiles
from game.rules.action.events import BoltFired
from game.rules.action.forecasts import coming_hit, coming_throw
from game.rules.action.projectiles import fire, fly
from game.rules.core.events import Hit
from tests.rules.drawn import changed, drawn_dungeon, of_type, run, snapshot

ROOM = "#########\n#.......#\n#.s.#...#\n#.....1.#\n#.......#\n#########"
SHAPES = [
    {},
    {"size": 0.6},
    {"bounce": 2},
    {"burst": 1.6},
    {"lingers": 0.3, "burst": 1.5},
    {"lingers": 2, "orbit": 4},
]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_hit_is_foreseen_at_the_step_at_which_it_comes_and_a_miss_never(shape, monkeypatch):
    # A hero may shrug a blow off, so the blows themselves are counted.
    blows = []
    monkeypatch.setattr("game.rules.action.projectiles.strike", lambda _dungeon, blow: blows.append(blow))
    dungeon = drawn_dungeon("action", ROOM)
    hero, [mob] = dungeon.hero(0), dungeon.floor.monsters
    attack, outcomes = replace(PLAIN_ATTACK, range=7, projectiles=Projectiles(**shape)), set()
    for angle in map(math.radians, range(0, 360, 7)):
        dungeon.floor.bolts.clear()
        mob.y = 3.5 if shape.get("orbit") else 2.9
        blows.clear()
        fire(dungeon, mob, attack, "shot", (math.cos(angle), math.sin(angle)), mob.point)
        hit, hurt_at = coming_hit(dungeon, dungeon.floor.bolts[0], hero, 60), None
        for step in range(1, 61):
            fly(dungeon)
            if blows:
                hurt_at = step
                break
        assert (hit and hit.steps) == hurt_at
        outcomes.add(bool(hit))
    assert outcomes == {True, False}


def winding_up(drawing, heroes=("warrior",), **fields):
    """Return a dungeon whose one monster has just begun to wind up, and that monster."""
    content = changed("enemies", "swordsman", attacks=(replace(PLAIN_ATTACK, range=7, **fields),))
    dungeon = drawn_dungeon("action", drawing, heroes, content=content)
    [mob] = dungeon.floor.monsters
    assert coming_throw(dungeon, mob, dungeon.hero(0), 60) is None
    for _step in range(300):
        if mob.strikes_at is None:
            run(dungeon, seconds=1 / 60)
    assert mob.strikes_at is not None
    return dungeon, mob


@pytest.mark.parametrize(
    ("fields", "hits"),
    [
        ({}, True),
        ({"projectiles": Projectiles(count=3, spread=40)}, True),
        ({"projectiles": Projectiles(count=2, spread=90)}, False),
    ],
)
def test_a_throw_is_foreseen_while_it_is_wound_up_and_the_forecast_changes_nothing(fields, hits):
    dungeon, mob = winding_up(".....\n1..s.\n.....", **fields)
    before, throw = snapshot(dungeon), coming_throw(dungeon, mob, dungeon.hero(0), 60)
    assert snapshot(dungeon) == before
    events = run(dungeon, seconds=1)
    assert of_type(events, BoltFired)
    assert bool(throw) == bool(of_type(events, Hit)) == hits


def test_a_throw_is_foreseen_only_for_a_hero_in_its_way_and_only_if_it_arrives_in_time():
    dungeon, mob = winding_up("2....\n.....\n.....\n1..s.", ("warrior", "tank"))
    _shot, hit = coming_throw(dungeon, mob, dungeon.hero(0), 60)
    assert coming_throw(dungeon, mob, dungeon.hero(0), hit.steps - 1) is None
    assert coming_throw(dungeon, mob, dungeon.hero(1), 60) is None


def test_a_marked_attack_with_no_projectiles_is_no_throw():
    dungeon, mob = winding_up("1..s.", form="beam")
    assert coming_throw(dungeon, mob, dungeon.hero(0), 60) is None

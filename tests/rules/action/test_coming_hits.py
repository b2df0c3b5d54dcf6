"""The forecast of a shot agrees with what the shot then does."""

import math

import pytest
from msgspec.structs import replace

from game.content.attacks import PLAIN_ATTACK, Projectiles
from game.rules.action.forecasts import coming_hit
from game.rules.action.projectiles import fire, fly
from tests.rules.drawn import drawn_dungeon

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

from itertools import pairwise

import pytest

from game.rules.action import Shoot, Steer, Tick, UseSkill
from game.rules.action.events import BoltBurst, BoltFaded, BoltFired
from game.rules.action.state import steps
from game.rules.core.attacks import next_attack
from game.rules.core.commands import Refusal
from game.rules.core.events import Burned, Hit, SkillUsed
from game.rules.core.inventory import equip
from tests.loops import loop_until
from tests.rules.drawn import changed, drawn_dungeon, of_type, refusal, run, toughen

STATUES = changed("enemies", "executioner", speed=0)


@pytest.mark.parametrize("element", ["fire", "ice"])
@pytest.mark.parametrize(("weapon", "cells"), [(None, 3), ("long_sword", 5)])
def test_a_bolt_flies_straight_and_vanishes_at_the_range_of_the_weapon(element, weapon, cells):
    dungeon = drawn_dungeon("action", "1.......e", content=STATUES)
    if weapon:
        equip(dungeon, dungeon.hero(0), weapon)
    events = run(dungeon, Shoot(0, element, 100, 0), seconds=1)
    [faded] = of_type(events, BoltFaded)
    assert faded.point == pytest.approx((0.5 + cells, 0.5))
    assert not of_type(events, Hit)
    assert not dungeon.floor.bolts


def test_with_no_aim_a_bolt_flies_the_way_that_the_hero_faces():
    dungeon = drawn_dungeon("action", ".....1")
    [faded] = of_type(run(dungeon, Steer(0, -100, 0), Steer(0, 0, 0), Shoot(0), seconds=1), BoltFaded)
    assert faded.point == pytest.approx((2.5, 0.5))


@pytest.mark.parametrize(("drawing", "aim"), [("1#e", (100, 0)), ("1#\n#e", (100, 100))])
def test_walls_stop_bolts_even_where_they_only_meet_at_a_corner(drawing, aim):
    events = run(drawn_dungeon("action", drawing), Shoot(0, "fire", *aim), seconds=1)
    assert of_type(events, BoltBurst)
    assert not of_type(events, Hit)


def test_a_bolt_hits_only_the_first_enemy_in_its_way():
    plain = changed("heroes", "archer", STATUES, attacks=())
    dungeon = drawn_dungeon("action", "1.ee", ["archer"], content=plain)
    [hit] = of_type(run(dungeon, Shoot(0, "ice", 100, 0), seconds=0.3), Hit)
    assert (hit.target.id, hit.damage) == (dungeon.floor.monsters[0].id, 40 if hit.critical else 20)


def test_fire_burns_and_ice_slows():
    def distance_closed(element):
        dungeon = drawn_dungeon(
            "action", "1....e", ["archer"], content=changed("enemies", "executioner", attacks=())
        )
        events = run(dungeon, Shoot(0, element, 100, 0), seconds=0.9)
        closed = 5.5 - dungeon.floor.monsters[0].x
        return closed, bool(of_type(events + run(dungeon, seconds=0.6), Burned))

    (after_fire, fire_burns), (after_ice, ice_burns) = map(distance_closed, ("fire", "ice"))
    assert after_ice < after_fire
    assert (fire_burns, ice_burns) == (True, False)


def test_a_hero_must_reload():
    dungeon = drawn_dungeon("action", "1..")
    run(dungeon, Shoot(0))
    assert refusal(dungeon, Shoot(0)) is Refusal.NOT_NOW


def steps_to_reload(dungeon):
    began = dungeon.floor.step
    for _round in loop_until(lambda: of_type(run(dungeon, Shoot(0, "fire", 100, 0)), BoltFired)):
        run(dungeon, Tick())
    return dungeon.floor.step - began


@pytest.mark.parametrize("way", [(0, 0), (100, 0), (0, 100), (-100, 0)])
def test_a_reload_takes_as_long_whichever_way_the_hero_walks(way):
    dungeon = drawn_dungeon("action", "......1......\n.............")
    run(dungeon, Shoot(0, "fire", 100, 0), Steer(0, *way))
    assert steps_to_reload(dungeon) == steps(next_attack(dungeon, dungeon.hero(0))[1].reload or 0.55)


def test_nobody_attacks_from_inside_the_shop():
    dungeon = drawn_dungeon("action", "1S")
    dungeon.put(dungeon.hero(0), (1, 0))
    assert refusal(dungeon, Shoot(0)) is refusal(dungeon, UseSkill(0)) is Refusal.INSIDE_SHOP


def test_a_skill_has_a_cooldown():
    dungeon = drawn_dungeon("action", "1..")
    run(dungeon, UseSkill(0), seconds=5)
    assert refusal(dungeon, UseSkill(0)) is Refusal.SKILL_NOT_READY
    run(dungeon, seconds=10)
    assert of_type(run(dungeon, UseSkill(0)), SkillUsed)


def test_the_first_bolt_hurts_a_boss():
    dungeon = drawn_dungeon("action", "1.G")
    assert of_type(run(dungeon, Shoot(0, "ice", 100, 0), seconds=0.3), Hit)


def test_whoever_is_hit_flickers_for_two_seconds():
    dungeon = drawn_dungeon("action", "1..e", content=STATUES)
    foe = dungeon.floor.monsters[0]
    run(dungeon, Shoot(0, "ice", 100, 0), seconds=2)
    assert dungeon.is_flickering(foe)
    run(dungeon, seconds=0.4)
    assert not dungeon.is_flickering(foe)


def test_a_hero_cannot_be_hit_twice_in_half_a_second():
    dungeon = drawn_dungeon("action", "sss\ns1s\nsss")
    toughen(dungeon.hero(0))
    steps = [dungeon.floor.step for _ in range(600) for _hit in of_type(run(dungeon, seconds=1 / 60), Hit)]
    assert len(steps) > 3
    assert min(later - earlier for earlier, later in pairwise(steps)) >= 30

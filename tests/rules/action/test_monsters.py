from collections import Counter

import pytest
from msgspec.structs import replace

from game.campaign import start_game
from game.content import load_registry
from game.level.model import Marker, steps_apart
from game.rules.action import Shoot, Steer
from game.rules.action.events import BoltFired, DropVanished, Spawned, SpawnWarned
from game.rules.core.combat import wound
from game.rules.core.events import Alerted, Hit, Slain
from game.rules.core.monsters import spawn
from game.rules.core.state import middle
from game.setup import Setup
from tests.loops import loop_until
from tests.rules.drawn import changed, drawn_dungeon, drawn_level, of_type, run, toughen

PARTY = ("warrior", "tank", "archer", "mage")
PLAIN = "\n".join([*["." * 25] * 6, "...SSS......1.......O....", *["." * 25] * 6])


def test_an_idle_enemy_wanders_at_fixed_intervals_along_ways_that_are_free():
    dungeon = drawn_dungeon(
        "action",
        """
        1###########.....
        ############.O...
        ############.s.S.
        ############.#...
        """,
    )
    mob, picks = dungeon.floor.monsters[0], []
    for _ in range(3600):
        start, goal = mob.cell, mob.goal
        run(dungeon, seconds=1 / 60)
        if mob.goal and mob.goal != goal:
            picks.append((dungeon.floor.step, start, (int(mob.goal[0]), int(mob.goal[1]))))
    assert len({step % 120 for step, _start, _end in picks}) == 1
    assert all(start[0] == end[0] or start[1] == end[1] for _step, start, end in picks)
    assert all(dungeon.monster_walkable[y, x] for _step, _start, (x, y) in picks)
    assert len({steps_apart(start, end) for _step, start, end in picks}) > 2


@pytest.mark.parametrize(("cell", "chases"), [((8, 6), True), ((9, 0), False), ((0, 7), False)])
def test_an_enemy_notices_a_hero_once_it_is_inside_the_rectangle(cell, chases):
    dungeon = drawn_dungeon(
        "action", "\n".join(["1" + "." * 11, *["." * 12] * 8]), content=changed("enemies", "bowman", speed=0)
    )
    spawn(dungeon, "bowman", cell)
    assert bool(of_type(run(dungeon, seconds=1), Alerted)) == chases


def test_an_enemy_finds_its_way_round_walls_and_shoots():
    dungeon = drawn_dungeon("action", "1#s\n.#.\n.#.\n.#.\n...")
    events = run(dungeon, seconds=6)
    assert of_type(events, BoltFired)
    assert of_type(events, Hit)[0].target.kind == "warrior"


def test_being_hit_alerts_an_enemy():
    dungeon = drawn_dungeon("action", "1.........e", ["archer"], content=changed("heroes", "archer", range=6))
    run(dungeon, Shoot(0, "ice", 100, 0), seconds=1.5)
    assert dungeon.floor.monsters[0].alert


def test_a_shot_can_be_dodged():
    dungeon = drawn_dungeon("action", "1...b\n.....\n.....")
    for _round in loop_until(lambda: of_type(run(dungeon, seconds=1 / 60), BoltFired)):
        pass
    assert not of_type(run(dungeon, Steer(0, 0, 100), seconds=0.9), Hit)


def test_no_enemy_enters_the_shop_or_hurts_anyone_inside():
    dungeon = drawn_dungeon("action", "SS1ss\nSS.bb")
    dungeon.put(dungeon.hero(0), (1, 0))
    for _ in range(100):
        assert not of_type(run(dungeon, seconds=0.1), Hit)
        assert all(mob.cell not in dungeon.shop_cells for mob in dungeon.floor.monsters)


@pytest.mark.parametrize(("size", "cap"), [(1, 5), (2, 7), (4, 11)])
def test_enemies_spawn_after_a_warning_on_free_cells_and_only_under_the_cap(size, cap):
    dungeon = drawn_dungeon("action", PLAIN, PARTY[:size], mob_cap=None)
    for hero in dungeon.party.heroes:
        toughen(hero, 10**6)
    warned, kinds = set(), set()
    for _ in range(240):
        for event in run(dungeon, seconds=1 / 6):
            if isinstance(event, SpawnWarned):
                warned.add(event.cell)
                assert 6 <= min(hero.distance_to(middle(event.cell)) for hero in dungeon.party.heroes) <= 14
            elif isinstance(event, Spawned):
                mob = dungeon.mobs[event.monster.id]
                kinds.add(mob.kind)
                assert mob.cell in warned - dungeon.shop_cells - {*dungeon.wells}
                assert (
                    sum(each.cell == mob.cell for each in (*dungeon.party.heroes, *dungeon.floor.monsters))
                    == 1
                )
        assert len(dungeon.floor.monsters) <= cap
    assert len(dungeon.floor.monsters) == cap
    assert len(kinds) > 1


def test_placed_enemies_are_outside_the_cap_that_a_map_sets():
    dungeon = drawn_dungeon("action", PLAIN.replace("O.", "ss"), mob_cap=1)
    toughen(dungeon.hero(0), 10**6)
    run(dungeon, seconds=20)
    assert len(dungeon.floor.monsters) == 3


def test_a_spawn_that_is_left_far_behind_goes_away_but_a_placed_enemy_stays():
    dungeon = drawn_dungeon("action", "1" + "." * 40 + "b")
    spawn(dungeon, "swordsman", (30, 0))
    run(dungeon, seconds=2)
    assert [mob.kind for mob in dungeon.floor.monsters] == ["bowman"]


def test_a_slain_enemy_leaves_one_thing_and_better_things_are_rarer():
    dungeon = drawn_dungeon("action", "1....")
    for _ in range(1200):
        wound(dungeon, spawn(dungeon, "swordsman", (4, 0)), 1000, "warrior")
    drops = dungeon.floor.pickups
    goods, heaps = (
        Counter(each.goods for each in drops),
        Counter(each.amount for each in drops if each.goods == "coins"),
    )
    assert [each.cell for each in drops] == [(4, 0)] * 1200
    assert goods["coins"] > goods["item"] + goods["elixir"] > goods["item"] > 0
    assert [count for _amount, count in sorted(heaps.items())] == sorted(heaps.values(), reverse=True)
    assert len(heaps) > 3


def test_a_drop_is_picked_up_by_walking_over_it_or_vanishes_after_twenty_seconds():
    dungeon = drawn_dungeon("action", "1.s#s")
    for mob in list(dungeon.floor.monsters):
        wound(dungeon, mob, 1000, "warrior")
    run(dungeon, Steer(0, 100, 0), seconds=19.9)
    assert [pickup.cell for pickup in dungeon.floor.pickups] == [(4, 0)]
    assert of_type(run(dungeon, seconds=0.1), DropVanished)
    assert not dungeon.floor.pickups


def test_a_pile_of_enemies_is_spread_over_the_nearest_cells():
    level = drawn_level("\n".join(["1" + "." * 49] + ["." * 50] * 49))[0]
    level = replace(level, markers=level.markers + (Marker("enemy", (25, 25), "swordsman"),) * 1000)
    cells = {
        mob.cell for mob in start_game(Setup(seed=""), load_registry(), lambda _: level).state.floor.monsters
    }
    assert (len(cells), max(abs(x - 25) + abs(y - 25) for x, y in cells)) == (1000, 22)


def test_a_bomb_that_is_killed_by_the_barrel_that_it_sets_off_dies_once():
    legend = {"c": ("enemy", "cinder_bomb"), "k": ("barrel", "powder")}
    dungeon = drawn_dungeon("action", "1ck", legend=legend)
    toughen(dungeon.hero(0))
    assert len(of_type(run(dungeon, seconds=4), Slain)) == 1

import msgspec
import pytest

from game.api import Game
from game.campaign.floors import dungeon_of
from game.campaign.run import Run
from game.rules.action import Steer
from game.rules.action.events import ArenaClosed, ArenaOpened, BossRecovered
from game.rules.core.combat import alert, harm, wound
from game.rules.core.flags import flags_here
from game.rules.tabletop import EndTurn, RollDie
from game.tiled import MapError
from tests.loops import loop_while
from tests.rules.drawn import drawn_dungeon, of_type, run, toughen

# Each A is a corner of the arena. It has a gap, a plain door and a locked door.
HALL = """
    ..................#########
    .@................#A......#
    ..........................#
    ..................#.......#
    ..................+....G..#
    ..................#.......#
    ..................#......A#
    ..................###L#####
    ...........................
"""
LEGEND = {
    "A": {"class": "arena", "name": "hall"},
    "G": "boss stone_golem",
    "+": {"class": "door"},
    "L": {"class": "door", "key": "iron"},
}
INSIDE = {(x, y) for x in range(19, 26) for y in range(1, 7)}
GAP, DOOR, LOCKED = (18, 2), (18, 4), (21, 7)


def hall(mode="action", drawing=HALL):
    game = Game(mode, heroes=["warrior", "mage", "archer"], drawing=drawing, legend=LEGEND)
    dungeon = game._host.game.dungeon
    for hero in dungeon.party.heroes:
        toughen(hero)
    return dungeon, dungeon.floor.monsters[0]


def begin_fight(dungeon):
    dungeon.put(dungeon.hero(0), (20, 3))
    return run(dungeon, seconds=0.5)


def test_an_arena_closes_round_the_whole_party_with_the_far_and_the_fallen():
    dungeon, _boss = hall()
    dungeon.hero(2).health = 0
    assert dungeon.can_walk(GAP)
    assert len(of_type(begin_fight(dungeon), ArenaClosed)) == 1
    cells = {hero.cell for hero in dungeon.party.heroes}
    assert len(cells) == 3
    assert cells <= INSIDE
    assert not any(map(dungeon.can_walk, (GAP, DOOR, LOCKED)))
    assert flags_here(dungeon)["hall"] == 1


@pytest.mark.parametrize(("cell", "way"), [((19, 2), (-100, 0)), ((19, 4), (-100, 0)), ((21, 6), (0, 100))])
def test_no_push_and_no_key_opens_a_closed_arena(cell, way):
    dungeon, _boss = hall()
    dungeon.party.flags["iron"] = 1
    begin_fight(dungeon)
    dungeon.put(dungeon.hero(0), cell)
    run(dungeon, Steer(0, *way), seconds=1)
    assert not any(map(dungeon.can_walk, (GAP, DOOR, LOCKED)))


def test_an_arena_opens_when_its_boss_dies_even_after_a_save_but_a_lock_stays_locked():
    dungeon, _boss = hall()
    begin_fight(dungeon)
    saved = msgspec.msgpack.encode(Run(dungeon.party, dungeon.floor))
    dungeon = dungeon_of(dungeon.content, msgspec.msgpack.decode(saved, type=Run))
    assert not dungeon.can_walk(GAP)
    wound(dungeon, dungeon.floor.monsters[0], 100_000, "wall")
    assert of_type(run(dungeon, seconds=0.1), ArenaOpened)
    assert [dungeon.can_walk(cell) for cell in (GAP, DOOR, LOCKED)] == [True, True, False]
    assert not flags_here(dungeon)["hall"]


def test_a_hero_who_is_thrown_out_of_a_closed_arena_is_brought_back():
    dungeon, _boss = hall()
    begin_fight(dungeon)
    dungeon.put(dungeon.hero(1), (2, 2))
    run(dungeon, seconds=0.1)
    assert dungeon.hero(1).cell in INSIDE


def test_a_boss_that_wakes_behind_closed_doors_draws_nobody_in():
    dungeon, boss = hall(
        drawing=HALL.replace("    ..........................#", "    " + "." * 18 + "#.......#")
    )
    alert(dungeon, boss)
    assert not of_type(run(dungeon, seconds=1), ArenaClosed)


def test_in_tabletop_an_arena_stays_open_so_that_a_hero_can_flee():
    dungeon, boss = hall("tabletop")
    dungeon.put(dungeon.hero(0), (20, 3))
    alert(dungeon, boss)
    run(dungeon, RollDie(0), EndTurn(0))
    assert dungeon.can_walk(GAP)
    assert dungeon.hero(1).cell not in INSIDE


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("G", ".", "no boss stands in it"), ("+", "T", "the trap stands where it would close")],
)
def test_the_check_says_why_an_arena_cannot_close(old, new, complaint):
    with pytest.raises(MapError, match=complaint):
        Game("action", drawing=HALL.replace(old, new), legend=LEGEND | {"T": "trap spikes"})


def test_a_boss_with_no_arena_says_when_it_recovers():
    dungeon = drawn_dungeon("action", "1.#..G")
    harm(dungeon, dungeon.floor.monsters[0], 5, "wall")
    assert of_type(run(dungeon, seconds=1.1), BossRecovered)


def test_the_count_of_an_escort_only_goes_down_through_its_waves():
    dungeon = drawn_dungeon("action", "\n".join(["." * 12, "1......G....", "." * 12, "." * 12]))
    [boss] = dungeon.floor.monsters
    harm(dungeon, boss, 15, "wall")
    counts = []
    for escort in loop_while(lambda: dungeon.sheltering(boss)):
        counts.append(dungeon.escort_left(boss))
        wound(dungeon, escort[0], 1000, "warrior")
    assert counts == [(8 - slain, 1 + slain // 4, 2) for slain in range(8)]

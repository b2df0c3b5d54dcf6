import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.action import Dash, Steer
from game.rules.action.events import DashRecharged
from game.rules.core.commands import Refusal
from game.rules.core.events import Announced, Harmed, Hit, ThreatLanded
from tests.loops import loop_until
from tests.rules.drawn import changed, drawn_dungeon, of_type, refusal, run, until

CRAMPED = """
    ..#....
    .1#....
    ##.....
    .......
    """


@pytest.mark.parametrize("kind", ["warrior", "tank", "archer", "mage", "rogue", "cleric"])
def test_every_class_dashes_three_cells(kind):
    dungeon = drawn_dungeon("action", "1.......", [kind])
    run(dungeon, Dash(0, 1, 0), seconds=0.4)
    assert dungeon.hero(0).x == pytest.approx(3.5, abs=0.1)


def test_with_no_aim_it_goes_the_way_that_the_hero_faces():
    dungeon = drawn_dungeon("action", ".....1..")
    run(dungeon, Steer(0, -100, 0), Steer(0, 0, 0), Dash(0), seconds=0.4)
    assert dungeon.hero(0).cell == (2, 0)


def test_it_must_recharge():
    dungeon = drawn_dungeon("action", "1.......")
    run(dungeon, Dash(0), seconds=1.4)
    assert refusal(dungeon, Dash(0)) is Refusal.NOT_NOW
    assert of_type(run(dungeon, seconds=0.1), DashRecharged)


def test_it_goes_through_an_enemy_and_over_a_trap():
    statues = changed("enemies", "executioner", speed=0)
    dungeon = drawn_dungeon("action", "1ex...", legend={"x": ("trap", "snare")}, content=statues)
    assert not of_type(run(dungeon, Dash(0, 1, 0), seconds=0.4), (Hit, Harmed))
    assert (dungeon.hero(0).cell, dungeon.hero(0).statuses) == ((3, 0), {})


@pytest.mark.parametrize(("dashes", "hits"), [(False, 1), (True, 0)])
def test_a_shot_passes_through_a_dashing_hero(dashes, hits):
    dungeon = drawn_dungeon("action", "1...b", content=changed("enemies", "bowman", speed=0))
    for _round in loop_until(lambda: any(bolt.x < 2 for bolt in dungeon.floor.bolts)):
        run(dungeon, seconds=1 / 60)
    assert len(of_type(run(dungeon, *[Dash(0, 1, 0)] * dashes, seconds=0.4), Hit)) == hits


def test_a_marked_attack_misses_a_hero_who_dashes_on_the_spot():
    dungeon = drawn_dungeon("action", "1e")
    until(dungeon, Announced)
    run(dungeon, seconds=0.7)
    events = run(dungeon, Dash(0, -1, 0), seconds=0.2)
    assert of_type(events, ThreatLanded)[0].threat.marks(dungeon.hero(0))
    assert not of_type(events, Hit)


@settings(max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), max_size=3))
def test_no_dash_gets_through_a_wall_or_between_two_that_touch(ways):
    dungeon = drawn_dungeon("action", CRAMPED)
    for way in [*ways, (1, 1)]:
        run(dungeon, Dash(0, *way), seconds=1.5)
        assert max(dungeon.hero(0).cell) < 2

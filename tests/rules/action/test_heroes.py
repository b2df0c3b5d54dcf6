import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.action import Steer, Tick, Use
from game.rules.action.heroes import LEASH
from game.rules.core.combat import wound
from game.rules.core.commands import Refusal
from game.rules.core.events import HeroRaised, Refused, ShopEntered
from game.rules.core.state import middle
from tests.rules.drawn import changed, drawn_dungeon, of_type, refusal, run, toughen

tilts = st.integers(-100, 100)


@pytest.mark.parametrize(("drawing", "stop"), [("1.#.", 1.7), ("1.O.", 1.75), ("1.", 1.7)])
def test_walls_the_well_and_the_edge_of_the_map_are_solid(drawing, stop):
    dungeon = drawn_dungeon("action", drawing)
    run(dungeon, Steer(0, 100, 0), seconds=2)
    assert dungeon.hero(0).x == pytest.approx(stop, abs=0.05)


def test_heroes_and_enemies_collide():
    dungeon = drawn_dungeon("action", "1.e.", content=changed("enemies", "executioner", speed=0))
    toughen(dungeon.hero(0))
    run(dungeon, Steer(0, 100, 0), seconds=3)
    assert dungeon.floor.monsters[0].x - dungeon.hero(0).x == pytest.approx(0.63, abs=0.06)


@given(st.lists(st.tuples(tilts, tilts), min_size=1, max_size=6))
def test_a_crowd_pushes_nobody_through_a_wall(ways):
    dungeon = drawn_dungeon("action", "sss.#...\ns1s.#...\nssss#...\n#####...")
    toughen(dungeon.hero(0), 10**6)
    for x, y in ways:
        run(dungeon, Steer(0, x, y), seconds=0.4)
        assert all(actor.x < 4 and actor.y < 3 for actor in (dungeon.hero(0), *dungeon.floor.monsters))


def test_walking_aslant_is_no_faster():
    def distance(x, y):
        dungeon = drawn_dungeon("action", "\n".join(["1" + "." * 7, *["." * 8] * 7]))
        run(dungeon, Steer(0, x, y), seconds=1)
        return dungeon.hero(0).distance_to(middle((0, 0)))

    assert distance(100, 100) == pytest.approx(distance(100, 0))


def test_a_hero_stops_where_the_camera_could_no_longer_hold_everyone():
    dungeon = drawn_dungeon("action", "21" + "." * 40, ["warrior", "tank"])
    run(dungeon, Steer(0, 100, 0), seconds=10)
    assert dungeon.hero(0).x - dungeon.hero(1).x == pytest.approx(LEASH[0], abs=0.2)


@pytest.mark.parametrize("command", [Steer(0, 100, 0), Use(0)])
def test_the_well_restores_all_health_and_needs_25_seconds_to_refill(command):
    dungeon = drawn_dungeon("action", "1O")
    hero = dungeon.hero(0)
    hero.health = 1
    run(dungeon, command, seconds=0.2)
    assert hero.health == 80
    hero.health = 1
    run(dungeon, Steer(0, 0, 0), seconds=24.5)
    assert refusal(dungeon, Use(0)) is Refusal.WELL_EMPTY
    run(dungeon, seconds=0.5)
    run(dungeon, Use(0))
    assert hero.health == 80


def test_walking_into_the_shop_opens_it_once():
    assert len(of_type(run(drawn_dungeon("action", "1SSS"), Steer(0, 100, 0), seconds=2), ShopEntered)) == 1


def test_raising_takes_two_seconds_and_works_three_times_a_floor():
    dungeon = drawn_dungeon("action", "12", ["warrior", "tank"])
    for _ in range(3):
        wound(dungeon, dungeon.hero(1), 1000, "rat")
        assert not of_type(run(dungeon, Use(0), seconds=1.9), HeroRaised)
        [raised] = of_type(run(dungeon, seconds=0.1), HeroRaised)
        assert raised.health == dungeon.hero(1).health in range(10, 61, 10)
    wound(dungeon, dungeon.hero(1), 1000, "rat")
    assert refusal(dungeon, Use(0)) is Refusal.NO_RAISINGS_LEFT


def test_walking_away_gives_a_raising_up():
    dungeon = drawn_dungeon("action", "21.....", ["warrior", "tank"])
    wound(dungeon, dungeon.hero(1), 1000, "rat")
    assert not of_type(run(dungeon, Use(0), Steer(0, 100, 0), seconds=3), HeroRaised)
    assert dungeon.floor.raisings_left == 3


def test_the_game_is_over_when_everyone_is_down():
    dungeon = drawn_dungeon("action", "e1e", ["mage"])
    run(dungeon, seconds=5)
    assert refusal(dungeon, Tick()) is Refusal.GAME_OVER


def test_a_hurt_hero_who_leans_on_an_empty_well_drinks_once_it_has_refilled():
    dungeon = drawn_dungeon("action", "1O")
    hero = dungeon.hero(0)
    hero.health, dungeon.floor.wells_full_at = 1, {0: 30}
    events = run(dungeon, Steer(0, 100, 0), seconds=1)
    assert not of_type(events, Refused)
    assert hero.health == dungeon.stats(hero).health

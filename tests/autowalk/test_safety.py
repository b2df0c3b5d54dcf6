"""Explore and a march never walk the party into a trap of their own making."""

import pytest

from game.autowalk import March
from game.rules.core.events import HeroFell
from tests.autowalk.test_march import PAIR, SEEDS, explore, follow
from tests.rules.drawn import drawn_dungeon, of_type

DOORS = {"+": ("door", None)}


def test_a_burning_hero_is_not_led_to_death_but_one_who_can_outlast_it_goes_on():
    dungeon = drawn_dungeon("tabletop", "12" + "." * 40, PAIR)
    dungeon.hero(1).health, dungeon.hero(1).statuses = 2, {"burning": 3}
    assert explore(dungeon) == ("deadly", [])
    assert follow(dungeon, march := March(dungeon, (6, 0))) == []
    assert march.halt == "deadly"
    dungeon.hero(1).health = 9
    halt, events = explore(dungeon)
    assert (halt, of_type(events, HeroFell)) == ("explored", [])


def test_a_fallen_ally_is_left_only_when_no_raising_remains():
    dungeon = drawn_dungeon("tabletop", "12" + "." * 30, PAIR)
    dungeon.hero(1).health = 0
    assert explore(dungeon) == ("fallen", [])
    dungeon.floor.raisings_left = 0
    assert explore(dungeon)[0] == "explored"


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rest_is_explored_first_and_the_boss_is_left_asleep(seed):
    drawing = "." * 25 + "12" + "." * 9 + "####\n" + "#" * 35 + ".####\n" + "#" * 35 + "..G.."
    dungeon = drawn_dungeon("tabletop", drawing, PAIR, seed=seed)
    assert explore(dungeon)[0] == "boss"
    assert (dungeon.floor.has_seen((0, 0)), dungeon.floor.monsters[0].alert) == (True, False)


def test_a_door_with_an_enemy_behind_it_is_named_as_the_reason_to_halt():
    assert explore(drawn_dungeon("tabletop", "1...+s", legend=DOORS))[0] == "door"

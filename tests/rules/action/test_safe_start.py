"""A generated or furnished floor waits for the party's first move."""

import pytest

from game.campaign import start_game
from game.content import load_registry
from game.level.ascii import from_ascii
from game.level.furnish import furnish
from game.rng import Rng
from game.rules.action import Dash, Shoot, Steer
from game.rules.action.commands import Accompany
from game.rules.action.events import SpawnWarned
from game.rules.core.events import Alerted, Harmed, Hit
from game.setup import Setup
from tests.rules.drawn import of_type, run

DANGERS = (Alerted, Harmed, Hit, SpawnWarned)


def furnished():
    level = furnish(from_ascii("\n".join(["." * 20] * 12)), Rng(1), enemies=8, pickups=1)
    return start_game(Setup(seed="a", heroes=("mage", "tank")), load_registry(), lambda _: level).dungeon


def test_nothing_comes_for_a_hero_who_waits_on_a_generated_floor():
    dungeon = start_game(Setup(seed="a", heroes=("mage",)), load_registry()).dungeon
    assert not of_type(run(dungeon, Steer(0, 0, 0), seconds=20), DANGERS)


@pytest.mark.parametrize("command", [Steer(0, 100, 0), Shoot(0), Dash(0)])
def test_a_furnished_floor_waits_until_someone_moves_or_shoots(command):
    dungeon = furnished()
    assert not of_type(run(dungeon, seconds=10), DANGERS)
    assert of_type(run(dungeon, command, seconds=5), SpawnWarned)


def test_a_companion_who_walks_does_not_end_the_wait():
    assert not of_type(run(furnished(), Accompany(1, True), Steer(1, 100, 0), seconds=5), DANGERS)

from collections import Counter

import pytest

from game.level.generate import STYLES, Plan, generate
from game.level.masks import square
from game.level.model import neighbours
from game.rng import stream
from tests.level.floors import assert_nothing_bars_the_way, shop_cells, steps_from_start

USUAL = [(True, (41, 33)), (False, (21, 21)), (True, (41, 33)), (False, (25, 21))]


def floor(seed, style, wide, size):
    return generate(stream(str(seed)), Plan(style, size, "crypt", enemies=8, pickups=6, wide=wide))


def assert_playable(level):
    roles = Counter(marker.role for marker in level.markers)
    assert all(roles[role] == 1 for role in ("start", "shop", "well", "boss", "portal"))
    assert level.solid[[0, -1]].all()
    assert level.solid[:, [0, -1]].all()
    steps = steps_from_start(level)
    assert len(steps) == level.terrain.count(0) - 1
    assert_nothing_bars_the_way(level)
    [start], [shop], [boss], [portal] = map(level.cells_of, ("start", "shop", "boss", "portal"))
    assert sorted(shop_cells(level)) == sorted(square(shop, 1))
    assert all(cell in steps for cell in square(start, 1) + square(shop, 1) + square(boss, 2))
    assert steps[portal] > steps[boss]
    for enemy in level.cells_of("enemy"):
        assert steps[enemy] > 7
        assert enemy not in square(shop, 1) + square(boss, 2)
    assert len({marker.cell for marker in level.markers}) == len(level.markers)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("wide", [True, False])
@pytest.mark.parametrize("size", [(15, 15), (16, 40), (60, 15), (41, 33)])
def test_a_floor_of_any_shape_is_playable(style, wide, size):
    level = floor(1, style, wide, size)
    assert (level.width, level.height) == size
    assert_playable(level)


@pytest.mark.parametrize("style", STYLES)
def test_a_floor_is_random_but_fixed_by_its_seed(style):
    first, again, other = (floor(seed, style, True, (41, 33)) for seed in (1, 1, 2))
    assert first == again
    assert first.terrain != other.terrain


@pytest.mark.parametrize("style", STYLES)
def test_a_tabletop_floor_is_a_maze_with_loops_and_a_boss_at_its_far_end(style):
    level = floor(1, style, False, (21, 21))
    steps = steps_from_start(level)
    assert 35 <= steps[level.cells_of("boss")[0]] <= 45
    exits = Counter(sum(near in steps for near in neighbours(cell)) for cell in steps)
    assert exits[1] > 0
    assert exits[2] > len(steps) // 4
    roles = Counter(marker.role for marker in level.markers)
    assert [roles[role] for role in ("enemy", "powerup", "coins", "item")] == [8, 3, 2, 1]


@pytest.mark.parametrize("size", [(14, 21), (21, 1025), (0, -3)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(ValueError, match="from 15 to 1024"):
        Plan("maze", size, "crypt")


def test_an_unknown_style_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="rooms, maze, caves"):
        Plan("mase", (21, 21), "crypt")


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_over_a_thousand_seeds_everything_is_in_reach_and_nothing_bars_the_way(style):
    for number in range(200):
        assert_playable(floor(f"{style} {number}", style, *USUAL[number % len(USUAL)]))

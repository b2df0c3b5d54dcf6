import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

from game.level.ascii import from_ascii
from game.level.masks import cells_in
from game.level.pathfinding import UNREACHABLE, distances, largest_region, path_down, region, walkable
from tests.level.floors import terrains

YARD = from_ascii("""
    #######
    #.O.#.#
    #...#.#
    #######
""")


def test_a_walk_goes_round_the_well_in_four_directions():
    field = distances(walkable(YARD), [(3, 1)])
    assert path_down(field, (1, 1)) == [(1, 2), (2, 2), (3, 2), (3, 1)]


def test_the_well_can_be_a_goal():
    assert distances(walkable(YARD), [(2, 1)])[2, 1] == 2


def test_there_is_no_path_to_another_region_or_from_the_goal():
    field = distances(walkable(YARD), [(1, 1)])
    assert field[1, 5] == UNREACHABLE
    assert path_down(field, (5, 1)) == path_down(field, (1, 1)) == []


def test_nothing_is_reached_from_outside_the_level():
    assert (distances(walkable(YARD), [(-2, 1), (99, 0)]) == UNREACHABLE).all()
    assert not region(walkable(YARD), (-2, 1)).any()


def test_cells_that_meet_at_a_corner_are_different_regions():
    chequerboard = np.indices((64, 64)).sum(axis=0) % 2 == 0
    assert cells_in(largest_region(chequerboard)) == [(0, 0)]


@settings(max_examples=40, deadline=None)
@given(terrains())
def test_regions_agree_with_distances(level):
    passable = walkable(level)
    sizes = [0]
    for cell in cells_in(passable):
        reached = distances(passable, [cell]) != UNREACHABLE
        assert np.array_equal(region(passable, cell), reached)
        sizes.append(reached.sum())
    assert largest_region(passable).sum() == max(sizes)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads the memory in use from /proc")
def test_distance_fields_give_their_memory_back():
    # A new process, because one that has run other tests has freed memory that would hide a leak.
    script = """
import resource, numpy
from game.level.pathfinding import distances
for calls in (100, 5000):
    for _ in range(calls):
        distances(numpy.ones((21, 21), bool), [(3, 3)])
    print(int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize())
"""
    before, after = map(int, subprocess.check_output([sys.executable, "-c", script]).split())
    assert after - before < 4 << 20

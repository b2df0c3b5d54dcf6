"""These helpers make random terrain, and check what must hold of every furnished floor."""

import numpy as np
from hypothesis import strategies as st

from game.level.masks import cells_in, without
from game.level.model import Level
from game.level.pathfinding import UNREACHABLE, distances, region, walkable
from game.rng import Rng


@st.composite
def terrains(draw, longest_side=12):
    """Levels of scattered walls, with no markers and no border."""
    width, height = draw(st.integers(1, longest_side)), draw(st.integers(1, longest_side))
    rng, percent = Rng(draw(st.integers(0, 2**32))), draw(st.sampled_from([0, 10, 25, 40, 70]))
    return Level(width, height, bytes(rng.chance(percent) for _cell in range(width * height)))


def shop_cells(level):
    return [cell for marker in level.markers for cell in marker.area]


def steps_from_start(level):
    """The steps to each cell that can be walked to."""
    field = distances(walkable(level), level.cells_of("start"))
    return {(x, y): int(field[y, x]) for x, y in cells_in(field != UNREACHABLE)}


def assert_nothing_bars_the_way(level):
    """Neither the well nor the shop nor both cut anything off, and every marker is in the start's region."""
    [start] = level.cells_of("start")
    floor = region(~level.solid, start)
    assert all(floor[y, x] for x, y in (marker.cell for marker in level.markers))
    wells, shop = level.cells_of("well"), shop_cells(level)
    for barred in (wells, shop, wells + shop):
        rest = without(floor, barred)
        assert np.array_equal(region(rest, start), rest)

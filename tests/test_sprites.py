import pytest

from sprites.build import files_of, stale, targets
from sprites.grids import read_sheet, source_names
from sprites.palette import CLEAR
from sprites.pools import EAST, JOINS, NORTH, SOUTH, WEST, pool_sprites


@pytest.mark.slow
@pytest.mark.parametrize("target", targets())
def test_the_committed_files_match_their_sources(target):
    assert list(stale(files_of(target))) == []


def test_no_two_sheets_share_a_name():
    names = [*pool_sprites(), *(name for sheet in source_names() for name in read_sheet(sheet))]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("join", JOINS)
def test_a_pool_reaches_the_middle_of_only_the_sides_on_which_it_goes_on(join):
    pool = pool_sprites()[f"ground/water/{join}"][0]
    middles = {NORTH: pool[0, 8], EAST: pool[8, -1], SOUTH: pool[-1, 8], WEST: pool[8, 0]}
    assert sum(side for side, pixel in middles.items() if pixel != CLEAR) == join

from collections import Counter

from hypothesis import given, settings

from game.level.ascii import from_ascii
from game.level.furnish import complete, furnish
from game.level.model import Level, Marker
from game.rng import Rng
from tests.level.floors import assert_nothing_bars_the_way, shop_cells, steps_from_start, terrains


def roles(level):
    return Counter(marker.role for marker in level.markers)


def test_an_open_field_gets_everything():
    level = furnish(Level(20, 15, bytes(300)), Rng(1), enemies=5, pickups=6)
    single = dict.fromkeys(["start", "portal", "boss", "shop", "well", "item"], 1)
    assert roles(level) == {**single, "enemy": 5, "powerup": 3, "coins": 2}
    assert len(shop_cells(level)) == 9
    assert steps_from_start(level)[level.cells_of("boss")[0]] > 20


def test_furnishing_keeps_to_the_region_of_an_existing_start():
    level = furnish(from_ascii("..@...#............"), Rng(1), enemies=2, pickups=2)
    assert level.cells_of("start") == [(2, 0)]
    assert all(marker.cell[0] < 6 for marker in level.markers)


def test_without_a_start_the_largest_region_is_furnished():
    level = furnish(from_ascii("...#........"), Rng(1), enemies=2, pickups=2)
    assert min(marker.cell[0] for marker in level.markers) == 4


def test_a_narrow_maze_gets_its_shop_and_well_in_dead_ends():
    maze = from_ascii("""
        @....................
        ########.###.########
    """)
    level = furnish(maze, Rng(1), enemies=0, pickups=0)
    assert sorted(shop_cells(level) + level.cells_of("well")) == [(8, 1), (12, 1)]


def test_a_bare_corridor_gets_no_shop_or_well_to_block_it():
    level = furnish(from_ascii("@" + "." * 20), Rng(1), enemies=0, pickups=0)
    assert roles(level) == {"start": 1, "portal": 1, "boss": 1}


def test_a_missing_start_goes_where_the_other_objects_are():
    level = from_ascii(".........#....$>")
    assert complete(level).markers == (*level.markers, Marker("start", (11, 0)))


def test_a_missing_portal_goes_on_the_farthest_free_cell():
    level = from_ascii("@...$#...")
    assert complete(level).markers == (*level.markers, Marker("portal", (3, 0)))


def test_a_level_with_a_start_and_a_portal_is_complete():
    level = from_ascii("@#>")
    assert complete(level) == level


@settings(max_examples=60, deadline=None)
@given(terrains(longest_side=20))
def test_any_terrain_with_an_open_cell_becomes_playable(bare):
    level = furnish(bare, Rng(1), enemies=4, pickups=4)
    assert level.terrain == bare.terrain
    if bare.solid.all():
        assert level == complete(bare) == bare
        return
    assert roles(level)["start"] == roles(level)["portal"] == 1
    assert roles(complete(bare)) == {"start": 1, "portal": 1}
    assert_nothing_bars_the_way(level)
    cells = [cell for marker in level.markers for cell in marker.area or [marker.cell]]
    assert len(set(cells)) == len(cells) or len(steps_from_start(level)) == 1

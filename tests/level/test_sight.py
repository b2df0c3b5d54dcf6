from hypothesis import given, settings

from game.compat.release1.sight import cast_exact_shadows
from game.level.ascii import from_ascii
from game.level.grid import Grid
from game.level.masks import cells_in
from game.level.model import steps_apart
from game.level.sight import in_line, visible_from
from tests.level.floors import terrains


def test_a_wall_is_seen_and_hides_what_is_behind_it():
    assert visible_from(Grid(from_ascii("@.#..")), (0, 0), 9) == {(0, 0), (1, 0), (2, 0)}


def test_sight_ends_at_its_radius():
    assert visible_from(Grid(from_ascii(".......")), (3, 0), 1) == {(2, 0), (3, 0), (4, 0)}


def test_the_edge_of_a_shadow_falls_where_stored_replays_expect_it():
    grid = Grid(from_ascii("....\n..#.\n#..."))
    assert (0, 2) in visible_from(grid, (3, 0), 9)
    assert (1, 2) not in visible_from(grid, (3, 0), 9)


@given(terrains())
@settings(max_examples=30, deadline=None)
def test_exact_shadows_fall_alike_on_either_side(level):
    mirrored = from_ascii("\n".join("".join(".#"[int(each)] for each in row[::-1]) for row in level.solid))
    for x, y in cells_in(~level.solid):
        seen = visible_from(Grid(mirrored), (level.width - 1 - x, y), 9, cast_exact_shadows)
        assert {(level.width - 1 - x, y) for x, y in seen} == visible_from(
            Grid(level), (x, y), 9, cast_exact_shadows
        )


def test_only_walls_block_a_line_of_sight():
    level = from_ascii(".OS.#.")
    assert in_line(Grid(level), (0, 0), (3, 0))
    assert not in_line(Grid(level), (3, 0), (5, 0))


def test_a_line_of_sight_passes_one_corner_but_not_between_two():
    assert in_line(Grid(from_ascii(".#\n..")), (0, 0), (1, 1))
    assert not in_line(Grid(from_ascii(".#\n#.")), (0, 0), (1, 1))


@settings(max_examples=30, deadline=None)
@given(terrains())
def test_a_line_of_sight_is_mutual_and_its_end_is_visible(level):
    radius = 9
    cells = cells_in(~level.solid)
    for one in cells[::11]:
        visible = visible_from(Grid(level), one, radius)
        for other in cells:
            seen = in_line(Grid(level), one, other)
            assert seen == in_line(Grid(level), other, one)
            assert other in visible or not seen or steps_apart(one, other) > radius

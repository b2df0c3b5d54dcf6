import copy

import pytest

from game.level.model import DIRECTIONS, EAST, NORTH, SOUTH, WEST
from game.rng import stream
from game.rules.chase import ChaseEnded, CoinTaken, GiveUp, PieceMoved, Step, apply, new_chase
from game.rules.core.events import Refused
from tests.rules.chase.fields import field

QUIET = """
    ...........
    .#.......$.
    ...........
    .....*.....
    ...........
    .........@.
    %..........
"""


def destinations(drawing, piece, direction, heading=EAST):
    """Every cell on which a piece ends the turn, over many seeds."""
    games = [field(drawing, heading, seed) for seed in range(40)]
    for chase in games:
        apply(chase, Step(direction))
    return {chase.pieces[piece] for chase in games}


def test_the_player_starts_at_the_centre():
    assert new_chase(stream("a")).pieces["player"] == (10, 6)


@pytest.mark.parametrize("size", [(10, 7), (11, 6)])
def test_a_field_under_eleven_by_seven_is_refused(size):
    with pytest.raises(ValueError, match="11×7"):
        new_chase(stream("a"), size)


@pytest.mark.parametrize(("way", "cell"), [(NORTH, (5, 2)), (SOUTH, (5, 4)), (WEST, (4, 3)), (EAST, (6, 3))])
def test_the_player_moves_one_cell(way, cell):
    assert destinations(QUIET, "player", way) == {cell}


def test_giving_up_ends_the_game_before_anyone_moves():
    chase = field(QUIET)
    assert apply(chase, GiveUp()) == [ChaseEnded("gave_up")]
    assert chase.visible() == field(QUIET).visible()


@pytest.mark.parametrize(("outcome", "way"), [(None, (1, 1)), (None, (0, 0)), ("game_over", EAST)])
def test_a_crooked_step_or_one_after_the_end_is_refused_and_changes_nothing(outcome, way):
    chase = field(QUIET)
    chase.outcome = outcome
    before = copy.deepcopy(chase)
    assert [type(event) for event in apply(chase, Step(way))] == [Refused]
    assert chase == before


def test_the_wanderer_then_the_stalker_then_the_charger_move_after_the_player():
    movers = [event.piece for event in apply(field(QUIET), Step(NORTH)) if isinstance(event, PieceMoved)]
    assert movers == ["player", "wanderer", "stalker", *["charger"] * 5]


def test_every_piece_wraps():
    drawing = """
        #..........
        ...........
        *..........
        .....$.....
        .@.........
        ........%..
        ...........
    """
    assert destinations(drawing, "player", WEST) == {(10, 2)}
    assert destinations(drawing, "wanderer", WEST) == {(10, 0), (1, 0), (0, 6), (0, 1)}
    assert destinations(drawing, "charger", WEST) == {(2, 5)}


def test_the_stalker_steps_along_the_axis_on_which_the_player_is_nearer_even_across_the_edge():
    drawing = """
        .....#.....
        @..........
        ...........
        .....$.....
        .........*.
        ...........
        ...%.......
    """
    assert destinations(drawing, "stalker", EAST) == {(10, 1)}


def test_an_axis_with_no_distance_does_not_count_for_the_stalker():
    drawing = """
        .........#.
        ...........
        ...........
        .@......$..
        .....*.....
        ...........
        ...%.......
    """
    assert destinations(drawing, "stalker", NORTH) == {(2, 3)}


def test_a_tie_goes_either_way_for_the_stalker():
    drawing = """
        .........#.
        ...@.......
        ...........
        ........$..
        .....*.....
        ...........
        ...%.......
    """
    assert destinations(drawing, "stalker", NORTH) == {(4, 1), (3, 2)}


def test_a_blocked_stalker_takes_the_other_axis():
    drawing = """
        ...........
        .@.........
        .~.........
        .....*..$..
        ...........
        .........#.
        ...%.......
    """
    assert destinations(drawing, "stalker", EAST) == {(2, 1)}


def test_a_stalker_blocked_on_both_axes_stays():
    drawing = """
        ...........
        .@%........
        .~.........
        .....*..$..
        ...........
        .........#.
        ...........
    """
    assert destinations(drawing, "stalker", EAST) == {(1, 1)}


def test_the_wanderer_keeps_off_enemies_and_the_trail():
    drawing = """
        ...........
        ..~........
        .@#%.......
        ........$..
        ...........
        .......*...
        ...........
    """
    assert destinations(drawing, "wanderer", EAST) == {(2, 3)}


def test_a_wanderer_with_no_way_left_stays():
    drawing = """
        ...........
        ..~........
        .@#%.......
        ..~.....$..
        ...........
        .......*...
        ...........
    """
    assert destinations(drawing, "wanderer", EAST) == {(2, 2)}


def test_the_charger_runs_five_cells_as_hinted_and_leaves_them_poisoned():
    chase = field(QUIET, heading=EAST)
    apply(chase, Step(NORTH))
    assert chase.pieces["charger"] == (5, 6)
    assert chase.trail == ((0, 6), (1, 6), (2, 6), (3, 6), (4, 6))


def test_the_charger_draws_again_when_an_enemy_steps_into_its_way():
    drawing = """
        ....@......
        .%.........
        ........*..
        ........$..
        ...........
        .........#.
        ...........
    """
    assert destinations(drawing, "charger", SOUTH, heading=EAST) == {(7, 1), (1, 3), (1, 6)}


def test_the_charger_may_cross_its_own_trail():
    drawing = """
        ~~~~~%.....
        ...........
        ........*..
        ........$..
        ....@......
        .........#.
        ...........
    """
    assert destinations(drawing, "charger", EAST, heading=WEST) == {(0, 0)}


@pytest.mark.parametrize("mark", "#@%~")
def test_stepping_onto_an_enemy_or_the_trail_loses_at_once_and_erases_both(mark):
    chase = field(QUIET.replace(mark, ".").replace("*.", "*" + mark))
    assert apply(chase, Step(EAST)) == [PieceMoved("player", (5, 3), (6, 3)), ChaseEnded("game_over")]
    assert (6, 3) not in chase.visible()


def test_the_stalker_catches_a_player_beside_it():
    chase = field(QUIET.replace("@", ".").replace("*..", "*.@"))
    assert apply(chase, Step(EAST))[-2:] == [PieceMoved("stalker", (7, 3), (6, 3)), ChaseEnded("game_over")]


def test_the_charger_running_through_the_player_ends_the_game_there():
    drawing = """
        .#.........
        ...........
        ...........
        ...%...$...
        .....*.....
        ...........
        .........@.
    """
    chase = field(drawing)
    chase.enemy_coins = 4
    apply(chase, Step(NORTH))
    assert (chase.outcome, chase.enemy_coins) == ("game_over", 4)
    assert not {"player", "charger"} & set(chase.visible().values())


def test_the_first_ending_stands_when_the_fifth_coin_lies_before_the_player():
    drawing = """
        .#.........
        ...........
        ...........
        ...%$......
        .....*.....
        ...........
        .........@.
    """
    chase = field(drawing)
    chase.enemy_coins = 4
    apply(chase, Step(NORTH))
    assert chase.outcome == "enemies_win"


def test_the_player_takes_the_coin_and_a_new_one_appears():
    chase = field(QUIET.replace("$", ".").replace("*.", "*$"))
    assert CoinTaken("player", (6, 3)) in apply(chase, Step(EAST))
    assert chase.player_coins == 1
    assert chase.visible()[chase.coin] == "coin"


def test_the_fifth_coin_wins_before_the_enemies_move():
    chase = field(QUIET.replace("$", ".").replace("@", ".").replace("*..", "*$@"))
    chase.player_coins = 4
    assert apply(chase, Step(EAST))[-1] == ChaseEnded("player_wins")
    assert chase.pieces["stalker"] == (7, 3)


@pytest.mark.parametrize("way", DIRECTIONS)
def test_the_charger_takes_a_coin_in_passing_for_the_shared_count(way):
    chase = field(QUIET.replace("$", ".").replace("%..", "%.$"))
    chase.enemy_coins = 2
    assert CoinTaken("charger", (2, 6)) in apply(chase, Step(way))
    assert (chase.enemy_coins, chase.player_coins, chase.pieces["charger"]) == (3, 0, (5, 6))

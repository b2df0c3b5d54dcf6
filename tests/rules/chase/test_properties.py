"""These properties hold over many seeds and field sizes, odd and even."""

import copy
from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots.chase import careful
from game.level.model import DIRECTIONS, EAST, SOUTH
from game.rng import Rng, stream
from game.rules.chase import Chase, CoinPlaced, PieceMoved, Step, apply, new_chase
from tests.rules.chase.fields import field

games = st.builds(
    new_chase, st.builds(Rng, st.integers(0, 2**64 - 1)), st.tuples(st.integers(11, 24), st.integers(7, 14))
)


def turns(chase, limit=30):
    """Play on, giving the state before each turn and the turn's events."""
    rng = stream("bot")
    while not chase.outcome and chase.turn < limit:
        before = msgspec.structs.replace(chase, pieces=dict(chase.pieces))
        yield before, apply(chase, careful(chase, rng))


def ring_gaps(size, one, other):
    return [min((a - b) % side, (b - a) % side) for a, b, side in zip(one, other, size, strict=True)]


def moves(events, piece):
    return [event for event in events if isinstance(event, PieceMoved) and event.piece == piece]


@given(games)
def test_things_start_on_cells_of_their_own_with_no_enemy_within_six_steps(chase):
    assert len(chase.visible()) == 5
    assert all(sum(ring_gaps(chase.size, cell, chase.pieces["player"])) > 6 for cell in chase.enemy_cells())


@given(games)
def test_no_enemy_enters_the_cell_of_another_and_only_the_charger_enters_the_trail(chase):
    for before, events in turns(chase):
        for piece in ("wanderer", "stalker", "charger"):
            for move in moves(events, piece):
                assert move.end not in before.enemy_cells()
                assert piece == "charger" or move.end not in before.trail
                before.pieces[piece] = move.end


@given(games)
def test_the_stalker_closes_the_smaller_gap_unless_that_step_is_blocked(chase):
    for before, events in turns(chase):
        for move in moves(events, "stalker"):
            old, new = (
                ring_gaps(chase.size, cell, chase.pieces["player"]) for cell in (move.start, move.end)
            )
            assert sum(new) == sum(old) - 1
            blockers = {*before.trail, before.pieces["charger"], chase.pieces["wanderer"]}
            if blockers.isdisjoint(chase.beside(move.start, way) for way in DIRECTIONS):
                axis = 0 if new[0] < old[0] else 1
                assert old[axis] == min(filter(None, old))


@given(games)
def test_the_trail_is_the_five_cells_just_left_and_nothing_older(chase):
    for _, events in turns(chase):
        if not chase.outcome:
            assert len(chase.trail) == 5
            assert list(chase.trail) == [move.start for move in moves(events, "charger")]


@given(games)
def test_a_coin_appears_only_on_an_empty_cell_off_the_trail_and_the_path_being_run(chase):
    for before, events in turns(chase):
        for event in events:
            if isinstance(event, PieceMoved):
                mover = event.piece
                before.pieces[mover] = event.end
            elif isinstance(event, CoinPlaced):
                assert event.cell not in {*before.pieces.values(), *before.trail}
                assert mover != "charger" or event.cell not in {*chase.trail, chase.pieces["charger"]}


@given(games)
def test_a_saved_game_plays_on_as_the_original_does(chase):
    saved = msgspec.json.decode(msgspec.json.encode(chase), type=Chase)
    assert [events for _, events in turns(saved, 5)] == [events for _, events in turns(chase, 5)]


@pytest.mark.parametrize(
    ("drawn", "ways"),
    [
        pytest.param(lambda chase: chase.pieces["wanderer"], 4, id="the wanderer's step"),
        pytest.param(lambda chase: chase.heading, 4, id="the charger's hint"),
        pytest.param(lambda chase: chase.pieces["charger"], 3, id="a blocked charger's run"),
    ],
)
def test_directions_are_drawn_evenly(drawn, ways):
    drawing = """
        ....@......
        .%.........
        ........*..
        ........$..
        ...........
        .........#.
        ...........
    """
    start, samples = field(drawing, heading=EAST), 1200
    counts = Counter()
    for seed in range(samples):
        chase = msgspec.structs.replace(start, pieces=copy.copy(start.pieces), rng=stream("even", seed))
        apply(chase, Step(SOUTH))
        counts[drawn(chase)] += 1
    assert list(counts.values()) == pytest.approx([samples / ways] * ways, rel=0.15)

"""The search of an adventure, against one that tries everything."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level import journey as searching
from game.level.areas import Area, Passage
from game.level.journey import Journey, TooManyWaysError
from game.level.model import Marker

FACTS = st.sampled_from([0, 0, 0, 1, 2, 4, 3])
PLACES = st.integers(0, 6)


def join(area, beyond, needs=0, both_ways=False):
    area.passages.append(Passage(beyond, needs, Marker("portal", (len(area.passages), 0))))
    if both_ways:
        join(beyond, area)


def every_state(area, facts):
    """Return each area and set of facts that a party can come to, if it may leave any fact lying."""
    states = [(area, facts)]
    for area, facts in states:
        onward = [(each.to, facts) for each in area.passages if each.needs & facts == each.needs]
        onward += [(area, facts | (area.gives & fact)) for fact in (1, 2, 4)]
        states += [each for each in dict.fromkeys(onward) if each not in states]
    return states


@settings(max_examples=400, deadline=None, derandomize=True)
@given(
    st.lists(FACTS, min_size=6, max_size=6),
    st.lists(st.tuples(st.integers(0, 5), PLACES, FACTS), min_size=7, max_size=14),
)
def test_it_reaches_what_can_be_reached_and_misses_no_stranding(gifts, passages):
    *_others, ending = areas = [Area(str(n), gives) for n, gives in enumerate([*gifts, 0])]
    for one, other, needs in passages:
        join(areas[one], areas[other], needs)
    journey, states = Journey(areas[0], ending), every_state(areas[0], 0)
    assert set(journey.reached) == {area for area, _facts in states}
    if journey.ends and any(ending not in dict(every_state(*state)) for state in states):
        assert journey.stranding_passages()


def test_a_key_that_the_way_needs_is_counted_on_but_one_that_can_be_walked_past_is_not():
    for lock, strands in ((1, False), (0, True)):
        hall, porch, yard, ending = Area("hall", gives=1), Area("porch"), Area("yard"), Area("")
        join(hall, porch, needs=lock, both_ways=True)
        join(porch, yard)
        join(yard, ending, needs=1)
        blamed = [(area, passage.to) for area, passage in Journey(hall, ending).stranding_passages()]
        assert blamed == [(porch, yard)] * strands


def forks(stages):
    """At each stage the party takes one of two ways, each with its own fact, and cannot come back."""
    halls = [Area("hall") for _ in range(stages + 1)]
    for stage, (hall, next_hall) in enumerate(pairwise(halls)):
        for side in (0, 1):
            join(hall, room := Area("room", gives=1 << 2 * stage + side))
            join(room, next_hall, needs=room.gives)
    return halls


def test_forks_do_not_multiply():
    halls = forks(300)
    journey = Journey(halls[0], halls[-1])
    assert (journey.ends, journey.stranding_passages()) == (True, [])


def test_keys_in_side_rooms_do_not_multiply():
    halls, ending = [Area("hall") for _ in range(200)], Area("")
    for stage, (hall, next_hall) in enumerate(pairwise(halls)):
        join(hall, next_hall)
        join(hall, Area("side", gives=1 << stage), both_ways=True)
    join(halls[-1], ending, needs=(1 << 199) - 1)
    assert Journey(halls[0], ending).ends


def test_it_gives_up_when_every_choice_matters(monkeypatch):
    monkeypatch.setattr(searching, "_LEAST_STEPS", 0)
    halls, ending = forks(30), Area("")
    join(halls[-1], ending, needs=(1 << 60) - 1)
    with pytest.raises(TooManyWaysError):
        Journey(halls[0], ending)

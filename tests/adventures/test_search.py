"""The search of an adventure agrees with one that tries everything."""

import os
import random
from itertools import pairwise

import pytest

from game.adventures.journey import moves, search
from game.adventures.journey.moves import Area, Move, is_set
from game.adventures.journey.search import Journey, TooManyWaysError

STORIES = int(os.environ.get("STORIES", "600"))
FLAGS = "abcd"
MOST = 9


def random_story(rng):
    """Return moves with any guards. What gives a flag that is also taken can be done only once."""
    *areas, ending = [Area(str(number)) for number in range(rng.randint(3, 7))]
    taken = rng.sample(FLAGS, rng.randint(0, 2))

    def guard():
        def test():
            return moves.Test(rng.choice(FLAGS), rng.choice([1, 1, 1, 2]), rng.random() < 0.7)

        return tuple(
            tuple(test() for _ in range(rng.choice([1, 1, 2]))) for _ in range(rng.choice([0, 1, 1, 2]))
        )

    story = [Move(rng.choice(areas), ending, guard()) for _ in range(rng.randint(1, 2))]
    for _ in range(rng.randint(2, 7)):
        one, other, lock = *rng.sample(areas, 2), guard() * rng.randint(0, 1)
        story += [Move(one, other, lock), Move(other, one, lock)][: rng.choice([1, 2, 2])]
    for number in range(rng.randint(2, 8)):
        changes = [(rng.choice(FLAGS), 1) for _ in range(rng.choice([1, 1, 2]))]
        changes += [(flag, -rng.randint(1, 2)) for flag in taken if rng.random() < 0.25]
        is_once = rng.random() < 0.5 or any(flag in taken and amount > 0 for flag, amount in changes)
        origin = rng.choice(areas)
        to = rng.choice([*areas, ending]) if rng.random() < 0.15 else origin
        once = rng.choice([number, number, "shared"]) if is_once else None
        story.append(Move(origin, to, guard() * rng.randint(0, 1), tuple(changes), once))
    return story, areas[0], ending, taken


def every_state(story, start, taken):
    """Return each state that a party can come to, with the moves from it and where they lead."""
    states, graph = [(start, (0,) * len(FLAGS), frozenset())], {}
    for state in states:
        if state in graph:
            continue
        area, counts, used = state
        graph[state] = []
        for move in [each for each in story if each.origin is area and each.once not in used]:
            flags = dict(zip(FLAGS, counts, strict=True))
            if all(any((flags[f] >= n) == reached for f, n, reached in each) for each in move.guard):
                for flag, amount in move.changes:
                    flags[flag] = min(max(flags[flag] + amount, 0), MOST if flag in taken else 2)
                states.append((move.to, tuple(flags.values()), used | {move.once} - {None}))
                graph[state].append((move, states[-1]))
    return graph


@pytest.mark.slow
def test_it_agrees_with_trying_everything():
    stranded = 0
    for seed in range(STORIES):
        story, start, ending, taken = random_story(random.Random(seed))
        graph, journey = every_state(story, start, taken), Journey(story, start, ending)
        possible = {move for onward in graph.values() for move, _state in onward}
        assert set(filter(journey.can_make, story)) == possible, seed
        alive = {state for state in graph if state[0] is ending}
        while more := {s for s in graph.keys() - alive if any(onward in alive for _move, onward in graph[s])}:
            alive |= more
        assert journey.can_end() == bool(alive), seed
        fatal = {move for state in alive for move, onward in graph[state] if onward not in alive}
        journey.find_stranding()
        assert bool(journey.stranding) == bool(fatal), seed
        stranded += bool(fatal)
    assert STORIES / 10 < stranded < STORIES / 2


def forks(stages):
    """At each stage the party takes one of two ways, each with its own flag, and cannot come back."""
    halls, story = [Area("hall") for _ in range(stages + 1)], []
    for stage, (hall, next_hall) in enumerate(pairwise(halls)):
        for side in (0, 1):
            room, flag = Area("room"), (stage, side)
            story += [
                Move(hall, room),
                Move(room, room, changes=((flag, 1),)),
                Move(room, next_hall, is_set(flag)),
            ]
    return halls, story


@pytest.mark.slow
def test_forks_do_not_multiply():
    halls, story = forks(100)
    journey = Journey(story, halls[0], halls[-1])
    journey.find_stranding()
    assert (journey.can_end(), journey.stranding) == (True, [])


def test_every_key_that_can_be_left_behind_is_found():
    halls, ending, story = [Area("hall") for _ in range(40)], Area(""), []
    for stage, (hall, next_hall) in enumerate(pairwise(halls)):
        story += [Move(hall, next_hall), Move(hall, hall, changes=((stage, 1),), once=stage)]
    story.append(Move(halls[-1], ending, sum(map(is_set, range(39)), ())))
    journey = Journey(story, halls[0], ending)
    journey.find_stranding()
    assert set(journey.stranding) == set(story[:-1:2])


def test_it_gives_up_when_every_choice_matters(monkeypatch):
    monkeypatch.setattr(search, "MOST_WORK", 50_000)
    (halls, story), ending = forks(30), Area("")
    guard = tuple((moves.Test((stage, 0)), moves.Test((stage, 1))) for stage in range(30))
    journey = Journey([*story, Move(halls[-1], ending, guard)], halls[0], ending)
    with pytest.raises(TooManyWaysError):
        journey.find_stranding()

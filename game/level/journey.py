"""This module searches a graph of areas for how far a party can get, and where it can strand itself.

Facts are only ever gained, so coming to an area with no more of them than before leads to nothing new. The
search also forgets the facts that nothing ahead needs, and finishes with one part of an adventure before it
takes a way with no return. That keeps its time close to the size of the graph. Choices between keys can still
multiply without end, so it gives up after a number of steps that grows with that size.
"""

import heapq
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import count
from typing import TypeVar

from game.level.areas import Area, Facts, Passage

_Key = TypeVar("_Key")

_LEAST_STEPS = 2_000_000
_STEPS_PER_AREA = 2_000


class TooManyWaysError(Exception):
    """The search gave up, because there are too many different ways to try."""


class Journey:
    """A journey tells where a party can get from an area. It may raise `TooManyWaysError`."""

    def __init__(self, start: Area, ending: Area) -> None:
        self._start, self._ending = start, ending
        self._areas = _areas_from(start)
        self._steps_left = _LEAST_STEPS + _STEPS_PER_AREA * len(self._areas)
        self._areas_ahead, self._needed_ahead = _look_ahead(self._areas)
        self._winning: dict[Area, list[Facts]] = defaultdict(list)
        self._losing: dict[Area, list[Facts]] = defaultdict(list)
        self.reached: dict[Area, None] = {}
        """A party can get to these areas. They are in the order in which they were found."""
        self.passed: set[Passage] = set()
        """A party can take these passages."""
        for area, facts in self._search(start, 0):
            self.reached[area] = None
            self.passed.update(each for each in area.passages if _includes(facts, each.needs))

    @property
    def ends(self) -> bool:
        return self._ending in self.reached

    def stranding_passages(self) -> list[tuple[Area, Passage]]:
        """Return the passages after which the ending may be out of reach, each with the area that it leaves.

        It supposes the hastiest party, which brings only the facts that every way to the passage needs.
        """
        on_arrival, with_fact = self._unavoidable_facts()
        losing = []
        # The last areas come first, so that each search stops where an earlier one began.
        for area in sorted(self.reached, key=self._areas_ahead.__getitem__):
            for passage in filter(self.passed.__contains__, area.passages):
                facts = on_arrival[area] | _brought_by(passage.needs, with_fact)
                if not _can_return(area, passage, facts) and not self._can_end(passage.to, facts):
                    losing.append((area, passage, facts))
        # Where the party was already lost before a passage, an earlier one is to blame.
        first = [(area, passage) for area, passage, facts in losing if self._can_end(area, facts)]
        return first or [(area, passage) for area, passage, _facts in losing]

    def _search(self, start: Area, facts: Facts) -> Iterator[tuple[Area, Facts]]:
        """Yield each area that a party can get to, and again whenever it can come with other facts."""
        tried: dict[Area, list[Facts]] = defaultdict(list)
        order = count()
        waiting = [(0, 0, next(order), start, facts)]
        while waiting:
            area, facts = heapq.heappop(waiting)[-2:]
            facts = (facts | area.gives) & self._needed_ahead[area]
            if self._any_includes(tried[area], facts) or self._any_includes(self._losing[area], facts):
                continue
            tried[area] = [facts, *(earlier for earlier in tried[area] if not _includes(facts, earlier))]
            facts |= area.gives
            yield area, facts
            for passage in area.passages:
                if _includes(facts, passage.needs):
                    ahead = self._areas_ahead[passage.to]
                    heapq.heappush(waiting, (-ahead, -facts.bit_count(), next(order), passage.to, facts))

    def _any_includes(self, known: list[Facts], facts: Facts) -> bool:
        """Return whether any of some sets includes another. This is where the search counts its steps."""
        self._steps_left -= 1 + len(known)
        if self._steps_left < 0:
            raise TooManyWaysError
        return any(_includes(each, facts) for each in known)

    def _can_end(self, start: Area, facts: Facts) -> bool:
        can_end = any(
            area is self._ending or any(_includes(held, enough) for enough in self._winning[area])
            for area, held in self._search(start, facts)
        )
        known = self._winning[start] if can_end else self._losing[start]
        if (facts := (facts | start.gives) & self._needed_ahead[start]) not in known:
            known.append(facts)
        return can_end

    def _unavoidable_facts(self) -> tuple[dict[Area, Facts], dict[Facts, Facts]]:
        """Return the facts that every party has on coming to each area, and on gaining each single fact.

        Keys are not among them until a lock has asked for them, because a player can walk past a key.
        """
        waiting_for: dict[Facts, list[Area]] = defaultdict(list)
        for area in self.reached:
            for fact in {fact for passage in area.passages for fact in _each_of(passage.needs)}:
                waiting_for[fact].append(area)
        on_arrival: dict[Area, Facts] = {self._start: 0}
        with_fact: dict[Facts, Facts] = {}
        waiting = deque([self._start])
        while waiting:
            area = waiting.popleft()
            for fact in _each_of(area.gives):
                if _narrow(with_fact, fact, on_arrival[area] | fact):
                    waiting += (each for each in waiting_for[fact] if each in on_arrival)
            for passage in filter(self.passed.__contains__, area.passages):
                if all(fact in with_fact for fact in _each_of(passage.needs)):
                    facts = on_arrival[area] | _brought_by(passage.needs, with_fact)
                    if _narrow(on_arrival, passage.to, facts):
                        waiting.append(passage.to)
        return on_arrival, with_fact


def _includes(facts: Facts, others: Facts) -> bool:
    return not others & ~facts


def _each_of(facts: Facts) -> Iterator[Facts]:
    while facts:
        yield (lowest := facts & -facts)
        facts ^= lowest


def _brought_by(needs: Facts, with_fact: dict[Facts, Facts]) -> Facts:
    """Return some facts together with all that a party must have gained on its way to them."""
    for fact in _each_of(needs):
        needs |= with_fact[fact]
    return needs


def _narrow(known: dict[_Key, Facts], key: _Key, facts: Facts) -> bool:
    """Keep only the facts that an entry shares with some others, and return whether that changed it."""
    before = known.get(key)
    known[key] = facts if before is None else before & facts
    return known[key] != before


def _can_return(area: Area, passage: Passage, facts: Facts) -> bool:
    """Return whether a party can turn straight back, in which case the passage cannot strand it."""
    beyond = passage.to
    return any(back.to is area and _includes(facts | beyond.gives, back.needs) for back in beyond.passages)


def _areas_from(start: Area) -> list[Area]:
    """Return the areas that passages lead to, whatever they need, with the nearest first."""
    areas, found = [start], {start}
    for area in areas:
        for passage in area.passages:
            if passage.to not in found:
                found.add(passage.to)
                areas.append(passage.to)
    return areas


def _look_ahead(areas: list[Area]) -> tuple[dict[Area, int], dict[Area, Facts]]:
    """Return how many areas lie ahead of each area, and which facts a party may have to bring to them."""
    ahead = {area: 1 << index for index, area in enumerate(areas)}
    needed = dict.fromkeys(areas, 0)
    has_changed = True
    while has_changed:
        has_changed = False
        # Sweeping both ways spreads a change along any chain of areas in a few rounds.
        for area in (*reversed(areas), *areas):
            before = ahead[area], needed[area]
            for passage in area.passages:
                ahead[area] |= ahead[passage.to]
                needed[area] |= needed[passage.to] | (passage.needs & ~area.gives)
            has_changed |= before != (ahead[area], needed[area])
    return {area: bits.bit_count() for area, bits in ahead.items()}, needed

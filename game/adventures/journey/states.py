"""An adventure's areas, flags and moves are numbered, so that a search's state is a few integers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.adventures.journey.moves import Area, Flag, Move

# A test is a flag's number, a count, and whether the flag must have reached that count.
Test = tuple[int, int, bool]
Clause = tuple[Test, ...]
Counts = tuple[int, ...]


class State(NamedTuple):
    area: int
    counts: Counts


@dataclass(eq=False)
class Step:
    """A step is a numbered move. It stands for several if they differ only in which thing they use up."""

    origin: int
    to: int
    guard: tuple[Clause, ...]
    changes: tuple[tuple[int, int], ...]
    moves: list[Move]
    is_walk: bool = field(init=False)
    """A walk changes no flag."""

    def __post_init__(self) -> None:
        self.is_walk = not self.changes

    def is_allowed(self, counts: Sequence[int]) -> bool:
        return all(holds(clause, counts) for clause in self.guard)


def holds(clause: Clause, counts: Sequence[int]) -> bool:
    for flag, least, reached in clause:  # noqa: SIM110, because `any` takes twice as long here
        if (counts[flag] >= least) is reached:
            return True
    return False


def spread(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    """Return some areas with all those that they lead to."""
    found = set(starts)
    waiting = list(found)
    for area in waiting:
        for other in onward(area):
            if other not in found:
                found.add(other)
                waiting.append(other)
    return found


class StateSpace:
    """The space holds an adventure's steps, indexed by the areas and the flags that they touch."""

    def __init__(self, moves: Sequence[Move], start: Area, ending: Area) -> None:
        self.number_of = _number_areas(moves, start, ending)
        """Areas between which a party can always walk both ways share a number."""
        self.ending = self.number_of[ending]
        self.flags: dict[Flag, int] = {}
        self.step_of: dict[Move, Step] = {}
        self.steps = self._number_moves(moves)
        self.start = State(self.number_of[start], (0,) * len(self.flags))
        self.leaving: dict[int, list[Step]] = defaultdict(list)
        self.entering: dict[int, list[Step]] = defaultdict(list)
        self.within: dict[int, list[Step]] = defaultdict(list)
        """These are all the steps that begin in each area."""
        self.helped_by: dict[tuple[int, bool], list[Step]] = defaultdict(list)
        """The steps that raise a flag are under (flag, True), and those that lower it under (flag, False)."""
        self.testing: dict[tuple[int, bool], list[Step]] = defaultdict(list)
        """The steps that want a flag high are under (flag, True), and the others under (flag, False)."""
        for step in self.steps:
            self._index(step)
        self.caps = self._find_caps()
        self._flags_ahead: dict[int, frozenset[int]] = {}

    def _number_moves(self, moves: Sequence[Move]) -> list[Step]:
        tested = {test.flag for move in moves for clause in move.guard for test in clause}
        uses = Counter(move.once for move in moves)
        alike: dict[object, list[Move]] = defaultdict(list)
        for move in moves:
            changes = tuple((flag, amount) for flag, amount in move.changes if flag in tested and amount)
            once = move.once is None, move.once if uses[move.once] > 1 else None
            alike[self.number_of[move.origin], self.number_of[move.to], move.guard, changes, once].append(
                move
            )
        steps = []
        for group in alike.values():
            move = group[0]
            guard = [
                tuple((self._number(flag), n, reached) for flag, n, reached in clause)
                for clause in move.guard
            ]
            changed = [
                (self._number(flag), amount) for flag, amount in move.changes if flag in tested and amount
            ]
            ends = self.number_of[move.origin], self.number_of[move.to]
            if move.once is not None and (changed or ends[0] != ends[1] or uses[move.once] > 1):
                # Ten herbs in one meadow are one step that can be taken ten times, in place of 10! orders.
                times_used = self._number(("used", move.once))
                guard.append(((times_used, len({each.once for each in group}), False),))
                changed.append((times_used, 1))
            steps.append(step := Step(*ends, tuple(guard), tuple(changed), group))
            self.step_of |= dict.fromkeys(group, step)
        return steps

    def _number(self, flag: Flag) -> int:
        return self.flags.setdefault(flag, len(self.flags))

    def _index(self, step: Step) -> None:
        self.within[step.origin].append(step)
        if step.origin != step.to:
            self.leaving[step.origin].append(step)
            self.entering[step.to].append(step)
        for key in dict.fromkeys((flag, amount > 0) for flag, amount in step.changes):
            self.helped_by[key].append(step)
        for key in dict.fromkeys((flag, reached) for clause in step.guard for flag, _n, reached in clause):
            self.testing[key].append(step)

    def _find_caps(self) -> list[int]:
        """Return the count at which each flag stops, so that a talk which can be repeated ends somewhere.

        A flag that is never lowered stops at its highest test. Any other has room for all that is given.
        """
        caps = [0] * len(self.flags)
        for flag, least, _reached in (test for step in self.steps for each in step.guard for test in each):
            caps[flag] = max(caps[flag], least)
        for step in self.steps:
            for flag, amount in step.changes:
                if amount > 0 and self.helped_by[flag, False]:
                    caps[flag] += amount * len(step.moves)
        return caps

    def flags_ahead(self, area: int) -> frozenset[int]:
        """Return the flags that can still matter to a party in an area."""
        if area not in self._flags_ahead:
            areas = spread([area], lambda each: (step.to for step in self.leaving[each]))
            guards = (step.guard for each in areas for step in self.within[each])
            flags = frozenset(test[0] for guard in guards for clause in guard for test in clause)
            behind = spread([area], lambda each: (step.origin for step in self.entering[each]))
            self._flags_ahead |= dict.fromkeys(areas & behind, flags)
        return self._flags_ahead[area]

    def after(self, state: State, step: Step) -> State:
        """Return the state to which a step leads. Flags that can no longer matter are forgotten."""
        counts = list(state.counts)
        for flag, amount in step.changes:
            counts[flag] = min(max(counts[flag] + amount, 0), self.caps[flag])
        if (ahead := self.flags_ahead(step.to)) is not self.flags_ahead(state.area):
            counts = [count if flag in ahead else 0 for flag, count in enumerate(counts)]
        return State(step.to, tuple(counts))

    def zone_of(self, state: State) -> frozenset[int]:
        """Return the areas to which a party can walk, and from which it can come back, as the flags stand."""
        counts, ways_back = state.counts, defaultdict(list)

        def onward(area: int) -> Iterable[int]:
            for step in self.leaving[area]:
                if step.is_walk and step.is_allowed(counts):
                    ways_back[step.to].append(area)
                    yield step.to

        spread([state.area], onward)
        return frozenset(spread([state.area], ways_back.__getitem__))


def _number_areas(moves: Sequence[Move], start: Area, ending: Area) -> dict[Area, int]:
    areas = list(dict.fromkeys([start, ending, *(area for move in moves for area in (move.origin, move.to))]))
    places = {area: place for place, area in enumerate(areas)}
    onward, back = defaultdict(list), defaultdict(list)
    for move in moves:
        if not (move.guard or move.changes):
            onward[places[move.origin]].append(places[move.to])
            back[places[move.to]].append(places[move.origin])
    numbers: dict[Area, int] = {}
    for place, area in enumerate(areas):
        if area not in numbers:
            joined = spread([place], onward.__getitem__) & spread([place], back.__getitem__)
            numbers |= {areas[each]: place for each in joined}
    return numbers

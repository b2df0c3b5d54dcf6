"""A reduction chooses the few steps that a search has to try from a state.

Fifty errands that do not touch each other can be done in more orders than could ever be tried, and one order
is as good as another. So the search tries only a step that its goal waits for, and the steps that could get
in that one's way. Any other step loses nothing by being put off. The method is known as stubborn sets.
"""

from collections.abc import Iterable, Iterator, Sequence

from game.adventures.journey.states import Clause, State, StateSpace, Step, holds, spread

_SEEDS_TRIED = 3


class Conflicts:
    """This class knows which steps can get in each other's way, whatever the state."""

    def __init__(self, space: StateSpace) -> None:
        self.space = space
        self._sure_in = self._find_sure_clauses()
        self.closes = {step: walks for step in space.steps if (walks := self._walks_closed_by(step))}
        """These are the walks that each step may shut."""
        self.cutting_off = dict.fromkeys(
            step
            for step in space.steps
            if step.to != space.ending and (step in self.closes or not self._can_be_walked_back(step))
        )
        """These steps may leave the party unable to get back to somewhere."""

    def _find_sure_clauses(self) -> dict[int, set[Clause]]:
        """Return the clauses that hold for every party in each area, since every way there needs them."""
        space, sure = self.space, {self.space.start.area: set[Clause]()}
        waiting = list(sure)
        for area in waiting:
            for step in space.leaving[area]:
                lasting = (
                    each for each in step.guard if not any(space.helped_by[f, not up] for f, _n, up in each)
                )
                brought = sure[area].union(lasting)
                if step.to not in sure or not sure[step.to] <= brought:
                    sure[step.to] = sure.get(step.to, brought) & brought
                    waiting.append(step.to)
        return sure

    def hindered_by(self, step: Step) -> Iterator[Step]:
        """Yield the steps whose guards a step may break, and those whose changes its own may undo."""
        for flag, amount in step.changes:
            yield from self.space.testing[flag, amount < 0]
            for other in self.space.helped_by[flag, amount < 0]:
                if not self._takes_in_any_order(step if amount < 0 else other, flag):
                    yield other

    def _takes_in_any_order(self, step: Step, flag: int) -> bool:
        """Say whether a step takes only what it has asked for, from a flag that never stops at its cap."""
        taken = -sum(amount for each, amount in step.changes if each == flag and amount < 0)
        is_limited = all(each.moves[0].once is not None for each in self.space.helped_by[flag, True])
        return is_limited and ((flag, taken, True),) in step.guard

    def is_progress(self, step: Step, state: State) -> bool:
        """Say whether a step gains something for good, so that it is part of no circle, and loses no way."""
        space = self.space
        return (
            step not in self.cutting_off
            and step.to != space.ending
            and any(
                state.counts[flag] < space.caps[flag] and not space.helped_by[flag, False]
                for flag, _n in step.changes
            )
        )

    def hindering(self, step: Step) -> Iterator[Step]:
        """Yield the steps that may break a step's guard."""
        for flag, _least, reached in (test for clause in step.guard for test in clause):
            yield from self.space.helped_by[flag, not reached]

    def _walks_closed_by(self, step: Step) -> list[Step]:
        tested = (each for flag, amount in step.changes for each in self.space.testing[flag, amount < 0])
        return [each for each in tested if each.is_walk and self.space.ending != each.to != each.origin]

    def _can_be_walked_back(self, step: Step) -> bool:
        """Say whether a step always leaves both of its ends joined, by walks that it shows to be open."""
        if step.origin == step.to:
            return True
        raised = {(flag, 1, True) for flag, amount in step.changes if amount > 0}
        raised -= {(flag, 1, True) for flag, amount in step.changes if amount < 0}

        sure = self._sure_in.get(step.origin, set()).union(step.guard)

        def onward(area: int) -> Iterator[int]:
            for walk in self.space.leaving[area]:
                if walk.is_walk and all(each in sure or raised.intersection(each) for each in walk.guard):
                    yield walk.to

        ways = ((step.to, step.origin), (step.origin, step.to))
        return all(end in onward(start) or end in spread([start], onward) for start, end in ways)


class Reduction:
    """A reduction gathers the steps to try from one state."""

    def __init__(self, conflicts: Conflicts, state: State, zone: frozenset[int]) -> None:
        self._conflicts, self._space = conflicts, conflicts.space
        self._state, self._zone = state, zone
        self._areas_sought: set[int] = set()
        self._considered: set[Step] = set()
        self._goals: set[Step] = set()
        self._looks_for_stranding = False
        self.work = 0
        """This many steps, clauses and areas have been looked at."""
        self._waiting: list[Step] = []
        self._known: set[Step] = set()

    def can_take(self, step: Step) -> bool:
        return step.origin in self._zone and step.is_allowed(self._state.counts)

    def toward(self, goals: Sequence[Step]) -> list[Step]:
        """Return steps of which one leads on to a goal, if any step does. No goal may be at hand already."""
        self._goals = set(goals)
        return self._fewest(self._gather(goals))

    def with_risks(self, endings: Sequence[Step], known: Iterable[Step]) -> list[Step]:
        """Return steps of which one leads on to an ending, and one to losing them all, if any step does.

        The `known` steps have been found to strand the party, and are not looked into again.
        """
        self._goals, self._known, self._looks_for_stranding = set(endings), set(known), True
        if at_hand := next(filter(self.can_take, endings), None):
            return self._gather(self._conflicts.hindering(at_hand))
        return self._fewest(self._gather(endings))

    def _fewest(self, steps: list[Step]) -> list[Step]:
        """Return some steps, or fewer if one of them is progress that hardly touches anything else."""
        seeds = [step for step in steps if self._conflicts.is_progress(step, self._state)]
        for seed in seeds[:_SEEDS_TRIED]:
            if len(steps) > 1:
                steps = min(steps, self._gather([seed]), key=len)
        return steps

    def _add(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if step not in self._considered:
                self._considered.add(step)
                self._waiting.append(step)

    def _gather(self, seeds: Iterable[Step]) -> list[Step]:
        """Add to some steps all that they wait for or hinder, and return those that can be taken now."""
        self._considered, self._waiting, self._areas_sought, chosen = set(), [], set(), []
        self._add(seeds)
        if self._looks_for_stranding:
            self._add(step for step in self._conflicts.cutting_off if step not in self._known)
        for step in self._waiting:
            if not self.can_take(step):
                self._add_enablers(step)
                continue
            if step.is_walk and step.to in self._zone:
                continue
            chosen.append(step)
            if step not in self._known and step.to != self._space.ending:
                self._add(
                    each
                    for each in self._conflicts.hindered_by(step)
                    if not each.is_walk or each in self._goals
                )
                self._add(self._cut_off_by(step))
                self._add(self._conflicts.hindering(step) if self._looks_for_stranding else ())
        self.work += len(self._waiting)
        return chosen

    def _add_enablers(self, step: Step) -> None:
        """Add some steps of which one has to come before a step that cannot be taken yet."""
        helped_by = self._space.helped_by
        self.work += len(step.guard)
        options = [
            [each for flag, _least, reached in clause for each in helped_by[flag, reached]]
            for clause in step.guard
            if not holds(clause, self._state.counts)
        ]
        if options:
            self._add(min(options, key=lambda steps: sum(each not in self._considered for each in steps)))
            return
        areas = [step.origin]
        for area in areas:
            if area not in self._areas_sought:
                self._areas_sought.add(area)
                self._add(each for each in self._space.entering[area] if each.origin in self._zone)
                areas += (each.origin for each in self._space.entering[area] if each.origin not in self._zone)

    def _cut_off_by(self, step: Step) -> Iterator[Step]:
        """Yield the steps that might be out of reach after a step, and that would have made a difference."""
        if step not in self._conflicts.cutting_off:
            return
        space = self._space
        kept = self._zone & space.zone_of(space.after(self._state, step))
        ends = [end for walk in self._conflicts.closes.get(step, ()) for end in (walk.origin, walk.to)]

        def beside(area: int) -> set[int]:
            ways = (*space.leaving[area], *space.entering[area])
            return {end for way in ways for end in (way.origin, way.to)} - kept - {space.ending}

        ahead = space.flags_ahead(step.to)
        cut_off = spread({*self._zone, *ends} - kept, beside)
        self.work += len(self._zone) + len(self._state.counts) // 8 + 3 * len(cut_off)
        for area in sorted(cut_off):
            for other in space.within[area]:
                if any(flag in ahead for flag, _amount in other.changes):
                    yield other

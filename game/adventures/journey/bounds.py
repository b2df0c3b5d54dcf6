"""Bounds show quickly what is out of a party's reach, by supposing that it never loses anything."""

from collections import Counter, deque

from game.adventures.journey.states import Clause, State, StateSpace, Step


class Bounds:
    """The bounds are the most and the least that each flag could come to from a state, in any order."""

    def __init__(self, space: StateSpace, state: State) -> None:
        self._space = space
        self.most, self.least = list(state.counts), list(state.counts)
        self.areas = {state.area}
        self.steps: set[Step] = set()
        """No other step can ever be taken."""
        self._start = state.counts
        waiting = deque(space.within[state.area])
        while waiting:
            step = waiting.popleft()
            if step not in self.steps and step.origin in self.areas and all(map(self.allows, step.guard)):
                self.steps.add(step)
                waiting += self._take(step)

    def allows(self, clause: Clause) -> bool:
        return any(
            self.most[flag] >= least if reached else self.least[flag] < least
            for flag, least, reached in clause
        )

    def _take(self, step: Step) -> list[Step]:
        """Widen the bounds by all that a step can do, and return the steps that this may allow."""
        space, allowed = self._space, []
        if step.to not in self.areas:
            self.areas.add(step.to)
            allowed += space.within[step.to]
        times = self._most_times(step)
        for flag, amount in step.changes:
            if amount < 0:
                self.least[flag] = 0
            else:
                self.most[flag] += space.caps[flag] if times is None else amount * times
            allowed += space.testing[flag, amount > 0]
        return allowed

    def _most_times(self, step: Step) -> int | None:
        """Return how often a step can be taken, if it raises a flag that stops it and is never lowered."""
        raised = Counter[int]()
        for flag, amount in step.changes:
            if not self._space.helped_by[flag, False]:
                raised[flag] += amount
        limits = (clause[0] for clause in step.guard if len(clause) == 1)
        return min(
            (
                (least - self._start[flag] - 1) // raised[flag] + 1
                for flag, least, reached in limits
                if raised[flag] and not reached
            ),
            default=None,
        )

    def shortages(self, goal: Step) -> list[tuple[int, int]]:
        """Return each flag and count that stands between the party and a step, and that nothing could give.

        A flag that only waits for another is passed over for that other one.
        """
        space, found = self._space, dict[tuple[int, int], None]()
        steps, seen = [goal], {goal}
        for step in steps:
            blocking = [] if step.origin in self.areas else list(space.entering[step.origin])
            for flag, least, reached in (
                test for each in step.guard if not self.allows(each) for test in each
            ):
                givers = [each for each in space.helped_by[flag, reached] if each not in self.steps]
                blocking += givers
                if reached and (self.most[flag] or not givers):
                    found[flag, least] = None
            steps += (each for each in dict.fromkeys(blocking) if each not in seen)
            seen.update(blocking)
        return list(found)

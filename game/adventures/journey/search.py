"""The search finds what a party can do in an adventure, and where it can strand itself."""

from collections import deque
from collections.abc import Sequence

from game.adventures.journey.bounds import Bounds
from game.adventures.journey.moves import Area, Move
from game.adventures.journey.reduction import Conflicts, Reduction
from game.adventures.journey.states import State, StateSpace, Step

# Each of the two questions may look at this many steps and areas, which takes a few seconds.
MOST_WORK = 4_000_000
# A player who is waiting to begin is kept for a small fraction of a second.
MOST_WORK_BEFORE_PLAY = 200_000


class TooManyWaysError(Exception):
    """The search gave up, because there are too many different ways to try."""


class Journey:
    """A journey tells what a party can do from a start. Its questions may raise `TooManyWaysError`."""

    def __init__(self, moves: Sequence[Move], start: Area, ending: Area, is_thorough: bool = True) -> None:
        self.space = space = StateSpace(moves, start, ending)
        self.bounds = Bounds(space, space.start)
        self._conflicts = Conflicts(space)
        self._endings = [step for step in space.entering[space.ending] if step in self.bounds.steps]
        self._work_left = MOST_WORK if is_thorough else MOST_WORK_BEFORE_PLAY
        self._zones: dict[State, frozenset[int]] = {}
        self._possible: set[Step] = set()
        self._first_in: dict[int, State] = {}
        """A party can come to each of these areas in this state."""
        self._way_to_end: dict[State, Step | None] = {}
        """An ending can be reached from each of these states, by this step first."""
        self._lost: set[State] = set()
        self.stranding: list[Move] = []
        """These are the moves that `find_stranding` has found so far."""
        self._start = self._settled(space.start)

    def can_make(self, move: Move) -> bool:
        """Say whether a party can come to make a move."""
        step = self.space.step_of[move]
        if step not in self._possible and step in self.bounds.steps:
            if not self._first_in:
                self._play_through()
            # Most lines are said near where the party first comes by, so that is the place to look first.
            lost: set[State] = set()
            for state in (self._first_in.get(step.origin, self._start), self._start):
                if step not in self._possible and self._search(state, [step], {}, lost):
                    self._possible.add(step)
        return step in self._possible

    def can_end(self) -> bool:
        return self._search(self._start, self._endings, self._way_to_end, self._lost)

    def find_stranding(self) -> None:
        """List the moves that a party can make while it could still end the story, and after which it cannot.

        It finds at least one if there is any. It may miss others that lie behind the same choice.
        """
        self._work_left = MOST_WORK
        blamed: dict[Step, None] = {}
        waiting, seen = deque([self._start] if self.can_end() else []), {self._start}
        while waiting:
            state = waiting.pop()
            reduction = Reduction(self._conflicts, state, self._zones[state])
            steps = reduction.with_risks(self._endings, blamed)
            self._spend(reduction.work)
            for step in dict.fromkeys(filter(None, (self._way_to_end[state], *steps))):
                if step.to == self.space.ending or (onward := self._after(state, step)) in seen:
                    continue
                if self._search(onward, self._endings, self._way_to_end, self._lost):
                    seen.add(onward)
                    waiting.append(onward)
                elif step not in blamed:
                    blamed[step] = None
                    self.stranding += step.moves

    def _play_through(self) -> None:
        """Play once, doing all that can be done before any step with no return. It answers most questions."""
        state, taken, cutting_off = self._start, set(), self._conflicts.cutting_off
        while True:
            zone, untried = self._zones[state], list[Step]()
            for area in zone:
                self._first_in.setdefault(area, state)
                at_hand = [step for step in self.space.within[area] if step.is_allowed(state.counts)]
                self._possible.update(at_hand)
                self._spend(len(self.space.within[area]))
                untried += (
                    step
                    for step in at_hand
                    if step.to != self.space.ending
                    and (step not in taken or step.moves[0].once is not None)
                    and not (step.is_walk and step.to in zone)
                )
            if not untried:
                return
            taken.add(step := min(untried, key=cutting_off.__contains__))
            state = self._after(state, step)

    def _search(
        self, start: State, goals: Sequence[Step], won: dict[State, Step | None], lost: set[State]
    ) -> bool:
        """Say whether one of some steps can be taken from a state on. `won` and `lost` keep the answers."""
        came_by: dict[State, tuple[State, Step] | None] = {}
        waiting: list[tuple[State, Step | None]] = [(start, None)]
        last = None
        while waiting:
            before, step = waiting.pop()
            state = self._after(before, step) if step else before
            if state in came_by or state in lost:
                continue
            came_by[state] = (before, step) if step else None
            reduction = Reduction(self._conflicts, state, self._zones[state])
            if state in won or any(map(reduction.can_take, goals)):
                won.setdefault(state, None)
                while way := came_by[state]:
                    state, won[way[0]] = way
                return True
            # The bounds cost as much as many states, so they are asked only where a way has just failed.
            if before is not last and last is not None and self._is_hopeless(state, goals):
                continue
            last = state
            steps = [each for each in reduction.toward(goals) if each.to != self.space.ending]
            self._spend(reduction.work)
            # The last is tried first.
            steps.sort(key=self._conflicts.cutting_off.__contains__)
            waiting += ((state, each) for each in reversed(steps))
        lost.update(came_by)
        return False

    def _is_hopeless(self, state: State, goals: Sequence[Step]) -> bool:
        bounds = Bounds(self.space, state)
        self._spend(len(bounds.steps))
        return bounds.steps.isdisjoint(goals)

    def _after(self, state: State, step: Step) -> State:
        return self._settled(self.space.after(state, step))

    def _settled(self, state: State) -> State:
        """Return the one state that stands for a party anywhere in the same zone with the same flags."""
        if (zone := self._zones.get(state)) is None:
            zone = self._zones[state] = self.space.zone_of(state)
            self._spend(2 * len(zone) + len(state.counts) // 8)
        settled = State(min(zone), state.counts)
        self._zones.setdefault(settled, zone)
        return settled

    def _spend(self, work: int) -> None:
        self._work_left -= 10 + work
        if self._work_left < 0:
            raise TooManyWaysError

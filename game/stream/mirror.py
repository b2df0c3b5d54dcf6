"""A mirror is a game that follows frames. The Views and the bots read it as they would the real one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.campaign import ChaseGame, DungeonGame, Run, resume_game
from game.campaign.floors import EitherDungeon, dungeon_of
from game.content import Registry
from game.rules.chase import Chase
from game.rules.core.cells import refresh_view
from game.rules.core.events import Event
from game.rules.core.state import Placed, Point
from game.setup import Setup
from game.stream.changes import Changes, apply_changes
from game.stream.frames import Frame, floor_in_motion

# What is further than this from where it was shown has been put there, and has not walked.
_LONGEST_GLIDE = 2.5


class StreamError(Exception):
    """The frames make no sense."""


@contextmanager
def faults_as_stream_errors() -> Iterator[None]:
    """Turn any exception into a `StreamError`, because frames come from strangers."""
    try:
        yield
    except Exception as error:
        raise StreamError(repr(error)) from error


class Mirror:
    def __init__(self, setup: Setup, content: Registry, first: Frame) -> None:
        with faults_as_stream_errors():
            if first.whole is None:
                raise ValueError("there is no state to begin from")
            self.game = resume_game(setup, content, first.whole)
        self._true_values: dict[tuple[int, str], tuple[object, Any]] = {}
        self._glides: list[tuple[Placed, Point]] = []
        self._steps_left = 0

    def take(self, frame: Frame, steps: int = 0) -> list[Event]:
        """Bring the state up to a frame. What has moved glides to its place in so many calls of `step`."""
        shown = {thing.id: thing.point for thing in self._moving_things()} if steps else {}
        self.show_truth()
        with faults_as_stream_errors():
            if frame.whole:
                self._begin_again(frame.whole)
                return frame.events
            apply_changes(self.game.state, frame.changes)
            if isinstance(self.game, DungeonGame):
                _report_changes(self.game.dungeon, frame.changes)
        self._steps_left = steps
        for thing in self._moving_things():
            if (was := shown.get(thing.id)) and 0 < thing.distance_to(was) < _LONGEST_GLIDE:
                self._glides.append((thing, thing.point))
                self.show_until_next_frame(thing, x=was[0], y=was[1])
        return frame.events

    def step(self) -> None:
        if (left := self._steps_left) and (floor := floor_in_motion(self.game)):
            self._steps_left -= 1
            self.show_until_next_frame(floor, step=floor.step + 1)
            for thing, (x, y) in self._glides:
                thing.x += (x - thing.x) / left
                thing.y += (y - thing.y) / left

    def show_until_next_frame(self, part: object, **values: object) -> None:
        """Show other values in a part of the state until the next frame."""
        for name, value in values.items():
            self._true_values.setdefault((id(part), name), (part, getattr(part, name)))
            setattr(part, name, value)

    def hold(self, thing: Placed, point: Point) -> None:
        """Show something at a point, in place of its glide."""
        self._glides = [glide for glide in self._glides if glide[0] is not thing]
        self.show_until_next_frame(thing, x=point[0], y=point[1])

    def true_point(self, thing: Placed) -> Point:
        x, y = (self._true_values.get((id(thing), name), (thing, getattr(thing, name)))[1] for name in "xy")
        return x, y

    def show_truth(self) -> None:
        for (_id, name), (part, value) in self._true_values.items():
            setattr(part, name, value)
        self._true_values, self._glides = {}, []

    def _begin_again(self, state: Run | Chase) -> None:
        match self.game, state:
            case DungeonGame() as dungeon_game, Run():
                dungeon_game.state, dungeon_game.dungeon = state, dungeon_of(dungeon_game.content, state)
            case ChaseGame() as chase_game, Chase():
                chase_game.state = state
            case _:
                raise ValueError("it is another kind of game")

    def _moving_things(self) -> list[Placed]:
        state, floor = self.game.state, floor_in_motion(self.game)
        return (
            [*state.party.heroes, *floor.monsters, *floor.bolts] if floor and isinstance(state, Run) else []
        )


def _report_changes(dungeon: EitherDungeon, changes: Changes) -> None:
    """Tell a dungeon which parts of its state a frame has changed. A hero who only moved does not count."""
    heroes = changes.get("party", {}).get("heroes", {})
    changed = [hero for hero, how in heroes.items() if not isinstance(how, dict) or how.keys() - {"x", "y"}]
    dungeon.on_state_changed(changes.get("floor", {}), changed)
    refresh_view(dungeon)

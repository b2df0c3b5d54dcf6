"""A game is cut into frames as it is played."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, Union

import msgspec

from game.campaign import DungeonGame, Game, Run
from game.rules.action import STEPS_A_SECOND, ActionFloor, Tick
from game.rules.chase import Chase
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.stream import old_events  # noqa: F401 - `AnyEvent` takes in every event that has been defined
from game.stream.changes import copied, public, sync_copy


def _kinds_of(base: type[Event]) -> Iterator[type[Event]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Union[tuple(_kinds_of(Event))]  # noqa: UP007 - `|` cannot join a list


class Frame(msgspec.Struct, array_like=True, omit_defaults=True):
    """A frame holds all that happened since the last one. A floor's first holds the whole state instead."""

    ticks: Annotated[int, msgspec.Meta(ge=0, le=STEPS_A_SECOND)] = 0
    """The frame covers this many steps of Action."""
    changes: dict[str, Any] = {}
    events: list[AnyEvent] = []
    run: Run | None = None
    chase: Chase | None = None

    @property
    def whole(self) -> Run | Chase | None:
        return self.run or self.chase


def whole_frame(state: Run | Chase) -> Frame:
    if isinstance(state, Chase):
        return Frame(chase=public(state))
    run: Run = public(state)
    # A return to one of these comes with a whole frame of its own.
    for visit in run.left.values():
        visit.floor.level = msgspec.structs.replace(visit.floor.level, picture=None)
    return Frame(run=run)


def floor_in_motion(game: Game) -> ActionFloor | None:
    state = game.state
    if isinstance(state, Run) and isinstance(state.floor, ActionFloor) and state.is_on_floor:
        return state.floor
    return None


def runs_in_real_time(game: Game) -> bool:
    return floor_in_motion(game) is not None


class FrameMaker:
    """This calls `take` with a frame every so many steps of Action, and after each command elsewhere."""

    def __init__(self, game: Game, ticks_a_frame: int, take: Callable[[Frame], object]) -> None:
        self._game, self._ticks_a_frame, self._take = game, ticks_a_frame, take
        self._told, self._floor = copied(game.state), self._floor_in_play()
        self._ticks = 0
        self._events: list[Event] = []
        game.observers.append(self._note)

    def flush(self) -> None:
        """Make a frame at once. After it, the frames to come follow on from a `whole_frame` of the state."""
        state = self._game.state
        if self._floor is self._floor_in_play():
            frame = Frame(changes=sync_copy(self._told, state))
        else:
            frame, self._told, self._floor = whole_frame(state), copied(state), self._floor_in_play()
        frame.ticks, frame.events = self._ticks, public(self._events)
        self._ticks, self._events = 0, []
        self._take(frame)

    def _note(self, command: Command, events: list[Event]) -> None:
        self._ticks += type(command) is Tick
        self._events += events
        is_due = self._ticks >= self._ticks_a_frame or self._floor is not self._floor_in_play()
        if is_due or not runs_in_real_time(self._game):
            self.flush()

    def _floor_in_play(self) -> object:
        return self._game.dungeon if isinstance(self._game, DungeonGame) else None

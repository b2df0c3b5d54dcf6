"""Watching a replay: its frames one after another, or from any point."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from game.host.desk import Desk
from game.host.playback import Playback
from game.i18n import _
from game.rules.core.events import Event
from game.storage.file_format import StorageError
from game.storage.replays import Replay
from game.stream import Frame, Mirror, StreamError
from game.stream.changes import apply_changes
from game.stream.mirror import distrusting

# Of a replay without frames, so many commands are run at a time to make some.
_STEPS_AHEAD = 40


class Viewer(Desk):
    """A position is a count of commands. Whatever fails is a `StorageError`."""

    def __init__(self, replay: Replay) -> None:
        self._reels, self._rerun = replay.reels, None
        if not replay.reels:
            self._rerun = Playback(replay)
            self._film = self._rerun.host.recorder.start_film(self._rerun.game)
            self._reels = self._film.reels
        self.length = self._rerun.length if self._rerun else replay.reels[-1].steps
        self._reel, self._shown = 0, 1
        with _reporting():
            self._film_up_to(1)
            self._frames = self._reels[0].frames()
            self.mirror = Mirror(replay.setup, replay.content, self._frames[0])
        super().__init__(self.mirror.game)

    @property
    def position(self) -> int:
        start, end = self._span(self._reel)
        return start + (end - start) * self._shown // len(self._frames)

    @property
    def has_ended(self) -> bool:
        is_filmed = not (self._rerun and self._rerun.upcoming)
        return is_filmed and (self._reel, self._shown) == (len(self._reels) - 1, len(self._frames))

    def next_frame(self) -> tuple[int, list[Event]]:
        """Show one more frame, and give the steps of Action that it takes, and its events."""
        with _reporting():
            if self._shown == len(self._frames):
                self._film_up_to(self.position + 1)
                self._reel, self._shown = self._reel + 1, 0
                self._frames = self._reels[self._reel].frames()
            frame = self._frames[self._shown]
            self._shown += 1
            return frame.ticks, self.mirror.take(frame, frame.ticks)

    def seek(self, position: int) -> None:
        """The game then has a new state, and a new dungeon."""
        position = min(max(position, 0), self.length)
        with _reporting():
            self._film_up_to(position)
            ends = list(accumulate((reel.steps for reel in self._reels), max))
            last = next(index for index, end in enumerate(ends) if end >= position)
            first = max(index for index in range(last + 1) if self._reels[index].is_start)
            frames = [frame for reel in self._reels[first:last] for frame in reel.frames()]
            self._reel, self._frames = last, self._reels[last].frames()
            start, end = self._span(last)
            self._shown = max(1, len(self._frames) * (position - start) // (end - start or 1))
            opening, *rest = frames + self._frames[: self._shown]
            self.mirror.take(_joined(opening, rest))

    def _span(self, reel: int) -> tuple[int, int]:
        return self._reels[reel - 1].steps if reel else 0, self._reels[reel].steps

    def _film_up_to(self, position: int) -> None:
        if (rerun := self._rerun) and (not self._reels or rerun.step < position):
            while rerun.upcoming and rerun.step < position + _STEPS_AHEAD:
                rerun.advance()
            self._film.wind_up()


def check_film(replay: Replay) -> None:
    """Show every frame to nobody. Raises `StorageError`."""
    if replay.reels:
        viewer = Viewer(replay)
        while not viewer.has_ended:
            viewer.next_frame()


def _joined(opening: Frame, rest: list[Frame]) -> Frame:
    state = opening.whole
    for frame in rest:
        if state:
            apply_changes(state, frame.changes)
    return opening


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        with distrusting():
            yield
    except StreamError as error:
        if isinstance(error.__cause__, StorageError):
            raise error.__cause__ from None
        raise StorageError(_("The replay cannot be shown: {reason}").format(reason=error)) from error

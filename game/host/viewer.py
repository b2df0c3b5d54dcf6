"""The viewer shows a replay's frames one after another, or from any point."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from math import ceil

from game.host.playback import Playback
from game.host.source import GameSource
from game.i18n import _
from game.problems import StorageError
from game.rules.core.events import Event
from game.storage.replays import Replay
from game.stream import Frame, Mirror, StreamError
from game.stream.changes import apply_changes
from game.stream.mirror import faults_as_stream_errors

# Of a replay without frames, so many commands are run at a time to make some.
_STEPS_AHEAD = 40


class Viewer(GameSource):
    """A viewer shows a replay. Its positions count commands, and any failure is a `StorageError`."""

    def __init__(self, replay: Replay) -> None:
        self._blocks, self._pictures = replay.blocks, replay.pictures
        self._rerun: Playback | None = None
        if not replay.blocks:
            self._follow(Playback(replay))
        self.length = self._rerun.length if self._rerun else replay.blocks[-1].steps
        self._block, self._shown = 0, 1
        with _reporting():
            self._log_frames_up_to(1)
            self._frames = self._blocks[0].frames()
            self.mirror = Mirror(replay.setup, replay.content, self._frames[0])
        super().__init__(self.mirror.game)

    @property
    def pictures(self) -> dict[str, bytes]:
        return self._pictures

    @property
    def position(self) -> int:
        start, end = self._span(self._block)
        return start + (end - start) * self._shown // len(self._frames)

    @property
    def has_ended(self) -> bool:
        is_framed = not (self._rerun and self._rerun.upcoming)
        return is_framed and (self._block, self._shown) == (len(self._blocks) - 1, len(self._frames))

    def next_frame(self) -> tuple[int, list[Event]]:
        """Show one more frame, and give the steps of Action that it takes, and its events."""
        with _reporting():
            if self._shown == len(self._frames):
                self._log_frames_up_to(self.position + 1)
                self._block, self._shown = self._block + 1, 0
                self._frames = self._blocks[self._block].frames()
            frame = self._frames[self._shown]
            self._shown += 1
            return frame.ticks, self.mirror.take(frame, frame.ticks)

    def seek(self, position: int) -> None:
        """Jump to a position. The game then has a new state and a new dungeon."""
        position = min(max(position, 0), self.length)
        with _reporting():
            self._log_frames_up_to(position)
            ends = list(accumulate((block.steps for block in self._blocks), max))
            last = next(index for index, end in enumerate(ends) if end >= position)
            first = max(index for index in range(last + 1) if self._blocks[index].is_start)
            frames = [frame for block in self._blocks[first:last] for frame in block.frames()]
            self._block, self._frames = last, self._blocks[last].frames()
            start, end = self._span(last)
            # Up, because `position` rounds down, and a seek must not end short of where it was sent.
            self._shown = max(1, ceil(len(self._frames) * (position - start) / (end - start or 1)))
            opening, *rest = frames + self._frames[: self._shown]
            self.mirror.take(_joined(opening, rest))

    def _span(self, block: int) -> tuple[int, int]:
        return self._blocks[block - 1].steps if block else 0, self._blocks[block].steps

    def _log_frames_up_to(self, position: int) -> None:
        if (rerun := self._rerun) and (not self._blocks or rerun.step < position):
            while rerun.upcoming and rerun.step < position + _STEPS_AHEAD:
                if (rerun := rerun.advance_or_retry()) is not self._rerun:
                    self._frame_log.finish_block(with_latest=False)
                    self._follow(rerun)
            self._frame_log.finish_block()

    def _follow(self, rerun: Playback) -> None:
        self._rerun, self._frame_log = rerun, rerun.host.recorder.start_frame_log(rerun.game, self._blocks)
        self._blocks = self._frame_log.blocks


def check_frame_log(replay: Replay) -> None:
    """Show every frame to nobody. Raises `StorageError`."""
    if replay.blocks:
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
        with faults_as_stream_errors():
            yield
    except StreamError as error:
        if isinstance(error.__cause__, StorageError):
            raise error.__cause__ from None
        raise StorageError(_("The replay cannot be shown: {reason}").format(reason=error)) from error

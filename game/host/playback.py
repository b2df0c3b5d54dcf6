"""A playback runs a replay's commands again, and finds where the game differs from the record."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import repeat

from game.campaign import LevelRequest, Vote, was_refused
from game.compat.release1 import Release1Game
from game.host.host import Host
from game.i18n import _
from game.level.model import Level
from game.problems import StorageError
from game.rules.action import Tick
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.setup import RULES_VERSION
from game.storage.replays import Replay, checksum
from game.tiled import MapError


class DriftError(StorageError):
    """The game no longer does what the replay recorded."""

    def __init__(self, step: int, last_good: int) -> None:
        message = _("The replay differs at step {step}. It last agreed at step {last}.")
        super().__init__(message.format(step=step, last=last_good))
        self.step = step


class Playback:
    """This runs a replay again, one command to a step. Any failure is reported as a `StorageError`."""

    def __init__(self, replay: Replay, sight_changes: tuple[int, ...] = ()) -> None:
        """Only a replay of release 1 has `sight_changes`: see `Release1Game`."""
        self._replay = replay
        self._levels = iter(replay.levels)
        self._entries = _unrolled(replay)
        self.step = self._last_good = 0
        self.upcoming: Command | None = None
        try:
            self.length = sum(e if isinstance(e, int) else not isinstance(e, bytes) for e in replay.entries())
            self.host = self._start(sight_changes)
        except Exception as error:
            raise StorageError(_("The replay cannot begin: {reason}").format(reason=error)) from error
        self.game = self.host.game
        self._check_and_look_ahead()

    def advance(self) -> list[Event]:
        """Carry out the upcoming command."""
        command, self.upcoming = self.upcoming, None
        if command is None:
            return []
        self.step += 1
        try:
            # A host would act on a vote by itself, but what came of it is the replay's next command.
            events = self.game.apply(command) if isinstance(command, Vote) else self.host.apply(command)
        except Exception as error:
            raise DriftError(self.step, self._last_good) from error
        if was_refused(events):
            raise DriftError(self.step, self._last_good)
        self._check_and_look_ahead()
        return events

    def advance_or_retry(self) -> "Playback":
        """Return this playback one step further on, or if it drifts there, a new one that does not."""
        try:
            self.advance()
        except DriftError:
            for sight_changes in self.game.other_sights() if isinstance(self.game, Release1Game) else ():
                with suppress(DriftError):
                    other = Playback(self._replay, sight_changes)
                    while other.step < self.step:
                        other.advance()
                    return other
            raise
        return self

    def _start(self, sight_changes: tuple[int, ...]) -> Host:
        replay = self._replay
        if replay.release1:
            begin = partial(Release1Game.start, old_tuning=replay.release1, sight_changes=sight_changes)
            return Host.start(replay.setup, replay.content, levels=self._next_level, begin=begin)
        return Host.start(replay.setup, replay.content, levels=self._next_level)

    def _check_and_look_ahead(self) -> None:
        for entry in self._entries:
            if not isinstance(entry, bytes):
                self.upcoming = entry
                return
            if entry != checksum(self.game.state):
                raise DriftError(self.step, self._last_good)
            self._last_good = self.step

    def _next_level(self, _request: LevelRequest) -> Level:
        level = next(self._levels)
        if isinstance(level, Level):
            return level
        raise MapError(level)


def can_be_rerun(replay: Replay) -> bool:
    """Return whether its commands can be run: under today's rules, or release 1's if it has no frames."""
    return replay.setup.rules == RULES_VERSION or not replay.blocks


def verify(replay: Replay) -> Playback:
    """Play a replay to its end, or raise `DriftError`."""
    playback = Playback(replay)
    while playback.upcoming:
        playback = playback.advance_or_retry()
    return playback


def _unrolled(replay: Replay) -> Iterator[Command | bytes]:
    for entry in replay.entries():
        yield from repeat(Tick(), entry) if isinstance(entry, int) else (entry,)

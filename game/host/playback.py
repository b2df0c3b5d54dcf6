"""Running a replay's commands again, and finding where the game parts from what was recorded."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import repeat

from msgspec.structs import replace

from game.campaign import LevelRequest, Resume, was_refused
from game.content import Registry
from game.host.host import Host
from game.i18n import _
from game.level.model import Level
from game.rules.action import Tick
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.setup import RULES_VERSION
from game.storage.file_format import StorageError
from game.storage.replays import Replay, checksum
from game.tiled import MapError


class DriftError(StorageError):
    """The game no longer does what the replay recorded."""

    def __init__(self, step: int, last_good: int) -> None:
        message = _("The replay differs at step {step}. It last agreed at step {last}.")
        super().__init__(message.format(step=step, last=last_good))
        self.step = step


class Playback:
    """A step is one command. A replay comes from strangers, so whatever fails is a `StorageError`."""

    def __init__(self, replay: Replay, switches: tuple[int, ...] = ()) -> None:
        """At each of the `switches`, which is 0 or the step of a `Resume`, shadows become the other kind."""
        self._replay, self._switches, self._resumed_at = replay, switches, 0
        self._levels = iter(replay.levels)
        self._entries = _unrolled(replay)
        self.step = self._last_good = 0
        self.upcoming: Command | None = None
        content = _with_other_shadows(replay.content) if 0 in switches else replay.content
        try:
            self.length = sum(e if isinstance(e, int) else not isinstance(e, bytes) for e in replay.entries())
            self.host = Host.start(replay.setup, content, levels=self._next_level)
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
        if isinstance(command, Resume):
            self._resumed_at = self.step
            if self.step in self._switches:
                self.game.content = _with_other_shadows(self.game.content)
        try:
            events = self.host.apply(command)
        except Exception as error:
            raise DriftError(self.step, self._last_good) from error
        if was_refused(events):
            raise DriftError(self.step, self._last_good)
        self._check_and_look_ahead()
        return events

    def advance_or_retry(self) -> "Playback":
        """This playback one step further on, or if it drifts there, a new one that does not.

        Release 1 took any tcod, which casts exact shadows from 21.2.3 on, and its replays do not say which
        they had. So the other kind is tried: for the whole run, and from where it was last continued.
        """
        try:
            self.advance()
        except DriftError:
            starts = sorted({0, self._resumed_at}) if self._replay.setup.rules == 1 else []
            for start in (each for each in starts if each > max(self._switches, default=-1)):
                with suppress(DriftError):
                    other = Playback(self._replay, (*self._switches, start))
                    while other.step < self.step:
                        other.advance()
                    return other
            raise
        return self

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
    """The rules of format 1 are kept, because its replays have no frames to show. No later ones need be."""
    return replay.setup.rules == RULES_VERSION or not replay.blocks


def verify(replay: Replay) -> Playback:
    """Play a replay to its end, or raise `DriftError`."""
    playback = Playback(replay)
    while playback.upcoming:
        playback = playback.advance_or_retry()
    return playback


def _with_other_shadows(content: Registry) -> Registry:
    return replace(content, exact_shadows=not content.exact_shadows)


def _unrolled(replay: Replay) -> Iterator[Command | bytes]:
    for entry in replay.entries():
        yield from repeat(Tick(), entry) if isinstance(entry, int) else (entry,)

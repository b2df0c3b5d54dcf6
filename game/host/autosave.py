"""Keeps a run's save and replay in the user's folder up to date."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import Timeout

from game.campaign import FloorCleared, Game
from game.content import Registry
from game.files import clear_stale_drafts, file_lock, replacing, when_free
from game.i18n import _
from game.rules.action import STEPS_A_SECOND, Tick
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.storage import places, saves
from game.storage.adventures.archive import prune_unpacked
from game.storage.background_writer import BackgroundWriter
from game.storage.file_format import StorageError
from game.storage.level_splicer import LevelSplicer
from game.storage.replays import FREQUENT, REPLAY, Recorder

TICKS_A_SAVE = 4 * STEPS_A_SECOND
# A game that is killed loses the frames since then, though none of the commands.
_SECONDS_A_REPLAY = 20


class Autosave:
    """Only one running copy of the game holds the save at a time."""

    _game: Game
    _recorder: Recorder
    _snapshot: Callable[[], saves.Save]

    def __init__(self) -> None:
        self.holds_save = self.closed = self._saved = False
        self.writer = BackgroundWriter()
        self._lock = file_lock(places.save_path())
        self._splicer = LevelSplicer()
        self._ticks_unsaved = 0
        self._replay_saved_at = time.monotonic()

    def follow(self, game: Game, recorder: Recorder, snapshot: Callable[[], saves.Save]) -> "Autosave":
        self._game, self._recorder, self._snapshot = game, recorder, snapshot
        self.replay_path = places.replay_path(snapshot().replay_name)
        game.observers.append(self._save_when_due)
        return self

    def load(self, installed: Registry) -> saves.Save:
        """Raises `StorageError`, with a message for the player."""
        if not self._claim():
            raise StorageError(_("The saved run is open in another copy of the game."))
        try:
            save, warnings = saves.load_save(installed)
        except StorageError:
            self._lock.release()
            raise
        self.writer.warnings.extend(warnings)
        return save

    def replace_saved_run(self, keep_old: bool = False) -> None:
        if self._claim():
            saves.make_room()
            if keep_old:
                self._move_saved_run_aside()
            else:
                prune_unpacked()
            self.save()
        else:
            self.writer.warnings.append(_("Another copy of the game is running, so this run is not saved."))

    def take_warnings(self) -> list[str]:
        waiting = self.writer.warnings
        return [waiting.popleft() for _ in range(len(waiting))]

    def save(self) -> None:
        """The snapshot is taken now, and written in the background."""
        self._ticks_unsaved = 0
        if self.holds_save and self._game.over:
            self.writer.submit("save", saves.discard_save)
        elif self.holds_save:
            parts = self._splicer.parts_of_save(self._snapshot())
            self.writer.submit("save", lambda: saves.write_save(b"".join(parts)))

    def close(self) -> list[Path]:
        if not self.closed:
            self.closed = True
            # After an exception the state is half changed, so the last save stands.
            if not self._game.unfinished:
                self.save()
            self._save_replay()
            self.writer.close()
            self._saved = self.holds_save and not self._game.over and not self.writer.has_failed("save")
            self.holds_save = False
            self._lock.release()
        return [places.save_path()] * self._saved + [self.replay_path] * self.replay_path.exists()

    def _claim(self) -> bool:
        # Where not even a lock can be written, the first save warns of it.
        with suppress(OSError):
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                return False
            clear_stale_drafts(places.save_path().parent)
        self.holds_save = True
        return True

    def _move_saved_run_aside(self) -> None:
        path = places.save_path()
        with suppress(OSError):
            kept = when_free(
                path.replace, path.with_stem(f"run.replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
            )
            self.writer.warnings.append(
                _("The run that was saved before is kept as {path}.").format(path=kept)
            )

    def _save_replay(self) -> None:
        self._replay_saved_at = time.monotonic()
        if self._recorder.replay.log:
            parts = self._splicer.parts_of_replay(self._recorder.with_frame_log(not self._game.unfinished))
            self.writer.submit("replay", lambda: self._write_replay(parts))

    def _write_replay(self, parts: list[bytes]) -> None:
        wrapped = REPLAY.wrap_parts(parts)
        with replacing(self.replay_path) as file:
            file.writelines(wrapped)

    def _save_when_due(self, command: Command, events: list[Event]) -> None:
        if self.closed:
            return
        self._ticks_unsaved += isinstance(command, Tick)
        is_stale = time.monotonic() - self._replay_saved_at > _SECONDS_A_REPLAY
        if is_stale or self._game.over or any(isinstance(event, FloorCleared) for event in events):
            self._save_replay()
        if not isinstance(command, FREQUENT) or self._ticks_unsaved >= TICKS_A_SAVE or self._game.over:
            self.save()

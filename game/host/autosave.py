"""The autosave keeps a run's save and replay in the user's folder up to date."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from filelock import BaseFileLock, Timeout

from game.campaign import FloorCleared, Game
from game.files import clear_stale_drafts, file_lock, write_atomically
from game.problems import StorageError
from game.rules.action import STEPS_A_SECOND, Dash, Tick, UseSkill
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.storage import locations, slots
from game.storage.background_writer import BackgroundWriter
from game.storage.replays import FREQUENT, REPLAY, Recorder
from game.storage.saves import ASSETS, AssetsFile, Save

TICKS_A_SAVE = 4 * STEPS_A_SECOND
# A game that is killed loses the frames since then, though none of the commands.
_SECONDS_A_REPLAY = 20
# These come in the thick of a fight, where a snapshot would make a slow frame slower.
_SAVED_LATER = *FREQUENT, Dash, UseSkill
# Assets of more bytes than this are written once, beside the save, and join it when the run is left.
_LARGE_ASSETS = 256 << 10


class Autosave:
    """This writes a run to its slot, which only one running copy of the game may hold at a time."""

    _game: Game
    _recorder: Recorder
    _snapshot: Callable[[], Save]

    def __init__(self) -> None:
        self.closed = self._saved = False
        self.slot: Path | None = None
        """The run is saved in this slot. Without one, only its replay is kept."""
        self.writer = BackgroundWriter()
        self._lock: BaseFileLock | None = None
        self._has_large_assets = False
        self._unwritten_assets: bytes | None = None
        self._ticks_unsaved = 0
        self._replay_saved_at = time.monotonic()

    @property
    def holds_save(self) -> bool:
        return self.slot is not None and not self.closed

    def load(self, slot: Path) -> Save:
        """Take over a saved run. Raises `StorageError`, with a message for the player."""
        self.claim(slot)
        try:
            save, warnings = slots.load_save(slot)
        except StorageError:
            self._release()
            raise
        self.writer.warnings.extend(warnings)
        return save

    def claim(self, slot: Path) -> None:
        """Lock a slot for this run. Raises `StorageError` if another running copy holds it."""
        self.slot, self._lock = slot, file_lock(slot)
        # Where not even a lock can be written, the first save warns of it.
        with suppress(OSError):
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                raise slots.in_use() from None
            clear_stale_drafts(slot.parent)

    def follow(self, game: Game, recorder: Recorder, name: str, snapshot: Callable[[], Save]) -> "Autosave":
        self._game, self._recorder, self._snapshot = game, recorder, snapshot
        self.replay_path = locations.replay_path(name)
        if self.slot and (assets := snapshot().assets):
            encoded = msgspec.msgpack.encode(AssetsFile(name, assets))
            if len(encoded) > _LARGE_ASSETS:
                self._has_large_assets, self._unwritten_assets = True, encoded
        game.observers.append(self._save_when_due)
        return self

    def take_warnings(self) -> list[str]:
        waiting = self.writer.warnings
        return [waiting.popleft() for _ in range(len(waiting))]

    def save(self) -> None:
        """Take a snapshot now, and write it in the background."""
        self._ticks_unsaved = 0
        if self.slot and self._game.over:
            self.writer.submit("save", partial(slots.discard_save, self.slot))
        elif self.slot:
            payload = self._snapshot().encoded(with_assets=self.closed or not self._has_large_assets)
            self.writer.submit("save", partial(self._write_save, self.slot, payload))

    def close(self) -> list[Path]:
        if not self.closed:
            self.closed = True
            # After an exception the state is half changed, so the last save stands.
            if not self._game.unfinished:
                self.save()
            self._save_replay()
            self.writer.close()
            self._saved = not self._game.over and not self.writer.has_failed("save")
            self._release()
        saves = [self.slot] if self.slot and self._saved else []
        return saves + [self.replay_path] * self.replay_path.exists()

    def _release(self) -> None:
        if self.slot and self._lock:
            self._lock.release()
            if not locations.saved_at(self.slot):
                slots.remove_lock(self.slot)

    def _write_save(self, slot: Path, payload: bytes) -> None:
        if self._unwritten_assets:
            write_atomically(locations.assets_path(slot), ASSETS.wrap(self._unwritten_assets))
            self._unwritten_assets = None
        slots.write_save(slot, payload)

    def _save_replay(self) -> None:
        self._replay_saved_at = time.monotonic()
        if self._recorder.replay.log:
            replay = self._recorder.with_frame_log(not self._game.unfinished)
            self.writer.submit(
                "replay",
                lambda: write_atomically(self.replay_path, REPLAY.wrap(msgspec.msgpack.encode(replay))),
            )

    def _save_when_due(self, command: Command, events: list[Event]) -> None:
        if self.closed:
            return
        self._ticks_unsaved += isinstance(command, Tick)
        is_stale = time.monotonic() - self._replay_saved_at > _SECONDS_A_REPLAY
        if is_stale or self._game.over or any(isinstance(event, FloorCleared) for event in events):
            self._save_replay()
        if not isinstance(command, _SAVED_LATER) or self._ticks_unsaved >= TICKS_A_SAVE or self._game.over:
            self.save()

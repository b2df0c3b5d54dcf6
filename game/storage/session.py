"""A game together with its files: it is recorded as it goes, and saved whenever that is due."""

from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import Timeout

from game.campaign import Descent, FloorCleared, Game, Resume, resume_game, start_game
from game.content import Registry
from game.files import clear_stale_drafts, file_lock, write_atomically
from game.i18n import _
from game.rules.action import STEPS_A_SECOND, Shoot, Steer, Tick
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.setup import Setup
from game.storage import places, saves
from game.storage.background_writer import BackgroundWriter
from game.storage.file_format import StorageError
from game.storage.replays import REPLAY, Recorder, Replay

TICKS_A_SAVE = 4 * STEPS_A_SECOND


class Session:
    """Only one running copy holds the save at a time. Chase is too short to be saved, but is recorded."""

    def __init__(self, game: Game, recorder: Recorder, replay_name: str, claim: "_Claim") -> None:
        self.game, self._recorder, self._replay_name, self._claim = game, recorder, replay_name, claim
        self.replay_path = places.replay_path(replay_name)
        self._writer = BackgroundWriter()
        self._ticks_unsaved = 0
        self._closed = self._saved = False
        recorder.follow(game)
        game.observers.append(self._save_when_due)

    @classmethod
    def start(cls, setup: Setup, content: Registry, saved: bool = True) -> "Session":
        """Takes the place of any saved run. Raises `SetupError` or `MapError` before anything is written."""
        recorder = Recorder(Replay(setup, content))
        game = start_game(setup, content, recorder.make_level)
        claim = _Claim()
        session = cls(game, recorder, places.new_replay_name(setup.seed, setup.mode), claim)
        if saved and isinstance(game, Descent):
            if claim.take():
                saves.make_room()
                session.save()
            else:
                session._writer.warnings.append(
                    _("Another copy of the game is running, so this run is not saved.")
                )
        return session

    @classmethod
    def resume(cls, installed: Registry) -> "Session":
        """Raises `StorageError`, with a message for the player."""
        claim = _Claim()
        if not claim.take():
            raise StorageError(_("The saved run is open in another copy of the game."))
        try:
            save, warnings = saves.load_save(installed)
        except StorageError:
            claim.release()
            raise
        recorder = Recorder(save.replay)
        game = resume_game(save.replay.setup, save.replay.content, save.game_state, recorder.make_level)
        session = cls(game, recorder, save.replay_name, claim)
        session._writer.warnings.extend(warnings)
        game.apply(Resume())
        return session

    @property
    def is_saved(self) -> bool:
        """Whether leaving keeps the run."""
        return self._claim.held

    def take_warnings(self) -> list[str]:
        waiting = self._writer.warnings
        return [waiting.popleft() for _ in range(len(waiting))]

    def save(self) -> None:
        """The snapshot is taken now, and written in the background."""
        self._ticks_unsaved = 0
        if not (self._claim.held and isinstance(self.game, Descent)):
            return
        if self.game.over:
            self._writer.submit("save", saves.discard_save)
            return
        payload = msgspec.msgpack.encode(
            saves.Save(self.game.state, self._recorder.replay, self._replay_name)
        )
        self._writer.submit("save", lambda: saves.write_save(payload))

    def close(self) -> list[Path]:
        """Write everything out, and give the files that now hold the run. It is safe after an exception."""
        if not self._closed:
            self._closed = True
            if command := self.game.unfinished:
                # The state is half changed, so the last save stands. The replay shows how to get here.
                self._recorder.note(command)
            else:
                self.save()
            self._save_replay()
            self._writer.close()
            self._saved = self._claim.held and not self.game.over and not self._writer.has_failed("save")
            self._claim.release()
        return [places.save_path()] * self._saved + [self.replay_path] * self.replay_path.exists()

    def _save_replay(self) -> None:
        if self._recorder.replay.log:
            payload = msgspec.msgpack.encode(self._recorder.replay)
            self._writer.submit("replay", lambda: write_atomically(self.replay_path, REPLAY.wrap(payload)))

    def _save_when_due(self, command: Command, events: list[Event]) -> None:
        if self._closed:
            return
        self._ticks_unsaved += isinstance(command, Tick)
        if self.game.over or any(isinstance(event, FloorCleared) for event in events):
            self._save_replay()
        frequent = isinstance(command, Tick | Steer | Shoot)
        if not frequent or self._ticks_unsaved >= TICKS_A_SAVE or self.game.over:
            self.save()


class _Claim:
    """This copy's right to the save."""

    def __init__(self) -> None:
        self._lock = file_lock(places.save_path())
        self.held = False

    def take(self) -> bool:
        # Where not even a lock can be written, the first save warns of it.
        with suppress(OSError):
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                return False
            clear_stale_drafts(places.save_path().parent)
        self.held = True
        return True

    def release(self) -> None:
        self.held = False
        self._lock.release()

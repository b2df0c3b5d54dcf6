"""The saved run: one snapshot, with the last good one kept beside it."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path

import msgspec

from game.campaign import Run, resume_game
from game.content import Registry
from game.files import previous_of, real_path, set_aside, when_free, write_atomically
from game.i18n import _
from game.rules.chase import Chase
from game.setup import RULES_VERSION
from game.storage.file_format import DamagedError, Format, StorageError, newer_file, nonsense, unreadable
from game.storage.places import save_path
from game.storage.replays import Replay


class Save(msgspec.Struct):
    """It holds the level and the content too, so no later edit of a map or a pack can spoil it."""

    state: Run | None
    replay: Replay
    """The run so far, with its set-up and content."""
    replay_name: str
    chase: Chase | None = None
    """The state of a game of Chase on its own, which is no run."""

    @classmethod
    def of(cls, state: Run | Chase, replay: Replay, name: str) -> "Save":
        return cls(state, replay, name) if isinstance(state, Run) else cls(None, replay, name, state)

    @property
    def game_state(self) -> Run | Chase:
        if state := self.state or self.chase:
            return state
        raise nonsense()


SAVE = Format(b"Bitter Depths save\n", 2, Save, {1: lambda save: save})


def write_save(payload: bytes) -> None:
    write_atomically(save_path(), SAVE.wrap(payload), keep_previous=True)


def discard_save() -> None:
    # The older one first, so that a crash in between cannot turn the clock back.
    for path in (previous_of(save_path()), save_path()):
        with suppress(FileNotFoundError):
            when_free(path.unlink)


def make_room() -> None:
    """Before a new run: a save that this version cannot open is moved aside, and not written over."""
    for path in (save_path(), previous_of(save_path())):
        with suppress(OSError):
            try:
                SAVE.read(path)
            except StorageError:
                set_aside(path)


def load_save(installed: Registry) -> tuple[Save, list[str]]:
    """The newest sound save, and a warning for each damaged one. With none, a `StorageError` says why."""
    warnings: list[str] = []
    for path in (save_path(), previous_of(save_path())):
        try:
            save = read_save(path)
            _check_packs(save.replay.content, installed)
            _check_adventure(save.replay.setup.adventure)
            return save, warnings
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise StorageError(unreadable(path, error)) from error
        except DamagedError as reason:
            kept = path
            with suppress(OSError):
                kept = set_aside(path)
            warnings.append(
                _("A save is damaged: {reason}. It is kept as {path}.").format(reason=reason, path=kept)
            )
    raise StorageError("\n".join([*warnings, _("There is no saved run to continue.")]))


def read_save(path: Path) -> Save:
    """Raises `OSError`, `DamagedError`, or `StorageError` for a save from a newer version."""
    save = SAVE.read(path)
    if save.replay.setup.rules > RULES_VERSION:
        raise newer_file(path)
    try:
        resume_game(save.replay.setup, save.replay.content, save.game_state)
    except (LookupError, ValueError) as error:
        raise nonsense() from error
    return save


def _check_adventure(folder: str | None) -> None:
    if folder and not os.path.isdir(real_path(folder)):
        message = _(
            "The saved run needs the adventure in {path}. Put that folder back, or open its zip again."
        )
        raise StorageError(message.format(path=folder))


def _check_packs(content: Registry, installed: Registry) -> None:
    """Copying between systems can change a folder's letter case, or how its accents are composed."""

    def plain(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    if missing := [pack for pack in content.packs if plain(pack) not in map(plain, installed.packs)]:
        message = _("The saved run needs these packs: {packs}. Put them back to continue it.")
        raise StorageError(message.format(packs=", ".join(missing)))

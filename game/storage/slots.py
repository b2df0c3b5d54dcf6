"""Each saved run has a slot, which is the path of its save. The save before that lies beside it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import Timeout

from game import paths
from game.files import file_lock, previous_of, set_aside, when_free, write_atomically
from game.i18n import _
from game.problems import StorageError, reason_of, unreadable
from game.storage.file_format import DamagedError
from game.storage.locations import assets_path, saved_at, saved_slots
from game.storage.saves import SAVE, Save, read_save


@dataclass(frozen=True)
class SavedRun:
    slot: Path
    date: datetime
    save: Save | None
    """The save serves only to describe the run. There is none if the slot cannot be read."""
    problem: str = ""


def list_runs() -> list[SavedRun]:
    """Return the saved runs, the newest first. No file is changed."""
    return [_peek(slot) for slot in saved_slots()]


def _peek(slot: Path) -> SavedRun:
    date, problem = datetime.fromtimestamp(saved_at(slot)), ""
    for path in (slot, previous_of(slot)):
        try:
            return SavedRun(slot, date, SAVE.read(path))
        except (OSError, DamagedError) as error:
            problem = problem or unreadable(path.name, error)
        except StorageError as error:
            return SavedRun(slot, date, None, str(error))
    return SavedRun(slot, date, None, problem)


def newest_slot() -> Path:
    """Return the path of the newest save. Raises `StorageError` if no run is saved."""
    if slots := saved_slots():
        return slots[0]
    raise StorageError(_("There is no saved run to continue."))


def write_save(slot: Path, payload: bytes) -> None:
    write_atomically(slot, SAVE.wrap(payload), keep_previous=True)


def load_save(slot: Path) -> tuple[Save, list[str]]:
    """Return a slot's newest sound save, and a warning for each damaged one. Raises `StorageError`."""
    warnings: list[str] = []
    for path in (slot, previous_of(slot)):
        try:
            save = read_save(path)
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
            continue
        if former := save.replay.former_paths:
            message = _("This run from release 2 needs its adventure, {name}. Put it or its zip in {folder}.")
            raise StorageError(message.format(name=former.adventure, folder=paths.home() / "adventures"))
        return save, warnings
    raise StorageError("\n".join(warnings) or _("There is no saved run to continue."))


def discard_save(slot: Path) -> None:
    # The older one goes first, so that a crash in between cannot turn the clock back.
    for path in (previous_of(slot), slot, assets_path(slot)):
        with suppress(FileNotFoundError):
            when_free(path.unlink)


def delete_run(slot: Path) -> None:
    """Delete a saved run that nobody is playing. Its replay stays. Raises `StorageError`."""
    try:
        with file_lock(slot).acquire(timeout=0):
            discard_save(slot)
    except Timeout:
        raise in_use() from None
    except OSError as error:
        message = _("The run could not be deleted: {reason}.")
        raise StorageError(message.format(reason=reason_of(error))) from error
    remove_lock(slot)


def remove_lock(slot: Path) -> None:
    """Remove the lock file of a slot that is gone. Nothing is left for it to guard."""
    with suppress(OSError):
        Path(file_lock(slot).lock_file).unlink()


def in_use() -> StorageError:
    return StorageError(_("The saved run is open in another copy of the game."))

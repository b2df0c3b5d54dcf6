"""These helpers write files so that no crash, full disk or second running copy leaves half of one."""

import errno
import os
import secrets
import shutil
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeVar

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

# No running copy takes this long over one file.
_STALE_SECONDS = 600
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_DEVICE_PREFIX = "\\\\.\\"
# Python holds a stray byte as a lone surrogate, which UTF-8 cannot. A private character stands in for each.
_STAND_INS = {0xD800 + number: 0x10F000 + number for number in range(0x800)}
_SURROGATES = {stand_in: surrogate for surrogate, stand_in in _STAND_INS.items()}


class TooLargeError(ValueError):
    """A file is larger than its reader allows."""


@contextmanager
def replacing(path: Path, *, keep_previous: bool = False) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` if the block raises nothing. Missing folders are made.

    With `keep_previous` the old file moves to `previous_of(path)`, and a crash may leave only that one.
    Otherwise a link is written through, and stays a link.
    """
    if not keep_previous:
        check_name(path)
        path = Path(os.path.realpath(path))
    # If a file is in the folder's place, opening the draft says so more clearly.
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True, exist_ok=True)
    # The random part keeps two running copies apart, and the cut keeps the name short enough.
    draft = path.parent / f".{path.name[:40]}.{secrets.token_hex(4)}.tmp"
    try:
        with draft.open("xb") as file:
            # On Windows a mode says only "read-only", and such a draft could never be removed.
            if sys.platform != "win32":
                with suppress(OSError):
                    shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if keep_previous:
            with suppress(FileNotFoundError):
                when_free(path.replace, previous_of(path))
        when_free(draft.replace, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def check_name(path: Path) -> None:
    """Raise `OSError` if no file can have this name. Windows itself would not say why."""
    if os.path.isdir(path):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    for part in (path, *path.parents) if sys.platform == "win32" else ():
        # Versions of Windows differ over such names as con.tmx, so we ask the one that is running.
        if os.path.abspath(part.name).startswith(_DEVICE_PREFIX):  # noqa: PTH100
            raise OSError(errno.EINVAL, f"Windows keeps the name {part.name} for a device", str(path))


def when_free(act: Callable[..., T], *arguments: Path) -> T:
    """Call a file operation, and on Windows retry it for a moment if the file is busy.

    Windows will not move or delete a file that a virus scanner has open, nor open one that is moving.
    """
    for pause in _RETRY_SECONDS if sys.platform == "win32" else ():
        try:
            return act(*arguments)
        except PermissionError:
            time.sleep(pause)
    return act(*arguments)


def write_atomically(path: Path, data: bytes, *, keep_previous: bool = False) -> None:
    """Replace `path` with `data`, or raise `OSError` and leave it as it was."""
    with replacing(path, keep_previous=keep_previous) as file:
        file.write(data)


def storable(name: str | Path) -> str:
    """Return a path or an argument as text that a save can hold, even if its bytes were not UTF-8."""
    return str(name).translate(_STAND_INS)


def real_path(stored: str | Path) -> Path:
    """Return the path that `storable` turned into text."""
    return Path(str(stored).translate(_SURROGATES))


def name_key(name: str) -> str:
    """Return the form in which file names are compared.

    Windows and macOS ignore case, and macOS may store an accented letter as a letter and an accent.
    """
    return unicodedata.normalize("NFC", name).casefold()


def previous_of(path: Path) -> Path:
    return path.with_suffix(f".previous{path.suffix}")


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing reads or overwrites, and return that name."""
    names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
    return when_free(path.replace, next(name for name in names if not name.exists()))


def read_at_most(path: Path, limit: int) -> bytes:
    """Return a file's bytes. Raises `OSError`, or `TooLargeError` without having read them."""
    size = path.stat().st_size
    if size > limit:
        raise TooLargeError(path)
    # A pipe or a device has no size, and may never end.
    if not size:
        return b""
    with when_free(lambda: path.open("rb")) as file:
        return file.read(min(os.fstat(file.fileno()).st_size, limit))


def clear_stale_drafts(folder: Path) -> None:
    """Remove what `write_atomically` left behind when the game was killed."""
    with suppress(OSError):
        for draft in folder.glob(".*.????????.tmp"):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def file_lock(path: Path) -> "BaseFileLock":
    """Return the lock that guards a file. The system releases it when its holder dies, in any way."""
    from filelock import FileLock  # it imports asyncio, which the menu can start without

    return FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)

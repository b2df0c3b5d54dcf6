"""Writing files so that a crash, a full disk or a second running copy never leaves half of one."""

import os
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

# No running copy takes this long over one file.
_STALE_SECONDS = 600


class TooLargeError(ValueError):
    pass


def write_atomically(path: Path, data: bytes, *, keep_previous: bool = False) -> None:
    """Replace `path` with `data`, or raise `OSError` and leave it as it was. Makes missing folders.

    With `keep_previous` the old file moves to `previous_of(path)`, and a crash may leave only that one.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own, so that two running copies never write into one file.
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_previous:
            with suppress(FileNotFoundError):
                path.replace(previous_of(path))
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def previous_of(path: Path) -> Path:
    return path.with_suffix(f".previous{path.suffix}")


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing reads or overwrites, and give that name."""
    names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
    return path.replace(next(name for name in names if not name.exists()))


def read_at_most(path: Path, limit: int) -> bytes:
    """A file's bytes. Raises `OSError`, or `TooLargeError` without having read them."""
    size = path.stat().st_size
    if size > limit:
        raise TooLargeError(path)
    # A pipe or a device has no size, and may never end.
    if not size:
        return b""
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, limit))


def clear_stale_drafts(folder: Path) -> None:
    """Remove what `write_atomically` left behind when the game was killed."""
    with suppress(OSError):
        for draft in folder.glob(".*.????????.tmp"):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def file_lock(path: Path) -> "BaseFileLock":
    """The lock that guards a file. The system releases it when its holder dies, however that happens."""
    from filelock import FileLock  # it imports asyncio, which the menu can start without

    return FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)

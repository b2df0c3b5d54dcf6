"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import secrets
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or raise `OSError` and leave it as it was. Makes missing folders."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own, so that two running copies never write into one file.
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)

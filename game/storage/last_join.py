"""The last run that was joined is recorded, so that a guest finds their host and hero again."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game import paths
from game.files import read_at_most, write_atomically

_MAX_BYTES = 1 << 16


class LastJoin(msgspec.Struct, frozen=True):
    """The host's code is not kept, since it is a password."""

    format: Literal[1] = 1
    address: str = ""
    seed: str = ""
    heroes: Annotated[
        tuple[Annotated[str, msgspec.Meta(max_length=100)], ...], msgspec.Meta(max_length=4)
    ] = ()
    """The people at this desk played these classes in the run with that seed."""


def last_join_path() -> Path:
    return paths.home() / "last_join.json"


def load_last_join() -> LastJoin:
    """Return the record, or an empty one if it cannot be read."""
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(read_at_most(last_join_path(), _MAX_BYTES), type=LastJoin)
    return LastJoin()


def save_last_join(record: LastJoin) -> None:
    """Keep the record. It is a convenience, so a failure to write brings no warning."""
    with suppress(OSError):
        write_atomically(last_join_path(), msgspec.json.encode(record))

"""The chronicle keeps a record of each run, in a small file that is named like the run's replay.

With a file for each, damage costs one record at most, two running copies never write the same file, and
keeping or showing a run costs the same however many there are.
"""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game import paths
from game.files import TooLargeError, read_at_most, set_aside, write_atomically
from game.i18n import _
from game.problems import StorageError, reason_of, unreadable
from game.storage.file_format import newer_file
from game.storage.locations import REPLAY_SUFFIX, STAMP, replay_path, saved_at

FORMAT = 1
_MAX_BYTES = 1 << 20
_STAMP_LENGTH = len("2000-01-01-120000")

End = Literal["won", "lost", "unfinished", "unknown"]


class DamagedRecordError(StorageError):
    """A record's file holds something else."""

    @classmethod
    def of(cls, path: Path) -> "DamagedRecordError":
        return cls(_("The record of this run is damaged: {path}").format(path=path))


class Build(msgspec.Struct, kw_only=True):
    """This is a hero of a past run. All but `kind` are English names, which outlast their pack."""

    kind: str
    name: str
    player: str = ""
    is_bot: bool = False
    weapon: str = ""
    items: list[str] = []
    boons: dict[str, int] = {}
    """This gives the rank of each boon, by its name."""
    drinks: list[list[str]] = []
    """Each is the name of its recipe, or else those of its ingredients."""


class Stop(msgspec.Struct, kw_only=True):
    """This is one floor of a past run's route."""

    depth: int
    place: str
    reward: str = ""
    curse: str = ""


class Record(msgspec.Struct, kw_only=True):
    """This is what the chronicle knows of one run."""

    format: int = FORMAT
    mode: Literal["action", "tabletop", "chase"]
    seed: str
    end: End = "unknown"
    seconds: Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] = 0
    """The time in play, or 0 if it is not known."""
    title: str = ""
    """The name of its adventure or its map, if it had one."""
    difficulty: str = ""
    house_rules: list[str] = []
    party: list[Build] = []
    route: list[Stop] = []
    depth: int = 0
    kills: int = 0
    felled_by: str = ""
    as_guest: bool = False


def record_path(name: str) -> Path:
    return paths.home() / "chronicle" / f"{Path(name).name}.json"


def list_runs() -> list[str]:
    """Return the name of each run that has a record or a replay, the newest first. No file is opened."""
    names: set[str] = set()
    for pattern in ("chronicle/[!.]*.json", f"replays/[!.]*{REPLAY_SUFFIX}"):
        with suppress(OSError):
            names.update(path.stem for path in paths.home().glob(pattern) if ".damaged-" not in path.stem)
    return sorted(names, key=lambda name: (date_of(name), name), reverse=True)


def date_of(name: str) -> datetime:
    """Return when a run began, which its name tells. A renamed replay is dated by its file."""
    with suppress(ValueError):
        return datetime.strptime(name[:_STAMP_LENGTH], STAMP)
    return datetime.fromtimestamp(_written_at(replay_path(name)) or _written_at(record_path(name)))


def is_run_in_hand(slot: Path) -> bool:
    """Say whether a saved run is what the player was last doing: it is not won, and none has begun since.

    A won run stays saved for the endless descent, and so does one that was left for a new run.
    """
    with suppress(StorageError):
        if (record := read_record(slot.stem)) and record.end == "won":
            return False
    later = (name for name in list_runs()[:1] if name != slot.stem)
    return not any(date_of(name).timestamp() > saved_at(slot) for name in later)


def is_behind_replay(name: str) -> bool:
    """Say whether a run went on after its record was written, as when the game was killed."""
    return _written_at(replay_path(name)) > _written_at(record_path(name))


def _written_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def read_record(name: str) -> Record | None:
    """Return a run's record, or None if it has none. Raises `StorageError`, with a message for the player."""
    path = record_path(name)
    try:
        # The standard parser knows the byte-order marks and the UTF-16 of Windows editors, and going through
        # msgspec refuses text that could not be written back.
        document = msgspec.json.encode(json.loads(read_at_most(path, _MAX_BYTES)))
        if msgspec.json.decode(document, type=_Versioned).format > FORMAT:
            raise newer_file(path)
        return msgspec.json.decode(document, type=Record)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StorageError(unreadable(path, error)) from error
    except (TooLargeError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise DamagedRecordError.of(path) from error


class _Versioned(msgspec.Struct):
    format: int


def write_record(name: str, record: Record) -> str | None:
    """Keep a run's record, and return a warning if that was not possible.

    A damaged record is set aside, and one from a newer version is left as it is.
    """
    path = record_path(name)
    try:
        try:
            read_record(name)
        except DamagedRecordError:
            set_aside(path)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(record)))
    except StorageError as error:
        return str(error)
    except OSError as error:
        return _("The chronicle could not be saved: {reason}").format(reason=reason_of(error))
    return None

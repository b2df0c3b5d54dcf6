"""Makes the zip of an adventure."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from game.files import storable
from game.storage.adventures.archive import Archive, check_limits, zipped
from game.storage.adventures.checks import check_adventure
from game.storage.adventures.manifest import AdventureError
from game.storage.adventures.opening import files_in, open_adventure, outside
from game.storage.file_format import unreadable
from game.tiled.parsing.files import Files


def files_to_pack(folder: Path, used: Iterable[Path]) -> list[Path]:
    """All but litter and other zips. What is `used` may lie behind a link to another of its folders."""
    inside = (path for path in used if path.is_relative_to(folder))
    files = [path for path in dict.fromkeys((*files_in(folder), *inside)) if path.suffix.lower() != ".zip"]
    if strays := [path for path in files if not Files(folder).may_read(path)]:
        raise AdventureError(*map(outside, strays))
    return list(filter(Path.is_file, files))


def pack(folder: Path, files: list[Path], name: Path) -> bytes:
    """Raises `AdventureError`, also if the zip would not play, as with a path that is absolute."""
    try:
        check_limits(folder, [path.stat().st_size for path in files])
        data = zipped({storable(path.relative_to(folder).as_posix()): path.read_bytes() for path in files})
    except OSError as error:
        raise AdventureError(unreadable(error.filename, error)) from None
    with tempfile.TemporaryDirectory() as scratch:
        findings = check_adventure(open_adventure(Archive(name, data).unpack(Path(scratch))))
    if not findings.ok:
        raise AdventureError(*(each.message for each in findings.problems if each.severity == "error"))
    return data

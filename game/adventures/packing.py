"""An adventure's zip holds what the adventure uses, and nothing about its maker's computer."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from game.adventures.archive import Archive, check_limits, zipped
from game.adventures.checks import check_adventure
from game.adventures.manifest import AdventureError, the_manifest
from game.adventures.opening import files_in, open_adventure, outside
from game.adventures.playing import content_of, pack_files_of
from game.adventures.privacy import as_shared
from game.files import name_key, storable
from game.i18n import catalogue_files
from game.packs import pack_media
from game.problems import unreadable
from game.tiled.parsing.files import Files
from game.tiled.projects import EXTENSION

# Borrowed art must travel with its licence and its credit.
_CREDITS = re.compile(r"(licen[cs]es?|copying|credits)[\w -]*(\.txt|\.md)?", re.IGNORECASE)


def files_to_pack(folder: Path, used: Iterable[Path]) -> list[Path]:
    """Return the manifest, the pack, the catalogues, the credits and the files that the maps `used`."""
    present = list(files_in(folder))
    wanted = [
        the_manifest(present, folder),
        *pack_files_of(folder),
        *catalogue_files(folder).values(),
        *pack_media(content_of(folder)[0], storable(folder)).values(),
        *(path for path in present if _CREDITS.fullmatch(path.name)),
        *(path for path in used if path.is_relative_to(folder)),
    ]
    if strays := [path for path in wanted if not Files(folder).may_read(path)]:
        raise AdventureError(*map(outside, strays))
    return list(filter(Path.is_file, dict.fromkeys(wanted)))


def left_out(folder: Path, packed: Iterable[Path]) -> list[Path]:
    """Return the maker's files that are not in the zip.

    An earlier zip, Poedit's files and the game's extension for Tiled do not count.
    """
    keys = {name_key(str(path)) for path in (*packed, folder / EXTENSION)}
    others = (path for path in files_in(folder) if name_key(str(path)) not in keys)
    return [path for path in others if path.suffix.lower() not in (".zip", ".pot", ".mo")]


def pack(folder: Path, files: list[Path], name: Path) -> bytes:
    """Return the zip. Raises `AdventureError`, also if the zip would not play once it is unpacked."""
    try:
        check_limits(folder, [path.stat().st_size for path in files])
        names = {path: storable(path.relative_to(folder).as_posix()) for path in files}
        data = zipped({inner: as_shared(path, folder) for path, inner in names.items()})
    except OSError as error:
        raise AdventureError(unreadable(error.filename, error)) from None
    with tempfile.TemporaryDirectory() as scratch:
        findings = check_adventure(open_adventure(Archive(name, data).unpack(Path(scratch))))
    if not findings.ok:
        raise AdventureError(*(each.message for each in findings.problems if each.is_error))
    return data

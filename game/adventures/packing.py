"""Makes the zip of an adventure. It holds what the adventure uses, and nothing about its maker's computer."""

import json
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import UnidentifiedImageError

from game.adventures.archive import Archive, check_limits, zipped
from game.adventures.checks import check_adventure
from game.adventures.manifest import AdventureError, the_manifest
from game.adventures.opening import files_in, open_adventure, outside
from game.adventures.playing import content_of, pack_files_of
from game.files import name_key, storable
from game.i18n import _
from game.level.drawing.bitmaps import DAMAGED
from game.level.drawing.metadata import without_metadata
from game.packs import pack_pictures
from game.problems import unreadable
from game.tiled.parsing.files import Files
from game.tiled.parsing.project import PROJECT_SUFFIX
from game.tiled.problems import PartError

# Borrowed art must travel with its licence and its credit.
_CREDITS = re.compile(r"(licen[cs]es?|copying|credits)[\w -]*(\.txt|\.md)?", re.IGNORECASE)
# Tiled notes in a map or a tileset, in XML or in JSON, where it was last exported to.
_EXPORT_TARGET = re.compile(
    rb'(<export\s+target=)"[^"]*"|("export"\s*:\s*\{[^{}]*?"target"\s*:\s*)"(?:[^"\\]|\\.)*"'
)


def files_to_pack(folder: Path, used: Iterable[Path]) -> list[Path]:
    """Return the manifest, the pack, the credits and the files that reading the maps has `used`."""
    present = list(files_in(folder))
    wanted = [
        the_manifest(present, folder),
        *pack_files_of(folder),
        *pack_pictures(content_of(folder)[0], storable(folder)).values(),
        *(path for path in present if _CREDITS.fullmatch(path.name)),
        *(path for path in used if path.is_relative_to(folder)),
    ]
    if strays := [path for path in wanted if not Files(folder).may_read(path)]:
        raise AdventureError(*map(outside, strays))
    return list(filter(Path.is_file, dict.fromkeys(wanted)))


def left_out(folder: Path, packed: Iterable[Path]) -> list[Path]:
    """Return the maker's files that are not in the zip. An earlier zip does not count."""
    keys = {name_key(str(path)) for path in packed}
    others = (path for path in files_in(folder) if name_key(str(path)) not in keys)
    return [path for path in others if path.suffix.lower() != ".zip"]


def pack(folder: Path, files: list[Path], name: Path) -> bytes:
    """Return the zip. Raises `AdventureError`, also if it would not play, as with a path that is absolute."""
    try:
        check_limits(folder, [path.stat().st_size for path in files])
        data = zipped({storable(path.relative_to(folder).as_posix()): _as_shared(path) for path in files})
    except OSError as error:
        raise AdventureError(unreadable(error.filename, error)) from None
    with tempfile.TemporaryDirectory() as scratch:
        findings = check_adventure(open_adventure(Archive(name, data).unpack(Path(scratch))))
    if not findings.ok:
        raise AdventureError(*(each.message for each in findings.problems if each.severity == "error"))
    return data


def _as_shared(path: Path) -> bytes:
    """Return a file's content without what it says about its maker."""
    if path.suffix.lower() == PROJECT_SUFFIX:
        return _project_without_commands(path)
    data = path.read_bytes()
    try:
        return without_metadata(data)
    except UnidentifiedImageError:
        return _EXPORT_TARGET.sub(rb'\1\2""', data)
    except DAMAGED:
        message = _(
            "The image {name} is damaged, or in a format that cannot be read. Save it again as a PNG."
        )
        raise AdventureError(message.format(name=path)) from None


def _project_without_commands(path: Path) -> bytes:
    """Keep only a project's classes and enums. The rest is paths, and commands that Tiled would run."""
    try:
        types = Files().document(path).get("propertyTypes", [])
    except PartError:  # the check has warned that its classes are not used
        types = []
    return json.dumps({"folders": ["."], "propertyTypes": types}, indent=4).encode() + b"\n"

"""This module finds the packs in the user's folder, and the files that belong to each."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.registry import FAMILIES
from game.content.room_files import room_files
from game.files import TooLargeError, name_key, read_at_most
from game.i18n import _
from game.packs.toml_files import LARGEST_FILE
from game.problems import reason_of
from game.text import decode

# Notepad adds its own extension, and Explorer hides it.
_TOML_ENDINGS = (".toml", ".toml.txt")
_ARCHIVE_ENDINGS = (".zip", ".7z", ".rar")


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    """The pack's pictures must be inside this folder."""
    files: list[Path]
    rooms: Sequence[Path] = ()
    adventure: Path | None = None
    """If the pack is an adventure's own, this is the adventure's folder."""

    @property
    def is_a_folder(self) -> bool:
        """Say whether it has a folder to itself, which a loose file has not."""
        return self.folder / self.name not in self.files


def find_packs(folder: Path) -> tuple[list[Pack], list[str]]:
    """Return the packs in a folder, and a line for each thing that only looks like one.

    Every folder and every loose TOML file is one pack.
    """
    problems: list[str] = []

    def report(error: OSError) -> None:
        problems.append(
            _("{file} could not be read: {reason}").format(file=error.filename, reason=reason_of(error))
        )

    def contents(parent: Path) -> tuple[list[Path], list[Path]]:
        _parent, folders, files = next(os.walk(parent, onerror=report), ("", [], []))
        return _visible(parent, folders), _visible(parent, files)

    def toml_files(parent: Path) -> list[Path]:
        folders, files = contents(parent)
        # A link may lead back to where it is.
        nested = [file for inner in folders if not inner.is_symlink() for file in toml_files(inner)]
        misnamed = (file for file in files if not is_toml(file) and holds_entries(file))
        problems.extend(
            _("{file} is not read. End its name with .toml.").format(file=each) for each in misnamed
        )
        return [*filter(is_toml, files), *nested]

    if not os.path.lexists(folder):
        return [], []
    folders, files = contents(folder)
    loose = [Pack(file.name, folder, [file]) for file in files if is_toml(file)]
    packs = [Pack(inner.name, inner, toml_files(inner), room_files(inner)) for inner in folders]
    unpacked = {name_key(pack.name) for pack in packs}
    for file in files:
        if file.suffix.lower() in _ARCHIVE_ENDINGS and name_key(file.stem) not in unpacked:
            problems.append(_("{file} is an archive. Unpack it where it is.").format(file=file))
    for pack in packs:
        # Beside a loose file, it may hold that file's pictures.
        if not (pack.files or pack.rooms or loose):
            problems.append(_("{folder} holds no TOML file.").format(folder=pack.folder))
    found = [pack for pack in (*packs, *loose) if pack.files or pack.rooms]
    return sorted(found, key=lambda pack: _order(pack.name)), problems


def _order(name: str) -> tuple[str, str]:
    """Return a sort key that is the same on every system, since the order decides what a seed draws."""
    return name_key(name), name


def _visible(parent: Path, names: list[str]) -> list[Path]:
    """Return the files in order, without what archivers, editors and version control leave behind."""
    wanted = [name for name in names if not name.startswith((".", "~$")) and name != "__MACOSX"]
    return [parent / name for name in sorted(wanted, key=_order)]


def holds_entries(file: Path) -> bool:
    """Say whether a text file has a heading such as [people.miller], whatever it is called."""
    if file.suffix.lower() in ("", ".txt", ".toml") and not file.stem.lower().startswith("readme"):
        with suppress(OSError, TooLargeError):
            text = decode(read_at_most(file, LARGEST_FILE), "replace")
            return any(family in FAMILIES for family in re.findall(r"^\[+(\w+)\.", text, re.MULTILINE))
    return False


def is_toml(file: Path) -> bool:
    return file.name.lower().endswith(_TOML_ENDINGS)

"""This module finds and opens adventures. It imports no rules, so the menu can list them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game import paths
from game.adventures.archive import MOST_FILES, Archive, is_litter
from game.adventures.manifest import (
    AdventureError,
    Manifest,
    is_manifest,
    parse_manifest,
    the_manifest,
)
from game.files import TooLargeError, read_at_most
from game.i18n import CatalogueError, _, catalogue_files, current_language, parse_catalogue, read_catalogue
from game.map_files import is_map_file
from game.packs.toml_files import LARGEST_FILE
from game.packs.translations import translations_in
from game.problems import unreadable


@dataclass(frozen=True)
class Adventure:
    folder: Path
    manifest: Manifest
    warnings: list[str]


def open_adventure(path: Path, unpack_in: Path | None = None) -> Adventure:
    """Open an adventure from its folder, its manifest or its zip.

    Raises `AdventureError`.

    Unless a folder is given, a zip is unpacked in a temporary one that lasts until the program ends.
    """
    if is_map_file(path):
        message = _("{path} is one map. Choose its adventure's folder, or use “map check” and “--map”.")
        raise AdventureError(message.format(path=path))
    if _is_archive(path):
        path = Archive(path).unpack(unpack_in or Path(_scratch().name))
    file = _manifest_in(path)
    return Adventure(Path(os.path.realpath(file.parent)), *_read(file))


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="bitter-depths-", ignore_cleanup_errors=True)


def read_manifest(path: Path) -> Manifest:
    """Read an adventure's manifest without unpacking anything. Raises `AdventureError`."""
    if _is_archive(path):
        archive = Archive(path)
        return parse_manifest(archive.read_manifest(), archive.manifest.name)[0]
    return _read(_manifest_in(path))[0]


def read_translations(path: Path) -> dict[str, str]:
    """Return an adventure's translations into the current language, without unpacking anything."""
    with suppress(CatalogueError, AdventureError):
        if _is_archive(path):
            data = Archive(path).read_catalogue(current_language())
            return translations_in(parse_catalogue(data)) if data else {}
        if file := catalogue_files(_manifest_in(path).parent).get(current_language()):
            return translations_in(read_catalogue(file))
    return {}


def looks_like_adventure(path: Path) -> bool:
    return os.path.isdir(path) or is_manifest(path) or path.suffix.lower() == ".zip"


def adventure_around(map_file: Path) -> Adventure | None:
    """Return the adventure whose folder holds a map. Raises `AdventureError` if its manifest is faulty."""
    with suppress(OSError):  # on Windows a device, such as con.tmx, has no real path
        for folder in Path(os.path.realpath(map_file)).parents:
            if file := next(filter(is_manifest, _contents(folder)), None):
                return open_adventure(file)
    return None


def list_adventures() -> list[Path]:
    """Return the adventures that the menu offers, the user's first.

    One that was put among the maps is found too.
    """
    folders = (paths.home() / "adventures", paths.home() / "maps", paths.ADVENTURES)
    return [
        path
        for folder in folders
        for path in _contents(folder)
        if path.suffix.lower() == ".zip" or any(map(is_manifest, files_in(path)))
    ]


def files_in(folder: Path) -> Iterator[Path]:
    """Yield a folder's files, the nearest first, without litter, and at most one more than a zip may hold.

    Links are not followed.
    """

    def walk() -> Iterator[Path]:
        waiting = [folder]
        for parent in waiting:
            for path in _contents(parent):
                if os.path.isdir(path) and not path.is_symlink():
                    waiting.append(path)
                else:
                    yield path

    return islice(walk(), MOST_FILES + 1)


def _contents(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(path for path in folder.iterdir() if not is_litter(path.name))
    return []


def _is_archive(path: Path) -> bool:
    return not (os.path.isdir(path) or is_manifest(path))


def _manifest_in(path: Path) -> Path:
    return path if is_manifest(path) else the_manifest(files_in(path), path)


def _read(file: Path) -> tuple[Manifest, list[str]]:
    try:
        if file.is_symlink() and not file.resolve().is_relative_to(file.parent.resolve()):
            raise AdventureError(outside(file))
        return parse_manifest(read_at_most(file, LARGEST_FILE), file.name)
    except TooLargeError:
        raise AdventureError(f"{file.name}: {_('It must be an ordinary file of 1 MB or less.')}") from None
    except (OSError, RuntimeError) as error:
        raise AdventureError(unreadable(file, error)) from None


def outside(path: Path) -> str:
    return _("{path} is outside the adventure's folder. Move it inside, and correct the path.").format(
        path=path
    )

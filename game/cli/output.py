"""This module opens the files that commands write, and keeps them from replacing any that they read."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from game import paths
from game.cli.common import WRONG_USAGE, fail
from game.files import check_name, replacing
from game.i18n import _
from game.problems import reason_of


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Exit with a message if the block cannot write."""
    try:
        yield
    except OSError as error:
        fail(_("{path} cannot be written: {reason}.").format(path=path, reason=reason_of(error)))


def check_output(path: Path, map_file: Path | None = None, also_read: Iterable[Path] = ()) -> bool:
    """Exit if `path` must not be written, and otherwise return whether it exists."""
    with reporting_write_errors(path):
        whole = path.absolute()
        if str(path).lower() != os.devnull:
            check_name(path)
        try:
            is_stream = _is_stream(whole)
        except FileNotFoundError:
            return False
        if is_stream:
            return True
        # A file that is read-only says so here.
        path.open("ab").close()
    target = Path(os.path.realpath(path))
    for source in chain(_always_read(), also_read, _files_of_maps(map_file)):
        with suppress(OSError, ValueError):
            if any(map(source.samefile, (target, *target.parents))):
                message = _("{path} is a file that this command reads. Choose another file to write.")
                fail(message.format(path=path), WRONG_USAGE)
    return True


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Open an output. A pipe or a device, such as /dev/stdout, is written into, and a file is replaced."""
    with (
        reporting_write_errors(path),
        path.open("wb") if path.exists() and _is_stream(path) else replacing(path) as file,
    ):
        yield file


def _is_stream(path: Path) -> bool:
    return stat.S_IFMT(path.stat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR)


def _always_read() -> Iterable[Path]:
    """Return the paths that every command reads. A folder stands for all that is in it."""
    from game.packs import pack_files
    from game.storage.settings import settings_path

    return [paths.LOCALE.parent, paths.MAPS / "tilesets", settings_path(), *pack_files()]


def _files_of_maps(first: Path | None) -> Iterator[Path]:
    """Yield the files of a map, and of every map that its portals lead to."""
    from game.packs import load_content
    from game.tiled import read_map

    maps = [first] if first else []
    for file in maps:
        reading = read_map(file, load_content()[0])
        yield from reading.files
        markers = reading.level.markers if reading.level else ()
        maps += {Path(marker.next_map) for marker in markers if marker.next_map} - set(maps)

"""An adventure can be read from one zip, and written as one.

It is a stranger's file, so nothing in it is trusted.
"""

import hashlib
import io
import os
import stat
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.adventures.manifest import AdventureError, the_manifest
from game.files import TooLargeError, read_at_most, when_free, write_atomically
from game.i18n import FOLDER, LARGEST_CATALOGUE, _, language_of_file
from game.packs.toml_files import LARGEST_FILE
from game.problems import quoted, reason_of, unreadable

MOST_FILES = 2000
MOST_MEGABYTES = 256
_MOST_BYTES = MOST_MEGABYTES << 20
_ENTRY_MARK = b"PK\1\2"
_DEEPEST = 32
_HASH_DIGITS = 16
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_UNICODE_PATH_FIELD = 0x7075
# The others cannot be inflated a piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)

_Entries = dict[PurePosixPath, zipfile.ZipInfo]


def is_litter(name: str) -> bool:
    """Return whether a file is one that archivers, editors or version control leave behind."""
    return name.startswith(".") or name.endswith(".tiled-session") or name in ("__MACOSX", "Thumbs.db")


class Archive:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """Open and check a zip. This and every other method may raise `AdventureError`."""
        self._path = path
        with self._reading():
            self._data = read_at_most(path, _MOST_BYTES) if data is None else data
            # Listing millions of entries only to refuse them would take gigabytes.
            if self._data.count(_ENTRY_MARK) > 10 * MOST_FILES:
                raise TooLargeError
            self._zip = zipfile.ZipFile(io.BytesIO(self._data))
        entries = {name: entry for entry in self._zip.infolist() if (name := self._name_of(entry))}
        check_limits(path, [entry.file_size for entry in entries.values()])
        self.manifest = the_manifest(entries, path)
        self._files = self._beside_manifest(entries)

    def _beside_manifest(self, entries: _Entries) -> _Entries:
        """Return the adventure's files by their names within it. The folder around them may have any name."""
        top, files = self.manifest.parent, {}
        depth = len(top.parts)
        folder = _stored_parts(entries[self.manifest])[:depth]
        for name, entry in entries.items():
            # One folder has two spellings if only some of its entries have a Unicode Path field.
            if len(name.parts) > depth and (top in name.parents or _stored_parts(entry)[:depth] == folder):
                inner = PurePosixPath(*name.parts[depth:])
                if "\N{REPLACEMENT CHARACTER}" in str(inner):
                    message = _(
                        "{path}: the name {name} is not Unicode. Its maker should use “adventure pack”."
                    )
                    raise AdventureError(message.format(path=self._path, name=quoted(str(inner))))
                files[inner] = entry
        return files

    def read_manifest(self) -> bytes:
        with self._reading(), self._zip.open(self._files[PurePosixPath(self.manifest.name)]) as file:
            return file.read(LARGEST_FILE + 1)

    def read_catalogue(self, language: str) -> bytes:
        """Return the catalogue of a language, which is empty if the zip has none."""
        for name, entry in self._files.items():
            if str(name.parent).lower() == FOLDER and language_of_file(name.name) == language:
                with self._reading(), self._zip.open(entry) as file:
                    return file.read(LARGEST_CATALOGUE + 1)
        return b""

    def unpack(self, parent: Path) -> Path:
        """Unpack the zip into a folder named for its content. The folder appears whole or not at all."""
        folder = parent / hashlib.sha256(self._data).hexdigest()[:_HASH_DIGITS]
        if os.path.isdir(folder):
            return folder
        try:
            parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".", dir=parent) as draft:
                for name, entry in self._files.items():
                    with self._reading(), self._zip.open(entry) as file:
                        # To read it all would inflate it all, whatever size it claims to have.
                        data = file.read(entry.file_size + 1)
                    write_atomically(Path(draft, "whole", name), data)
                when_free(Path(draft, "whole").rename, folder)
        except OSError as error:
            # Another running copy may have been quicker.
            if not os.path.isdir(folder):
                message = _("{path} cannot be unpacked into {folder}: {reason}.")
                raise AdventureError(
                    message.format(path=self._path, folder=parent, reason=reason_of(error))
                ) from None
        return folder

    def _name_of(self, entry: zipfile.ZipInfo) -> PurePosixPath | None:
        """Return the path of a file in a zip, or None for a folder and for litter."""
        written = _unicode_name(entry)
        name = PureWindowsPath(written)
        if name.anchor or ".." in name.parts or ":" in written or len(name.parts) > _DEEPEST:
            complaint = _("{path}: {name} leads outside the adventure. Zip the adventure's folder again.")
        elif not name.parts or written.endswith(("/", "\\")) or any(map(is_litter, name.parts)):
            return None
        elif stat.S_ISLNK(entry.external_attr >> 16):
            complaint = _("{path}: {name} is a link. Put the file itself in its place, and zip it again.")
        elif entry.flag_bits & _ENCRYPTED or entry.compress_type not in _METHODS:
            complaint = _("{path}: {name} has a password or an unusual compression. Make an ordinary zip.")
        else:
            return PurePosixPath(*name.parts)
        raise AdventureError(complaint.format(path=self._path, name=quoted(written)))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except TooLargeError:
            raise _too_big(self._path) from None
        except OSError as error:
            raise AdventureError(unreadable(self._path, error)) from None
        except _DAMAGED:
            message = _("{path} is not a zip, or is damaged. Get it again, or choose the adventure's folder.")
            raise AdventureError(message.format(path=self._path)) from None


def _stored_parts(entry: zipfile.ZipInfo) -> tuple[str, ...]:
    return PureWindowsPath(entry.orig_filename).parts


def _unicode_name(entry: zipfile.ZipInfo) -> str:
    """Return an entry's name, with a replacement character for each byte that is in some code page."""
    if entry.flag_bits & _UTF_8:
        return entry.filename
    # The zips of macOS and Linux hold UTF-8 without saying so. Some from Windows have it in an extra field.
    name, start = entry.orig_filename.encode("cp437"), 0
    # That field counts only if it has the version 1 and the checksum of the name.
    heading = struct.pack("<BI", 1, zlib.crc32(name))
    while start + 4 <= len(entry.extra):
        kind, length = struct.unpack_from("<HH", entry.extra, start)
        field, start = entry.extra[start + 4 : start + 4 + length], start + 4 + length
        if kind == _UNICODE_PATH_FIELD and field.startswith(heading):
            name = field.removeprefix(heading) or name
    return name.partition(b"\0")[0].decode(errors="replace")


def check_limits(path: Path, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > _MOST_BYTES:
        raise _too_big(path)


def _too_big(path: Path) -> AdventureError:
    message = _("{path} is too big: the limit is {files} files and {size} MB unpacked. Leave some files out.")
    return AdventureError(message.format(path=path, files=MOST_FILES, size=MOST_MEGABYTES))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip of some files. The same files always give the same bytes."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return whole.getvalue()

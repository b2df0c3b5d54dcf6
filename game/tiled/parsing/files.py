"""This module finds and opens the files of a map, in either of Tiled's formats."""

import codecs
import importlib.util
import json
import os
import re
import stat
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from os.path import exists
from pathlib import Path
from typing import Any

from game.files import name_key
from game.i18n import _
from game.problems import reason_of
from game.tiled.parsing import limits, tmx
from game.tiled.problems import PartError

# A map, or any part of one, in the shape of Tiled's JSON format. Nothing about it has been checked.
Raw = dict[str, Any]

_RESOURCES = ":resources:"
_MEGABYTE = 1 << 20
_STARTS_AS_XML = re.compile(rb"\s*(?=<)")
_STARTS_AS_JSON = re.compile(rb"\s*[{\[]")
_CELL_ARRAY = re.compile(rb'"data"\s*:\s*(\[)\s*\d')
_LAYER_TYPE = re.compile(rb'"type"\s*:\s*"(?:tile|image)layer"')
# Maps share their tilesets, and parsing those takes longer than all the rest. Nothing changes a `Raw`.
_LARGEST_REMEMBERED = 1 << 17


class RememberedRaw(dict[str, Any]):
    """This is a small file that was parsed lately. What is made from it can be remembered under it."""

    __hash__ = object.__hash__  # type: ignore[assignment]


@lru_cache(16)
def _parse_remembered(data: bytes, encoding: str | None) -> Raw:
    return RememberedRaw(tmx.parse(data, encoding))


class Files:
    """This class opens files, and remembers each one that was asked for, whether or not it was there."""

    def __init__(self, within: Path | None = None) -> None:
        """Open nothing outside the folder `within`, if one is given, but for Arcade's own resources."""
        self.asked_for: dict[Path, None] = {}
        self._folders = [os.path.realpath(each) for each in (within, _resources()) if each] if within else []

    def name_of(self, path: Path) -> str:
        """Return what a problem calls a file: its path within the folder, if it is in one, or its name."""
        if self._folders and path.is_relative_to(self._folders[0]):
            return path.relative_to(self._folders[0]).as_posix()
        return path.name or str(path)

    def may_read(self, path: Path) -> bool:
        with suppress(OSError, ValueError):
            return not self._folders or any(map(Path(os.path.realpath(path)).is_relative_to, self._folders))
        return False

    def read(self, path: Path) -> bytes:
        if not self.may_read(path):
            message = _("{path} is outside the adventure's folder. Move it inside, and correct the path.")
            raise PartError(message.format(path=path))
        self.asked_for[path] = None
        try:
            status = path.stat()
            # Reading a pipe or a device might never end.
            if not stat.S_ISREG(status.st_mode):
                raise PartError(_("{path} is not a file. Choose a file instead.").format(path=path))
            if status.st_size > limits.MAX_FILE_MEGABYTES * _MEGABYTE:
                message = _("{path} is too big: the limit is {limit} MB a file. Make it smaller.")
                raise PartError(message.format(path=path, limit=limits.MAX_FILE_MEGABYTES))
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            message = _("The file {path} is missing. Put it there, or correct the path.")
            raise PartError(message.format(path=path)) from None
        except OSError as error:
            message = _("The file {path} cannot be read: {reason}.")
            raise PartError(message.format(path=path, reason=reason_of(error))) from None

    def document(self, path: Path) -> Raw:
        """Parse a map, tileset or template. Its content decides its format, whatever its extension says."""
        data, encoding = _without_byte_order_mark(self.read(path))
        if blank := _STARTS_AS_XML.match(data):
            parse = _parse_remembered if len(data) <= _LARGEST_REMEMBERED else tmx.parse
            return parse(data[blank.end() :], encoding)
        if _STARTS_AS_JSON.match(data):
            # Parsing a million layers only to refuse them would take seconds.
            limits.check_layers(len(list(islice(_LAYER_TYPE.finditer(data), limits.MAX_LAYERS + 1))))
            data = _with_cells_as_text(data)
            text = _decoded(data)
            del data  # a third copy of a big file is one too many
            return _parse_json(text)
        if not data.strip():
            raise PartError(_("The file is empty. Save it again from Tiled."))
        raise PartError(_("This is not a map or any other file of Tiled's. Save it as TMX or JSON."))


def locate(name: str, folder: Path) -> Path:
    """Return the file that a file in `folder` means by `name`."""
    name = name.replace("\\", "/")
    # Tiled takes Arcade's prefix for a folder, and may put others in front of it.
    if _RESOURCES in name and (resources := _resources()):
        inside = name.partition(_RESOURCES)[2].lstrip("/")
        choices = [resources / "assets" / inside, resources / "system" / inside]
        return next(filter(exists, choices), choices[0])
    path = Path(os.path.normpath(folder / name))
    return path if exists(path) else _in_any_case(path)


@cache
def _resources() -> Path | None:
    arcade = importlib.util.find_spec("arcade")
    return Path(arcade.origin).parent / "resources" if arcade and arcade.origin else None


def _in_any_case(path: Path) -> Path:
    """Find a file whatever its letter case, which maps made on Windows or macOS often get wrong."""
    found = Path(path.anchor)
    for part in path.parts[1:]:
        if exists(found / part):
            found /= part
            continue
        matches = []
        with suppress(OSError, ValueError):
            matches = [entry for entry in found.iterdir() if name_key(entry.name) == name_key(part)]
        if not matches:
            return path
        found = min(matches)
    return found


def _without_byte_order_mark(data: bytes) -> tuple[bytes, str | None]:
    """Return the content, and its encoding if a mark has settled that."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").encode(), "utf-8"
    if data.startswith(codecs.BOM_UTF8):
        return data.removeprefix(codecs.BOM_UTF8), "utf-8"
    return data, None


def _with_cells_as_text(data: bytes) -> bytes:
    """Turn each array of cells into a string of CSV, which costs a fraction of a list of Python numbers."""
    edited = bytearray(data)
    position = 0
    while (array := _CELL_ARRAY.search(data, position)) and (position := data.find(b"]", array.end())) > 0:
        if all(data.find(other, array.end(), position) < 0 for other in (b'"', b"[")):
            edited[array.start(1)] = edited[position] = ord('"')
    return bytes(edited)


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        message = _("Line {line} is not UTF-8 text. Save the file again from Tiled.")
        raise PartError(message.format(line=data.count(b"\n", 0, error.start) + 1)) from None


def _parse_json(text: str) -> Raw:
    try:
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise tmx.malformed(error.lineno, error.msg) from None
    except ValueError:
        raise PartError(_("A number in the file is far too long. Save the file again from Tiled.")) from None
    except RecursionError:
        raise limits.too_deep() from None
    if not isinstance(document, dict):
        raise PartError(_("This is not a map or any other file of Tiled's. Save it as TMX or JSON."))
    return document

"""These functions remove from an adventure's files what they say about their maker's computer."""

import base64
import html
import json
import os
import re
from pathlib import Path, PureWindowsPath
from typing import Any

from PIL import UnidentifiedImageError

from game.adventures.manifest import AdventureError
from game.audio.recordings import is_recording
from game.audio.tags import without_tags
from game.i18n import CatalogueError, _, language_of_file, read_catalogue
from game.level.drawing.bitmaps import DAMAGED
from game.level.drawing.metadata import without_metadata
from game.packs.translations import as_bytes
from game.tiled.parsing.files import Files
from game.tiled.parsing.project import PROJECT_SUFFIX
from game.tiled.problems import PartError

_RESOURCES = ":resources:"
# In XML and in JSON alike, these hold the path of a file. So does the value of a property of the type `file`.
_PATH_KEYS = ("source", "image", "template", "fileName")
_XML_TAG = re.compile(r"""<(\w+)((?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'))+)""")
_XML_ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*("[^"]*"|'[^']*')""")
_XML_EMBEDDED_IMAGE = re.compile(r"(<image\b[^<>]*(?<!/)>\s*<data\b[^<>]*>)([^<]+)")
# JSON does not give the types of a class's members, so a file among them is known only by its looks.
_LOOKS_LIKE_A_FILE = re.compile(r"([A-Za-z]:|\.\.|~|file:)?[\\/].*\.\w+")


def as_shared(path: Path, folder: Path) -> bytes:
    """Return the content of a file in the adventure's `folder`, as it may be given to others."""
    if path.suffix.lower() == PROJECT_SUFFIX:
        return _project_without_commands(path, folder)
    if language_of_file(path.name):
        try:
            return as_bytes(read_catalogue(path))
        except CatalogueError:  # the check has warned that it is not used
            return b""
    data = path.read_bytes()
    if is_recording(path.name):
        try:
            return without_tags(data)
        except ValueError:  # the check has warned that it is not played, and its tags cannot be found
            return b""
    try:
        return without_metadata(data)
    except UnidentifiedImageError:
        return _Cleaner(path, folder).document(data)
    except DAMAGED:
        message = _(
            "The image {name} is damaged, or in a format that cannot be read. Save it again as a PNG."
        )
        raise AdventureError(message.format(name=path)) from None


def _project_without_commands(path: Path, folder: Path) -> bytes:
    """Keep only a project's classes and enums. The rest is paths, and commands that Tiled would run."""
    try:
        types = _Cleaner(path, folder).json_value(Files().document(path).get("propertyTypes", []))
    except PartError:  # the check has warned that its classes are not used
        types = []
    return json.dumps({"folders": ["."], "propertyTypes": types}, indent=4).encode() + b"\n"


class _Cleaner:
    """This class rewrites the paths and the embedded images in one of Tiled's files."""

    def __init__(self, file: Path, folder: Path) -> None:
        self._beside, self._folder = file.parent, folder

    def document(self, data: bytes) -> bytes:
        """Return a cleaned map, tileset, template or world. Any other file comes back as it is."""
        encoding = json.detect_encoding(data)
        try:
            text = cleaned = data.decode(encoding, "surrogateescape")
            if text.lstrip().startswith("<"):
                cleaned = _XML_TAG.sub(self._xml_tag, text)
                cleaned = _XML_EMBEDDED_IMAGE.sub(lambda found: found[1] + _bare_image(found[2]), cleaned)
            elif (document := self.json_value(written := json.loads(text, strict=False))) != written:
                cleaned = json.dumps(document, indent=1, ensure_ascii=False)
        except (ValueError, RecursionError):  # it is a pack's TOML or a licence
            return data
        return data if cleaned == text else cleaned.encode(encoding, "surrogateescape")

    def _xml_tag(self, tag: re.Match[str]) -> str:
        attributes = {name: html.unescape(value[1:-1]) for name, value in _XML_ATTRIBUTE.findall(tag[2])}

        def cleaned(attribute: re.Match[str]) -> str:
            name = attribute[1]
            value = self._field(tag[1], attributes, name)
            return attribute[0] if value == attributes[name] else f'{name}="{html.escape(value)}"'

        return f"<{tag[1]}{_XML_ATTRIBUTE.sub(cleaned, tag[2])}"

    def json_value(self, value: Any, key: str = "") -> Any:
        if isinstance(value, list):
            return [self.json_value(item, key) for item in value]
        if not isinstance(value, dict):
            return value
        if key == "value":
            return {name: self._class_member(member) for name, member in value.items()}
        return {name: self.json_value(self._field(key, value, name), name) for name in value}

    def _class_member(self, value: Any) -> Any:
        if isinstance(value, str) and _LOOKS_LIKE_A_FILE.fullmatch(value):
            return self._path(value)
        return self.json_value(value, "value")

    def _field(self, holder: str, fields: dict[str, Any], name: str) -> Any:
        """Return one cleaned field of the XML element or the JSON object that is called `holder`."""
        value = fields[name]
        if not isinstance(value, str):
            return value
        if (holder, name) == ("export", "target"):
            return ""
        if name == "imagedata":
            return _bare_image(value)
        is_path = name in _PATH_KEYS or (name == "value" and fields.get("type") == "file")
        return self._path(value) if is_path else value

    def _path(self, written: str) -> str:
        """Return a path that names no folder outside the adventure. A file out there keeps only its name."""
        if _RESOURCES in written:
            return _RESOURCES + written.partition(_RESOURCES)[2]
        name = written.replace("\\", "/")
        is_absolute = bool(PureWindowsPath(name).anchor) or name.startswith(("~/", "file:"))
        if not is_absolute and ".." not in name:
            return written
        path = Path(os.path.normpath(name if is_absolute else self._beside / name))
        if path.is_relative_to(self._folder):
            return Path(os.path.relpath(path, self._beside)).as_posix()
        return path.name if path.suffix else ""


def _bare_image(encoded: str) -> str:
    """Return a base64 image without its metadata. A damaged one is dropped: the check found it unused."""
    try:
        return base64.b64encode(without_metadata(base64.b64decode(encoded))).decode()
    except (*DAMAGED, ValueError):
        return ""

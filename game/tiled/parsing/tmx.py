"""Tiled's XML is put into the shape of its JSON, so that everything after this knows one format."""

import re
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.i18n import _
from game.tiled.parsing import limits
from game.tiled.problems import PartError

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LAYER_TAG = re.compile(rb"<layer\s[^<>]*")
_SIDE = re.compile(rb"""\s(?:width|height)=["'](\d{1,9})""")
_INFINITE = re.compile(rb"""<map\s[^<>]*infinite=["']1""")


def parse(data: bytes, encoding: str | None) -> dict[str, Any]:
    """Parse a map, tileset or template. Numbers are left as the text that they were."""
    _check_declared_cells(data)
    root = _Parser(encoding).parse(data)
    convert = {"map": _map, "tileset": _tileset, "template": _template}.get(root.tag)
    return (convert(root) if convert else {}) | {"type": root.tag}


def malformed(line: int, reason: str) -> PartError:
    message = _("The file is cut off or malformed at line {line} ({reason}). Save it again from Tiled.")
    return PartError(message.format(line=line, reason=reason))


def _check_declared_cells(data: bytes) -> None:
    """Refuse a map with too many cells before parsing it, which is slow if each cell is an element."""
    if _INFINITE.search(data):
        return
    cells = 0
    for count, tag in enumerate(_LAYER_TAG.finditer(data), 1):
        limits.check_layers(count)
        if len(sides := [int(side) for side in _SIDE.findall(tag[0])]) == 2:
            limits.check_size(*sides)
            cells += sides[0] * sides[1]
            limits.check_cells(cells)


class _Parser:
    """The parser builds an element tree, and stops at an entity declaration or once a limit is passed."""

    def __init__(self, encoding: str | None) -> None:
        self._tree = TreeBuilder()
        self._open_tags = [""]
        self._layers = self._group_depth = self._cells = 0
        self._expat = expat.ParserCreate(encoding)
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._tree.data
        self._expat.EntityDeclHandler = self._refuse_entity

    def parse(self, data: bytes) -> Element:
        try:
            self._expat.Parse(data, True)
        except expat.ExpatError as error:
            raise malformed(error.lineno, expat.ErrorString(error.code)) from None
        except (ValueError, LookupError) as error:  # an encoding that expat does not have
            raise malformed(1, str(error)) from None
        return self._tree.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open_tags[-1]
        self._open_tags.append(tag)
        if parent in ("data", "chunk") and tag == "tile":
            self._add_cell(attributes.get("gid", "0"))
            return
        self._cells = 0
        if tag in _LAYER_TYPES and parent in ("map", "group"):
            self._layers += 1
            limits.check_layers(self._layers)
        if tag == "group":
            self._group_depth += 1
            limits.check_group_depth(self._group_depth)
        self._tree.start(tag, attributes)

    def _add_cell(self, gid: str) -> None:
        """Add a cell of the oldest encoding, which has an element for each.

        As CSV it takes far less memory.
        """
        self._cells += 1
        if self._cells > limits.MAX_SIDE**2:
            raise malformed(self._expat.CurrentLineNumber, _("a layer has too many cells"))
        self._tree.data(gid + ",")

    def _end(self, tag: str) -> None:
        self._open_tags.pop()
        self._group_depth -= tag == "group"
        if not (tag == "tile" and self._open_tags[-1] in ("data", "chunk")):
            self._tree.end(tag)

    def _refuse_entity(self, *_declaration: object) -> None:
        message = _("Line {line} declares an XML entity, which Tiled never does. Remove the declaration.")
        raise PartError(message.format(line=self._expat.CurrentLineNumber))


def _common(element: Element) -> dict[str, Any]:
    """Return the attributes, custom properties and image of anything that may have them."""
    raw: dict[str, Any] = dict(element.attrib)
    raw["properties"] = [
        # A text of several lines is the element's content.
        {"value": entry.text or ""} | entry.attrib
        for entry in element.iterfind("properties/property")
    ]
    if (image := element.find("image")) is not None:
        raw["image"] = image.get("source")
        raw["transparentcolor"] = image.get("trans")
        raw["imagedata"] = image.findtext("data")
    return raw


def _map(element: Element) -> dict[str, Any]:
    tilesets = [_tileset(child) for child in element.iterfind("tileset")]
    return _common(element) | {"tilesets": tilesets, "layers": _layers(element)}


def _layers(parent: Element) -> list[dict[str, Any]]:
    return [_layer(child) for child in parent if child.tag in _LAYER_TYPES]


def _layer(element: Element) -> dict[str, Any]:
    raw = _common(element) | {"type": _LAYER_TYPES[element.tag]}
    raw["objects"] = [_object(child) for child in element.iterfind("object")]
    if element.tag == "group":
        raw["layers"] = _layers(element)
    if (data := element.find("data")) is not None:
        raw["encoding"], raw["compression"] = data.get("encoding"), data.get("compression")
        raw["data"] = data.text
        raw["chunks"] = [chunk.attrib | {"data": chunk.text} for chunk in data.iterfind("chunk")]
    return raw


def _object(element: Element) -> dict[str, Any]:
    raw = _common(element)
    for child in element:
        if child.tag in ("ellipse", "point", "capsule", "text"):
            raw[child.tag] = True
        elif child.tag in ("polygon", "polyline"):
            pairs = [point.partition(",") for point in child.get("points", "").split()]
            raw[child.tag] = [{"x": x, "y": y} for x, _comma, y in pairs]
    return raw


def _tileset(element: Element) -> dict[str, Any]:
    raw = _common(element) | {"tiles": [_tile(child) for child in element.iterfind("tile")]}
    if (offset := element.find("tileoffset")) is not None:
        raw["tileoffset"] = offset.attrib
    return raw


def _tile(element: Element) -> dict[str, Any]:
    return _common(element) | {
        "animation": [frame.attrib for frame in element.iterfind("animation/frame")],
        "objectgroup": {"objects": [_object(child) for child in element.iterfind("objectgroup/object")]},
    }


def _template(element: Element) -> dict[str, Any]:
    tileset, thing = element.find("tileset"), element.find("object")
    return {
        "tileset": None if tileset is None else _tileset(tileset),
        "object": None if thing is None else _object(thing),
    }

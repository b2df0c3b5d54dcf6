"""All calls of pytiled-parser go through this module.

That library expects every field that a recent Tiled writes, and trusts their types. Each function here takes
a part of a file of any age, checks it, fills in what it lacks, leaves out what the game has no use for, and
hands the result to the library. Cells, templates and other files are kept from it: it reads those without
limits, and only in some of their forms.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import pytiled_parser as tiled
from pytiled_parser.parsers.json import layer as layer_parser
from pytiled_parser.parsers.json import tiled_object as object_parser
from pytiled_parser.parsers.json import tileset as tileset_parser

from game.i18n import _
from game.problems import shortened
from game.tiled.parsing.files import Raw, locate
from game.tiled.problems import PartError
from game.tiled.properties import Properties, as_flag, as_number, normal

# The fields that are read. Each value is the default, and gives the field its type.
MAP = {
    "orientation": "orthogonal", "renderorder": "right-down", "infinite": False,
    "width": 0, "height": 0, "tilewidth": 0, "tileheight": 0,
}  # fmt: skip
PARALLAX_ORIGIN = {"parallaxoriginx": 0.0, "parallaxoriginy": 0.0}
RECTANGLE = {"x": 0, "y": 0, "width": 0, "height": 0}
_LAYER = {
    "type": "", "name": "", "class": "", "opacity": 1.0, "visible": True, "offsetx": 0.0, "offsety": 0.0,
    "draworder": "topdown", "image": "", "repeatx": False, "repeaty": False,
    "parallaxx": 1.0, "parallaxy": 1.0,
}  # fmt: skip
_OBJECT = {
    "id": 0, "name": "", "x": 0.0, "y": 0.0, "width": 0.0, "height": 0.0, "rotation": 0.0, "visible": True,
    "gid": 0, "ellipse": False, "point": False,
}  # fmt: skip
_TILESET = {
    "name": "", "tilewidth": 0, "tileheight": 0, "spacing": 0, "margin": 0,
    "objectalignment": "unspecified", "tilerendersize": "tile", "fillmode": "stretch",
}  # fmt: skip
_POINT = {"x": 0.0, "y": 0.0}
_FRAME = {"tileid": 0, "duration": 0}

_LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_COLOUR = re.compile(r"#?([0-9a-f]{2}){3,4}", re.IGNORECASE)
# No number in a sound file is larger than a tile id with all its flip bits.
_LARGEST = 1 << 32
_ENCODING = "utf-8"


@dataclass(frozen=True)
class EnumNumber:
    """This property is one of a project's enums, stored as a number. Only the project knows its name."""

    enum: str
    number: int


class ObjectReference(int):
    """This property points at another object of the map, by that object's id."""


def fields(raw: Raw, defaults: Raw) -> Raw:
    """Return the named fields of `raw`, each with the type of its default."""
    return {
        name: default if raw.get(name) in (None, "") else _converted(name, raw[name], type(default))
        for name, default in defaults.items()
    }


def text(raw: Raw, name: str) -> str:
    value = raw.get(name)
    return "" if value is None else str(_converted(name, value, str))


def record(raw: Raw, name: str) -> Raw:
    value = raw.get(name) or {}
    if not isinstance(value, dict):
        raise bad_field(name, value)
    return value


def records(raw: Raw, name: str) -> list[Raw]:
    values = raw.get(name) or []
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise bad_field(name, values)
    return values


def words(raw: Raw, name: str) -> list[str]:
    values = raw.get(name) or []
    if not isinstance(values, list):
        raise bad_field(name, values)
    return [_converted(name, value, str) for value in values]


def bad_field(name: str, value: object) -> PartError:
    message = _("The field “{name}” cannot be “{value}”. Correct it, or save the file again from Tiled.")
    return PartError(message.format(name=name, value=shortened(value)))


def properties(raw: Raw, folder: Path) -> Properties:
    """Return the custom properties of every type, by their normal names."""
    return located(_properties_as_written(raw), folder)


def _properties_as_written(raw: Raw) -> Properties:
    listed = raw.get("properties")
    # Before Tiled 1.2, JSON had them as one object.
    if not isinstance(listed, dict):
        listed = {text(entry, "name"): _value_of(entry) for entry in records(raw, "properties")}
    return {normal(name): value for name, value in listed.items()}


def located(found: Properties, folder: Path) -> Properties:
    """Return properties with `next` as a path. `folder` holds the map, tileset or template that names it."""
    if isinstance(next_map := found.get("next"), str) and next_map.strip():
        return {**found, "next": locate(next_map.strip(), folder)}
    return found


def _value_of(entry: Raw) -> object:
    value, kind = entry.get("value"), entry.get("type")
    if kind not in ("int", "object") or (number := as_number(value)) is None:
        return value
    if kind == "object":
        # A reference that has not been set is 0.
        return ObjectReference(number) if number else ""
    # Maps spell this field in small letters, and projects do not.
    enum = text(entry, "propertytype") or text(entry, "propertyType")
    return EnumNumber(enum, int(number)) if enum else value


def class_of(raw: Raw) -> str:
    """Return the class of a tile, an object or a layer.

    Tiled 1.9 wrote `class` where the versions before and after it write `type`.
    """
    return text(raw, "class").strip() or text(raw, "type").strip()


def layer(raw: Raw, folder: Path) -> tiled.Layer:
    """Return a layer without its content: no cells, objects or other layers."""
    whole: Raw = fields(raw, _LAYER) | _colours(raw) | {"objects": [], "layers": []}
    if whole["type"] not in _LAYER_TYPES:
        raise bad_field("type", whole["type"])
    # Before Tiled 0.15, an image layer had a position instead of an offset.
    if whole["type"] == "imagelayer" and not (whole["offsetx"] or whole["offsety"]):
        whole["offsetx"], whole["offsety"] = fields(raw, _POINT).values()
    return layer_parser.parse(cast(Any, whole | {"properties": properties(raw, folder)}), _ENCODING)


def tiled_object(raw: Raw) -> tiled.tiled_object.TiledObject:
    """Return an object without its properties. Its template, if any, has been merged in."""
    whole = fields(raw, _OBJECT) | {"class": class_of(raw)}
    for shape in ("polygon", "polyline"):
        whole[shape] = [fields(point, _POINT) for point in records(raw, shape)]
    if raw.get("text"):
        whole["text"] = {"text": ""}
    return object_parser.parse(cast(Any, whole), _ENCODING)


def tileset(raw: Raw) -> tiled.Tileset:
    """Return a tileset without its images. Their real sizes decide how many tiles it has.

    Its tiles' properties have yet to be `located`.
    """
    whole = fields(raw, _TILESET) | _colours(raw) | {"tilecount": 0}
    for name in ("tilewidth", "tileheight", "spacing", "margin"):
        if whole[name] < 0:
            raise bad_field(name, whole[name])
    whole["tileoffset"] = fields(record(raw, "tileoffset"), _POINT)
    whole["tiles"] = [
        fields(tile, RECTANGLE)
        | {
            "id": number,
            "class": class_of(tile),
            "properties": _properties_as_written(tile),
            "animation": [fields(frame, _FRAME) for frame in records(tile, "animation")],
        }
        for number, tile in tiles(raw).items()
    ]
    return tileset_parser.parse(cast(Any, whole), 1, _ENCODING)


def tiles(raw: Raw) -> dict[int, Raw]:
    """Return what a tileset says about its tiles, by their ids."""
    if isinstance(raw.get("tiles"), list):
        return {fields(tile, {"id": 0})["id"]: tile for tile in records(raw, "tiles")}
    # Before Tiled 1.2, JSON keyed the tiles by id, and kept their properties apart.
    described, apart = record(raw, "tiles"), record(raw, "tileproperties")
    return {
        _converted("id", key, int): {"properties": apart.get(key)} | record(described, key)
        for key in described | apart
    }


def _converted(name: str, value: object, wanted: type) -> Any:
    if wanted is str and isinstance(value, str | int | float):
        return str(value)
    if wanted is bool and (flag := as_flag(value)) is not None:
        return flag
    if wanted in (int, float) and (number := as_number(value)) is not None and abs(number) < _LARGEST:
        return wanted(number)
    raise bad_field(name, value)


def _colours(raw: Raw) -> Raw:
    colours = {name: colour for name in ("tintcolor", "transparentcolor") if (colour := text(raw, name))}
    for name, colour in colours.items():
        if not _COLOUR.fullmatch(colour):
            raise bad_field(name, colour)
    return colours

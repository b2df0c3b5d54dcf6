"""The objects of a map are read with all that they inherit from their templates and tiles."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from pytiled_parser import tiled_object

from game.flags import Condition
from game.i18n import _
from game.level.picture import FLIP_DIAGONAL, FLIPS, Stamp
from game.problems import Place, shortened
from game.tiled.parsing import repair
from game.tiled.parsing.files import Raw, locate
from game.tiled.parsing.shapes import Shape, shape_of
from game.tiled.parsing.tilesets import Library, SourceTile, TileIndex, unknown_tile
from game.tiled.problems import PartError
from game.tiled.properties import Properties, normal

_SHAPE_FIELDS = frozenset({"ellipse", "point", "capsule", "polygon", "polyline", "text"})


@dataclass(frozen=True)
class MapObject:
    id: int
    place: Place
    name: str
    role: str
    """This is the object's class, or its name if it has no class."""
    properties: dict[str, Any]
    shape: Shape
    visible: bool
    opacity: float
    tile: SourceTile | None
    flips: int
    has_class: bool
    is_text: bool
    condition: Condition | None = None
    """This joins the object's own `needs` and `unless` with those of its layer."""

    def stamp(self, tile: SourceTile) -> Stamp:
        """Return where the object's tile is drawn. The stamp's number is only its flips."""
        left, top, right, bottom = self.shape.box
        (width, height), (dx, dy) = tile.fitted((right - left, bottom - top))
        if self.flips & FLIP_DIAGONAL:
            dx, dy = dx + (height - width) / 2, dy + (width - height) / 2
            width, height = height, width
        centre = self.shape.on_map((left + right) / 2 + dx, (top + bottom) / 2 + dy)
        return Stamp(self.flips, centre, (width, height), self.shape.angle)


@dataclass(frozen=True)
class _Template:
    raw: Raw
    properties: Properties
    tiles: TileIndex


class ObjectReader:
    def __init__(self, library: Library, tiles: TileIndex, folder: Path) -> None:
        self._library = library
        self._tiles = tiles
        self._folder = folder
        self._templates: dict[str, _Template | None] = {"": _Template({}, {}, tiles)}

    def read(self, layer: Raw, place: Place) -> list[MapObject]:
        """Return the objects of a layer, placed as if the layer had no offset."""
        objects = []
        for position, raw in enumerate(repair.records(layer, "objects"), 1):
            here = _place_of(raw, position, place)
            with self._library.report.part(here):
                if template := self._template(repair.text(raw, "template"), here):
                    objects.append(self._object(raw, template, here))
        return objects

    def _object(self, own: Raw, template: _Template, place: Place) -> MapObject:
        raw = _merged(own, template.raw)
        parsed = repair.tiled_object(raw)
        properties = {**template.properties, **repair.properties(own, self._folder)}
        tile, flips = None, 0
        if isinstance(parsed, tiled_object.Tile):
            # A template counts its tile ids from its own tileset, not from the map's.
            tile = (self._tiles if own.get("gid") else template.tiles).find(parsed.gid)
            if not tile:
                raise PartError(unknown_tile(parsed.gid))
            shape, flips = _tile_shape(parsed, tile), parsed.gid & FLIPS
            properties = {**tile.own_properties, **properties}
        else:
            shape = shape_of(parsed, capsule=bool(raw.get("capsule")))
        class_ = normal(parsed.class_) or (tile.role if tile else "")
        role, properties = (
            class_ or normal(parsed.name),
            self._library.defaults.under("object", class_, properties),
        )
        opacity = repair.fields(raw, {"opacity": 1.0})["opacity"]
        looks, is_text = (shape, parsed.visible, opacity, tile, flips), isinstance(parsed, tiled_object.Text)
        return MapObject(parsed.id, place, parsed.name, role, properties, *looks, bool(class_), is_text)

    def _template(self, name: str, place: Place) -> _Template | None:
        """Return a template. One that cannot be read is reported for its first instance only."""
        if name not in self._templates:
            self._templates[name] = None
            here = place.within(_("template “{name}”").format(name=shortened(name)))
            with self._library.report.part(here):
                self._templates[name] = self._open_template(locate(name, self._folder), here)
        return self._templates[name]

    def _open_template(self, path: Path, place: Place) -> _Template:
        document = self._library.files.document(path)
        if not isinstance(raw := document.get("object"), dict):
            raise PartError(_("{path} is not a template. Correct the path.").format(path=path))
        tileset = repair.record(document, "tileset")
        tiles = self._library.index([tileset] if tileset else [], path.parent, place)
        return _Template(raw, repair.properties(raw, path.parent), tiles)


def _place_of(raw: Raw, position: int, layer: Place) -> Place:
    written, name = shortened(raw.get("id") or ""), shortened(raw.get("name") or "")
    label = _("object {id} “{name}”") if name else _("object {id}")
    place = layer.within(label.format(id=written or position, name=name))
    return msgspec.structs.replace(place, object_id=int(written) if written.isdecimal() else None)


def _merged(own: Raw, template: Raw) -> Raw:
    """Return an instance's fields over its template's. Its own shape replaces the template's altogether."""
    replaced = _SHAPE_FIELDS if _SHAPE_FIELDS & own.keys() else ()
    inherited = {name: value for name, value in template.items() if name not in replaced}
    stated = {name: value for name, value in own.items() if value not in (None, "")}
    return inherited | stated | {"class": repair.class_of(own) or repair.class_of(template)}


def _tile_shape(parsed: tiled_object.Tile, tile: SourceTile) -> Shape:
    # Before Tiled 0.12, a tile object had no size of its own.
    width, height = abs(parsed.size.width) or tile.size[0], abs(parsed.size.height) or tile.size[1]
    left, top = -width * tile.alignment[0], -height * tile.alignment[1]
    return Shape("rectangle", parsed.coordinates, parsed.rotation, (left, top, left + width, top + height))

"""This module writes a generated level as a Tiled map, with its tilesets beside it."""

from collections.abc import Mapping
from functools import cache
from os.path import exists
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from game.files import write_atomically
from game.level.arenas import without_gates
from game.level.drawing.dress import picture_of
from game.level.drawing.theme import TILE_SIZE, tileset_path
from game.level.masks import square
from game.level.model import Level, Marker
from game.level.picture import Picture, TileLayer
from game.level.traits import door_cells
from game.tiled.parsing.files import Files
from game.tiled.stock_tiles import OBJECTS

GROUND = OBJECTS.with_stem("ground")
# Far beyond the tiles of any theme, so that a theme can grow without moving the objects' ids.
FIRST_OBJECT, FIRST_GROUND = 1001, 2001
# A tile of `OBJECTS` lists the properties that it leaves to the mapmaker with these values.
BLANKS = ("", "0", "false")
_PROPERTY_TYPES: dict[type, str] = {bool: "bool", int: "int"}


class _Tile(NamedTuple):
    id: int
    role: str
    values: dict[str, str]


def write_map(level: Level, path: Path, tilesets: str = "tilesets") -> None:
    """Write a level as a map, with its tilesets."""
    copy_tilesets(path.parent / tilesets, tileset_path(level.theme))
    level = without_gates(level)
    root = _map(level, picture_of(level, opened=door_cells(level)), tilesets)
    ElementTree.indent(root, " ")
    write_atomically(path, ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def copy_tilesets(folder: Path, scenery: Path) -> None:
    """Copy a tileset of scenery, and those of the objects and the ground, with their pictures.

    Tilesets that are already there are left as they are: the user may have edited them.
    """
    for tileset in (scenery, OBJECTS, GROUND):
        for source in (tileset, tileset.with_suffix(".png")):
            if not exists(folder / source.name):
                write_atomically(folder / source.name, source.read_bytes())


def _map(level: Level, picture: Picture, tilesets: str) -> Element:
    layers = [layer for layer in picture.layers if isinstance(layer, TileLayer)]
    layers.append(_ground_layer(level))
    # Some readers of TMX insist on the version of Tiled.
    root = Element(
        "map", version="1.8", tiledversion="1.8.2", orientation="orthogonal", renderorder="right-down"
    )
    _set(root, width=level.width, height=level.height, tilewidth=TILE_SIZE, tileheight=TILE_SIZE, infinite=0)
    _set(root, nextlayerid=len(layers) + 3, nextobjectid=len(level.markers) + 1)
    _properties(
        root,
        title=level.title,
        theme=level.theme,
        depth=level.depth,
        mob_cap=level.mob_cap,
        pits=level.has_pits or None,
    )
    _child(root, "tileset", firstgid=1, source=f"{tilesets}/{tileset_path(level.theme).name}")
    _child(root, "tileset", firstgid=FIRST_OBJECT, source=f"{tilesets}/{OBJECTS.name}")
    _child(root, "tileset", firstgid=FIRST_GROUND, source=f"{tilesets}/{GROUND.name}")
    for number, layer in enumerate(layers, 1):
        cells = np.frombuffer(layer.numbers, "<u4").reshape(level.height, level.width)
        if layer.name == "floor":
            # Floor under every wall, so that rubbing a wall out leaves somewhere to walk.
            cells = np.where(cells == 0, 1, cells)
        element = _child(root, "layer", id=number, name=layer.name, width=level.width, height=level.height)
        if layer.colour[-1] < 255:
            _set(element, opacity=round(layer.colour[-1] / 255, 2))
        rows = (",".join(map(str, row)) for row in cells.tolist())
        _child(element, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = _child(root, "objectgroup", id=len(layers) + 1, name="objects")
    # An arena's rectangle covers a whole room, so on a layer of its own it can be locked or hidden.
    arenas = _child(root, "objectgroup", id=len(layers) + 2, name="arenas")
    tiles = _tiles_of(OBJECTS)
    for number, marker in enumerate(level.markers, 1):
        _place(_child(arenas if marker.role == "arena" else group, "object", id=number), marker, tiles)
    return root


def _place(element: Element, marker: Marker, tiles: list[_Tile]) -> None:
    # A tile shows in Tiled what it is, and stands for the usual 3x3 shop.
    if marker.role == "arena" or (marker.area and set(marker.area) != set(square(marker.cell, 1))):
        xs, ys = zip(*(marker.area or marker.cells), strict=True)
        _set(element, name=marker.role, type=marker.role, x=min(xs) * TILE_SIZE, y=min(ys) * TILE_SIZE)
        _set(element, width=(max(xs) - min(xs) + 1) * TILE_SIZE, height=(max(ys) - min(ys) + 1) * TILE_SIZE)
        return
    x, y = marker.cell
    values = _values(marker)
    # The tile that says the most about the marker. The object says the rest.
    texts = _texts(values).items()
    fitting = [tile for tile in tiles if tile.role == marker.role and tile.values.items() <= texts]
    if not fitting:
        # The game's own people have no tiles.
        _set(element, type=marker.role, x=x * TILE_SIZE, y=y * TILE_SIZE, width=TILE_SIZE, height=TILE_SIZE)
        _properties(element, **values)
        return
    tile = max(fitting, key=lambda tile: len(tile.values))
    # A tile object hangs from its bottom left corner.
    _set(element, gid=FIRST_OBJECT + tile.id, x=x * TILE_SIZE, y=(y + 1) * TILE_SIZE)
    _set(element, width=TILE_SIZE, height=TILE_SIZE)
    _properties(element, **{name: value for name, value in values.items() if name not in tile.values})


def _values(marker: Marker) -> dict[str, str | int | None]:
    return {
        "kind": marker.kind,
        "amount": marker.amount,
        "next": marker.next_map,
        "key": marker.key,
        "name" if marker.role in ("switch", "feature") else "switch": marker.switch,
        "secret": marker.secret or None,
        "text": marker.text,
        "time": marker.time or None,
        "group": marker.group,
        "champion": marker.champion,
        "hidden": marker.hidden or None,
        "ending": marker.ending,
        "doorway": marker.doorway or None,
        "stairs": marker.stairs or None,
        "needs": marker.condition.needs if marker.condition else None,
        "unless": marker.condition.unless if marker.condition else None,
    } | ({"name" if marker.role == "start" else "start": marker.start} if marker.start else {})


def _texts(values: Mapping[str, str | int | None]) -> dict[str, str]:
    """Return the values that are given, as Tiled spells them."""
    return {
        name: "true" if value is True else str(value)
        for name, value in values.items()
        if value not in (None, "")
    }


@cache
def _tiles_of(tileset: Path) -> list[_Tile]:
    return [
        _Tile(
            int(tile["id"]),
            tile.get("type", ""),
            {each["name"]: each["value"] for each in tile["properties"] if each["value"] not in BLANKS},
        )
        for tile in Files().document(tileset)["tiles"]
    ]


def _ground_layer(level: Level) -> TileLayer:
    ids = {tile.values["ground"]: FIRST_GROUND + tile.id for tile in _tiles_of(GROUND)}
    # A pack's own ground has no tile.
    palette = np.array([0, *(ids.get(kind, 0) for kind in level.ground_kinds)], "<u4")
    cells = np.frombuffer(level.ground or bytes(len(level.terrain)), np.uint8)
    return TileLayer("ground", palette[cells].tobytes())


def _properties(parent: Element, **values: str | int | None) -> None:
    if texts := _texts(values):
        properties = _child(parent, "properties")
        for name, text in texts.items():
            kind = _PROPERTY_TYPES.get(type(values[name]), "file" if name == "next" else "string")
            _child(properties, "property", name=name, type=kind, value=text)


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return _set(ElementTree.SubElement(parent, tag), **attributes)


def _set(element: Element, **attributes: object) -> Element:
    element.attrib.update({name: str(value) for name, value in attributes.items()})
    return element

"""Writes a generated level as a Tiled map, with its tilesets beside it."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from game import paths
from game.files import write_atomically
from game.level.dress import picture_of
from game.level.masks import square
from game.level.model import Level, Marker
from game.level.picture import Picture, TileLayer
from game.level.theme import TILE_SIZE, tileset_path
from game.tiled.files import Files, exists

OBJECTS = paths.MAPS / "tilesets" / "objects.tsx"
# Far beyond the tiles of any theme, so that a theme can grow without moving the objects' ids.
FIRST_OBJECT = 1001


def write_map(level: Level, path: Path, tilesets: str = "tilesets") -> None:
    """Tilesets that are already there are left as they are: the user may have edited them."""
    folder = path.parent / tilesets
    for tileset in (tileset_path(level.theme), OBJECTS):
        for source in (tileset, tileset.with_suffix(".png")):
            if not exists(folder / source.name):
                write_atomically(folder / source.name, source.read_bytes())
    root = _map(level, picture_of(level), tilesets)
    ElementTree.indent(root, " ")
    write_atomically(path, ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _map(level: Level, picture: Picture, tilesets: str) -> Element:
    layers = [layer for layer in picture.layers if isinstance(layer, TileLayer)]
    # Some readers of TMX insist on the version of Tiled.
    root = Element(
        "map", version="1.8", tiledversion="1.8.2", orientation="orthogonal", renderorder="right-down"
    )
    _set(root, width=level.width, height=level.height, tilewidth=TILE_SIZE, tileheight=TILE_SIZE, infinite=0)
    _set(root, nextlayerid=len(layers) + 2, nextobjectid=len(level.markers) + 1)
    _properties(root, title=level.title, theme=level.theme, depth=level.depth, mob_cap=level.mob_cap)
    _child(root, "tileset", firstgid=1, source=f"{tilesets}/{tileset_path(level.theme).name}")
    _child(root, "tileset", firstgid=FIRST_OBJECT, source=f"{tilesets}/{OBJECTS.name}")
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
    tiles = _object_tiles()
    for number, marker in enumerate(level.markers, 1):
        _place(_child(group, "object", id=number), marker, tiles)
    return root


def _place(element: Element, marker: Marker, tiles: dict[tuple[str, str | None], int]) -> None:
    # A tile shows in Tiled what it is, and stands for the usual 3x3 shop.
    if marker.area and set(marker.area) != set(square(marker.cell, 1)):
        xs, ys = zip(*marker.area, strict=True)
        _set(element, name="shop", type="shop", x=min(xs) * TILE_SIZE, y=min(ys) * TILE_SIZE)
        _set(element, width=(max(xs) - min(xs) + 1) * TILE_SIZE, height=(max(ys) - min(ys) + 1) * TILE_SIZE)
        return
    x, y = marker.cell
    own_tile = tiles.get((marker.role, marker.kind))
    tile = tiles[marker.role, None] if own_tile is None else own_tile
    # A tile object hangs from its bottom left corner.
    _set(element, gid=FIRST_OBJECT + tile, x=x * TILE_SIZE, y=(y + 1) * TILE_SIZE)
    _set(element, width=TILE_SIZE, height=TILE_SIZE)
    kind = marker.kind if own_tile is None else None
    _properties(element, kind=kind, amount=marker.amount, next=marker.next_map)


def _object_tiles() -> dict[tuple[str, str | None], int]:
    """The id of the tile for each role and kind."""
    return {
        (tile["type"], next((each["value"] for each in tile.get("properties", ())), None)): int(tile["id"])
        for tile in Files().document(OBJECTS)["tiles"]
    }


def _properties(parent: Element, **values: str | int | None) -> None:
    if given := {name: value for name, value in values.items() if value not in (None, "")}:
        properties = _child(parent, "properties")
        for name, value in given.items():
            kind = "int" if isinstance(value, int) else "file" if name == "next" else "string"
            _child(properties, "property", name=name, type=kind, value=value)


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return _set(ElementTree.SubElement(parent, tag), **attributes)


def _set(element: Element, **attributes: object) -> Element:
    element.attrib.update({name: str(value) for name, value in attributes.items()})
    return element

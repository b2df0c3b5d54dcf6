"""A maker's copy of the `objects` tileset gets a tile for each entry of their pack.

Maps name tiles by their ids, so a tile is only ever added or redrawn, and never moved or removed.
"""

import io
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image, ImageOps

from game.files import write_atomically
from game.i18n import _
from game.level.drawing.bitmaps import DAMAGED
from game.level.drawing.theme import TILE_SIZE
from game.tiled.problems import PartError
from game.tiled.roles import PROPERTIES

# The type and the blank value of each property that is not a text.
_BLANKS = {
    **dict.fromkeys(("amount", "time"), ("int", "0")),
    **dict.fromkeys(("doorway", "hidden", "secret", "stairs"), ("bool", "false")),
    **dict.fromkeys(("next", "picture"), ("file", "")),
}


def blank_properties(role: str) -> list[tuple[str, str, str]]:
    """Return the name, the type and the blank value of each property that an object of a class can have.

    Tiled lists a tile's properties on its objects, so these show the maker what can be filled in.
    """
    names = (*PROPERTIES.get(role, ()), "needs", "unless")
    return [(name, *_BLANKS.get(name, ("string", ""))) for name in names]


def add_tiles(tileset: Path, pictures: Mapping[tuple[str, str], Image.Image]) -> bool:
    """Give each class and kind a tile with its picture, and say whether anything has changed.

    Raises `PartError` or `OSError`.
    """
    root, image, sheet = _read(tileset)
    columns, before = sheet.width // TILE_SIZE, sheet.tobytes()
    ids = {_key_of(tile): int(tile.attrib["id"]) for tile in root.iterfind("tile")}
    next_id = max((int(tile.attrib["id"]) for tile in root.iterfind("tile")), default=-1) + 1
    added = [key for key in pictures if key not in ids]
    for tile_id, key in enumerate(added, next_id):
        ids[key] = tile_id
        _add_tile(root, tile_id, *key)
    height = max(sheet.height, (max(ids.values(), default=0) // columns + 1) * TILE_SIZE)
    sheet = sheet.crop((0, 0, sheet.width, height))
    for key, picture in pictures.items():
        row, column = divmod(ids[key], columns)
        tile = ImageOps.pad(picture, (TILE_SIZE, TILE_SIZE), Image.Resampling.NEAREST)
        sheet.paste(tile, (column * TILE_SIZE, row * TILE_SIZE))
    if not added and sheet.tobytes() == before:
        return False
    image.set("height", str(height))
    root.set("tilecount", str(columns * height // TILE_SIZE))
    sheet.save(png := io.BytesIO(), "PNG")
    write_atomically(tileset.with_suffix(".png"), png.getvalue())
    ElementTree.indent(root, " ")
    write_atomically(tileset, ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
    return True


def _read(tileset: Path) -> tuple[Element, Element, Image.Image]:
    """Return a tileset, its image's element and that image, if it is still laid out as the game wrote it."""
    fault = PartError(
        _("{path} is not the game's tileset of objects, so no tiles were added.").format(path=tileset)
    )
    try:
        root = ElementTree.parse(tileset).getroot()
        with Image.open(tileset.with_suffix(".png")) as file:
            sheet = file.convert("RGBA")
    except (ElementTree.ParseError, *DAMAGED):
        raise fault from None
    image = root.find("image")
    grid = [root.get(name, "0") for name in ("tilewidth", "tileheight", "margin", "spacing")]
    ids = [tile.get("id", "") for tile in root.iterfind("tile")]
    count = sheet.width // TILE_SIZE * (sheet.height // TILE_SIZE)
    is_plain = (
        count
        and grid == [str(TILE_SIZE)] * 2 + ["0"] * 2
        and all(each.isdecimal() and int(each) < count for each in ids)
    )
    if image is None or image.get("source") != f"{tileset.stem}.png" or not is_plain:
        raise fault
    return root, image, sheet


def _key_of(tile: Element) -> tuple[str, str]:
    kind = tile.find("properties/property[@name='kind']")
    return tile.get("type") or tile.get("class", ""), "" if kind is None else kind.get("value", "")


def _add_tile(root: Element, tile_id: int, role: str, kind: str) -> None:
    properties = SubElement(SubElement(root, "tile", id=str(tile_id), type=role), "properties")
    # A key may have any name, and so has no list.
    listed = {} if role == "key" else {"propertytype": f"{role} kind"}
    SubElement(properties, "property", listed, name="kind", value=kind)
    SubElement(properties, "property", name="stand_in", type="bool", value="true")
    for name, value_type, value in blank_properties(role):
        if name != "kind":
            SubElement(properties, "property", name=name, type=value_type, value=value)

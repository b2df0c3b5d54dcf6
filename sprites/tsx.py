"""This module writes Tiled tilesets, in the format that Tiled 1.8 and later all read."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from game.level.drawing.theme import TILE_SIZE
from sprites.palette import Grid, blank, to_image

COLUMNS = 16


def place_of(tile_id: int) -> tuple[int, int]:
    """The top left pixel of a tile in its tileset's image."""
    row, column = divmod(tile_id, COLUMNS)
    return column * TILE_SIZE, row * TILE_SIZE


def whole_rows(count: int) -> int:
    """How many tiles Tiled finds in an image that holds `count` drawings."""
    return count + -count % COLUMNS


def atlas(drawings: list[Grid]) -> Image.Image:
    sheet = blank(COLUMNS * TILE_SIZE, whole_rows(len(drawings)) // COLUMNS * TILE_SIZE)
    for tile_id, drawing in enumerate(drawings):
        x, y = place_of(tile_id)
        sheet[y : y + TILE_SIZE, x : x + TILE_SIZE] = drawing
    return to_image(sheet)


def tileset(name: str, image: Image.Image) -> Element:
    root = Element("tileset", version="1.8", name=name, tilewidth=str(TILE_SIZE), tileheight=str(TILE_SIZE))
    root.set("tilecount", str(image.height // TILE_SIZE * COLUMNS))
    root.set("columns", str(COLUMNS))
    child(root, "image", source=f"{name}.png", width=image.width, height=image.height)
    return root


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def set_property(tile: Element, name: str, kind: str, value: str) -> None:
    properties = tile.find("properties")
    parent = child(tile, "properties") if properties is None else properties
    child(parent, "property", name=name, type=kind, value=value)


def text_of(root: Element) -> str:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'

"""These helpers write small maps in Tiled's JSON format."""

import json

from PIL import Image

from game.content import load_registry
from game.tiled import read_map

CONTENT = load_registry()
FLOOR, STONE = 1, 2
COLOURS = [(10, 20, 30, 255), (200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255)]


def tiles(name, data, **fields):
    return {"type": "tilelayer", "name": name, "width": 4, "height": 2, "data": data, **fields}


def things(*objects, **fields):
    return {"type": "objectgroup", "name": "things", "objects": list(objects), **fields}


def at(role, x, y, **properties):
    return {"type": role, "x": 16 * x + 8, "y": 16 * y + 8, "point": True, "properties": listed(**properties)}


def listed(**properties):
    return [{"name": name, "type": "string", "value": value} for name, value in properties.items()]


GROUND = tiles("ground", [FLOOR] * 8)
ENDS = things(at("start", 0, 0), at("portal", 0, 1))


def write(folder, *layers, tile_data=(), tileset=None, **fields):
    """A map of 4x2 cells. Each tile is one colour, with a white pixel at its top left."""
    image = Image.new("RGBA", (64, 16))
    for index, colour in enumerate(COLOURS):
        image.paste(colour, (16 * index, 0, 16 * index + 16, 16))
        image.putpixel((16 * index, 0), (255, 255, 255, 255))
    image.save(folder / "tiles.png")
    own = {
        "firstgid": 1,
        "name": "t",
        "image": "tiles.png",
        "tilewidth": 16,
        "tileheight": 16,
        "tiles": list(tile_data),
    }
    document = {
        "type": "map",
        "orientation": "orthogonal",
        "width": 4,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
    }
    document |= {"tilesets": [own | (tileset or {})], "layers": list(layers), **fields}
    (folder / "map.tmj").write_text(json.dumps(document), "utf-8")
    return folder / "map.tmj"


def read(folder, *layers, **fields):
    return read_map(write(folder, *layers, **fields), CONTENT)


def said(reading, severity):
    return "\n".join(problem.message for problem in reading.problems if problem.severity == severity)

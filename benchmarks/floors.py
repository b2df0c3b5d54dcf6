"""The floors that both sides of a benchmark play on."""

import random
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from game.level.model import Level, Marker
from game.rules.core.state import Point
from game.tiled import write_map

# Everything happens this near the hero, so that no enemy sleeps and none is spared its share of the work.
CROWD_RADIUS = 24


def pillared_hall(side: int) -> Level:
    """A walled square with a 2x2 pillar every six cells. The rows through the start are clear."""
    ys, xs = np.indices((side, side))
    centre = side // 2
    solid = ((xs - centre) % 6 > 3) & ((ys - centre + 1) % 6 > 3)
    solid[[0, -1]] = solid[:, [0, -1]] = True
    markers = Marker("start", (centre, centre)), Marker("portal", (centre, centre + 1))
    return Level(side, side, solid.tobytes(), markers, mob_cap=0)


def hall_as_map(side: int, folder: Path) -> Path:
    """The hall as a TMX file of three layers: floor, walls and decor."""
    path = folder / f"hall{side}.tmx"
    write_map(pillared_hall(side), path)
    tree = ElementTree.parse(path)
    for layer in tree.findall("layer"):
        if layer.get("name") in ("patches", "shade"):
            tree.getroot().remove(layer)
    tree.write(path)
    return path


def place_in_crowd(level: Level, dice: random.Random) -> Point:
    while True:
        x, y = (level.width // 2 + dice.randint(-CROWD_RADIUS, CROWD_RADIUS) for _axis in range(2))
        if level.is_open((x, y)):
            return x + 0.5, y + 0.5

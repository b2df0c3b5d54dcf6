"""Both sides of a benchmark play on these floors."""

import math
import random
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from msgspec.structs import replace

from game.level.ascii import from_ascii
from game.level.masks import square
from game.level.model import Level, Marker
from game.rules.core.state import Point, middle
from game.tiled import write_map

# Everything happens this near the hero, so that no enemy sleeps and none is spared its share of the work.
CROWD_RADIUS = 24
# In cells a step.
BOLT_STRIDE, BOLT_STEPS = 3 / 16, 27
_MEADOW_RADIUS = 20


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


def meadow(side: int) -> Level:
    """The hall, with the same square of tall grass around the start whatever its size."""
    hall = pillared_hall(side)
    return hall.with_ground(dict.fromkeys(square(hall.entrance(), _MEADOW_RADIUS), "grass"))


def arena(boss: str, depth: int) -> Level:
    rows = ["#" * 21, *["#" + "." * 19 + "#"] * 5]
    level = from_ascii("\n".join([*rows, "#....@........B.....#", *rows[::-1]]), {"B": ("boss", boss)})
    return replace(level, depth=depth)


class Scatter:
    """The same places and ways for every side."""

    def __init__(self, level: Level) -> None:
        self._dice = random.Random(0)
        cells = filter(level.is_open, square(level.entrance(), CROWD_RADIUS))
        self._places = list(map(middle, cells))

    def place(self) -> Point:
        return self._dice.choice(self._places)

    def way(self) -> Point:
        angle = math.tau * self._dice.random()
        return math.cos(angle), math.sin(angle)

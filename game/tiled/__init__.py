"""Tiled files to and from a level."""

from game.tiled.problems import MapError, Problem
from game.tiled.reader import Reading, load_map, load_picture, read_map
from game.tiled.watch import MapWatcher
from game.tiled.writer import write_map

__all__ = [
    "MapError",
    "MapWatcher",
    "Problem",
    "Reading",
    "load_map",
    "load_picture",
    "read_map",
    "write_map",
]

"""This package reads Tiled's files into levels, and writes levels as Tiled's files."""

from game.problems import Problem
from game.tiled.problems import MapError
from game.tiled.projects import write_project
from game.tiled.reader import Reading, load_picture, load_walls, read_map
from game.tiled.rooms import RoomReading, is_room, read_room, shipped_rooms
from game.tiled.watch import MapWatcher
from game.tiled.writer import write_map

__all__ = [
    "MapError",
    "MapWatcher",
    "Problem",
    "Reading",
    "RoomReading",
    "is_room",
    "load_picture",
    "load_walls",
    "read_map",
    "read_room",
    "shipped_rooms",
    "write_map",
    "write_project",
]

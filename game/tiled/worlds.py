"""Tiled's `.world` files lay maps side by side. Where two touch, open cells lead across."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.files import storable
from game.level.model import DIRECTIONS, Cell, Level, Marker
from game.problems import Place
from game.tiled.parsing import repair
from game.tiled.parsing.document import Document
from game.tiled.parsing.files import Files, Raw, locate
from game.tiled.problems import Report
from game.tiled.world_patterns import matching_files

WORLD_SUFFIX = ".world"
_PATTERN = {"regexp": "", "multiplierX": 1, "multiplierY": 1, "offsetX": 0, "offsetY": 0}

# Where each map's cell (0, 0) is, in pixels.
World = dict[Path, tuple[int, int]]


def read_worlds(root: Path, files: Files, report: Report) -> list[World]:
    worlds = []
    for path in sorted(each for each in root.rglob("[!.]*") if each.suffix.lower() == WORLD_SUFFIX):
        with report.part(Place(path.name)):
            worlds.append(dict(_maps_of(files.document(path), path.parent)))
    return worlds


def _maps_of(raw: Raw, folder: Path) -> Iterator[tuple[Path, tuple[int, int]]]:
    for entry in repair.records(raw, "maps"):
        name, x, y = repair.fields(entry, {"fileName": "", "x": 0, "y": 0}).values()
        yield locate(name, folder), (x, y)
    for entry in repair.records(raw, "patterns"):
        pattern, across, down, left, top = repair.fields(entry, _PATTERN).values()
        for path, x, y in matching_files(pattern, folder):
            yield path, (x * across + left, y * down + top)


@dataclass(frozen=True)
class PlacedMap:
    """This is a map's terrain at its place in a world."""

    level: Level
    cell_size: tuple[int, int]
    position: tuple[int, int]

    @classmethod
    def of(cls, document: Document, level: Level, world: World) -> "PlacedMap":
        return cls(level, document.cell_size, world[document.path])

    def centre_of(self, cell: Cell) -> tuple[float, ...]:
        axes = zip(cell, self.level.origin, self.cell_size, self.position, strict=True)
        return tuple((at + origin + 0.5) * size + position for at, origin, size, position in axes)

    def cell_at(self, point: tuple[float, ...]) -> Cell:
        axes = zip(point, self.level.origin, self.cell_size, self.position, strict=True)
        x, y = (int((at - position) // size) - origin for at, origin, size, position in axes)
        return x, y


def crossings(here: PlacedMap, there: PlacedMap, path: Path) -> Iterator[Marker]:
    """Yield a portal on each cell of a map's rim from which one step leads to an open cell of another map."""
    columns, rows = range(here.level.width), range(here.level.height)
    for dx, dy in DIRECTIONS:
        for x in columns if dy else [columns[-1 if dx > 0 else 0]]:
            for y in rows if dx else [rows[-1 if dy > 0 else 0]]:
                arrival = there.cell_at(here.centre_of((x + dx, y + dy)))
                if here.level.is_open((x, y)) and there.level.is_open(arrival):
                    yield Marker("portal", (x, y), next_map=storable(path), way=(dx, dy), arrival=arrival)

"""A map of an adventure is joined to the maps that it touches in a world."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from os.path import exists
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.i18n import _
from game.level.locks import is_locked
from game.level.model import Cell, Level, Marker
from game.level.placing import placed_features
from game.problems import Place, Problem
from game.tiled.parsing import repair
from game.tiled.parsing.document import Document
from game.tiled.parsing.files import Files
from game.tiled.parsing.tilesets import SharedFiles
from game.tiled.problems import LimitError, PartError, Report
from game.tiled.worlds import PlacedMap, World, crossings, read_worlds

# Reads a map as it was drawn, and returns it with the size of its cells, or None if it cannot be read.
NeighbourReader = Callable[[Path, Files, Report, SharedFiles], tuple[Level, tuple[int, int]] | None]


@dataclass(frozen=True)
class _Neighbour:
    level: Level
    cell_size: tuple[int, int]
    obstacles: dict[Cell, Marker]
    """These are the locks and wells, which a party from another map cannot simply push past."""


class Worlds:
    """This holds an adventure's worlds. Several readings can share it, so that each map is measured once."""

    def __init__(self, root: Path) -> None:
        self.files, self._report = Files(root), Report()
        self._worlds = read_worlds(root, self.files, self._report)
        self._boxes: dict[int, np.ndarray] = {}
        self._opened: dict[Path, SharedFiles] = defaultdict(SharedFiles)
        self._neighbours: dict[Path, _Neighbour | None] = {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Return what is wrong with the worlds' files, and with their maps that have been read."""
        return self._report.problems

    def edges_of(
        self, document: Document, level: Level, read: NeighbourReader, report: Report
    ) -> list[Marker]:
        """Return a portal for each cell of a map's rim from which the party can step onto another map."""
        edges: list[Marker] = []
        for index, world in enumerate(self._worlds):
            for path in self._maps_near(document, index) if document.path in world else ():
                if other := self._neighbour(path, read):
                    there = PlacedMap(other.level, other.cell_size, world[path])
                    steps = crossings(PlacedMap.of(document, level, world), there, path)
                    edges += _past_obstacles(steps, other.obstacles, document, report)
        return edges

    def _maps_near(self, document: Document, index: int) -> list[Path]:
        """Return the maps of a world that may touch one. Sizes are quicker to learn than walls."""
        world = self._worlds[index]
        if index not in self._boxes:
            self._boxes[index] = np.array([self._box_of(path, world) for path in world], float)
        boxes, side = self._boxes[index], np.array(document.cell_size, float)
        corner = np.array(world[document.path], float) + side * document.origin
        far_corner = corner + side * (document.columns, document.rows)
        is_near = ((boxes[:, 2:] > corner - side) & (boxes[:, :2] < far_corner + side)).all(axis=1)
        paths = list(world)
        return [paths[each] for each in np.flatnonzero(is_near) if paths[each] != document.path]

    def _box_of(self, path: Path, world: World) -> tuple[float, ...]:
        """Return a map's left, top, right and bottom. One that cannot be read touches nothing."""
        try:
            header = repair.fields(self.files.document(path), repair.MAP)
        except (PartError, LimitError) as fault:
            self._note_unreadable(path, f"{path.name}: {fault}" if exists(path) else None)
            return (np.nan,) * 4
        if header["infinite"]:
            return -np.inf, -np.inf, np.inf, np.inf
        x, y = world[path]
        return x, y, x + header["width"] * header["tilewidth"], y + header["height"] * header["tileheight"]

    def _neighbour(self, path: Path, read: NeighbourReader) -> _Neighbour | None:
        if path not in self._neighbours:
            report, self._neighbours[path] = Report(), None
            if drawn := read(path, self.files, report, self._opened[path.parent]):
                level, cell_size = drawn
                wells = [each for each in level.markers if each.role == "well"]
                obstacles = [*wells, *filter(is_locked, placed_features(level).values())]
                self._neighbours[path] = _Neighbour(level, cell_size, {each.cell: each for each in obstacles})
            else:
                self._note_unreadable(path, report.problems[0].message)
        return self._neighbours[path]

    def _note_unreadable(self, path: Path, fault: str | None) -> None:
        if fault is None:
            message = _(
                "A world lists this map, but it is missing. Put it there, or take it out of the world."
            )
        else:
            message = _("A world lists this map, but it cannot be read. {fault}").format(fault=fault)
        self._report.warn(Place(path.name), message)


def _past_obstacles(
    steps: Iterator[Marker], obstacles: dict[Cell, Marker], document: Document, report: Report
) -> Iterator[Marker]:
    """Give each step the key of the lock that it arrives on, and leave out those that no key would open."""
    for step in steps:
        obstacle = obstacles.get(step.arrival) if step.arrival else None
        if obstacle is None:
            yield step
        elif obstacle.key and not obstacle.switch:
            yield replace(step, key=obstacle.key)
        elif obstacle.switch:
            message = _(
                "The edge cannot be crossed here, because the door on the rim of {map} waits for a switch. "
                "Move that door one cell inward."
            )
            place = document.place.cell(step.cell, document.origin)
            report.warn(place, message.format(map=Path(step.next_map or "").name))


def with_edges(level: Level, edges: list[Marker], place: Place, report: Report) -> Level:
    """Add the edges to a level. A cell leads only one way, so a corner or a drawn portal can hide an edge."""
    taken = set(level.cells_of("portal"))
    by_way: dict[tuple[str | None, Cell | None], list[Marker]] = defaultdict(list)
    for edge in edges:
        by_way[edge.next_map, edge.way].append(edge)
    kept: set[Marker] = set()
    # The narrowest edges choose first, so that a corner goes to the one that has no other cell.
    for stretch in sorted(by_way.values(), key=len):
        free = [edge for edge in stretch if edge.cell not in taken]
        kept.update(free)
        taken.update(edge.cell for edge in free)
        if not free:
            message = _("The edge to {map} cannot be crossed, because this cell already leads elsewhere.")
            name = Path(stretch[0].next_map or "").name
            report.warn(place.cell(stretch[0].cell, level.origin), message.format(map=name))
    return replace(level, markers=(*level.markers, *dict.fromkeys(each for each in edges if each in kept)))

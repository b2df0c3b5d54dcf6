"""This module turns levels into a graph of areas, so that a search of an adventure can ignore cells.

An area is a stretch of floor that a party can roam freely, or the cell of one lock. A fact is something that
a party gains for good: a key, a thrown switch or a slain boss. A passage leads from one area to another for a
party that has the facts which it needs.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from game.level.locks import cells_to_reach, is_locked, is_switch, lasting_floor
from game.level.masks import contains, without
from game.level.model import Cell, Level, Marker, neighbours
from game.level.pathfinding import region_labels
from game.level.traits import traits_of

# A set of facts, with one bit for each.
Facts = int


@dataclass(frozen=True)
class Passage:
    to: "Area"
    needs: Facts
    marker: Marker
    """The marker is the portal that the passage takes, or the lock that it enters or leaves."""


@dataclass(eq=False)
class Area:
    level: str
    """This is the path of the area's level. It is empty for the area that stands for every ending."""
    gives: Facts = 0
    passages: list[Passage] = field(default_factory=list)


class AreaGraph:
    """The graph holds the areas of some levels, which are named by their paths."""

    def __init__(self, levels: Mapping[str, Level]) -> None:
        self.ending = Area("")
        self._bits: dict[Hashable, Facts] = {}
        self._levels = levels
        self._floors = {path: _LevelAreas(path, level) for path, level in levels.items()}
        for path, level in levels.items():
            self._add_level(path, level)

    def area_at(self, path: str, cell: Cell) -> Area:
        """Return the area of a cell. One that nobody can stand on has an area with no way out."""
        return self._floors[path].at(cell) or Area(path)

    def _fact(self, *name: Hashable) -> Facts:
        return self._bits.setdefault(name, 1 << len(self._bits))

    def _key(self, name: str | None) -> Facts:
        return self._fact("key", name) if name else 0

    def _add_level(self, path: str, level: Level) -> None:
        floor, bosses = self._floors[path], 0
        switches: dict[str | None, Facts] = defaultdict(int)
        for index, marker in enumerate(level.markers):
            if traits_of(marker).is_key:
                fact = self._key(marker.kind)
            elif marker.role == "boss":
                bosses |= (fact := self._fact(path, index))
            elif is_switch(marker):
                switches[marker.switch] |= (fact := self._fact(path, index))
            else:
                continue
            for area in floor.around(cells_to_reach(marker)):
                area.gives |= fact
        for cell, lock in floor.locks.items():
            inside, needs = self.area_at(path, cell), self._key(lock.key) | switches[lock.switch]
            for area in floor.around(neighbours(cell)):
                area.passages.append(Passage(inside, needs, lock))
                if area not in floor.lock_areas:
                    inside.passages.append(Passage(area, 0, lock))
        self._add_portals(path, level, bosses)

    def _add_portals(self, path: str, level: Level, bosses: Facts) -> None:
        """Add one passage for all the portals that join the same areas, as the cells of an edge do."""
        joined: set[tuple[Area, Area, Facts]] = set()
        for portal in (marker for marker in level.markers if marker.role == "portal"):
            if portal.ending:
                beyond = self.ending
            elif portal.next_map and portal.next_map in self._levels:
                beyond = self.area_at(portal.next_map, self._levels[portal.next_map].entrance(portal))
            else:
                continue
            area, needs = self.area_at(path, portal.cell), bosses | self._key(portal.key)
            if (area, beyond, needs) not in joined:
                joined.add((area, beyond, needs))
                area.passages.append(Passage(beyond, needs, portal))


class _LevelAreas:
    """This class finds the areas of one level by their cells. It makes an area when first asked for it."""

    def __init__(self, path: str, level: Level) -> None:
        floor = lasting_floor(level)
        self._path = path
        self.locks = {each.cell: each for each in level.markers if is_locked(each) and floor[each.cell[::-1]]}
        self._labels = region_labels(without(floor, self.locks)).astype(np.int32)
        self._by_label: dict[int, Area] = {}
        self._by_lock = {cell: Area(path) for cell in self.locks}
        self.lock_areas = set(self._by_lock.values())

    def at(self, cell: Cell) -> Area | None:
        label = self._labels.item(cell[1], cell[0]) if contains(self._labels.shape, cell) else 0
        return self._by_label.setdefault(label, Area(self._path)) if label else self._by_lock.get(cell)

    def around(self, cells: Iterable[Cell]) -> list[Area]:
        """Return the areas of some cells, each once."""
        return list(dict.fromkeys(filter(None, map(self.at, cells))))

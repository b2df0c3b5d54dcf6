"""How far a party can get through levels that lead to each other, with the keys that it finds on the way."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from game.level.locks import is_in_reach, is_locked, is_switch, lasting_floor
from game.level.masks import without
from game.level.model import Cell, Level, Marker, Mask
from game.level.pathfinding import region

# What a party has for good: keys by name, and the switches and bosses of each level by their cells.
Progress = frozenset[str | tuple[str, Cell]]


class Journey:
    """Tries every order of portals, because one may have no way back. Levels are named by their paths."""

    def __init__(self, levels: Mapping[str, Level], first: str) -> None:
        self._levels = levels
        self.ends = False
        self.reached: dict[str, Mask] = {}
        self.left: set[str] = set()
        """The levels on which a portal can be taken."""
        self._opened: set[tuple[str, Cell]] = set()
        tried: dict[tuple[str, Cell], list[Progress]] = defaultdict(list)
        waiting: list[tuple[str, Cell, Progress]] = [(first, levels[first].entrance(), frozenset())]
        while waiting:
            path, entrance, progress = waiting.pop()
            # To come again with no more than before leads to nothing new.
            if not any(progress <= earlier for earlier in tried[path, entrance]):
                progress, portals = self._visit(path, entrance, progress)
                tried[path, entrance].append(progress)
                for portal in portals:
                    self.ends |= bool(portal.ending)
                    if not portal.ending and (beyond := portal.next_map) in levels and beyond:
                        waiting.append((beyond, levels[beyond].entrance(portal), progress))

    def never_opened(self, path: str) -> list[Marker]:
        """The locks that a party comes to, and never with their key."""
        locks = (each for each in self._levels[path].markers if each.key and is_locked(each))
        return [
            each
            for each in locks
            if (path, each.cell) not in self._opened and is_in_reach(each, self.reached[path])
        ]

    def _visit(self, path: str, entrance: Cell, progress: Progress) -> tuple[Progress, list[Marker]]:
        """Take all that can be had, and give one portal in reach for each place that they lead to."""
        level = self._levels[path]
        floor = lasting_floor(level)
        locks = list(filter(is_locked, level.markers))
        before = None
        while progress != before:
            before = progress
            unthrown = {m.switch for m in level.markers if is_switch(m) and (path, m.cell) not in progress}
            shut = [m.cell for m in locks if (m.key and m.key not in progress) or m.switch in unthrown]
            reached = region(without(floor, shut), entrance)
            found = [marker for marker in level.markers if is_in_reach(marker, reached)]
            progress |= {marker.kind for marker in found if marker.role == "key" and marker.kind}
            progress |= {(path, m.cell) for m in found if is_switch(m) or m.role == "boss"}
        self.reached[path] = np.logical_or(reached, self.reached.get(path, False))
        self._opened |= {(path, marker.cell) for marker in found if marker.key and marker.key in progress}
        if any((path, cell) not in progress for cell in level.cells_of("boss")):
            return progress, []
        portals = [marker for marker in found if marker.role == "portal"]
        if portals:
            self.left.add(path)
        # Of a stretch of the level's edge, one cell stands for all.
        edge = {marker.cell for marker in portals if marker.way}
        return progress, [
            portal for portal in portals if not (portal.way and self._follows_on(portal, level, edge))
        ]

    @staticmethod
    def _follows_on(portal: Marker, level: Level, edge: set[Cell]) -> bool:
        x, y = portal.cell
        before = (level.portal_at(cell) for cell in ((x - 1, y), (x, y - 1)) if cell in edge)
        return any(each and (each.next_map, each.way) == (portal.next_map, portal.way) for each in before)

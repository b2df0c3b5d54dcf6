"""A level is divided into areas, so that the search can ignore cells.

A gate is a cell that is open only while a guard holds: a locked door, or a wall that comes and goes. Gates
that touch and open together are one area, and so is each stretch of floor between the gates.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from game.adventures.journey.moves import ALWAYS, Area, Guard
from game.level.masks import contains, without
from game.level.model import Cell, Marker, Mask, neighbours
from game.level.pathfinding import region_labels


@dataclass(frozen=True)
class Gate:
    guard: Guard = ALWAYS
    lock: Marker | None = None
    """This door or chest is what shuts it, if any does."""
    trigger: Marker | None = None
    """Whoever enters it sets this off, and cannot help doing so."""


class LevelAreas:
    """This class finds the areas of one level by their cells. It makes an area when first asked for it."""

    def __init__(self, path: str, floor: Mask, gates: Mapping[Cell, Gate]) -> None:
        self._path = path
        self._gates = {
            cell: gate for cell, gate in gates.items() if contains(floor.shape, cell) and floor[cell[::-1]]
        }
        self._labels = region_labels(without(floor, self._gates)).astype(np.int32)
        self._by_label: dict[int, Area] = {}
        self._by_gate: dict[Cell, Area] = {}
        self.gate_of: dict[Area, Gate] = {}
        self._cells_of: dict[Area, list[Cell]] = {}
        for cell in self._gates:
            if cell not in self._by_gate:
                self._add_gate(cell)

    def _add_gate(self, first: Cell) -> None:
        area, gate, cells = Area(self._path), self._gates[first], [first]
        self._by_gate[first], self.gate_of[area], self._cells_of[area] = area, gate, cells
        for cell in cells:
            for other in neighbours(cell):
                if other not in self._by_gate and self._gates.get(other) == gate:
                    self._by_gate[other] = area
                    cells.append(other)

    def at(self, cell: Cell) -> Area | None:
        label = self._labels.item(cell[1], cell[0]) if contains(self._labels.shape, cell) else 0
        return self._by_label.setdefault(label, Area(self._path)) if label else self._by_gate.get(cell)

    def around(self, cells: Iterable[Cell]) -> list[Area]:
        """Return the areas of some cells, each once."""
        return list(dict.fromkeys(filter(None, map(self.at, cells))))

    def gates(self) -> Iterator[tuple[Area, Gate, list[Area]]]:
        """Yield the area of each gate, with the gate and the areas that touch it."""
        for area, cells in self._cells_of.items():
            beside = self.around(other for cell in cells for other in neighbours(cell))
            yield area, self.gate_of[area], [other for other in beside if other is not area]

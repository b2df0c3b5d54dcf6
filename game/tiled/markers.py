"""What stands on a map: its objects and painted tiles that have one of the game's classes."""

import difflib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.files import storable
from game.i18n import _
from game.ids import as_id, find_id
from game.level.masks import square
from game.level.model import Cell, Marker, Role
from game.tiled import walls
from game.tiled.document import Document, ObjectLayer, TileLayer
from game.tiled.files import exists
from game.tiled.objects import MapObject
from game.tiled.problems import Place, Report, quoted
from game.tiled.properties import Properties, as_number
from game.tiled.roles import ROLES, WALL, kinds_by_role

MOST_COINS = 1_000_000
# How alike a class must be to one of ours to be taken for a slip: "enmy" is, and "event" is not.
_NEAR_MISS = 0.75


@dataclass(frozen=True)
class Found:
    """A marker, and where in the file to look for it."""

    marker: Marker
    place: Place


def find_markers(document: Document, content: Registry, report: Report) -> list[Found]:
    reader = _Reader(document, kinds_by_role(content), report)
    found: list[Found] = []
    for layer in document.layers:
        if isinstance(layer, ObjectLayer):
            found += filter(None, map(reader.of_object, layer.objects))
        elif isinstance(layer, TileLayer):
            found += reader.of_tiles(layer)
    return found


@dataclass(frozen=True)
class _Reader:
    document: Document
    kinds: dict[Role, list[str]]
    report: Report

    def of_object(self, thing: MapObject) -> Found | None:
        (x, y), (width, height) = thing.shape.centre, self.document.cell_size
        cell = math.floor(x / width), math.floor(y / height)
        place = thing.place.cell(cell, self.document.origin)
        if thing.role not in ROLES:
            self._warn_of_a_slip(thing.role, place)
            return None
        marker = self._marker(ROLES[thing.role], cell, thing.properties, place)
        if marker.role == "shop" and not thing.tile and (area := self._cells_in(thing)):
            marker = replace(marker, area=area)
        return Found(marker, place)

    def of_tiles(self, layer: TileLayer) -> Iterator[Found]:
        dx, dy = walls.shift_of(layer, self.document)
        for index, (tile, _flips) in enumerate(layer.palette):
            if tile and tile.role in ROLES:
                for y, x in np.argwhere(layer.cells == index).tolist():
                    cell = x + dx, y + dy
                    place = layer.place.cell(cell, self.document.origin)
                    yield Found(self._marker(ROLES[tile.role], cell, tile.properties, place), place)

    def _marker(self, role: Role, cell: Cell, properties: Properties, place: Place) -> Marker:
        match role:
            case "coins":
                return Marker(role, cell, amount=self._amount(properties.get("amount"), place))
            case "shop":
                return Marker(role, cell, area=tuple(square(cell, 1)))
            case "portal":
                return Marker(role, cell, next_map=self._next_map(properties.get("next"), place))
            case _ if role in self.kinds:
                return Marker(role, cell, self._kind(role, properties.get("kind"), place))
        return Marker(role, cell)

    def _kind(self, role: Role, written: object, place: Place) -> str | None:
        kind, known = as_id(written), self.kinds[role]
        if kind and (found := find_id(written, known)):
            return found
        # The drop-down lists of the Tiled project begin with "random".
        if kind not in ("", "random"):
            nearest = difflib.get_close_matches(kind[:100], known, n=1, cutoff=0)[0]
            other = next((other for other, kinds in self.kinds.items() if find_id(kind, kinds)), None)
            message = (
                _("“{kind}” is not of the class {role}. Change the class to {other}.")
                if other
                else _("There is no {role} of the kind “{kind}”. Did you mean “{nearest}”?")
            )
            self.report.error(
                place, message.format(role=role, kind=quoted(written), nearest=nearest, other=other)
            )
        return None

    def _amount(self, written: object, place: Place) -> int | None:
        amount = as_number(written)
        # Tiled gives a number that was left alone the value 0.
        if written in (None, "") or amount == 0:
            return None
        if amount is None or not 1 <= amount <= MOST_COINS:
            message = _("The amount cannot be “{value}”. Give a number from 1 to {most}.")
            self.report.error(place, message.format(value=quoted(written), most=MOST_COINS))
            return None
        return round(amount)

    def _next_map(self, path: object, place: Place) -> str | None:
        if not isinstance(path, Path):
            return None
        if not exists(path):
            message = _("The next map, {path}, is missing. A generated floor takes its place.")
            self.report.warn(place, message.format(path=path))
        return storable(path)

    def _cells_in(self, thing: MapObject) -> tuple[Cell, ...]:
        (left, top), inside = walls.cells_inside(thing.shape, self.document)
        return tuple((left + x, top + y) for y, x in np.argwhere(inside).tolist())

    def _warn_of_a_slip(self, role: str, place: Place) -> None:
        names = [*ROLES, WALL]
        if role != WALL and (near := difflib.get_close_matches(role[:100], names, n=1, cutoff=_NEAR_MISS)):
            message = _("The class “{name}” means nothing to the game. Did you mean “{nearest}”?")
            self.report.warn(place, message.format(name=quoted(role), nearest=near[0]))

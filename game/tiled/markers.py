"""A map's markers are its objects and painted tiles that have one of the game's classes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.flags import joined_condition
from game.i18n import _
from game.ids import find_id
from game.level.arenas import arena_name
from game.level.masks import square
from game.level.model import Cell, Marker, Role
from game.level.traits import traits_of, with_traits
from game.problems import Place
from game.tiled import walls
from game.tiled.marker_values import ValueReader, as_name, flags_set
from game.tiled.parsing.document import Document, ObjectLayer, TileLayer
from game.tiled.parsing.files import locate
from game.tiled.parsing.objects import MapObject
from game.tiled.problems import Report
from game.tiled.properties import UNNAMED_KEY, Properties, as_flag
from game.tiled.roles import CONDITIONS, ROLES, kinds_by_role


@dataclass(frozen=True)
class Found:
    """This holds a marker, and where in the file to look for it."""

    marker: Marker
    place: Place


def find_markers(document: Document, content: Registry, report: Report, in_adventure: bool) -> list[Found]:
    values = ValueReader(document, content, kinds_by_role(content), report, in_adventure)
    reader = _MarkerReader(document, values, report)
    found: list[Found] = []
    for layer in document.layers:
        if isinstance(layer, ObjectLayer):
            found += filter(None, map(reader.of_object, layer.objects))
        elif isinstance(layer, TileLayer):
            found += reader.of_tiles(layer)
    for each in found:
        if _is_nameless_feature(each.marker):
            message = _("This feature was left out. Give it the “kind” of an entry in a pack's [features].")
            if each.marker.role == "person":
                message = _("This person was left out. Give it the “kind” of an entry in a pack's [people].")
            report.warn(each.place, message)
    found += [each for person in found for each in reader.passages_of(person, content)]
    kept = (each for each in found if not _is_nameless_feature(each.marker))
    return [Found(with_traits(each.marker, content), each.place) for each in kept]


def _is_nameless_feature(marker: Marker) -> bool:
    """Say whether a `feature` or a `person` lacks a kind. None is ever drawn at random for it."""
    return marker.role in ("feature", "person") and not marker.kind


@dataclass(frozen=True)
class _MarkerReader:
    document: Document
    values: ValueReader
    report: Report

    def of_object(self, thing: MapObject) -> Found | None:
        cell = walls.cell_of(thing.shape, self.document)
        place = thing.place.cell(cell, self.document.origin)
        if thing.role not in ROLES:
            return None
        marker = self._marker(ROLES[thing.role], cell, thing.properties, place)
        marker = replace(marker, condition=thing.condition)
        if marker.role in ("switch", "feature") and not marker.switch:
            marker = replace(marker, switch=as_name(thing.name))
        if marker.role == "person" and not marker.kind:
            marker = replace(marker, kind=find_id(thing.name, self.values.kinds["person"]))
        if marker.role == "switch" and not (marker.switch or marker.sets):
            self.report.warn(place, _("This switch does nothing. Give it the “name” that a door waits for."))
        if marker.role == "sign" and not marker.text:
            self.report.warn(place, _("This sign is blank. Give it a “text”."))
        if marker.role == "start" and not marker.start and thing.has_class:
            marker = replace(marker, start=as_name(thing.name))
        if marker.role == "trigger":
            marker = replace(marker, cells=self._cells_in(thing) or marker.cells)
            if not (marker.text or marker.switch or marker.group or marker.sets):
                self.report.warn(place, _("This trigger does nothing. Give it a text, a switch or a group."))
                return None
        if marker.role == "arena":
            marker = replace(marker, cells=self._cells_in(thing))
        if marker.role == "shop" and not thing.tile and (area := self._cells_in(thing)):
            marker = replace(marker, area=area)
        return Found(marker, place)

    def of_tiles(self, layer: TileLayer) -> Iterator[Found]:
        dx, dy = walls.shift_of(layer, self.document)
        for index, (tile, _flips) in enumerate(layer.palette):
            if tile and tile.role in ROLES:
                condition = joined_condition(layer.style.condition, *map(tile.properties.get, CONDITIONS))
                for y, x in np.argwhere(layer.cells == index).tolist():
                    cell = x + dx, y + dy
                    place = layer.place.cell(cell, self.document.origin)
                    marker = self._marker(ROLES[tile.role], cell, tile.properties, place)
                    yield Found(replace(marker, condition=condition), place)

    def passages_of(self, found: Found, content: Registry) -> Iterator[Found]:
        """Yield a marker for each map that a person can take the party to, so that a run keeps it."""
        person = content.people.get(found.marker.kind or "") if traits_of(found.marker).talks else None
        for written in person.destinations if person else ():
            next_map = self.values.next_map(locate(written, self.document.path.parent), found.place)
            yield Found(Marker("passage", found.marker.cell, written, next_map=next_map), found.place)

    def _marker(self, role: Role, cell: Cell, properties: Properties, place: Place) -> Marker:
        match role:
            case "coins":
                return Marker(role, cell, amount=self.values.amount(properties.get("amount"), place))
            case "shop":
                return Marker(
                    role,
                    cell,
                    area=tuple(square(cell, 1)),
                    stock=self.values.stock(properties.get("stock"), place),
                    keeper=self.values.keeper(properties.get("keeper"), place),
                    has_blackjack=as_flag(properties.get("blackjack")) is not False,
                )
            case "portal":
                next_map, start = (
                    self.values.next_map(properties.get("next"), place),
                    as_name(properties.get("start")),
                )
                ending = self.values.ending(properties, place)
                return Marker(
                    role,
                    cell,
                    next_map=next_map,
                    start=start,
                    ending=ending,
                    title=self.values.title(properties, place),
                    ending_picture=self.values.picture(properties, place),
                    doorway=bool(as_flag(properties.get("doorway"))),
                )
            case "start":
                return Marker(
                    role,
                    cell,
                    start=as_name(properties.get("name")),
                    stairs=bool(as_flag(properties.get("stairs"))),
                )
            case "trigger":
                switch, group = as_name(properties.get("switch")), as_name(properties.get("group")) or ""
                text = self.values.text(properties, place)
                return Marker(
                    role,
                    cell,
                    text=text,
                    switch=switch,
                    group=group,
                    cells=(cell,),
                    sets=flags_set(properties),
                )
            case "arena":
                return Marker(role, cell, group=as_name(properties.get("name")) or arena_name(cell))
            case "key":
                return Marker(role, cell, as_name(properties.get("kind")) or UNNAMED_KEY)
            case "door":
                key, switch = as_name(properties.get("key")), as_name(properties.get("switch"))
                kind = self.values.kind(role, properties.get("kind"), place)
                return Marker(
                    role,
                    cell,
                    kind,
                    key=key,
                    switch=switch,
                    secret=bool(as_flag(properties.get("secret"))),
                    closed_by=as_name(properties.get("closed_by")),
                )
            case "sign":
                kind = self.values.kind(role, properties.get("kind"), place)
                return Marker(role, cell, kind, text=self.values.text(properties, place))
            case _ if role in self.values.kinds:
                marker = Marker(role, cell, self.values.kind(role, properties.get("kind"), place))
                return self._with_details(marker, properties, place)
        return Marker(role, cell)

    def _with_details(self, marker: Marker, properties: Properties, place: Place) -> Marker:
        defaults = self.values.content.defaults
        match marker.role:
            case "enemy":
                return replace(
                    marker,
                    group=as_name(properties.get("group")) or "",
                    champion=self.values.champion(properties.get("champion"), place),
                    hidden=bool(as_flag(properties.get("hidden"))),
                    switch=as_name(properties.get("switch")),
                )
            case "chest":
                amount = self.values.amount(properties.get("amount"), place, "warning")
                kind = marker.kind or (defaults.coin_chest if amount else None)
                return replace(marker, kind=kind, amount=amount, key=as_name(properties.get("key")))
            case "switch":
                return replace(
                    marker,
                    kind=marker.kind or defaults.switch,
                    time=self.values.time(properties.get("time"), place),
                    switch=as_name(properties.get("name")),
                    sets=flags_set(properties),
                )
            case "feature":
                return replace(marker, switch=as_name(properties.get("name")))
            case "block":
                return replace(
                    marker, kind=marker.kind or defaults.block, group=as_name(properties.get("group")) or ""
                )
            case "trap":
                return replace(marker, switch=as_name(properties.get("switch")))
        return marker

    def _cells_in(self, thing: MapObject) -> tuple[Cell, ...]:
        (left, top), inside = walls.cells_inside(thing.shape, self.document)
        return tuple((left + x, top + y) for y, x in np.argwhere(inside).tolist())

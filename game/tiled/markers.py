"""Defines what stands on a map: its objects and painted tiles that have one of the game's classes."""

from collections.abc import Iterator
from dataclasses import dataclass
from os.path import exists
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.files import storable
from game.flags import joined_condition, read_flags, written_flags
from game.i18n import N_, _
from game.ids import as_id, find_id
from game.level.arenas import arena_name
from game.level.masks import square
from game.level.model import FEATURE_ROLES, POTION, Cell, Marker, Role
from game.level.placing import BAR
from game.level.traits import with_traits
from game.problems import Place, Severity, printable, shortened, suggestion, unknown
from game.tiled import walls
from game.tiled.parsing.document import Document, ObjectLayer, TileLayer
from game.tiled.parsing.files import locate
from game.tiled.parsing.objects import MapObject
from game.tiled.problems import PartError, Report
from game.tiled.properties import UNNAMED_KEY, Properties, as_flag, as_number
from game.tiled.roles import CONDITIONS, ROLES, kinds_by_role

MOST_COINS = 1_000_000
LONGEST_SIGN = 300
LONGEST_ENDING = 1200
LONGEST_NAME = 40
LONGEST_TIME = 600
LONGEST_STOCK = 7
WIDEST_PICTURE = 2048
ANY_CHAMPION = "any"


@dataclass(frozen=True)
class Found:
    """This holds a marker, and where in the file to look for it."""

    marker: Marker
    place: Place


def find_markers(document: Document, content: Registry, report: Report, in_adventure: bool) -> list[Found]:
    reader = _Reader(document, kinds_by_role(content), list(content.champions), report, in_adventure, content)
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
class _Reader:
    document: Document
    kinds: dict[Role, list[str]]
    champions: list[str]
    report: Report
    in_adventure: bool
    content: Registry

    def of_object(self, thing: MapObject) -> Found | None:
        cell = walls.cell_of(thing.shape, self.document)
        place = thing.place.cell(cell, self.document.origin)
        if thing.role not in ROLES:
            return None
        marker = self._marker(ROLES[thing.role], cell, thing.properties, place)
        marker = replace(marker, condition=thing.condition)
        if marker.role in ("switch", "feature") and not marker.switch:
            marker = replace(marker, switch=_name(thing.name))
        if marker.role == "person" and not marker.kind:
            marker = replace(marker, kind=find_id(thing.name, self.kinds["person"]))
        if marker.role == "switch" and not (marker.switch or marker.sets):
            self.report.warn(place, _("This switch does nothing. Give it the “name” that a door waits for."))
        if marker.role == "sign" and not marker.text:
            self.report.warn(place, _("This sign is blank. Give it a “text”."))
        if marker.role == "start" and not marker.start and thing.has_class:
            marker = replace(marker, start=_name(thing.name))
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
        person = content.people.get(found.marker.kind or "") if found.marker.role == "person" else None
        for written in person.destinations if person else ():
            next_map = self._next_map(locate(written, self.document.path.parent), found.place)
            yield Found(Marker("passage", found.marker.cell, written, next_map=next_map), found.place)

    def _marker(self, role: Role, cell: Cell, properties: Properties, place: Place) -> Marker:
        match role:
            case "coins":
                return Marker(role, cell, amount=self._amount(properties.get("amount"), place))
            case "shop":
                return Marker(
                    role,
                    cell,
                    area=tuple(square(cell, 1)),
                    stock=self._stock(properties.get("stock"), place),
                    keeper=self._keeper(properties.get("keeper"), place),
                    has_blackjack=as_flag(properties.get("blackjack")) is not False,
                )
            case "portal":
                next_map, start = (
                    self._next_map(properties.get("next"), place),
                    _name(properties.get("start")),
                )
                ending = self._cut(_ending(properties.get("ending")), LONGEST_ENDING, place)
                return Marker(
                    role,
                    cell,
                    next_map=next_map,
                    start=start,
                    ending=ending,
                    title=self._title(properties, place),
                    ending_picture=self._picture(properties, place),
                    doorway=bool(as_flag(properties.get("doorway"))),
                )
            case "start":
                return Marker(
                    role,
                    cell,
                    start=_name(properties.get("name")),
                    stairs=bool(as_flag(properties.get("stairs"))),
                )
            case "trigger":
                switch, group = _name(properties.get("switch")), _name(properties.get("group")) or ""
                text = self._text(properties, place)
                return Marker(
                    role,
                    cell,
                    text=text,
                    switch=switch,
                    group=group,
                    cells=(cell,),
                    sets=_flags_set(properties),
                )
            case "arena":
                return Marker(role, cell, group=_name(properties.get("name")) or arena_name(cell))
            case "key":
                return Marker(role, cell, _name(properties.get("kind")) or UNNAMED_KEY)
            case "door":
                key, switch = _name(properties.get("key")), _name(properties.get("switch"))
                kind = self._kind(role, properties.get("kind"), place)
                return Marker(
                    role,
                    cell,
                    kind,
                    key=key,
                    switch=switch,
                    secret=bool(as_flag(properties.get("secret"))),
                    closed_by=_name(properties.get("closed_by")),
                )
            case "sign":
                kind = self._kind(role, properties.get("kind"), place)
                return Marker(role, cell, kind, text=self._text(properties, place))
            case _ if role in self.kinds:
                marker = Marker(role, cell, self._kind(role, properties.get("kind"), place))
                return self._with_details(marker, properties, place)
        return Marker(role, cell)

    def _text(self, properties: Properties, place: Place) -> str:
        return self._cut(printable(str(properties.get("text", ""))).strip(), LONGEST_SIGN, place)

    def _title(self, properties: Properties, place: Place) -> str:
        return self._cut(printable(str(properties.get("title", ""))).strip(), LONGEST_NAME, place)

    def _picture(self, properties: Properties, place: Place) -> bytes:
        """Return the file of an ending's picture, or nothing if it has none."""
        if image := self.document.pictures.get(str(properties.get("picture"))):
            with self.report.part(place):
                if max(image.width, image.height) > WIDEST_PICTURE:
                    message = _("An ending's picture may be {most} pixels a side at most. Make it smaller.")
                    raise PartError(message.format(most=WIDEST_PICTURE))
                return image.as_file()
        return b""

    def _stock(self, written: object, place: Place) -> tuple[str, ...] | None:
        """Return the goods that a shop's `stock` lists, or None if it lists none that exist."""
        known, stock = [POTION, BAR, *self.content.items], []
        for name in filter(str.strip, str(written or "").split(",")):
            if found := find_id(name, known):
                stock.append(found)
            else:
                self.report.warn(place, unknown(_("There is no item {name} to sell."), name.strip(), known))
        if len(stock) > LONGEST_STOCK:
            message = _("A shop has room for {most} things, so the rest were left out.")
            self.report.warn(place, message.format(most=LONGEST_STOCK))
        # A shop needs something on its shelves, so one with only a bar gets the drawn stock.
        return tuple(stock[:LONGEST_STOCK]) if set(stock) - {BAR} else None

    def _keeper(self, written: object, place: Place) -> str | None:
        known = [*self.content.people, *self.content.heroes, *self.content.enemies, *self.content.bosses]
        if as_id(written) and not find_id(written, known):
            self.report.warn(place, unknown(_("There is no keeper {name}."), str(written), known))
        return find_id(written, known)

    def _cut(self, text: str, longest: int, place: Place) -> str:
        if len(text) > longest:
            message = _("This text has {length} characters, and only the first {most} are shown. Shorten it.")
            self.report.warn(place, message.format(length=len(text), most=longest))
        return text[:longest].rstrip()

    def _with_details(self, marker: Marker, properties: Properties, place: Place) -> Marker:
        match marker.role:
            case "enemy":
                return replace(
                    marker,
                    group=_name(properties.get("group")) or "",
                    champion=self._champion(properties.get("champion"), place),
                    hidden=bool(as_flag(properties.get("hidden"))),
                    switch=_name(properties.get("switch")),
                )
            case "chest":
                amount = self._amount(properties.get("amount"), place, "warning")
                kind = marker.kind or ("coins" if amount else None)
                return replace(marker, kind=kind, amount=amount, key=_name(properties.get("key")))
            case "switch":
                return replace(
                    marker,
                    kind=marker.kind or "lever",
                    time=self._time(properties.get("time"), place),
                    switch=_name(properties.get("name")),
                    sets=_flags_set(properties),
                )
            case "feature":
                return replace(marker, switch=_name(properties.get("name")))
            case "block":
                return replace(
                    marker, kind=marker.kind or "stone", group=_name(properties.get("group")) or ""
                )
            case "trap":
                return replace(marker, switch=_name(properties.get("switch")))
        return marker

    def _time(self, written: object, place: Place) -> int:
        time = as_number(written or 0)
        if time is None or not (time == 0 or 1 <= time <= LONGEST_TIME):
            message = _(
                "The time cannot be “{value}”, so the switch stays thrown. Give a number from 1 to {most}."
            )
            self.report.warn(place, message.format(value=shortened(written), most=LONGEST_TIME))
            return 0
        return round(time)

    def _champion(self, written: object, place: Place) -> str | None:
        trait = as_id(written)
        if trait in ("", "none") or as_flag(written) is False:
            return None
        if found := find_id(written, self.champions):
            return found
        if not (trait in (ANY_CHAMPION, "random") or as_flag(written)):
            self.report.warn(place, unknown(_("There is no champion {name}."), str(written), self.champions))
        return ANY_CHAMPION

    def _kind(self, role: Role, written: object, place: Place) -> str | None:
        kind, known = as_id(written), self.kinds[role]
        if kind and (found := find_id(written, known)):
            return found
        # The drop-down lists of the Tiled project begin with "random".
        if kind not in ("", "random") and (known or role not in ("feature", "person")):
            is_feature = role in FEATURE_ROLES
            others = [other for other, kinds in self.kinds.items() if find_id(kind, kinds)]
            other = others[0] if others and not is_feature else None
            message = (
                _("“{kind}” is not of the class {role}. Change the class to {other}.")
                if other
                else _("There is no {role} of the kind “{kind}”. {hint}")
            )
            # Maps made for other games have their own kinds of chest and trap.
            self.report.add(
                "warning" if is_feature else "error",
                place,
                message.format(role=role, kind=shortened(written), hint=suggestion(kind, known), other=other),
            )
        return None

    def _amount(self, written: object, place: Place, severity: Severity = "error") -> int | None:
        amount = as_number(written)
        # Tiled gives a number that was left alone the value 0.
        if written in (None, "") or amount == 0:
            return None
        if amount is None or not 1 <= amount <= MOST_COINS:
            message = _("The amount cannot be “{value}”. Give a number from 1 to {most}.")
            self.report.add(severity, place, message.format(value=shortened(written), most=MOST_COINS))
            return None
        return round(amount)

    def _next_map(self, path: object, place: Place) -> str | None:
        if not isinstance(path, Path):
            return None
        # An adventure has no generated floors, and its own check says what is missing.
        if not (self.in_adventure or exists(path)):
            message = _("The next map, {path}, is missing. A generated floor takes its place.")
            self.report.warn(place, message.format(path=path))
        return storable(path)

    def _cells_in(self, thing: MapObject) -> tuple[Cell, ...]:
        (left, top), inside = walls.cells_inside(thing.shape, self.document)
        return tuple((left + x, top + y) for y, x in np.argwhere(inside).tolist())


def _flags_set(properties: Properties) -> str:
    return written_flags(read_flags(printable(str(properties.get("set") or ""))))


def _ending(written: object) -> str:
    """Return an ending's text, with its paragraphs. A ticked box in place of a text is an ending too."""
    if (flag := as_flag(written)) is not None:
        return N_("The end.") if flag else ""
    return "\n".join(map(printable, str(written or "").splitlines())).strip()


def _name(written: object) -> str | None:
    """Return a key's, a switch's or a group's name, which is the mapmaker's to choose."""
    return printable(as_id(written))[:LONGEST_NAME] or None

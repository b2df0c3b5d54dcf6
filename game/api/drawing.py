"""A program can give the API a map that is drawn as text, and this module reads it.

The legend's entries become Tiled objects and go through the reader of maps. So they have the classes, the
properties and the checks that docs/maps.md describes, and a new class needs no code here.
"""

from collections.abc import Mapping
from pathlib import Path
from textwrap import dedent
from typing import Any

from msgspec.structs import replace

from game.content import Registry
from game.ids import as_id, find_id
from game.level.ascii import LEGEND, OPEN, SOLID, from_ascii
from game.level.model import Cell, Level
from game.problems import unknown
from game.tiled import MapError, Problem
from game.tiled.arenas import with_arenas_fitted
from game.tiled.as_drawn import open_document
from game.tiled.features import without_unplaced
from game.tiled.markers import find_markers
from game.tiled.misspellings import check_spelling
from game.tiled.parsing.files import Files
from game.tiled.problems import Report
from game.tiled.roles import CONDITIONS, PROPERTIES, ROLES, kinds_by_role

Legend = Mapping[str, str | Mapping[str, object]]

NAME = "drawing"
_TILE = 16


def read_drawing(drawing: str, legend: Legend, content: Registry) -> Level:
    """Return the level that is drawn, with nothing added and no random spawns. Raises `MapError`."""
    if not (isinstance(drawing, str) and isinstance(legend, Mapping)):
        raise _error("A drawing is a string, and its legend is a dictionary.")
    meanings = {character: _meaning(character, meaning, content) for character, meaning in legend.items()}
    rows = dedent(drawing.replace("\r\n", "\n")).strip("\n").splitlines()
    drawn = {(x, y): meanings[c] for y, row in enumerate(rows) for x, c in enumerate(row) if c in meanings}
    try:
        # This reads the terrain and the built-in characters. The legend's cells are floor to it.
        level = from_ascii("\n".join(rows).translate(dict.fromkeys(map(ord, meanings), OPEN)), LEGEND)
    except ValueError as error:
        raise _error(f"{error}.") from None
    report = Report()
    objects = _objects(drawn)
    if objects and (document := open_document(Path(NAME), _MapInMemory(level, objects), report)):
        check_spelling(document, report)
        found = find_markers(document, content, report, in_adventure=False)
        markers = [
            replace(each.marker, area=tuple(filter(level.is_open, each.marker.area))) for each in found
        ]
        level = without_unplaced(replace(level, markers=(*level.markers, *markers)), found, report)
        level = with_arenas_fitted(level, found, content, report)
    # What is only a warning on a map would make a test pass or fail for the wrong reason.
    if report.problems:
        raise MapError([Problem("error", problem.message) for problem in report.problems])
    if not level.cells_of("start"):
        raise _error("There is no start. Draw an @ where the party begins.")
    ground = {cell: meaning["ground"] for cell, meaning in drawn.items() if "ground" in meaning}
    return replace(level.with_ground(ground), title=NAME, source=NAME, mob_cap=0)


def _meaning(character: object, written: object, content: Registry) -> dict[str, Any]:
    """Check one entry of a legend, and return it as a dictionary of its class, properties and ground."""
    if not isinstance(character, str) or len(character) != 1 or character in SOLID + OPEN:
        raise _error(f"The legend cannot define {character!r}. Use one character, other than # . and space.")
    if isinstance(written, str):
        written = _spelled_out(written, content)
    if not isinstance(written, Mapping) or not written.keys() & {"class", "ground"}:
        raise _error(f"The legend's {character!r} must be a name, or a dictionary with a “class”.")
    meaning = dict(written)
    if "ground" in meaning:
        meaning["ground"] = _known("ground", meaning["ground"], list(content.ground))
    if "class" in meaning:
        meaning["class"] = _known("class", meaning["class"], list(ROLES))
    allowed = ["class", "ground", *CONDITIONS, *PROPERTIES.get(meaning.get("class", ""), ())]
    if unknown := [name for name in meaning if name not in allowed]:
        raise _error(f"The legend's {character!r} cannot have “{unknown[0]}”, only: {', '.join(allowed)}.")
    return meaning


def _spelled_out(written: str, content: Registry) -> dict[str, str]:
    """Expand a class ("door"), a class with a kind ("key iron"), or a kind that only one class has."""
    first, _space, kind = written.strip().partition(" ")
    if as_id(first) == "ground":
        return {"ground": kind}
    if as_id(first) in ROLES:
        return {"class": first, "kind": kind} if kind else {"class": first}
    kinds: dict[str, list[str]] = {str(role): ids for role, ids in kinds_by_role(content).items()}
    # A chest's kind may be any item, but an item's id by itself means the item.
    kinds |= {"chest": list(content.chests), "ground": list(content.ground)}
    known = _known("class or kind", written, [*ROLES, *(each for ids in kinds.values() for each in ids)])
    choices = [f"{role} {known}" for role, ids in kinds.items() if known in ids]
    # An ingredient may share its id with ground or a barrel, and is then written with its class.
    choices = [each for each in choices if not each.startswith("ingredient ")] or choices
    if len(choices) > 1:
        raise _error(f"“{written}” has several meanings. Write one of: {', '.join(choices)}.")
    return _spelled_out(choices[0], content)


def _known(what: str, written: object, known: list[str]) -> str:
    if found := find_id(written, known):
        return found
    raise _error(unknown(f"There is no {what} {{name}}.", str(written), known))


def _objects(drawn: Mapping[Cell, Mapping[str, object]]) -> list[dict[str, Any]]:
    """Return a point for each thing, and for each arena the rectangle that its characters span."""
    objects = []
    corners: dict[object, list[Cell]] = {}
    for cell, meaning in drawn.items():
        if meaning.get("class") == "arena":
            corners.setdefault(meaning.get("name"), []).append(cell)
        elif "class" in meaning:
            objects.append(_object(cell, meaning))
    for cells in corners.values():
        (left, right), (top, bottom) = ((min(each), max(each) + 1) for each in zip(*cells, strict=True))
        box = {"x": left, "y": top, "width": right - left, "height": bottom - top}
        rectangle = {name: size * _TILE for name, size in box.items()}
        objects.append(_object(cells[0], drawn[cells[0]]) | rectangle | {"point": False})
    return objects


def _object(cell: Cell, meaning: Mapping[str, object]) -> dict[str, Any]:
    properties = [
        {"name": name, "type": "string", "value": str(value)}
        for name, value in meaning.items()
        if name not in ("class", "ground") and value is not None
    ]
    x, y = ((each + 0.5) * _TILE for each in cell)
    return {"type": meaning["class"], "x": x, "y": y, "point": True, "properties": properties}


class _MapInMemory(Files):
    """This stands in for the files of a map that has one layer of objects."""

    def __init__(self, level: Level, objects: list[dict[str, Any]]) -> None:
        super().__init__()
        self._map = {
            "type": "map",
            "orientation": "orthogonal",
            "width": level.width,
            "height": level.height,
            "tilewidth": _TILE,
            "tileheight": _TILE,
            "layers": [{"type": "objectgroup", "name": "legend", "objects": objects}],
        }

    def may_read(self, path: Path) -> bool:
        """Refuse every file, so that no Tiled project in the working folder changes the map."""
        return False

    def document(self, path: Path) -> dict[str, Any]:
        return self._map


def _error(message: str) -> MapError:
    return MapError([Problem("error", f"{NAME}: {message}")])

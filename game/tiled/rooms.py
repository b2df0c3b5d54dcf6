"""The generator's rooms are Tiled maps whose property `role` says what they are for."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game import paths
from game.content import Registry, load_registry
from game.content.room_files import ROOMS_FOLDER, room_files
from game.content.tuning import Mode
from game.flags import Condition
from game.i18n import _
from game.ids import as_id, find_id
from game.level.drawing.theme import THEMES
from game.level.room import PITCHES, RARITIES, ROOM_ROLES, Room
from game.problems import Problem, shortened
from game.tiled import features
from game.tiled.as_drawn import DEEPEST, drawn_level, open_document, whole_number
from game.tiled.parsing import repair
from game.tiled.parsing.document import Document
from game.tiled.parsing.files import Files
from game.tiled.parsing.tilesets import SharedFiles
from game.tiled.problems import LimitError, MapError, PartError, Report
from game.tiled.room_checks import check_room
from game.tiled.walls import Walls

_BOTH_MODES = "both"
# This holds each of the game's own rooms that has been read, whichever mode asked for it first.
_shipped: dict[Path, Room] = {}


@dataclass(frozen=True)
class RoomReading:
    room: Room | None
    """This is None if there was an error."""
    problems: tuple[Problem, ...]


@cache
def shipped_rooms(mode: Mode | None = None) -> tuple[Room, ...]:
    """Return the game's own rooms, or those of one mode.

    Raises `MapError` if one has been edited into a fault.
    """
    content, opened = load_registry(), SharedFiles()
    rooms = []
    for path in room_files(paths.MAPS):
        if mode is None or _heading(path, "mode") not in PITCHES.keys() - {mode}:
            if path not in _shipped:
                reading = read_room(path, content, opened)
                if reading.room is None:
                    raise MapError(reading.problems)
                _shipped[path] = reading.room
            rooms.append(_shipped[path])
    return tuple(rooms)


def is_room(path: Path) -> bool:
    """Return whether a file's `role` makes it a room. In a rooms folder even a misspelt one does."""
    role = _heading(path, "role")
    return role in ROOM_ROLES or bool(role and path.absolute().parent.name == ROOMS_FOLDER)


def _heading(path: Path, name: str) -> str:
    """Return one property of a map, without the cost of its tiles and objects.

    A full reading reports any fault.
    """
    try:
        return as_id(repair.properties(Files().document(path), path.parent).get(name))
    except (PartError, LimitError):
        return ""


def read_room(path: Path, content: Registry, opened: SharedFiles | None = None) -> RoomReading:
    report = Report()
    document = open_document(path, Files(), report, opened)
    room = _room_of(document, content, report) if document else None
    return RoomReading(None if report.has_errors else room, report.problems)


def _room_of(document: Document, content: Registry, report: Report) -> Room | None:
    def chosen(name: str, known: Collection[str], default: str = "") -> list[str]:
        words = str(document.properties.get(name) or default).split(",")
        return _known(document, name, filter(str.strip, words), known, report)

    level, found = drawn_level(document, content, report, Walls(document))
    level = features.without_unplaced(level, found, report)
    level = features.without_dead_locks(level, found, report, keys=False)
    roles = _known(document, "role", [str(document.properties.get("role", ""))], ROOM_ROLES, report)
    modes = chosen("mode", [*PITCHES, _BOTH_MODES], _BOTH_MODES)
    themes, rarities, bosses = (
        chosen("theme", THEMES),
        chosen("rarity", RARITIES),
        chosen("boss", content.bosses),
    )
    deepest = whole_number(document, "max_depth", range(level.depth or 1, DEEPEST + 1), report) or DEEPEST
    if report.has_errors:
        return None
    room = Room(
        as_id(document.path.stem),
        next(role for role in ROOM_ROLES if role in roles),
        level,
        tuple(mode for mode in PITCHES if mode in modes or _BOTH_MODES in modes),
        range(level.depth or 1, deepest + 1),
        tuple(themes),
        next(iter(rarities), "common"),
        next(iter(bosses), ""),
        Condition(*(str(document.properties.get(name) or "") for name in ("needs", "unless"))),
    )
    check_room(room, found, content, document.place, report)
    return room


def _known(
    document: Document, name: str, words: Iterable[str], known: Collection[str], report: Report
) -> list[str]:
    ids = []
    for word in words:
        if found := find_id(word, known):
            ids.append(found)
        else:
            message = _("The room's property “{name}” cannot be “{value}”. Choose from: {names}.")
            report.error(
                document.place, message.format(name=name, value=shortened(word), names=", ".join(known))
            )
    return ids

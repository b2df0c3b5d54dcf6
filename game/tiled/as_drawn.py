"""This module opens a Tiled file as the level that it draws, with nothing added to make it playable."""

from pathlib import Path

from msgspec.structs import replace

from game.content import Registry
from game.files import real_path, storable
from game.i18n import _
from game.ids import as_id
from game.level.drawing.theme import THEMES
from game.level.model import Level, Marker
from game.problems import Place, printable, shortened
from game.tiled import features
from game.tiled.ground import with_ground
from game.tiled.markers import Found, find_markers
from game.tiled.misspellings import check_spelling
from game.tiled.parsing.document import Document, read_document
from game.tiled.parsing.files import Files
from game.tiled.parsing.tilesets import SharedFiles
from game.tiled.patches import lasting_part, with_patches
from game.tiled.problems import LimitError, PartError, Report
from game.tiled.properties import as_number
from game.tiled.walls import Walls

MOST_MOBS = 1000
DEEPEST = 1000
_LONGEST_TITLE = 60


def open_document(
    path: Path, files: Files, report: Report, opened: SharedFiles | None = None
) -> Document | None:
    path = real_path(path)
    place = Place(files.name_of(path))
    try:
        return read_document(path.absolute(), files, report, place, opened)
    except (PartError, LimitError) as fault:
        report.error(place, str(fault))
        return None


def drawn_level(
    document: Document, content: Registry, report: Report, walls: Walls, in_adventure: bool = False
) -> tuple[Level, list[Found]]:
    """Return what the map holds as a level, with nothing added and no picture."""
    check_spelling(document, report, in_adventure)
    found = find_markers(document, content, report, in_adventure)
    if in_adventure:
        found.sort(key=lambda each: each.marker.role == "start" and each.marker.start is not None)
    level = replace(_bare_level(document, walls, report), in_adventure=in_adventure)
    level = with_patches(level, document, content, report)
    level = replace(level, markers=tuple(filter(None, (_kept(level, each.marker) for each in found))))
    return with_ground(features.with_doorways(level), lasting_part(document), content, report), found


def _bare_level(document: Document, walls: Walls, report: Report) -> Level:
    properties = document.properties
    theme = as_id(properties.get("theme"))
    title = printable(str(properties.get("title") or document.path.stem)).strip()
    if properties.get("title") and len(title) > _LONGEST_TITLE:
        message = _("This text has {length} characters, and only the first {most} are shown. Shorten it.")
        report.warn(document.place.within("title"), message.format(length=len(title), most=_LONGEST_TITLE))
    return Level(
        document.columns,
        document.rows,
        walls.solid.tobytes(),
        low_cells=low.tobytes() if (low := walls.low).any() else b"",
        title=title[:_LONGEST_TITLE],
        theme=theme if theme in THEMES else THEMES[0],
        depth=whole_number(document, "depth", range(1, DEEPEST + 1), report),
        mob_cap=whole_number(document, "mob_cap", range(MOST_MOBS + 1), report),
        origin=document.origin,
        source=storable(document.path),
    )


def whole_number(document: Document, name: str, allowed: range, report: Report) -> int | None:
    written = document.properties.get(name)
    if written in (None, ""):
        return None
    number = as_number(written)
    if number is not None and number.is_integer() and int(number) in allowed:
        return int(number)
    message = _("The map's property “{name}” cannot be “{value}”. Give a whole number from {low} to {high}.")
    report.error(
        document.place, message.format(name=name, value=shortened(written), low=allowed[0], high=allowed[-1])
    )
    return None


def _kept(level: Level, marker: Marker) -> Marker | None:
    """Return the part of a marker that is on the map."""
    area = tuple(filter(level.is_open, marker.area))
    if level.has_cell(marker.cell):
        return replace(marker, area=area)
    return replace(marker, cell=area[0], area=area) if area else None

"""Some of a map's properties set its light, its fog and its music."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from PIL import ImageColor

from game.audio import recordings
from game.audio.recordings import LONGEST_MUSIC_SECONDS, RecordingError, is_recording
from game.audio.stock import score_names
from game.i18n import _
from game.ids import find_id
from game.level.model import DAYLIGHT, Level
from game.problems import shortened, unknown
from game.tiled.parsing.document import Document
from game.tiled.parsing.files import Files, locate
from game.tiled.problems import PartError, Report
from game.tiled.properties import as_flag

_ARGB_LENGTH = len("#aarrggbb")


def with_light(level: Level, document: Document, report: Report) -> Level:
    """Add a map's ambient light and its fog, which `daylight` sets by default, and whether it has pits."""
    properties = document.properties
    is_day, has_fog = as_flag(properties.get("daylight")), as_flag(properties.get("fog"))
    written = properties.get("ambient")
    if (ambient := as_colour(written)) is None and written:
        message = _("“{value}” is not a colour. Write one such as #ffd8a8.")
        report.warn(document.place.within("ambient"), message.format(value=shortened(written)))
    return replace(
        level,
        ambient=ambient or (DAYLIGHT if is_day else None),
        has_pits=bool(as_flag(properties.get("pits"))),
        has_fog=not is_day if has_fog is None else has_fog,
    )


def as_colour(value: object) -> tuple[int, int, int] | None:
    """Return the colour of a property, in which Tiled writes the opacity first."""
    if isinstance(value, str) and (text := value.strip()).startswith("#"):
        with suppress(ValueError):
            red, green, blue = ImageColor.getrgb("#" + text[3:] if len(text) == _ARGB_LENGTH else text)[:3]
            return red, green, blue
    return None


def with_music(level: Level, document: Document, files: Files, report: Report) -> Level:
    """Add a map's own music, which is one of the game's scores or a file. A faulty file is silence."""
    written, place = document.properties.get("music"), document.place.within("music")
    if not written:
        return level
    if is_recording(name := str(written).strip()):
        path = written if isinstance(written, Path) else locate(name, document.path.parent)
        try:
            return replace(
                level, recording=recordings.checked(files.read(path), path.name, LONGEST_MUSIC_SECONDS)
            )
        except (PartError, RecordingError) as fault:
            report.warn(place, str(fault))
            return replace(level, recording=b"")
    # Tiled makes a path of whatever is typed into a property of the type *file*.
    name = written.name if isinstance(written, Path) else name
    if score := find_id(name, score_names()):
        return replace(level, music=score)
    report.warn(place, unknown(_("There is no music {name}."), name, sorted(score_names())))
    return level

"""The player's settings are kept in a TOML file, where one bad value costs that value only."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w

from game import i18n, paths
from game.files import TooLargeError, read_at_most, set_aside, write_atomically
from game.i18n import _
from game.problems import Problem, reason_of, unknown
from game.text import decode, not_unicode

FORMAT = 1
MAX_VOLUME = 100
MAX_SCALE = 8
_MAX_BYTES = 1 << 18
_MOST_LINES = 300

Volume = Annotated[int, msgspec.Meta(ge=0, le=MAX_VOLUME)]
# Zero lets the window's size decide.
Scale = Annotated[int, msgspec.Meta(ge=0, le=MAX_SCALE)]
Speed = Literal["slow", "normal", "fast", "instant"]

_DURATIONS: dict[Speed, float] = {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Settings(msgspec.Struct):
    effects_volume: Volume = 80
    music_volume: Volume = 60
    fullscreen: bool = False
    ui_scale: Scale = 0
    zoom: Scale = 0
    animation_speed: Speed = "normal"
    shake: bool = True
    flicker: bool = True
    language: str = msgspec.field(default_factory=i18n.system_language)
    # Only the keys that differ from the defaults: {"keys1": {"up": "Z"}}.
    bindings: dict[str, dict[str, str]] = {}

    @property
    def duration(self) -> float:
        """Return what to multiply an animation's length by. At 0 it is instant."""
        return _DURATIONS[self.animation_speed]


def settings_path() -> Path:
    return paths.home() / "settings.toml"


def load_settings() -> tuple[Settings, list[Problem]]:
    """Return the settings, and a warning for everything in the file that could not be used."""
    settings = Settings()
    try:
        document, problems = _read()
    except OSError as error:
        message = _("{file} could not be read, so the default settings are used: {reason}")
        return settings, [Problem("warning", message.format(file=settings_path(), reason=error))]
    is_newer = _format_of(document) > FORMAT
    document.pop("format", None)
    problems += _take_bindings(settings, document.pop("bindings", {}))
    types = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    types["language"] = Literal[tuple(i18n.language_codes(of_content=False))]
    for name, value in document.items():
        if name in types:
            tidied = value.strip().lower() if isinstance(value, str) else value
            try:
                setattr(settings, name, msgspec.convert(tidied, types[name], strict=False))
            except msgspec.ValidationError:
                problems.append(
                    bad_value(name, value, _("it can be {values}").format(values=_values(types[name])))
                )
        elif not is_newer:
            problems.append(unknown(_("settings.toml: there is no setting {name}."), name, types))
    return settings, [Problem("warning", text) for text in problems]


def save_settings(settings: Settings) -> str | None:
    """Write the settings. Returns a warning if that was not possible."""
    path = settings_path()
    try:
        earlier, unreadable = _read()
        if unreadable:
            # The player may want back what they typed.
            set_aside(path)
        # A newer version's settings are kept for it.
        kept = earlier if _format_of(earlier) > FORMAT else {"format": FORMAT}
        write_atomically(path, tomli_w.dumps(kept | msgspec.to_builtins(settings)).encode())
        if settings.language not in i18n.language_codes(of_content=False):
            # Only an adventure or a pack speaks it. An empty catalogue keeps it among the choices.
            write_atomically(paths.home() / i18n.FOLDER / f"{settings.language}.po", b"")
    except OSError as error:
        return _("The settings could not be saved: {reason}").format(reason=reason_of(error))
    return None


def bad_value(name: str, value: object, reason: str) -> str:
    message = _("settings.toml: {name} = {value} was ignored ({reason}).")
    return message.format(name=name, value=repr(value), reason=reason)


def _values(shape: object) -> str:
    match msgspec.inspect.type_info(shape):
        case msgspec.inspect.LiteralType(values=values):
            return ", ".join(map(str, values))
        case msgspec.inspect.IntType(ge=least, le=most):
            return f"{least}–{most}"
    return "true, false"


def _read() -> tuple[dict[str, Any], list[str]]:
    """Return all of the file that is TOML, and a sentence for each line that had to be left out."""
    try:
        text = decode(read_at_most(settings_path(), _MAX_BYTES), errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return {}, []
    except TooLargeError:
        return {}, [_("settings.toml is far too big, so the default settings are used.")]
    lines: list[str] = []
    problems: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if "\N{REPLACEMENT CHARACTER}" not in line:
            lines.append(line)
        elif not problems:
            problems.append(f"settings.toml: {not_unicode(number)}")
    if (document := _parsed(lines)) is not None:
        return document, problems
    kept: list[str] = []
    for line in lines[:_MOST_LINES]:
        if _parsed([*kept, line]) is None:
            problems.append(_("settings.toml: the line “{line}” was ignored.").format(line=line.strip()[:60]))
        else:
            kept.append(line)
    return _parsed(kept) or {}, problems


def _parsed(lines: list[str]) -> dict[str, Any] | None:
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError):
        return None


def _format_of(document: dict[str, Any]) -> int:
    version = document.get("format")
    return version if isinstance(version, int) else FORMAT


def _take_bindings(settings: Settings, tables: object) -> list[str]:
    if not isinstance(tables, dict):
        return [bad_value("bindings", tables, _("it must be a table"))]
    problems = []
    for device, table in tables.items():
        if not isinstance(table, dict):
            problems.append(bad_value(f"bindings.{device}", table, _("it must be a table")))
            continue
        # Which names are keys is for the input layer to say.
        settings.bindings[device] = {control: str(key) for control, key in table.items()}
    return problems

"""An adventure's manifest, `adventure.toml`, says what it is called and where it begins."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Literal, TypeVar

import msgspec

from game.i18n import _
from game.packs.shapes import shape_mistakes
from game.packs.toml_files import LARGEST_FILE, format_fault, parse_toml
from game.problems import Problem, StorageError, errors_first, unknown

MANIFEST = "adventure.toml"
FORMAT = 1
# Notepad adds its own extension, and Explorer hides it.
_NAMES = (MANIFEST, f"{MANIFEST}.txt")
_REQUIRED = {"format": FORMAT, "title": '"My adventure"', "start": '"hall.tmx"'}

P = TypeVar("P", bound=PurePath)


class AdventureError(StorageError):
    """An adventure cannot be used. Each line names a file, what is wrong with it and the fix."""

    def __init__(self, *lines: str, problems: Sequence[Problem] = ()) -> None:
        super().__init__("\n".join(lines))
        self.lines = lines
        self.problems = errors_first(problems)
        """These are the same lines with their places, where those are known."""


class Manifest(msgspec.Struct, frozen=True):
    format: int
    title: str
    start: str
    author: str = ""
    description: str = ""
    mode: Literal["action", "tabletop"] | None = None
    party: tuple[str, ...] = ()


def is_manifest(path: PurePath) -> bool:
    return path.name.lower() in _NAMES


def the_manifest(files: Iterable[P], holder: PurePath) -> P:
    """Return the manifest nearest the top, since an adventure is often zipped with a folder around it."""
    found = sorted(filter(is_manifest, files), key=lambda path: (len(path.parts), path))
    if not found:
        message = _("{path} has no {manifest}. Add one beside the maps: “adventure new” writes an example.")
        raise AdventureError(message.format(path=holder, manifest=MANIFEST))
    if any(len(other.parts) == len(found[0].parts) and other.parent != found[0].parent for other in found):
        raise AdventureError(_("{path} holds several adventures. Choose one of them.").format(path=holder))
    return found[0]


def parse_manifest(data: bytes, name: str) -> tuple[Manifest, list[str]]:
    """Return a manifest and its warnings. Raises `AdventureError`."""
    try:
        if len(data) > LARGEST_FILE:
            raise ValueError(_("It must be an ordinary file of 1 MB or less."))
        written = parse_toml(data)
    except ValueError as error:
        raise AdventureError(f"{name}: {error}") from None
    table = {key.strip().lower(): value for key, value in written.items()}
    if fault := format_fault(table.get("format", FORMAT), FORMAT):
        raise AdventureError(f"{name}: format: {fault}")
    fields = Manifest.__struct_fields__
    warnings = [unknown(_("{name} has no effect."), key, fields) for key in table if key not in fields]
    table = _as_meant({key: value for key, value in table.items() if key in fields and value != ""})
    errors = [
        _("“{key}” is missing. Add a line such as: {key} = {example}").format(key=key, example=example)
        for key, example in _REQUIRED.items()
        if key not in table
    ]
    faults = shape_mistakes("", _REQUIRED | table, Manifest)
    errors += [f"{fault.place.field.lstrip('.')}: {fault.text}" for fault in faults]
    if errors:
        raise AdventureError(*(f"{name}: {line}" for line in (*errors, *warnings)))
    return msgspec.convert(table, Manifest), [f"{name}: {line}" for line in warnings]


def _as_meant(table: dict[str, object]) -> dict[str, object]:
    if "format" in table:
        table["format"] = FORMAT
    if isinstance(mode := table.get("mode"), str):
        table["mode"] = mode.strip().lower()
    if isinstance(party := table.get("party"), str):
        table["party"] = party.replace(",", " ").split()
    return table

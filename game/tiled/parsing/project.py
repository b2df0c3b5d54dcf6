"""A map's Tiled project holds what maps leave out: the defaults of classes and the names of enums."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from game.i18n import _
from game.problems import Place
from game.tiled.parsing import repair
from game.tiled.parsing.files import Files, Raw
from game.tiled.problems import PartError, Report
from game.tiled.properties import Properties, normal

PROJECT_SUFFIX = ".tiled-project"

# What a class may be used for, as a project's `useAs` spells it.
Use = Literal["map", "layer", "tile", "object"]


@dataclass(frozen=True)
class _Enum:
    names: list[str]
    is_flags: bool

    def name_of(self, number: int) -> str | int:
        if self.is_flags:
            return ",".join(name for bit, name in enumerate(self.names) if number >> bit & 1)
        return self.names[number] if 0 <= number < len(self.names) else number


@dataclass
class Defaults:
    """These are the custom types of a project."""

    _members: dict[tuple[str, str], Properties] = field(default_factory=dict)
    _enums: dict[str, _Enum] = field(default_factory=dict)

    def add(self, entry: Raw, folder: Path) -> None:
        """Take in one of a project's types. Of two with one name and one use, the first counts."""
        name = repair.text(entry, "name")
        if repair.text(entry, "type") != "class":
            is_flags = repair.fields(entry, {"valuesAsFlags": False})["valuesAsFlags"]
            self._enums.setdefault(name, _Enum(repair.words(entry, "values"), is_flags))
            return
        members = repair.properties({"properties": entry.get("members")}, folder)
        stated = {member: value for member, value in members.items() if value != ""}
        for use in repair.words(entry, "useAs"):
            self._members.setdefault((use, normal(name)), stated)

    def under(self, use: Use, class_: str, own: Properties | None) -> dict[str, Any]:
        """Return a thing's properties as Tiled shows them: over its class's, and with enums by name."""
        merged = {**self._members.get((use, normal(class_)), {}), **(own or {})}
        return {name: self._shown(value) for name, value in merged.items()}

    def _shown(self, value: object) -> object:
        if not isinstance(value, repair.EnumNumber):
            return value
        enum = self._enums.get(value.enum)
        return enum.name_of(value.number) if enum else value.number


def find_project(folder: Path, files: Files) -> Path | None:
    """Return the nearest project, in a folder or above it."""
    for parent in filter(files.may_read, (folder, *folder.parents)):
        if found := sorted(parent.glob(f"[!.]*{PROJECT_SUFFIX}")):
            return found[0]
    return None


def read_defaults(folder: Path, files: Files, report: Report) -> Defaults:
    defaults = Defaults()
    if not (path := find_project(folder, files)):
        return defaults
    try:
        for entry in repair.records(files.document(path), "propertyTypes"):
            defaults.add(entry, path.parent)
    except PartError as fault:
        message = _("The defaults of its classes are not used. {reason}")
        report.warn(Place(path.name), message.format(reason=fault))
    return defaults

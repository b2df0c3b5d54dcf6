"""The Tiled project of a map. It holds the default values of classes, which Tiled leaves out of maps."""

from collections.abc import Mapping
from pathlib import Path

from game.i18n import _
from game.tiled.parsing import repair
from game.tiled.parsing.files import Files
from game.tiled.problems import PartError, Place, Report
from game.tiled.properties import Properties, normal

PROJECT_SUFFIX = ".tiled-project"


class Defaults(dict[str, Properties]):
    """By class."""

    def under(self, class_: str, own: Mapping[str, object] | None) -> Properties:
        return {**self.get(normal(class_), {}), **(own or {})}


def find_project(folder: Path, files: Files) -> Path | None:
    """The nearest, in a folder or above it."""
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
            members = repair.properties({"properties": entry.get("members")}, path.parent)
            stated = {name: value for name, value in members.items() if value != ""}
            defaults[normal(repair.text(entry, "name"))] = stated
    except PartError as fault:
        message = _("The defaults of its classes are not used. {reason}")
        report.warn(Place((path.name,)), message.format(reason=fault))
    return defaults

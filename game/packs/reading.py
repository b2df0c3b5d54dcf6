"""This module reads one of a pack's files into entries, each as far as it is sound."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.content import Registry, load_registry
from game.content.fields import Entry
from game.content.registry import FAMILIES
from game.i18n import _
from game.ids import as_id, find_id
from game.packs.shapes import shape_mistakes
from game.packs.toml_files import LARGEST_FILE, format_fault, parse_toml
from game.problems import Problem, problem_at, reason_of, unknown

FORMAT = 1

# They take the place of a required field that is faulty, so that the rest can still be checked.
_STAND_INS = {
    "name": "?",
    "health": 1,
    "depth": 2,
    "boss": "stone_golem",
    "slot": "weapon",
    "skill": "whirl",
    "part": "garnish",
    "spirit": "gin",
    "mixer": "ice",
    "talk": [{"say": "?"}],
    "pages": [{"say": "?"}],
    "steps": [{"say": "?", "until": "?"}],
    "things": [{"role": "coins"}],
    "chapters": [{"depth": 1, "things": [{"role": "coins"}]}],
    "attacks": [{"name": "?", "damage": 1}],
}

# An entry that is `like` another does not get these fields from it.
_NOT_COPIED = ("sprite", "merged_into")

# The tables of one file, by family and then by id.
Tables = dict[str, dict[str, dict[str, Any]]]


class Draft(NamedTuple):
    file: Path
    family: str
    id: str
    like: str
    """This is the id of the game's entry that it was copied from, if any."""
    entry: Entry
    faulty: frozenset[str]
    """These fields have been reported already, and hold a stand-in or their default."""

    @property
    def where(self) -> str:
        return f"{self.family}.{self.id}"


def read_tables(file: Path) -> tuple[Tables, list[Problem]]:
    """Return a file's entries as they are written, and the mistakes in its syntax and its headings."""
    from game.packs.spelling import with_known_keys  # the menu opens without the rules

    try:
        document = with_known_keys(_parse(file), [*FAMILIES, "format"])
    except ValueError as error:
        return {}, [problem_at("", str(error))]
    if fault := format_fault(document.pop("format", FORMAT), FORMAT):
        return {}, [problem_at("format", fault)]
    mistakes = [each for family, entries in document.items() for each in _layout_mistakes(family, entries)]
    faulty = {mistake.place.field for mistake in mistakes}
    return {family: entries for family, entries in document.items() if family not in faulty}, mistakes


def files_of_entries(files: Iterable[Path], root: Path, content: Registry) -> dict[str, str]:
    """Return the file of each entry, named from `root`, by its family and id, as in `people.miller`."""
    return {
        f"{family}.{name}": file.relative_to(root).as_posix()
        for file in files
        for family, entries in read_tables(file)[0].items()
        for name in entries
        if name in content.all_families[family]
    }


def read_entries(file: Path, tables: Tables, ids: Collection[str]) -> tuple[list[Draft], list[Problem]]:
    """Turn a file's tables into entries. `ids` are all the entries and effects that they may name."""
    from game.packs.spelling import as_meant, with_known_keys  # the menu opens without the rules

    drafts, mistakes = [], []
    for family, entries in tables.items():
        shipped = getattr(load_registry(), family)
        for kind, fields in entries.items():
            where, written = f"{family}.{kind}", with_known_keys(fields, ["like"])
            like = str(written.pop("like", ""))
            model = find_id(like, shipped) or ""
            if like and not model:
                message = unknown(_("The game has no such entry as {name}."), like, shipped)
                mistakes.append(problem_at(f"{where}.like", message))
                continue
            copied = _fields_of(shipped[model]) if model else {}
            if family == "ground":
                # The copy may be given harm, and must not then be laid across the way to a boss.
                copied.pop("harmless", None)
            if family == "boons" and written.keys() & {"effects", "rules"}:
                # The model's tooltip would tell of rules that the copy does not have.
                copied.pop("tooltip", None)
            table = copied | as_meant(written, FAMILIES[family], ids)
            faults = list(shape_mistakes(where, table, FAMILIES[family]))
            mistakes += faults
            # A memory's id is a flag, and flags are read with underscores in place of hyphens.
            own_id = as_id(kind) if family == "memories" else kind
            drafts.append(
                Draft(file, family, own_id, model, *_entry_despite_faults(where, family, table, faults))
            )
    return drafts, mistakes


def _fields_of(model: Entry) -> dict[str, Any]:
    """Return the game's entry that another is `like`, as a pack would write it."""
    fields = json.loads(msgspec.json.encode(model), object_hook=_without_nones)
    return {name: value for name, value in fields.items() if name not in _NOT_COPIED}


def _without_nones(table: dict[str, Any]) -> dict[str, Any]:
    """Return a table without its fields that are None, which TOML cannot write."""
    return {name: value for name, value in table.items() if value is not None}


def _parse(file: Path) -> dict[str, Any]:
    try:
        # A pipe or a device would be read for ever.
        if file.stat().st_size > LARGEST_FILE or not file.is_file():
            raise ValueError(_("It must be an ordinary file of 1 MB or less."))
        return parse_toml(file.read_bytes())
    except OSError as error:
        raise ValueError(_("It could not be read: {reason}").format(reason=reason_of(error))) from error


def _layout_mistakes(family: str, entries: object) -> Iterator[Problem]:
    if family not in FAMILIES:
        yield problem_at(family, unknown(_("A pack cannot add {name}."), family, [*FAMILIES, "format"]))
    elif not isinstance(entries, dict) or not all(isinstance(table, dict) for table in entries.values()):
        message = _("Each entry needs a heading of its own with an id, such as [{family}.my_id].")
        yield problem_at(family, message.format(family=family))


def _entry_despite_faults(
    where: str, family: str, table: dict[str, Any], faults: list[Problem]
) -> tuple[Entry, frozenset[str]]:
    model = FAMILIES[family]
    faulty = frozenset(re.split(r"[.\[]", fault.place.field.removeprefix(f"{where}."))[0] for fault in faults)
    known = model.__struct_encode_fields__
    required = [field.name for field in msgspec.structs.fields(model) if field.required]
    stand_ins = {name: value for name, value in _STAND_INS.items() if name in required}
    sound = {name: value for name, value in table.items() if name not in faulty}
    fields = {name: value for name, value in (stand_ins | sound).items() if name in known}
    return msgspec.convert(fields, model), faulty

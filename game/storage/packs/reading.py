"""From one of a pack's files to its entries, each as far as it is sound."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.content import load_registry
from game.content.fields import Entry
from game.content.registry import FAMILIES, OTHER_FAMILIES
from game.i18n import _
from game.storage.packs.mistakes import Mistake, quoted, shape_mistakes, unknown
from game.storage.text import decode

FORMAT = 1
_FAMILIES = FAMILIES | OTHER_FAMILIES
LARGEST_FILE = 1 << 20

# They take the place of a required field that is faulty, so that the rest can still be checked.
_STAND_INS = {
    "name": "?",
    "health": 1,
    "slot": "weapon",
    "skill": "whirl",
    "attacks": [{"name": "?", "damage": 1}],
}


class Draft(NamedTuple):
    file: Path
    family: str
    id: str
    like: str
    """The id of the game's entry that it was copied from, if any."""
    entry: Entry
    faulty: frozenset[str]
    """The fields that have been reported already, and hold a stand-in or their default."""

    @property
    def where(self) -> str:
        return f"{self.family}.{self.id}"


def read_file(file: Path) -> tuple[list[Draft], list[Mistake]]:
    try:
        document, mistakes = _parse(file)
    except ValueError as error:
        return [], [Mistake("", str(error))]
    version = document.pop("format", FORMAT)
    if str(version).strip() != str(FORMAT):
        message = _("This version of the game reads format {known}, not {value}. A newer one may read it.")
        return [], [Mistake("format", message.format(known=FORMAT, value=quoted(version)))]

    drafts = []
    for family, entries in document.items():
        if faults := list(_layout_mistakes(family, entries)):
            mistakes += faults
            continue
        for kind, written in entries.items():
            where, model = f"{family}.{kind}", written.pop("like", "")
            try:
                table = _fields_of(family, model) | written
            except ValueError as error:
                mistakes.append(Mistake(f"{where}.like", str(error)))
                continue
            faults = list(shape_mistakes(where, table, _FAMILIES[family]))
            mistakes += faults
            drafts.append(Draft(file, family, kind, model, *_salvage(where, family, table, faults)))
    return drafts, mistakes


def _fields_of(family: str, model: object) -> dict[str, Any]:
    """The game's entry that another is `like`, as a pack would write it. Raises `ValueError`."""
    shipped = getattr(load_registry(), family)
    if model == "":
        return {}
    if not (isinstance(model, str) and model in shipped):
        raise ValueError(unknown(_("The game has no such entry as {name}."), str(model), shipped))
    fields = msgspec.json.decode(msgspec.json.encode(shipped[model]))
    return {name: value for name, value in fields.items() if value is not None and name != "sprite"}


def _parse(file: Path) -> tuple[dict[str, Any], list[Mistake]]:
    try:
        # A pipe or a device would be read for ever.
        if file.stat().st_size > LARGEST_FILE or not file.is_file():
            raise ValueError(_("It must be an ordinary file of 1 MB or less."))
        return parse_toml(file.read_bytes())
    except OSError as error:
        raise ValueError(_("It could not be read: {reason}").format(reason=error.strerror)) from error


def parse_toml(data: bytes) -> tuple[dict[str, Any], list[Mistake]]:
    """With its warnings. Raises `ValueError`, with a message for the file's author."""
    text, warning = decode(data)
    try:
        return tomllib.loads(text), [Mistake("", warning, is_warning=True)] if warning else []
    except (ValueError, RecursionError) as error:
        raise ValueError(_explain_syntax(text, str(error))) from error


def _explain_syntax(text: str, reason: str) -> str:
    sentences = [_("It is not valid TOML: {reason}.").format(reason=reason)]
    if place := re.search(r"at line (\d+)", reason):
        line = text.split("\n")[int(place[1]) - 1].strip()
        sentences.append(_("The line is {line}.").format(line=quoted(line)))
        if re.search(r"[=\[,]\s*[“”„«‘’]", line):
            sentences.append(_('Write plain quotes ("), not curly ones.'))
        elif "\\" in line:
            sentences.append(_("In a path, write / and not \\."))
    return " ".join(sentences)


def _layout_mistakes(family: str, entries: object) -> Iterator[Mistake]:
    if family not in _FAMILIES:
        yield Mistake(family, unknown(_("A pack cannot add {name}."), family, [*_FAMILIES, "format"]))
    elif not isinstance(entries, dict) or not all(isinstance(table, dict) for table in entries.values()):
        message = _("Each entry needs a heading of its own with an id, such as [{family}.my_id].")
        yield Mistake(family, message.format(family=family))


def _salvage(
    where: str, family: str, table: dict[str, Any], faults: list[Mistake]
) -> tuple[Entry, frozenset[str]]:
    model = _FAMILIES[family]
    faulty = frozenset(re.split(r"[.\[]", fault.where.removeprefix(f"{where}."))[0] for fault in faults)
    known = model.__struct_fields__
    sound = {name: value for name, value in table.items() if name not in faulty}
    fields = {name: value for name, value in (_STAND_INS | sound).items() if name in known}
    return msgspec.convert(fields, model), faulty

"""A problem says what is wrong with a file that a person wrote, where it is, and what they probably meant."""

import difflib
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.i18n import _

Severity = Literal["error", "warning"]

_LONGEST_QUOTATION = 80
# This is enough to list every family of entries that a pack can add.
_MOST_LISTED = 36
# Below this likeness a suggestion misleads: “damage” is as like “name” as 0.6.
_NEAR_MISS = 0.7
# Below this two names share only a few letters, by chance.
_FAR_MISS = 0.6


class StorageError(Exception):
    """A file cannot be used. The message is for the player."""


class Place(msgspec.Struct, frozen=True, omit_defaults=True):
    """A place says where a problem is. People read `parts`, and an editor can find the object or the cell."""

    file: str = ""
    parts: tuple[str, ...] = ()
    """These are the words for ever smaller parts of the file, such as a layer and then one of its objects."""
    field: str = ""
    """This is the dotted path to a value in TOML, such as `items.pike.bonus.attack`."""
    object_id: int | None = None
    tiled_cell: tuple[int, int] | None = None
    """This is the cell as Tiled's status bar counts it."""

    def __str__(self) -> str:
        return ": ".join(filter(None, (", ".join((self.file, *self.parts)), self.field)))

    def within(self, part: str) -> "Place":
        return replace(self, parts=(*self.parts, part))

    def layer(self, name: object) -> "Place":
        return self.within(_("layer “{name}”").format(name=shortened(name)))

    def cell(self, cell: tuple[int, int], origin: tuple[int, int]) -> "Place":
        x, y = int(cell[0] + origin[0]), int(cell[1] + origin[1])
        return replace(self.within(_("cell ({x}, {y})").format(x=x, y=y)), tiled_cell=(x, y))


class Problem(msgspec.Struct, frozen=True, omit_defaults=True):
    """A problem is one thing that a check found. A warning leaves the file usable, and an error does not."""

    severity: Severity
    text: str = msgspec.field(name="message")
    """This says what is wrong, and how to fix it.

    A problem in a save or a replay has its place in here too.
    """
    place: Place = Place()

    @property
    def message(self) -> str:
        """Return the place and the text as one line, with no control characters."""
        return printable(": ".join(filter(None, (str(self.place), self.text))))

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def under(self, field: str) -> "Problem":
        """Return this problem as it is named from the table that holds `field`."""
        return replace(self, place=replace(self.place, field=f"{field}.{self.place.field}"))

    def in_file(self, name: str) -> "Problem":
        return replace(self, place=replace(self.place, file=name))

    def as_json(self) -> dict[str, str]:
        return {"severity": self.severity, "message": self.message}


def problem_at(field: str, text: str, severity: Severity = "error") -> Problem:
    return Problem(severity, text, Place(field=field))


def errors_first(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Return each problem once, with the errors first. What is an error is not a warning as well."""
    once: dict[str, Problem] = {}
    for problem in sorted(problems, key=lambda each: not each.is_error):
        once.setdefault(problem.message, problem)
    return tuple(once.values())


def unknown(message: str, name: str, known: Iterable[str]) -> str:
    """Return a message about a `{name}` that does not exist, followed by what may have been meant."""
    return f"{message.format(name=quoted(name))} {suggestion(name, known)}".rstrip()


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the known name which `name` nearly is, or else some to choose from."""
    choices = tuple(dict.fromkeys(known))
    if question := did_you_mean(name, choices):
        return question
    if len(choices) > _MOST_LISTED:
        nearest = closest(name, choices, _FAR_MISS)
        return _("The nearest are: {choices}.").format(choices=", ".join(nearest)) if nearest else ""
    return _("The choices are: {choices}.").format(choices=", ".join(choices)) if choices else ""


def did_you_mean(name: str, known: tuple[str, ...]) -> str:
    """Return a question that offers the known name which `name` nearly is, or nothing if there is none."""
    nearest = closest(name, known)
    return _("Did you mean {nearest}?").format(nearest=quoted(nearest[0])) if nearest else ""


@lru_cache(1024)
def closest(name: str, known: tuple[str, ...], likeness: float = _NEAR_MISS) -> tuple[str, ...]:
    """Return up to three known names that have at least this likeness to `name`, the likest first."""
    return tuple(difflib.get_close_matches(shortened(name).lower(), known, cutoff=likeness))


def reason_of(error: Exception) -> str:
    """Return why something failed, without the number and the path that an `OSError` puts in its text."""
    return str(getattr(error, "strerror", None) or error)


def unreadable(path: object, error: Exception) -> str:
    return _("{path} cannot be read: {reason}.").format(path=path, reason=reason_of(error))


def printable(text: str) -> str:
    """Return text from a file without anything that a terminal would obey or fail to encode."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " if char.isspace() else "?" for char in text)


def shortened(value: object) -> str:
    """Return a value from a file, cut to a length that suits a message."""
    text = str(value)
    return text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"


def quoted(value: object) -> str:
    """Return a value for a message: text in quotation marks, and true or false as TOML spells them."""
    text = shortened(str(value).lower() if isinstance(value, bool) else value)
    return f"“{text}”" if isinstance(value, str) else text

"""This module finds the sounds, music and further pictures that are named anywhere in an entry."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import Struct, structs

from game.content.attacks import Projectiles
from game.content.fields import Entry, is_own_file
from game.content.registry import Registry, load_registry
from game.content.rules import Step
from game.content.tales import TalePage

Medium = Literal["picture", "ending", "sound", "music"]
# These words and options of a rule name a file. Only an ending has a `picture`, which may be large.
# The menu looks for files before it loads the vocabulary, so they are listed here, and a test checks them.
_MEDIA_OF_WORDS: dict[str, Medium] = {"sound": "sound", "picture": "ending"}
_Entry = TypeVar("_Entry", bound=Entry)


class Reference(NamedTuple):
    medium: Medium
    name: str
    where: str
    """This is the field that holds the name, such as `attacks[1].projectiles.sprite`."""


def own_files(content: Registry) -> set[str]:
    """Return the names of the pictures and the recordings that packs have brought."""
    return {each.name for each in own_references(content)}


def own_references(content: Registry) -> list[Reference]:
    """Return each use that an entry makes of one of a pack's files."""
    # Looking through an entry takes a moment, and none of the game's own names a file.
    shipped = load_registry().all_families
    entries = [
        entry
        for family, its_entries in content.all_families.items()
        for kind, entry in its_entries.items()
        if entry != shipped[family].get(kind)
    ]
    found = [Reference("picture", entry.sprite, "sprite") for entry in entries]
    found += (each for entry in entries for each in references_of(entry))
    found += (Reference("picture", person.portrait, "portrait") for person in content.people.values())
    return [each for each in found if is_own_file(each.name)]


def references_of(entry: Entry) -> list[Reference]:
    """Return what an entry names, besides its own `sprite` and `portrait`."""
    found = []

    def note(reference: Reference) -> str:
        found.append(reference)
        return reference.name

    with_references(entry, note)
    return found


def with_references(entry: _Entry, rename: Callable[[Reference], str]) -> _Entry:
    """Return an entry in which each of `references_of` has the name that a function gives it."""

    def renamed(medium: Medium, name: object, where: str) -> object:
        return rename(Reference(medium, name, where)) if name and isinstance(name, str) else name

    def field_of(owner: Struct, field: str, value: Any, where: str) -> object:
        match owner, field:
            case Entry(), "sound":
                return renamed("sound", value, where)
            case Entry(), "music":
                return renamed("music", value, where)
            case Entry(), "sprites":
                return {pose: renamed("picture", name, f"{where}.{pose}") for pose, name in value.items()}
            case Projectiles(), "sprite":
                return renamed("picture", value, where)
            case TalePage(), "picture":
                return renamed("ending", value, where)
            case Step(), "do":
                return value | {
                    word: renamed(medium, value[word], f"{where}.{word}")
                    for word, medium in _MEDIA_OF_WORDS.items()
                    if word in value
                }
        return visit(value, where)

    def visit(value: Any, where: str) -> Any:
        if isinstance(value, tuple):
            return tuple(visit(item, f"{where}[{number}]") for number, item in enumerate(value, 1))
        if not isinstance(value, Struct):
            return value
        fields = [(name, each) for name, each in structs.asdict(value).items() if each]
        changed = {name: field_of(value, name, each, f"{where}.{name}".lstrip(".")) for name, each in fields}
        return structs.replace(value, **changed)

    result: _Entry = visit(entry, "")
    return result

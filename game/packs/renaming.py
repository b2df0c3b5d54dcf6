"""A pack keeps an id that the game has come to use, and the game's entry is renamed to `game_ID`."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal, get_args, get_origin

import msgspec

import game.rules.tabletop  # noqa: F401 - registers all the words of rules
from game.content.people import following_flag, gone_flag
from game.content.registry import (
    DATA,
    FAMILIES_SHARING_IDS,
    FAMILY_OF_ROLE,
    FEATURE_FAMILIES,
    RENAMED_PREFIX,
    Registry,
    load_registry,
)
from game.flags import read_flags, written_flags
from game.packs.reading import Draft
from game.rules.core.words import action, condition, target_word

# The game's entries in these families give up their ids to a pack's.
_FAMILIES_THAT_GIVE_WAY = (
    *FAMILIES_SHARING_IDS,
    *FEATURE_FAMILIES.values(),
    *("boons", "actions", "ground", "champions", "quests", "errands", "encounters", "patrons", "memories"),
)
# A reference with one of these notes may name an entry of several families.
_FAMILIES_OF_NOTE = {
    "monsters": ("enemies", "bosses"),
    "landmarks": ("enemies", "bosses", *FEATURE_FAMILIES.values()),
}
_THING_FIELDS = ("things", "at_inn")
_FLAG_FIELDS = ("needs", "unless", "until", "set", "sets", "take")


def with_ids_freed(content: Registry, drafts: Iterable[Draft]) -> Registry:
    """Rename each of the game's entries whose id a draft has, unless no pack can ever have had that id."""
    taken: dict[str, list[str]] = {}
    for draft in drafts:
        for family in FAMILIES_SHARING_IDS if draft.family in FAMILIES_SHARING_IDS else [draft.family]:
            if _can_be_freed(content, family, draft.id):
                taken.setdefault(family, []).append(draft.id)
    for family, ids in taken.items():
        content = renamed(content, family, ids)
    return content


def _can_be_freed(content: Registry, family: str, name: str) -> bool:
    is_the_games = name in getattr(load_registry(), family) and name in getattr(content, family)
    if not is_the_games or content.games_own(family, name) != name:
        return False
    return family in _FAMILIES_THAT_GIVE_WAY and name not in _first_ids().get(family, ())


@cache
def _first_ids() -> dict[str, list[str]]:
    """Return, by family, the ids that the game already had when packs could first add to that family."""
    paragraphs = (DATA / "first_ids.txt").read_text("utf-8").split("\n\n")
    return {family.removesuffix(":"): ids for family, *ids in map(str.split, paragraphs)}


def renamed(content: Registry, family: str, ids: Iterable[str]) -> Registry:
    """Return a registry in which some entries of a family are `game_ID`, wherever they are named."""
    new_ids = {name: RENAMED_PREFIX + name for name in ids}
    fields, new_flags = _fields_naming(family), _flags_named_after(family, new_ids)

    def rewritten(value: Any, field: str) -> Any:
        if isinstance(value, list | tuple):
            return [rewritten(each, field) for each in value]
        if isinstance(value, dict) and field in fields:
            # Such a table has ids for its keys, and perhaps for its values.
            return {new_ids.get(key, key): rewritten(each, field) for key, each in value.items()}
        if isinstance(value, dict):
            table = {key: rewritten(each, key) for key, each in value.items()}
            holds = FAMILY_OF_ROLE.get(table.get("role", "person")) if field in _THING_FIELDS else None
            if holds == family and table.get("kind") in new_ids:
                table["kind"] = new_ids[table["kind"]]
            return table
        if field in _FLAG_FIELDS and isinstance(value, str) and new_flags.keys() & read_flags(value):
            return written_flags({new_flags.get(name, name): n for name, n in read_flags(value).items()})
        return new_ids.get(value, value) if field in fields else value

    tables = msgspec.to_builtins(content)
    for old, new in new_ids.items():
        entry = tables[family].pop(old)
        tables[family][new] = entry | {"sprite": entry.get("sprite") or old}
    for name in content.all_families:
        tables[name] = {key: rewritten(entry, "") for key, entry in tables[name].items()}
    for name in ("tuning", "kits", "defaults", "hazards"):
        tables[name] = rewritten(tables[name], "")
    return msgspec.convert(tables, Registry)


def _fields_naming(family: str) -> set[str]:
    """Return the fields of entries, and the words of rules, whose values are ids of a family."""
    words = (word for table in (action, condition, target_word) for word in table.values())
    declared = (each for word in words for each in {word.name: word.value, **word.options}.items())
    return {
        name
        for name, kind in (*declared, *_fields_within(Registry))
        for note in _parts_of(kind)
        if isinstance(note, str) and family in _FAMILIES_OF_NOTE.get(note, (note,))
    }


@cache
def _fields_within(struct: type[msgspec.Struct]) -> list[tuple[str, Any]]:
    """Return the name and the type of each field of a struct, and of all the structs that it may hold."""
    own = [(field.encode_name, field.type) for field in msgspec.structs.fields(struct)]
    held = (part for _name, kind in own for part in _parts_of(kind) if type(part) is type(struct))
    return own + [field for each in dict.fromkeys(held) for field in _fields_within(each)]


def _parts_of(annotation: Any) -> list[Any]:
    """Return an annotation with all the types and notes that are nested in it."""
    arguments = () if get_origin(annotation) is Literal else get_args(annotation)
    return [annotation, *(part for each in arguments for part in _parts_of(each))]


def _flags_named_after(family: str, new_ids: Mapping[str, str]) -> dict[str, str]:
    """Return the new name of each flag that is made from one of the renamed ids."""
    if family == "people":
        return {flag(old): flag(new) for old, new in new_ids.items() for flag in (gone_flag, following_flag)}
    return dict(new_ids) if family == "keys" else {}

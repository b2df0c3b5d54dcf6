"""A value is read as its author meant it: "Weapon" is the slot `weapon`, and "12" is a number."""

import re
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import inspect

from game.content.fields import PoolEntry
from game.content.rules import Step
from game.ids import as_id, find_id
from game.packs.shapes import type_info
from game.rules.core.triggers import TRIGGERS
from game.rules.core.words import WordTable, action, condition, single, target_word, unit_of

# These hold the author's own words. Any other text in an entry names something by its id.
_FREE_TEXT = (
    "name",
    "description",
    "line",
    "tooltip",
    "sprite",
    "pattern",
    "tint",
    "unless",
    "needs_flags",
    "say",
    "portrait",
)
_PLAIN_TYPES = {inspect.IntType: int, inspect.FloatType: float, inspect.BoolType: bool}


def as_meant(table: dict[str, Any], model: object, ids: Collection[str]) -> dict[str, Any]:
    """Return a table with its fields, words and numbers spelled as `model` expects them.

    `ids` are all that the table may name. What cannot be understood is left for the checks to report.
    """
    meant: dict[str, Any] = _meant(table, type_info(model), ids)
    return meant


def with_known_keys(table: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """Return a table whose keys are spelled as in `known`. A second spelling of one key stays as it is."""
    respelled: dict[str, Any] = {}
    for written, value in table.items():
        key = find_id(written, known) or written
        respelled[written if key in table or key in respelled else key] = value
    return respelled


def _rule_as_meant(table: dict[str, Any], ids: Collection[str]) -> dict[str, Any]:
    """Return the parts of a rule that are written in the vocabulary, with its words as it spells them."""
    meant: dict[str, Any] = {}
    for part, words in (("if", condition), ("who", target_word), ("do", action)):
        if isinstance(written := table.get(part), dict):
            meant[part] = _words_as_meant(written, words, ids)
        elif isinstance(written, str):
            meant[part] = find_id(written, words) or written
    if isinstance(when := table.get("when"), str):
        meant["when"] = find_id(when, [trigger.name for trigger in TRIGGERS]) or when
    for part in ("topic", "next"):
        if isinstance(topic := table.get(part), str):
            meant[part] = as_id(topic)
    for part in ("say", "reply"):
        if isinstance(text := table.get(part), str | list):
            meant[part] = _as_pages(text)
    # Flags may be listed as other names are.
    for part in ("needs", "unless"):
        if isinstance(flags := table.get(part), list):
            meant[part] = ", ".join(map(str, flags))
    return meant


def _as_pages(written: str | list[Any]) -> object:
    """Return speech with its lines joined. In a text of several lines, a blank one begins a new page."""
    if isinstance(written, list):
        return [" ".join(page.split()) if isinstance(page, str) else page for page in written]
    pages = [" ".join(page.split()) for page in re.split(r"\n\s*\n", written.strip())]
    return pages if len(pages) > 1 else pages[0]


def _words_as_meant(table: dict[str, Any], words: WordTable, ids: Collection[str]) -> dict[str, Any]:
    kinds = {name: word.value or bool for name, word in words.items()}
    table = with_known_keys(table, kinds)
    kinds |= words.options_for(table)
    meant: dict[str, Any] = {}
    for key, value in with_known_keys(table, kinds).items():
        kind = type_info(single(kinds[key])[1]) if key in kinds else None
        if key in kinds and unit_of(kinds[key]) == "free text" and isinstance(value, str):
            meant[key] = " ".join(value.split())
            continue
        meant[key] = (
            [_meant(each, kind, ids) for each in value]
            if isinstance(value, list)
            else _meant(value, kind, ids)
        )
    return meant


def _meant(value: object, kind: inspect.Type | None, ids: Collection[str]) -> Any:
    match kind, value:
        case inspect.UnionType(types=(inner, inspect.NoneType())), _:
            return _meant(value, inner, ids)
        case inspect.StructType(cls=model, fields=fields), dict() as table:
            types = {field.encode_name: field.type for field in fields}
            table = with_known_keys(table, types)
            meant = {
                name: _meant(item, types.get(name), () if name in _FREE_TEXT else ids)
                for name, item in table.items()
            }
            return meant | _rule_as_meant(table, ids) if issubclass(model, Step | PoolEntry) else meant
        case inspect.DictType(key_type=keys, value_type=inner), dict() as table:
            known = list(map(str, keys.values)) if isinstance(keys, inspect.LiteralType) else ids
            return {key: _meant(item, inner, ids) for key, item in with_known_keys(table, known).items()}
        case inspect.VarTupleType(item_type=inner), list() as items:
            return [_meant(item, inner, ids) for item in items]
        case inspect.LiteralType(values=choices), str() as word:
            return find_id(word, list(map(str, choices))) or word
        case inspect.StrType(), str() as word if word:
            return find_id(word, ids) or word
        case inspect.IntType() | inspect.FloatType() | inspect.BoolType() as plain, str() | float():
            written = value.strip().removeprefix("+") if isinstance(value, str) else value
            try:
                return msgspec.convert(written, _PLAIN_TYPES[type(plain)], strict=False)
            except msgspec.ValidationError:
                return value
    return value

"""Reads a value as its author meant it: "Weapon" is the slot `weapon`, and "12" is a number."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import inspect

from game.ids import find_id
from game.storage.packs.mistakes import type_info

# These hold the author's own words. Any other text in an entry names something by its id.
_FREE_TEXT = ("name", "description", "sprite", "pattern")
_PLAIN_TYPES = {inspect.IntType: int, inspect.FloatType: float, inspect.BoolType: bool}


def as_meant(table: dict[str, Any], model: type, ids: Collection[str]) -> dict[str, Any]:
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


def _meant(value: object, kind: inspect.Type | None, ids: Collection[str]) -> Any:
    match kind, value:
        case inspect.UnionType(types=(inner, inspect.NoneType())), _:
            return _meant(value, inner, ids)
        case inspect.StructType(fields=fields), dict() as table:
            types = {field.name: field.type for field in fields}
            return {
                name: _meant(item, types.get(name), () if name in _FREE_TEXT else ids)
                for name, item in with_known_keys(table, types).items()
            }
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

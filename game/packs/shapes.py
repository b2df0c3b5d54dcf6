"""These checks find a TOML file's values that have the wrong type, range or field.

msgspec stops at the first of those and words it for programmers. `shape_mistakes` finds them all.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import inspect

from game.i18n import _
from game.problems import Problem, problem_at, quoted, unknown

type_info = cache(inspect.type_info)


def shape_mistakes(where: str, value: object, model: object) -> Iterator[Problem]:
    return _check(where, value, type_info(model))


def _check(where: str, value: object, kind: inspect.Type) -> Iterator[Problem]:
    match kind, value:
        case inspect.UnionType(types=(inner, inspect.NoneType())), _:
            # TOML has no null: an optional field is left out.
            yield from _check(where, value, inner)
        case inspect.UnionType(types=(text, other, *_none)), _:
            written_as = dict if isinstance(other, inspect.DictType) else list
            yield from _check(where, value, other if isinstance(value, written_as) else text)
        case inspect.AnyType(), _:
            pass  # The values of a rule's words are checked against those words.
        case inspect.StructType() as struct, dict() as table:
            yield from _check_fields(where, table, struct)
        case inspect.DictType(key_type=keys, value_type=inner), dict() as table:
            for key, item in table.items():
                yield from _check(f"{where}.{key}", key, keys)
                yield from _check(f"{where}.{key}", item, inner)
        case inspect.VarTupleType(item_type=inner, min_length=least, max_length=most), list() as items:
            if message := _fault_in_length(len(items), least or 0, most):
                yield problem_at(where, message)
            for number, item in enumerate(items, 1):
                yield from _check(f"{where}[{number}]", item, inner)
        case inspect.VarTupleType(item_type=inspect.StructType()), dict():
            heading = re.sub(r"\[\d+]", "", where)
            message = _("There may be several, so write the heading in double brackets: [[{heading}]].")
            yield problem_at(where, message.format(heading=heading))
        case _:
            yield from _check_plain(where, value, kind)


def _fault_in_length(length: int, least: int, most: int | None) -> str | None:
    if least == most != length:
        return _("It must list exactly {count}, not {length}.").format(count=most, length=length)
    if most is not None and length > most:
        return _("It may list at most {count}, not {length}.").format(count=most, length=length)
    return _("It must not be empty.") if length < least else None


def _check_plain(where: str, value: object, kind: inspect.Type) -> Iterator[Problem]:
    match kind, value:
        case inspect.LiteralType(values=choices), str() as word:
            if word not in choices:
                yield problem_at(where, unknown(_("It cannot be {name}."), word, map(str, choices)))
        case inspect.StrType() as limits, str() as text:
            if message := _fault_in_text(text, limits):
                yield problem_at(where, message)
        case inspect.IntType(ge=int(least), le=int(most)), _:
            if type(value) is not int or not least <= value <= most:
                yield out_of_range(where, value, least, most)
        case inspect.FloatType(ge=low, le=high), int() | float() as number if type(number) is not bool:
            low, high = -math.inf if low is None else low, math.inf if high is None else high
            if not low <= number <= high:
                yield out_of_range(where, value, low, high, is_whole=False)
        case _:
            if (type(kind), type(value)) not in ((inspect.IntType, int), (inspect.BoolType, bool)):
                yield problem_at(where, _wrong_type(kind).format(value=quoted(value)))


def out_of_range(where: str, value: object, least: float, most: float, is_whole: bool = True) -> Problem:
    whole = _("It must be a whole number from {least} to {most}, not {value}.")
    message = whole if is_whole else _("It must be a number from {least} to {most}, not {value}.")
    return problem_at(where, message.format(least=f"{least:.10g}", most=f"{most:.10g}", value=quoted(value)))


def _check_fields(where: str, table: dict[str, Any], struct: inspect.StructType) -> Iterator[Problem]:
    fields = {field.encode_name: field for field in sorted(struct.fields, key=lambda each: not each.required)}
    for name, value in table.items():
        if name in fields:
            yield from _check(f"{where}.{name}", value, fields[name].type)
        elif holder := next((each.name for each in struct.fields if name in _inner_fields(each.type)), None):
            message = _("It belongs one level down, as in: {example}")
            yield problem_at(f"{where}.{name}", message.format(example=f"{holder} = {{ {name} = … }}"))
        else:
            yield problem_at(f"{where}.{name}", unknown(_("There is no field {name}."), name, fields))
    for name, field in fields.items():
        if field.required and name not in table:
            yield problem_at(f"{where}.{name}", _("This field is missing."))


def _inner_fields(kind: inspect.Type) -> list[str]:
    table = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
    return [field.name for field in table.fields] if isinstance(table, inspect.StructType) else []


def _fault_in_text(text: str, limits: inspect.StrType) -> str | None:
    if limits.min_length and not text.strip():
        return _("It must not be empty.")
    if limits.max_length and len(text) > limits.max_length:
        return _("It is too long. The most characters that fit: {most}.").format(most=limits.max_length)
    if any(unicodedata.category(sign) == "Cc" for sign in text):
        return _("It must be one line, with no control codes. In a path, write / and not \\.")
    if limits.pattern and not re.search(limits.pattern, text):
        return _("It must be a colour such as #8cc8ff, not {value}.").format(value=quoted(text))
    return None


def _wrong_type(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType() | inspect.DictType():
            return _("It must be a table of names and values, not {value}.")
        case inspect.VarTupleType():
            return _("It must be a list in square brackets, not {value}.")
        case inspect.IntType():
            return _("It must be a whole number, not {value}.")
        case inspect.FloatType():
            return _("It must be a number, not {value}.")
        case inspect.BoolType():
            return _("It must be true or false, not {value}.")
        case _:
            return _("It must be text in quotes, not {value}.")

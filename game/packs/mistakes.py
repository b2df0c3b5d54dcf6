"""How a mistake in a pack is named, and the mistakes of type that any value can have.

msgspec stops at the first of those and words it for programmers. `shape_mistakes` finds them all.
"""

import difflib
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect

from game.i18n import _

_MOST_LISTED = 24
# Below this, a suggestion misleads: “damage” is as near to “name” as 0.6.
_NEAR_MISS = 0.7
_LONGEST_QUOTATION = 60


class Mistake(NamedTuple):
    where: str
    """The dotted path to the value, as TOML writes it: `items.pike.bonus.attack`."""
    message: str
    is_warning: bool = False
    """Whether the pack loads in spite of it."""


def quoted(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"
    return f"“{text}”" if isinstance(value, str) else text


def unknown(message: str, name: str, known: Iterable[str]) -> str:
    """A message about a `{name}` that does not exist, followed by the nearest that does."""
    choices = list(known)
    sentences = [message.format(name=quoted(name))]
    if nearest := difflib.get_close_matches(name.lower(), choices, n=1, cutoff=_NEAR_MISS):
        sentences.append(_("Did you mean {nearest}?").format(nearest=quoted(nearest[0])))
    elif 0 < len(choices) <= _MOST_LISTED:
        sentences.append(_("The choices are: {choices}.").format(choices=", ".join(choices)))
    elif choices:
        closest = difflib.get_close_matches(name.lower(), choices, n=3, cutoff=0)
        sentences.append(_("The nearest are: {choices}.").format(choices=", ".join(closest)))
    return " ".join(sentences)


type_info = cache(inspect.type_info)


def shape_mistakes(where: str, value: object, model: object) -> Iterator[Mistake]:
    return _check(where, value, type_info(model))


def _check(where: str, value: object, kind: inspect.Type) -> Iterator[Mistake]:
    match kind, value:
        case inspect.UnionType(types=(inner, inspect.NoneType())), _:
            # TOML has no null: an optional field is left out.
            yield from _check(where, value, inner)
        case inspect.UnionType(types=(text, table)), _:
            yield from _check(where, value, table if isinstance(value, dict) else text)
        case inspect.AnyType(), _:
            pass  # The values of a rule's words are checked against those words.
        case inspect.StructType() as struct, dict() as table:
            yield from _check_fields(where, table, struct)
        case inspect.DictType(key_type=keys, value_type=inner), dict() as table:
            for key, item in table.items():
                yield from _check(f"{where}.{key}", key, keys)
                yield from _check(f"{where}.{key}", item, inner)
        case inspect.VarTupleType(item_type=inner, min_length=least), list() as items:
            if len(items) < (least or 0):
                yield Mistake(where, _("It must not be empty."))
            for number, item in enumerate(items, 1):
                yield from _check(f"{where}[{number}]", item, inner)
        case inspect.VarTupleType(item_type=inspect.StructType()), dict():
            heading = re.sub(r"\[\d+]", "", where)
            message = _("There may be several, so write the heading in double brackets: [[{heading}]].")
            yield Mistake(where, message.format(heading=heading))
        case _:
            yield from _check_plain(where, value, kind)


def _check_plain(where: str, value: object, kind: inspect.Type) -> Iterator[Mistake]:
    match kind, value:
        case inspect.LiteralType(values=choices), str() as word:
            if word not in choices:
                yield Mistake(where, unknown(_("It cannot be {name}."), word, map(str, choices)))
        case inspect.StrType() as limits, str() as text:
            if message := _fault_in_text(text, limits):
                yield Mistake(where, message)
        case inspect.IntType(ge=int(least), le=int(most)), _:
            if type(value) is not int or not least <= value <= most:
                yield out_of_range(where, value, least, most)
        case inspect.FloatType(ge=low, le=high), int() | float() as number if type(number) is not bool:
            low, high = -math.inf if low is None else low, math.inf if high is None else high
            if not low <= number <= high:
                message = _("It must be a number from {least} to {most}, not {value}.")
                yield Mistake(where, message.format(least=f"{low:g}", most=f"{high:g}", value=quoted(value)))
        case _:
            if (type(kind), type(value)) not in ((inspect.IntType, int), (inspect.BoolType, bool)):
                yield Mistake(where, _wrong_type(kind).format(value=quoted(value)))


def out_of_range(where: str, value: object, least: int, most: int) -> Mistake:
    message = _("It must be a whole number from {least} to {most}, not {value}.")
    return Mistake(where, message.format(least=least, most=most, value=quoted(value)))


def _check_fields(where: str, table: dict[str, Any], struct: inspect.StructType) -> Iterator[Mistake]:
    fields = {field.encode_name: field for field in sorted(struct.fields, key=lambda each: not each.required)}
    for name, value in table.items():
        if name in fields:
            yield from _check(f"{where}.{name}", value, fields[name].type)
        elif holder := next((each.name for each in struct.fields if name in _inner_fields(each.type)), None):
            message = _("It belongs one level down, as in: {example}")
            yield Mistake(f"{where}.{name}", message.format(example=f"{holder} = {{ {name} = … }}"))
        else:
            yield Mistake(f"{where}.{name}", unknown(_("There is no field {name}."), name, fields))
    for name, field in fields.items():
        if field.required and name not in table:
            yield Mistake(f"{where}.{name}", _("This field is missing."))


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

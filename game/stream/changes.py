"""This module works out how one state differs from another, from the structs' own declarations.

A change is one of these:

    a number     to add to an `int`, or in hundredths to a `float`
    [value]      a new value, whole
    {key: ...}   changes to some parts of a struct, list, dict or bytearray; None takes a part away

Differences repeat from frame to frame where the values never would, so they compress well.
"""

import copy
import math
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

import msgspec
import numpy as np
from msgspec import Struct

from game.level.model import Level
from game.rng import Rng
from game.rules.core.state import Hand

T = TypeVar("T")
Changes = dict[Any, Any]

# Nothing that is shown depends on these, and they would tell a player what is to come.
_SECRETS = {(Rng, "state"), (Hand, "deck")}
_LARGEST = 1e15
# Most parts of a state are of these types, which need neither copying nor rounding.
_PLAIN = (int, str, type(None))


def copied(value: T) -> T:
    """Return a deep copy that shares only the parts that cannot change."""
    if isinstance(value, _PLAIN):
        return value
    match value:
        case Struct() if not value.__struct_config__.frozen:
            parts = {name: copied(part) for name, part in msgspec.structs.asdict(value).items()}
            return msgspec.structs.replace(value, **parts)
        case list():
            return type(value)(map(copied, value))
        case dict():
            return type(value)({key: copied(part) for key, part in value.items()})
    return copy.copy(value) if isinstance(value, bytearray | set) else value


def public(value: Any) -> Any:
    """Return a copy for guests and replays, which has no secrets and is exact to a hundredth."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, float):
        return _hundredths(value) / 100
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(public, value))
    if isinstance(value, dict):
        return {key: public(part) for key, part in value.items()}
    if not isinstance(value, Struct) or isinstance(value, Level):
        return copied(value)
    told = _fields_of(type(value))
    parts = msgspec.structs.asdict(value).items()
    return type(value)(**{name: public(part) if name in told else type(part)() for name, part in parts})


def sync_copy(old: Struct, new: Struct) -> Changes:
    """Make `old`, which was once `copied` from `new`, equal to it again, and return the changes."""
    changes = {}
    for name, declared in _fields_of(type(new)).items():
        if (was := getattr(old, name)) is not (now := getattr(new, name)) and was != now:
            kept, change = _compare(was, now, declared)
            setattr(old, name, kept)
            if change:
                changes[name] = change
    return changes


def apply_changes(target: Struct, changes: Changes) -> None:
    """Change a struct in place, checking each new value's type. Unknown fields are ignored."""
    fields = _fields_of(type(target))
    for name, change in changes.items():
        if name in fields:
            setattr(target, name, _changed(getattr(target, name), change, fields[name]))


def _compare(old: Any, new: Any, declared: Any) -> tuple[Any, Any]:
    """Return the value to keep in place of `old`, and the change, which is false if there is none."""
    if declared is float:
        return new, _hundredths(new) - _hundredths(old)
    if declared is int:
        return new, new - old
    if type(old) is type(new) and isinstance(new, Struct) and not new.__struct_config__.frozen:
        return old, sync_copy(old, new)
    if declared is bytearray and len(old) == len(new):
        places = np.flatnonzero(np.frombuffer(old, np.uint8) != np.frombuffer(new, np.uint8)).tolist()
        return bytearray(new), {place: new[place] for place in places}
    if get_origin(declared) in (list, dict):
        parts, wanted = _by_key(old), _by_key(new)
        changes = _sync_parts(parts, wanted, get_args(declared)[-1])
        if list(parts) == list(wanted) and len(parts) == len(new):
            return parts if isinstance(new, dict) else list(parts.values()), changes
    return copied(new), [public(new)]


def _sync_parts(old: dict[Any, Any], new: dict[Any, Any], declared: Any) -> Changes:
    changes: Changes = {key: None for key in old if key not in new}
    for key in changes:
        del old[key]
    for key, part in new.items():
        if key not in old:
            old[key], changes[key] = copied(part), [public(part)]
        elif old[key] != part:
            old[key], change = _compare(old[key], part, declared)
            if change:
                changes[key] = change
    return changes


def _changed(value: Any, change: Any, declared: Any) -> Any:
    match change:
        case int() if declared is float:
            return (_hundredths(value) + change) / 100
        case int() if declared is int:
            return value + change
        case [whole]:
            return msgspec.convert(whole, declared)
        case dict() if isinstance(value, Struct):
            apply_changes(value, change)
        case dict() if declared is bytearray:
            for place, byte in change.items():
                value[place] = byte
        case dict() if get_origin(declared) in (list, dict):
            _change_parts(value, change, get_args(declared))
        case _:
            raise ValueError(f"{declared} cannot change in such a way")
    return value


def _change_parts(value: list[Any] | dict[Any, Any], changes: Changes, declared: tuple[Any, ...]) -> None:
    parts = _by_key(value)
    for key, change in changes.items():
        if change is None:
            del parts[key]
        else:
            place = msgspec.convert(key, declared[0]) if isinstance(value, dict) else key
            parts[place] = _changed(parts.get(place), change, declared[-1])
    if isinstance(value, list):
        value[:] = parts.values()


def _by_key(parts: list[Any] | dict[Any, Any]) -> dict[Any, Any]:
    """Key a list's parts by their ids if they have any, so that one death does not shift all the others."""
    if isinstance(parts, dict):
        return parts
    return {getattr(part, "id", place): part for place, part in enumerate(parts)}


@cache
def _fields_of(shape: type[Struct]) -> dict[str, Any]:
    fields = msgspec.structs.fields(shape)
    return {field.name: field.type for field in fields if (shape, field.name) not in _SECRETS}


def _hundredths(number: float) -> int:
    """Count whole hundredths, rounding down so that a point stays in its cell.

    The tiny addition makes up for 0.29 * 100 being just under 29.
    """
    return math.floor(min(max(number * 100, -_LARGEST), _LARGEST) + 1e-6)

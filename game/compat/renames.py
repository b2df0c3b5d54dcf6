"""This gives today's names for the events and the fields of the state that were stored under other names.

Frames and saves store these names, so every rename needs a line in one of its tables.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from game.campaign import Run
from game.compat.keys import add_key_flags_to_frame
from game.rules.chase import Chase
from game.stream import Frame

EVENTS: dict[str, str | None] = {}
"""This gives today's name for each event of format 2 that has another. An event that is gone has None."""
FIELDS: dict[type[msgspec.Struct], dict[str, str]] = {}
"""This maps each struct's field names in format 2 to today's names. Subclasses inherit the mapping."""
ADDED_TO_EVENTS: dict[str, dict[str, object]] = {"Burned": {"cause": "burning"}}
"""This gives the fields that an event has gained since format 2, with the values that they had then."""

# The types that a value may have: more than one if it is declared as a union.
Shapes = list[inspect.Type]


def renamed_frames(stored: bytes) -> bytes:
    """Return a block's frames, which are MessagePack, with today's names."""
    frames = msgspec.msgpack.decode(stored)
    for frame in frames:
        add_key_flags_to_frame(frame)
        # A frame is an array of its ticks, changes, events and whole state, less any empty ones at its end.
        if len(frame) > 2:
            frame[2] = [
                ADDED_TO_EVENTS.get(name, {}) | each | {"type": name}
                for each in frame[2]
                if (name := EVENTS.get(each["type"], each["type"]))
            ]
        if len(frame) > 1:
            frame[1] = _renamed_change(frame[1], _shapes_of(Run) + _shapes_of(Chase))
    return msgspec.msgpack.encode([renamed(frame, Frame) for frame in frames])


def renamed(stored: Any, kind: type[msgspec.Struct]) -> Any:
    """Return the plain data of a struct with today's names for its fields, at every depth."""
    return _renamed_value(stored, _shapes_of(kind))


@cache
def _shapes_of(kind: type[msgspec.Struct]) -> Shapes:
    return [inspect.type_info(kind)]


def _renamed_value(value: Any, shapes: Shapes) -> Any:
    if not FIELDS or not isinstance(value, dict | list):
        return value
    shapes = list(_members(shapes))
    if isinstance(value, list):
        return [_renamed_value(part, _shapes_at(shapes, place)) for place, part in enumerate(value)]
    shapes = [each for each in shapes if _could_be(value, each)]
    parts = _with_new_keys(value, shapes)
    return {key: _renamed_value(part, _shapes_at(shapes, key)) for key, part in parts.items()}


def _renamed_change(change: Any, shapes: Shapes) -> Any:
    """Rename within one of the changes that `game.stream.changes` describes."""
    if isinstance(change, list):
        return [_renamed_value(whole, shapes) for whole in change]
    if not FIELDS or not isinstance(change, dict):
        return change
    shapes = list(_members(shapes))
    parts = _with_new_keys(change, shapes)
    return {key: _renamed_change(part, _shapes_at(shapes, key)) for key, part in parts.items()}


def _members(shapes: Shapes) -> Iterator[inspect.Type]:
    for shape in shapes:
        yield from shape.types if isinstance(shape, inspect.UnionType) else (shape,)


def _could_be(value: dict[Any, Any], shape: inspect.Type) -> bool:
    return (
        not (isinstance(shape, inspect.StructType) and shape.tag) or value.get(shape.tag_field) == shape.tag
    )


def _with_new_keys(parts: dict[Any, Any], shapes: Shapes) -> dict[Any, Any]:
    classes = [
        base for shape in shapes if isinstance(shape, inspect.StructType) for base in shape.cls.__mro__
    ]
    names = {old: new for each in classes for old, new in FIELDS.get(each, {}).items()}
    return {names.get(key, key): part for key, part in parts.items()}


def _shapes_at(shapes: Shapes, key: object) -> Shapes:
    """Return the types of the part that lies under a field's name, a place in a list, or a key."""
    found: Shapes = []
    for shape in shapes:
        match shape:
            case inspect.StructType(fields=fields):
                found += [field.type for place, field in enumerate(fields) if key in (place, field.name)]
            case inspect.CollectionType(item_type=part) | inspect.DictType(value_type=part):
                found.append(part)
            case inspect.TupleType(item_types=parts):
                found += [part for place, part in enumerate(parts) if place == key]
    return found

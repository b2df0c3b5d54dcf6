"""Tiled's references between objects become the names by which the game links them.

A door whose `switch` points at a lever waits for that lever's name. A lever with no name is given one.
"""

from collections.abc import Sequence

from game.i18n import _
from game.ids import as_id
from game.tiled.parsing.objects import MapObject
from game.tiled.parsing.repair import ObjectReference
from game.tiled.problems import Report
from game.tiled.properties import UNNAMED_KEY

# The properties that may be references, and the classes that read each.
_SOURCES = {
    "switch": ("door", "trap", "enemy", "trigger"),
    "key": ("door", "chest"),
    "group": ("enemy", "trigger"),
    "start": ("portal",),
}
# For each of them: the classes that it may point at, and where those keep the name.
_TARGETS = {
    "switch": {
        "switch": "name",
        "feature": "name",
        "trigger": "switch",
        "door": "switch",
        "trap": "switch",
        "enemy": "switch",
    },
    "key": {"key": "kind"},
    "group": {"enemy": "group", "trigger": "group"},
    "start": {"start": "name"},
}


def name_references(objects: Sequence[MapObject], report: Report) -> None:
    """Put a name in place of each reference that the game reads, in the objects' own properties."""
    by_id = {each.id: each for each in objects}
    for thing in objects:
        for link, roles in _SOURCES.items():
            if thing.role in roles and isinstance(thing.properties.get(link), ObjectReference):
                _follow(thing, link, by_id, report)


def _follow(thing: MapObject, link: str, by_id: dict[int, MapObject], report: Report) -> None:
    """Give one name to an object and to all that it points at, since a target may point on in its turn."""
    chain, field = [], link
    while isinstance(reference := thing.properties.get(field), ObjectReference):
        # Clearing it ends a chain that leads round in a circle.
        thing.properties[field] = ""
        target = by_id.get(reference)
        if target is None or target.role not in _TARGETS[link]:
            message = _(
                "The property “{name}” points at object {id}, which is missing or of the wrong class."
            )
            report.warn(thing.place, message.format(name=link, id=reference))
            return
        chain.append((thing, field))
        thing, field = target, _TARGETS[link][target.role]
    name = as_id(thing.properties.get(field)) or (as_id(thing.name) if field == "name" else "")
    for each, its_field in (*chain, (thing, field)):
        each.properties[its_field] = name or _name_for(thing, field)


def _name_for(thing: MapObject, field: str) -> str:
    """Return a name for a target that has none. A key with no kind is an iron key, and stays one."""
    return UNNAMED_KEY if field == "kind" else f"object_{thing.id}"

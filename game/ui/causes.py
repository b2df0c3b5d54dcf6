"""This module says in words why someone lost health."""

from collections.abc import Mapping

from game.content.fields import Entry
from game.content.registry import Registry
from game.i18n import _
from game.ui.names import name_of


def cause_text(content: Registry, cause: str, origin: str = "") -> str:
    """Return a cause with its origin, if it has one: "Powder barrel, lit by Firebrand"."""
    if not origin or origin == cause:
        return name_of(content, cause)
    family, _slash, entry = cause.partition("/")
    if family == "barrel" or cause == "burning" or (family == "ground" and content.ground[entry].spreads):
        text = _("{cause}, lit by {origin}")
    else:
        text = _("{cause}, caused by {origin}")
    return text.format(cause=name_of(content, cause), origin=_name_of_origin(content, origin))


def _name_of_origin(content: Registry, origin: str) -> str:
    family, _slash, entry = origin.partition("/")
    families: dict[str, Mapping[str, Entry]] = {
        "boon": content.boons,
        "item": content.items,
        "action": content.actions,
    }
    return _(families[family][entry].name) if family in families else name_of(content, origin)

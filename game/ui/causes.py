"""This module says in words why someone lost health."""

from collections.abc import Mapping

from game.content.fields import Entry
from game.content.registry import Registry
from game.i18n import _
from game.level.model import is_feature_role
from game.ui.names import name_of


def cause_text(content: Registry, cause: str, origin: str = "") -> str:
    """Return a cause with its origin, if it has one: "Powder barrel, lit by Firebrand"."""
    if not origin or origin == cause:
        return name_of(content, cause)
    text = _("{cause}, lit by {origin}") if _can_be_lit(content, cause) else _("{cause}, caused by {origin}")
    return text.format(cause=name_of(content, cause), origin=_name_of_origin(content, origin))


def _can_be_lit(content: Registry, cause: str) -> bool:
    if status := content.statuses_by_cause.get(cause):
        return "ignites" in status.traits
    family, _slash, entry = cause.partition("/")
    if is_feature_role(family):
        return "flame" in content.feature_traits[family][entry].used_by
    return family == "ground" and bool(content.ground[entry].spreads)


def _name_of_origin(content: Registry, origin: str) -> str:
    family, _slash, entry = origin.partition("/")
    families: dict[str, Mapping[str, Entry]] = {
        "boon": content.boons,
        "item": content.items,
        "action": content.actions,
    }
    return _(families[family][entry].name) if family in families else name_of(content, origin)

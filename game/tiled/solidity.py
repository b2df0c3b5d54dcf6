"""The names and properties that people give to layers, tiles and objects may say what is a wall."""

import re
from typing import Literal, NamedTuple

from game.tiled.properties import Properties, as_flag, normal

Rule = Literal["layer_name", "property", "class", "tile_shape", "line", "no_tile"]

SOLID_PROPERTIES = ("solid", "collides", "collidable", "collision", "blocking")
WALL_CLASSES = ("wall", "collision", "collider")
_PLAIN_PROPERTIES = ("solid", "collides")
_PLAIN_NAMES = frozenset(
    {"wall", "walls", "collision", "collisions", "collider", "colliders", "obstacles", "solid", "solids"}
)
_SOLID_WORD = re.compile(r"(non?|not|un|without)?(?:blocking|collisions?|collidables?|colliders?|obstacles?)")
_NEGATIONS = frozenset({"no", "non", "not", "un", "without"})
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class Verdict(NamedTuple):
    solid: bool
    rule: Rule
    firm: bool
    """A wall that is not firm gives way where the map could not be played otherwise."""
    low: bool = False
    """A low wall stops feet, but not sight or shots."""


def by_properties(properties: Properties) -> Verdict | None:
    flags = {name: as_flag(properties[name]) for name in SOLID_PROPERTIES if name in properties}
    if flags.get("solid") is not False and as_flag(properties.get("low")):
        return Verdict(True, "property", firm=True, low=True)
    if flags.get("solid") is not False and any(flags.values()):
        return Verdict(True, "property", any(map(flags.get, _PLAIN_PROPERTIES)))
    return Verdict(False, "property", True) if False in flags.values() else None


def by_layer_name(name: str) -> Verdict | None:
    if normal(name) in _PLAIN_NAMES:
        return Verdict(True, "layer_name", True)
    words = [word.lower() for word in _WORDS.findall(name)]
    for before, word in zip(["", *words], words, strict=False):
        if match := _SOLID_WORD.fullmatch(word):
            return Verdict(not match[1] and before not in _NEGATIONS, "layer_name", False)
    # The pattern of words passes over other alphabets, in which a name may say anything.
    rest = [word for word in words if word != "layer"]
    if name.isascii() and len(rest) == 1 and rest[0] in _PLAIN_NAMES:
        return Verdict(True, "layer_name", False)
    return None


def of_layer(name: str, class_: str, properties: Properties, group: Verdict | None) -> Verdict | None:
    """Decide whether a layer is solid.

    A property counts before any name, and a layer's own word before its group's.
    """
    if own := by_properties(properties):
        return own._replace(low=own.low or bool(group and group.low))
    if group and group.rule == "property" and not group.solid:
        return group
    named = by_layer_name(name) or by_layer_name(class_)
    return group if group and group.solid and (not named or (named.solid and group.firm)) else named or group


def of_thing(role: str, properties: Properties, layer: Verdict | None) -> Verdict | None:
    """Decide whether a tile or an object is solid. Its layer, its properties or its class can each say no."""
    by_class = Verdict(True, "class", role == "wall") if role in WALL_CLASSES else None
    verdicts = list(filter(None, (layer, by_properties(properties), by_class)))
    return min(verdicts, key=lambda each: (each.solid, not each.low, not each.firm), default=None)

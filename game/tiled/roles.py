"""These classes mean something to the game, and each may have certain kinds."""

from typing import get_args

from game.content import Registry, load_registry
from game.content.fields import PARTS
from game.level.model import BOTTLES, Role

# A passage is not drawn in Tiled. It comes from what a person says.
ROLES: dict[str, Role] = {role: role for role in get_args(Role) if role != "passage"}
WALL, LIGHT = "wall", "light"
# Every object and every layer reads these.
CONDITIONS = ("needs", "unless")
# The map and every object may name the flags with which F5 in Tiled begins.
TEST_FLAGS = "test_flags"
# The properties that each class reads.
PROPERTIES = {
    "start": ("name", "stairs"),
    "enemy": ("kind", "group", "champion", "hidden", "switch"),
    "boss": ("kind",),
    "item": ("kind",),
    "powerup": ("kind",),
    "ingredient": ("kind",),
    "coins": ("amount",),
    "portal": ("next", "start", "ending", "title", "picture", "doorway"),
    "shop": ("stock", "keeper", "blackjack"),
    "door": ("key", "switch", "secret", "closed_by", "kind"),
    "key": ("kind",),
    "chest": ("kind", "amount", "key"),
    "switch": ("kind", "name", "time", "set"),
    "trap": ("kind", "switch"),
    "barrel": ("kind",),
    "shrine": ("kind",),
    "sign": ("text", "kind"),
    "feature": ("kind", "name"),
    "person": ("kind",),
    "block": ("kind", "group"),
    "trigger": ("text", "switch", "group", "set"),
    "arena": ("name",),
    LIGHT: ("color", "colour", "radius"),
}


def kinds_by_role(registry: Registry) -> dict[Role, list[str]]:
    return {
        "enemy": [*registry.enemies, *PARTS],
        "boss": list(registry.bosses),
        "item": list(dict.fromkeys((*registry.items, *BOTTLES))),
        "powerup": list(registry.powerups),
        "chest": [*registry.chests, *registry.items],
        # The game's own doors and sign are chosen by what they do, so only a pack's have to be named.
        "door": [kind for kind in registry.doors if kind not in load_registry().doors],
        "sign": [kind for kind in registry.signs if kind not in load_registry().signs],
        "switch": list(registry.switches),
        "trap": list(registry.traps),
        "barrel": list(registry.barrels),
        "shrine": list(registry.shrines),
        "block": list(registry.blocks),
        "feature": list(registry.features),
        "person": list(registry.people),
        "ingredient": list(registry.ingredients),
    }

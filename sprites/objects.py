"""This module makes the Tiled tileset with a tile for everything that a map can place."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from game import paths
from game.content import load_registry
from game.level.drawing.theme import TILE_SIZE
from game.level.model import BOTTLES
from game.tiled.object_tiles import blank_properties
from game.tiled.writer import BLANKS
from sprites import tsx
from sprites.features import drawn_kinds
from sprites.grids import ArtError, Sprites, outlined, read_parts, read_sheets
from sprites.palette import DARKER, Grid, blank, overlay

TILESET = paths.MAPS / "tilesets" / "objects.tsx"


class Key(NamedTuple):
    """A tile's class, and the one property that it sets. With no kind, the game draws one for the depth."""

    role: str
    value: str = ""
    name: str = "kind"


_FIXTURES = {"start": "prop/start", "coins": "pickup/coin_pile", "shop": "npc/shopkeeper"}
_ICONS = {"well": "icon/well", "portal": "icon/portal"}
_FEATURES = {
    Key("door"): "door/closed",
    Key("door", "true", "secret"): "door/secret",
    Key("door", "gate", "switch"): "door/barred",
    Key("chest"): "chest/closed",
    Key("key"): "key/plain",
    Key("switch"): "switch/lever",
    Key("sign"): "sign/post",
}
# A room may ask for an enemy by the part that it plays. Its tile is a dim picture of one that plays it.
_ENEMY_PARTS = {
    "melee": "swordsman",
    "ranged": "bowman",
    "shield": "shieldbearer",
    "healer": "mushroom_shaman",
    "brute": "executioner",
    "swarm": "rat",
    "summoner": "necromancer",
}


def object_files() -> dict[Path, Image.Image | str]:
    drawings = _drawings()
    ids = _stable_ids(list(drawings))
    cells = [blank(TILE_SIZE, TILE_SIZE)] * (max(ids.values()) + 1)
    for key, tile_id in ids.items():
        cells[tile_id] = drawings[key]
    image = tsx.atlas(cells)
    root = tsx.tileset(TILESET.stem, image)
    for (role, value, name), tile_id in ids.items():
        tile = tsx.child(root, "tile", id=tile_id, type=role)
        if value:
            tsx.set_property(tile, name, "bool" if value == "true" else "string", value)
        # Tiled 1.8 does not list a class's members, and later ones offer only the game's own kinds.
        for other, value_type, blank_value in blank_properties(role):
            if not (value and other == name):
                tsx.set_property(tile, other, value_type, blank_value)
    return {TILESET.with_suffix(".png"): image, TILESET: tsx.text_of(root)}


def _drawings() -> dict[Key, Grid]:
    registry = load_registry()
    art = read_sheets() | read_parts("objects")

    def cell(name: str) -> Grid:
        if name not in art:
            raise ArtError(f"the objects tileset needs a sprite named {name}; draw it under sprites/src")
        return _fitted(art[name][0])

    kinds = {
        "enemy": {kind: cell(f"enemy/{kind}/idle") for kind in registry.enemies},
        "boss": {kind: cell(f"boss/{kind}/idle") for kind in registry.bosses},
        "item": {kind: cell(f"item/{kind}") for kind in registry.items},
        "powerup": {kind: cell(f"powerup/{kind}") for kind in registry.powerups},
    }
    kinds["item"] |= {kind: cell(f"pickup/{kind}") for kind in BOTTLES}
    kinds["ingredient"] = {
        kind: cell(f"ingredient/{each.sprite or kind}") for kind, each in registry.ingredients.items()
    }
    kinds |= {
        role: {kind: cell(f"{role}/{kind}") for kind in drawn_kinds(art, role)}
        for role in ("trap", "barrel", "shrine")
    }
    drawings = {Key(role): cell(name) for role, name in (_FIXTURES | _ICONS).items()}
    for role, examples in kinds.items():
        drawings[Key(role)] = unknown = DARKER[next(iter(examples.values()))]
        overlay(unknown, cell("icon/random"), 0, 0)
    for role, examples in kinds.items():
        drawings |= {Key(role, kind): drawing for kind, drawing in examples.items()}
    drawings |= {Key("enemy", part): DARKER[kinds["enemy"][kind]] for part, kind in _ENEMY_PARTS.items()}
    drawings |= {key: cell(name) for key, name in _FEATURES.items()}
    for role in ("switch", "key", "block", "feature"):
        drawings |= {Key(role, kind): cell(f"{role}/{kind}") for kind in drawn_kinds(art, role)}
    return drawings | _locked(art)


def _locked(art: Sprites) -> dict[Key, Grid]:
    """A door and a chest for each key, with the badge of its lock."""
    drawings = {}
    for role in ("door", "chest"):
        for kind in drawn_kinds(art, "key"):
            drawings[Key(role, kind, "key")] = drawing = art[f"{role}/closed"][0].copy()
            overlay(drawing, art[f"lock/{kind}"][0], 4, 5)
    return drawings


def _fitted(drawing: Grid) -> Grid:
    """The drawing in the middle of one cell. A boss is shown at half size."""
    if max(drawing.shape) > TILE_SIZE:
        drawing = outlined(drawing[1::2, ::2])
    cell = blank(TILE_SIZE, TILE_SIZE)
    top, left = (TILE_SIZE - np.array(drawing.shape)) // 2
    overlay(cell, drawing, left, top)
    return cell


def _stable_ids(keys: list[Key]) -> dict[Key, int]:
    """Maps name tiles by id, so a tile keeps the id that it has, and new ones go at the end."""
    ids: dict[Key, int] = {}
    if TILESET.exists():
        for tile in ElementTree.parse(TILESET).iterfind("tile"):
            given = [(each.attrib["value"], each.attrib["name"]) for each in tile.iterfind("*/property")]
            setting = next((pair for pair in given if pair[0] not in BLANKS), ())
            ids[Key(tile.attrib["type"], *setting)] = int(tile.attrib["id"])
    for key in keys:
        ids.setdefault(key, max(ids.values(), default=-1) + 1)
    return {key: tile_id for key, tile_id in ids.items() if key in keys}

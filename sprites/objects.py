"""Makes the Tiled tileset with a tile for everything that a map can place."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from game import paths
from game.content import load_registry
from game.level.theme import TILE_SIZE
from sprites import tsx
from sprites.grids import ArtError, outlined, read_parts, read_sheet
from sprites.palette import DARKER, Grid, blank, overlay

TILESET = paths.MAPS / "tilesets" / "objects.tsx"

# A role and a kind. With no kind, the game draws one for the depth.
Key = tuple[str, str | None]

_FIXTURES = {"start": "prop/start", "coins": "pickup/coin_pile", "shop": "npc/shopkeeper"}
_ICONS = {"well": "icon/well", "portal": "icon/portal"}


def object_files() -> dict[Path, Image.Image | str]:
    drawings = _drawings()
    ids = _stable_ids(list(drawings))
    cells = [blank(TILE_SIZE, TILE_SIZE)] * (max(ids.values()) + 1)
    for key, tile_id in ids.items():
        cells[tile_id] = drawings[key]
    image = tsx.atlas(cells)
    root = tsx.tileset(TILESET.stem, image)
    for (role, kind), tile_id in ids.items():
        tile = tsx.child(root, "tile", id=tile_id, type=role)
        if kind:
            tsx.set_property(tile, "kind", "string", kind)
    return {TILESET.with_suffix(".png"): image, TILESET: tsx.text_of(root)}


def _drawings() -> dict[Key, Grid]:
    registry = load_registry()
    art = read_sheet("actors") | read_sheet("items") | read_sheet("props") | read_parts("objects")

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
    drawings: dict[Key, Grid] = {(role, None): cell(name) for role, name in (_FIXTURES | _ICONS).items()}
    for role, examples in kinds.items():
        drawings[role, None] = unknown = DARKER[next(iter(examples.values()))]
        overlay(unknown, cell("icon/random"), 0, 0)
    for role, examples in kinds.items():
        drawings |= {(role, kind): drawing for kind, drawing in examples.items()}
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
            kind = tile.find("properties/property[@name='kind']")
            ids[tile.attrib["type"], None if kind is None else kind.get("value")] = int(tile.attrib["id"])
    for key in keys:
        ids.setdefault(key, max(ids.values(), default=-1) + 1)
    return {key: tile_id for key, tile_id in ids.items() if key in keys}

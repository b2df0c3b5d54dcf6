"""This module describes the features and the ground that a map can place, as far as Tiled needs."""

from pathlib import Path

from PIL import Image

from game import paths
from sprites import tsx
from sprites.grids import Sprites, read_sheets
from sprites.pools import pool_sprites

GROUND_TILESET = paths.MAPS / "tilesets" / "ground.tsx"
# Maps name these tiles by their place here, so a new one goes at the end.
GROUNDS = (
    "grass",
    "web",
    "oil",
    "water",
    "ice",
    "gas",
    "fire",
    "embers",
    "ash",
    "belt_north",
    "belt_east",
    "belt_south",
    "belt_west",
    "spirit",
    "high_tide",
)

# Sprites that show a state of their family, rather than a kind.
_STATES = ("_on", "/spent", "/broken")


def drawn_kinds(art: Sprites, family: str) -> list[str]:
    """The kinds of trap, barrel or the like that have a sprite."""
    prefix = f"{family}/"
    return [
        name.removeprefix(prefix) for name in art if name.startswith(prefix) and not name.endswith(_STATES)
    ]


def ground_files() -> dict[Path, Image.Image | str]:
    art = read_sheets() | pool_sprites()
    image = tsx.atlas([art[f"ground/{kind}"][0] for kind in GROUNDS])
    root = tsx.tileset(GROUND_TILESET.stem, image)
    for tile_id, kind in enumerate(GROUNDS):
        tsx.set_property(tsx.child(root, "tile", id=tile_id), "ground", "string", kind)
    return {GROUND_TILESET.with_suffix(".png"): image, GROUND_TILESET: tsx.text_of(root)}

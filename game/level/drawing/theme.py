"""A theme lists the tiles of a generated level and what each is for. `sprites.build` makes them."""

from functools import cache
from pathlib import Path

import msgspec

from game import paths
from game.level.picture import Tile

THEMES = (
    "crypt",
    "cisterns",
    "grotto",
    "forge",
    "sanctum",
    "ossuary",
    "chasm",
    "clockworks",
    "still",
    "smugglers_run",
)
TILE_SIZE = 16

# These cells surround a cell, clockwise from north as in Tiled's terrain sets. A "join" has a bit for each.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
ENCLOSED = (1 << len(AROUND)) - 1
# These cells cast a shadow on a cell, since light comes from the top left.
CASTERS = ((0, -1), (-1, -1), (-1, 0))
# A cell's corners are listed clockwise from the top right.
CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))

# A choice maps the ids of interchangeable tiles to their weights.
Choice = dict[int, int]


class PitTiles(msgspec.Struct, frozen=True):
    """These tiles draw pits. A key has a bit for each of north, east, south and west."""

    depths: Choice
    edges: dict[int, Choice]
    """These lie on a pit. The key says on which sides there is ground."""
    planks: tuple[Choice, Choice]
    """These are for a bridge that runs from north to south, and for one that runs from east to west."""
    ropes: dict[int, Choice]
    """These lie on a bridge. The key says on which sides there is a pit."""


class Theme(msgspec.Struct, frozen=True, omit_defaults=True):
    tiles: tuple[Tile, ...]
    floors: Choice
    walls: dict[int, Choice]
    """The key is the `plain_join` of the solid neighbours."""
    patches: dict[int, Choice]
    """The key has a bit for each of the `CORNERS` that the patch covers."""
    shadows: dict[int, Choice]
    """The key has a bit for each of the `CASTERS` that is solid."""
    torches: Choice
    hangings: Choice
    litter: Choice
    nooks: Choice
    """These tiles decorate a corner that has walls to the north and west."""
    ambient: tuple[int, int, int]
    """This colour lights what is in sight but far from any light."""
    pits: PitTiles | None = None


def plain_join(join: int) -> int:
    """Return the join without the diagonals that cannot be seen, which leaves 47 shapes of the 256."""
    for diagonal in range(1, len(AROUND), 2):
        beside = 1 << diagonal - 1 | 1 << (diagonal + 1) % len(AROUND)
        if join & beside != beside:
            join &= ~(1 << diagonal)
    return join


def tileset_path(name: str) -> Path:
    """Return the Tiled tileset whose tile ids are the indices of the theme's `tiles`."""
    return paths.MAPS / "tilesets" / f"{_known(name)}.tsx"


def image_path(name: str) -> Path:
    return tileset_path(name).with_suffix(".png")


def index_path(name: str) -> Path:
    return paths.SPRITES / "sheets" / "themes" / f"{_known(name)}.json"


@cache
def load_theme(name: str) -> Theme:
    return msgspec.json.decode(index_path(name).read_bytes(), type=Theme)


def _known(name: str) -> str:
    """Return a theme's name, or the first theme's if a pack names one that has no art."""
    return name if name in THEMES else THEMES[0]

"""The tiles of the game's `objects` tileset only stand for a thing, unlike a maker's own art."""

from functools import cache

from game import paths
from game.tiled.parsing.files import Files
from game.tiled.parsing.tilesets import SourceTile
from game.tiled.properties import as_flag

OBJECTS = paths.MAPS / "tilesets" / "objects.tsx"


def is_stand_in(tile: SourceTile) -> bool:
    """Say whether a tile only shows the maker what an object is, and leaves its picture to the game.

    Makers have copies of the tileset from any release. A tile keeps its id for good, so it is known by
    its image's name and by having the class that belongs in its place.
    """
    if (written := as_flag(tile.properties.get("stand_in"))) is not None:
        return written
    cutting = tile.frames[0][0]
    if cutting.image.name != OBJECTS.with_suffix(".png").name or not (cutting.width and cutting.height):
        return False
    columns = cutting.image.width // cutting.width
    return _stock_roles().get(cutting.y // cutting.height * columns + cutting.x // cutting.width) == tile.role


@cache
def _stock_roles() -> dict[int, str]:
    return {int(tile["id"]): tile.get("type", "") for tile in Files().document(OBJECTS)["tiles"]}

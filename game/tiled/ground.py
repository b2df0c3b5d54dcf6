"""A map's grass, water and other ground come from a property of its tiles, or of whole layers."""

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.i18n import _
from game.ids import as_id, find_id
from game.level.model import Level
from game.problems import unknown
from game.tiled.parsing.document import Document, TileLayer
from game.tiled.parsing.tilesets import SourceTile
from game.tiled.problems import Report
from game.tiled.walls import cells_with


def written_ground(tile: SourceTile | None, layer: TileLayer) -> str:
    """Return the ground that a tile's property names, or else its layer's."""
    return (as_id(tile.properties.get("ground")) or layer.style.ground) if tile else ""


def with_ground(level: Level, document: Document, content: Registry, report: Report) -> Level:
    """Return the level with the map's ground.

    A higher layer's ground covers a lower one's. Walls have none.
    """
    known = list(content.ground)
    ground = np.zeros(level.solid.shape, np.uint8)
    kinds: list[str] = []
    for layer in document.layers:
        if not isinstance(layer, TileLayer):
            continue
        palette = [written_ground(tile, layer) for tile, _flips in layer.palette]
        for written in sorted(set(palette) - {""}):
            if kind := find_id(written, known):
                kinds += [] if kind in kinds else [kind]
                ground[cells_with([each == written for each in palette], layer, document)] = (
                    kinds.index(kind) + 1
                )
            else:
                report.warn(layer.place, unknown(_("There is no ground {name}."), written, known))
    ground[level.solid] = 0
    return replace(level, ground=ground.tobytes(), ground_kinds=tuple(kinds)) if ground.any() else level

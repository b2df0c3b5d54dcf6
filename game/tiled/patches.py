"""A patch is the walls, floor and ground of a layer or an object that has `needs` or `unless`."""

import dataclasses
from collections import defaultdict

from msgspec.structs import replace

from game.content import Registry
from game.flags import Condition
from game.level.masks import cells_in
from game.level.model import Level, Patch
from game.tiled.ground import with_ground
from game.tiled.parsing.document import Document, Layer, ObjectLayer
from game.tiled.problems import Report
from game.tiled.roles import ROLES
from game.tiled.walls import Walls


def lasting_part(document: Document) -> Document:
    """Return a map without the layers and objects that come and go."""
    return dataclasses.replace(document, layers=_layers_by_condition(document)[None])


def with_patches(level: Level, document: Document, content: Registry, report: Report) -> Level:
    """Add a patch for each condition that changes the walls, the floor or the ground.

    The level's own terrain is opened wherever a patch lays floor on a cell that has no other tile.
    """
    by_condition = _layers_by_condition(document)
    if len(by_condition) == 1:
        return level
    lasting = Walls(lasting_part(document))
    gaps, solid, patches = lasting.no_tile & ~lasting.drawn, level.solid.copy(), []
    bare = replace(level, terrain=bytes(len(level.terrain)), ground=b"", ground_kinds=())
    low = lasting.low.copy()
    for condition, layers in by_condition.items():
        if condition is None:
            continue
        part = dataclasses.replace(document, layers=layers)
        walls, ground = Walls(part), with_ground(bare, part, content, report).ground_cells()
        floor = gaps & ~walls.no_tile
        solid &= ~floor
        low |= walls.low
        blocked = walls.drawn
        if floor.any() or blocked.any() or ground:
            patches.append(
                Patch(condition, tuple(cells_in(blocked)), tuple(cells_in(floor)), tuple(ground.items()))
            )
    return replace(
        level, terrain=solid.tobytes(), low_cells=low.tobytes() if low.any() else b"", patches=tuple(patches)
    )


def _layers_by_condition(document: Document) -> dict[Condition | None, list[Layer]]:
    """Sort a map's layers by their conditions. An object layer is split up by those of its objects."""
    found: dict[Condition | None, list[Layer]] = defaultdict(list, {None: []})
    for layer in document.layers:
        if not isinstance(layer, ObjectLayer):
            found[layer.style.condition].append(layer)
            continue
        objects = defaultdict(list)
        for thing in layer.objects:
            if thing.role not in ROLES:
                objects[thing.condition].append(thing)
        for condition, things in objects.items():
            found[condition].append(dataclasses.replace(layer, objects=things))
    return found

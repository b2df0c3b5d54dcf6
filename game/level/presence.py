"""This module works out what is on a level while some of its `needs` and `unless` do not hold."""

from collections.abc import Collection, Iterable, Mapping

import numpy as np
from msgspec.structs import replace

from game.flags import Condition
from game.level.masks import with_cells, without
from game.level.model import Level, Marker, Mask, Patch
from game.level.picture import Picture, StampLayer


def conditions_of(level: Level) -> tuple[Condition, ...]:
    """Return each condition that anything on a level has, once."""
    found = [each.condition for each in level.markers] + [each.condition for each in level.patches]
    if level.picture:
        found += (lamp.condition for lamp in level.picture.lamps)
        for layer in level.picture.layers:
            if isinstance(layer, StampLayer):
                found += (stamp.condition for stamp in layer.stamps)
            else:
                found.append(layer.condition)
    return tuple(filter(None, dict.fromkeys(found)))


def unmet_among(conditions: Iterable[Condition], flags: Mapping[str, int]) -> tuple[Condition, ...]:
    return tuple(each for each in conditions if not each.holds(flags))


def level_without(level: Level, unmet: Collection[Condition]) -> Level:
    """Return a level as it is played while some conditions do not hold, and all its others do."""
    if not (unmet or level.patches):
        return level
    unmet = frozenset(unmet)
    patches = [patch for patch in level.patches if patch.condition not in unmet]
    walls = _walls_of(level, patches)
    markers = [each for each in level.markers if each.condition not in unmet and not _is_buried(each, walls)]
    if not any(marker.role == "start" for marker in markers):
        # The party has to come in somewhere.
        markers += (marker for marker in level.markers if marker.role == "start")
    now = replace(level, terrain=(level.solid | walls).tobytes(), markers=tuple(markers), patches=())
    if any(patch.ground or patch.walls for patch in patches):
        ground = level.ground_cells() | {cell: kind for patch in patches for cell, kind in patch.ground}
        now = now.with_ground({cell: kind for cell, kind in ground.items() if now.is_open(cell)})
    return replace(now, picture=level.picture and _picture_without(level.picture, unmet))


def _walls_of(level: Level, present: list[Patch]) -> Mask:
    """Return the cells that the present patches make solid, and those whose only floor is absent."""
    gaps = with_cells(np.zeros_like(level.solid), [cell for patch in level.patches for cell in patch.floor])
    gaps = without(gaps, [cell for patch in present for cell in patch.floor])
    return with_cells(gaps, [cell for patch in present for cell in patch.walls])


def _is_buried(marker: Marker, walls: Mask) -> bool:
    """Say whether a marker waits under a wall that will go. A shape or a start is never buried."""
    if marker.role in ("start", "shop", "trigger"):
        return False
    return bool(walls[marker.cell[::-1]])


def _picture_without(picture: Picture, unmet: Collection[Condition]) -> Picture:
    layers = tuple(
        replace(layer, stamps=tuple(each for each in layer.stamps if each.condition not in unmet))
        if isinstance(layer, StampLayer)
        else layer
        for layer in picture.layers
        if isinstance(layer, StampLayer) or layer.condition not in unmet
    )
    return replace(
        picture,
        layers=tuple(layer for layer in layers if not isinstance(layer, StampLayer) or layer.stamps),
        props=tuple(prop for prop in picture.props if prop.stamp.condition not in unmet),
        lamps=tuple(lamp for lamp in picture.lamps if lamp.condition not in unmet),
    )

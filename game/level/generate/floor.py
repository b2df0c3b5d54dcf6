"""Turns a plan into a furnished level."""

import numpy as np
from msgspec.structs import replace

from game.level.generate.layout import lay_out
from game.level.generate.plan import Plan
from game.level.masks import square
from game.level.model import Cell, Level, Marker
from game.level.scatter import scatter
from game.rng import Rng


def generate(rng: Rng, plan: Plan) -> Level:
    """A connected floor with a start, a shop, a well, a boss before a portal, enemies and pickups."""
    layout = lay_out(rng, plan)
    survey, arena = layout.survey, layout.arena
    shop = square(layout.shop.centre, 1)
    survey.take(square(layout.start, 1))
    survey.free[layout.shop.grown(1).slices] = False
    survey.free[arena.grown(1).slices] = False
    markers = (
        Marker("start", layout.start),
        Marker("boss", arena.centre),
        Marker("portal", (arena.right, arena.centre[1])),
        Marker("shop", layout.shop.centre, area=tuple(shop)),
        *scatter(survey, rng, shop, plan.enemies, plan.pickups),
    )
    width, height = plan.size
    solid = np.ones((height, width), np.bool_)
    solid[: survey.floor.shape[0], : survey.floor.shape[1]] = ~survey.floor
    level = Level(width, height, solid.tobytes(), markers, title=plan.title, theme=plan.theme)
    return _mirrored(level, across=rng.chance(50), down=rng.chance(50))


def _mirrored(level: Level, across: bool, down: bool) -> Level:
    """A level's mirror image, so that the way does not always lead south-east."""

    def image(cell: Cell) -> Cell:
        x, y = cell
        return level.width - 1 - x if across else x, level.height - 1 - y if down else y

    solid = level.solid[:: -1 if down else 1, :: -1 if across else 1]
    markers = tuple(
        replace(marker, cell=image(marker.cell), area=tuple(map(image, marker.area)))
        for marker in level.markers
    )
    return replace(level, terrain=solid.tobytes(), markers=markers)

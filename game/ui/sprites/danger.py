"""These functions draw the areas that attacks are about to hurt, as red stripes inside a white edge.

An edge lies just outside its area, and all stripes are drawn before any edge. Where each pixel is drawn only
once, areas that overlap therefore become one shape with one edge.
"""

import math
from collections.abc import Collection, Container, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from arcade import Texture
from arcade.types import Color
from msgspec.structs import replace

from game.level.drawing.theme import TILE_SIZE
from game.level.model import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell
from game.rules.core.state import HALF_A_STRIP, Point, Threat
from game.ui import art
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.draw_order import AREA_ROW
from game.ui.sprites.marks import Mark, pose_of_mark
from game.ui.sprites.poses import Pose, tint

# An area deepens in stages, so that its poses can be reused. The leap to the last is the cue to be gone.
_ALPHAS = (135, 147, 159, 171, 183, 240)
# In Action an area that covers a person's hero is brighter, and in a boss's fight the others are quieter.
_BRIGHT_ALPHAS, _QUIET_ALPHAS = (200, 205, 210, 215, 220, 255), (85, 91, 97, 103, 109, 150)
_NEAR_EDGE, _FAR_EDGE = (255, 160, 170, OPAQUE), (200, 115, 125, OPAQUE)
# An attack that will not land in this round of Tabletop has this progress. It is faint, with a red edge.
LATER, _LATER_ALPHA = -1, 115
_PIXEL = 1 / TILE_SIZE
# The frames of a halved cell come in this order of its safe corner.
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
# A host or a replay may name any points, so a strip has at most this many pieces.
_MOST_PIECES = 64


class Area(NamedTuple):
    stripes: list[Pose]
    edges: list[Pose]


def threat_poses(
    threats: Iterable[tuple[Threat, float]],
    bright: Container[Threat] = (),
    near: Container[Threat] | None = None,
) -> list[Pose]:
    """Return the poses of marked areas. Each comes with its progress, from 0 to the 1 at which it is hit.

    The `bright` ones have white stripes. They come first, so that they keep their edge over the others.
    If `near` is given, all the others are faint and have no white, and the near ones have a paler edge.
    """
    first, others = [], []
    for threat, progress in sorted(threats, key=itemgetter(1), reverse=True):
        if threat in bright:
            first.append(_white_striped(threat, _alpha_at(progress, _BRIGHT_ALPHAS)))
        elif near is None:
            others.append(area_of(threat, progress))
        else:
            others.append(
                area_of(threat, progress, _QUIET_ALPHAS, _NEAR_EDGE if threat in near else _FAR_EDGE)
            )
    return [*_merged(first), *_merged(others)]


@lru_cache(maxsize=64)
def _white_striped(threat: Threat, alpha: int) -> Area:
    area = _area(threat, alpha, art.WHITE)
    return Area([replace(pose, texture=art.white_striped(pose.texture)) for pose in area.stripes], area.edges)


def _merged(areas: list[Area]) -> list[Pose]:
    return [pose for area in areas for pose in area.stripes] + [pose for area in areas for pose in area.edges]


def area_of(
    threat: Threat, progress: float, alphas: tuple[int, ...] = _ALPHAS, edge: Colour = art.WHITE
) -> Area:
    if progress == LATER:
        return _area(threat, _LATER_ALPHA, "danger")
    return _area(threat, _alpha_at(progress, alphas), edge)


def _alpha_at(progress: float, alphas: tuple[int, ...]) -> int:
    return alphas[int(min(max(progress * len(alphas), 0), len(alphas) - 1))]


def edge_poses(cells: Collection[Cell]) -> list[Pose]:
    """Return an edge alone, for cells whose own picture shows what hurts there."""
    return _area(Threat(tuple(sorted(cells))), OPAQUE, art.WHITE).edges


@lru_cache(maxsize=256)
def _area(threat: Threat, alpha: int, edge: Colour) -> Area:
    area = _strip(*threat.strip, alpha) if threat.strip else _cells(threat.cells, dict(threat.halved), alpha)
    for pose in (*area.stripes, *area.edges):
        pose.row = AREA_ROW
    for pose in area.edges:
        pose.tint = tint(edge)
    return area


def _cells(cells: Collection[Cell], halved: dict[Cell, Cell], alpha: int) -> Area:
    inside, stripes, edges = set(cells), [], []
    for cell in cells:
        if (corner := halved.get(cell)) in _CORNERS:
            frame = _CORNERS.index(corner)
            stripes.append(Mark("mark/danger_half", cell, alpha=alpha, frame=frame))
            edges.append(Mark("mark/danger_cut", cell, frame=frame, shift=(corner[0] * _PIXEL, 0)))
        else:
            stripes.append(Mark("mark/danger", cell, alpha=alpha))
        safe_x, safe_y = corner or (0, 0)
        for side, (dx, dy) in enumerate(DIRECTIONS):
            is_cut_away = dx * safe_x + dy * safe_y > 0
            if not is_cut_away and (cell[0] + dx, cell[1] + dy) not in inside:
                edges.append(Mark("mark/danger_edge", cell, frame=side, shift=(dx * _PIXEL, dy * _PIXEL)))
    return Area([pose_of_mark(mark, 0) for mark in stripes], [pose_of_mark(mark, 0) for mark in edges])


def _strip(start: Point, end: Point, alpha: int) -> Area:
    """Return the pictures of a row of threatened cells, turned and stretched to lie along a line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length, angle = math.hypot(dx, dy), math.degrees(math.atan2(dy, dx))
    count, width = max(round(min(length, _MOST_PIECES)), 1), 2 * HALF_A_STRIP

    def piece(texture: Texture, share: float, size: Point, shade: Color) -> Pose:
        return Pose(texture, start[0] + dx * share, start[1] + dy * share, shade, size, angle=angle)

    def edge(side: Cell, share: float, cells: float) -> Pose:
        texture = art.texture("mark/danger_edge", DIRECTIONS.index(side))
        return piece(texture, share, (cells + 2 * _PIXEL, width + 2 * _PIXEL), tint())

    each, stripes = length / count, art.texture("mark/danger")
    ends = edge(WEST, 0.5 / count, each), edge(EAST, 1 - 0.5 / count, each)
    return Area(
        [piece(stripes, (n + 0.5) / count, (each, width), tint(alpha=alpha)) for n in range(count)],
        [edge(NORTH, 0.5, length), edge(SOUTH, 0.5, length), *ends],
    )

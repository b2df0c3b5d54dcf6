"""These functions draw the area that an attack is about to hurt, as one hatched shape with a bright edge."""

import math
from collections.abc import Collection
from functools import lru_cache

from arcade.types import Color

from game.level.model import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell
from game.rules.core.state import HALF_A_STRIP, Point, Threat
from game.ui import art
from game.ui.sprites.marks import Mark, pose_of_mark
from game.ui.sprites.poses import Pose, tint

# An area darkens in this many stages, so that its poses can be reused. In the last its edge is white.
_STAGES = 6
# Any fainter than this, a new area is lost on bright sand.
_FAINTEST, _ALPHA_A_STAGE = 115, 15
# The frames of a halved cell come in this order of its safe corner.
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
# A host or a replay may name any points, so a strip has at most this many pieces.
_MOST_PIECES = 64


def threat_poses(threat: Threat, progress: float) -> list[Pose]:
    """Return the poses of a marked area. `progress` runs from 0 to the 1 at which it is hit."""
    return _threat_poses(threat, _stage_at(progress))


def _stage_at(progress: float) -> int:
    return int(min(max(progress * _STAGES, 0), _STAGES - 1))


@lru_cache(maxsize=256)
def _threat_poses(threat: Threat, stage: int) -> list[Pose]:
    if threat.strip:
        return _strip(*threat.strip, stage)
    poses = [pose_of_mark(mark, 0) for mark in _area(threat.cells, dict(threat.halved), stage)]
    for pose in poses:
        # It lies on the floor, behind all that stands there.
        pose.row = 0
    return poses


def _look_at(stage: int) -> tuple[int, str]:
    """Return the alpha of an area's hatching, and the colour of its edge."""
    return _FAINTEST + _ALPHA_A_STAGE * stage, "white" if stage == _STAGES - 1 else "rose"


def _area(cells: Collection[Cell], halved: dict[Cell, Cell], stage: int) -> list[Mark]:
    inside, (alpha, colour) = set(cells), _look_at(stage)
    fills, edges = [], []
    for cell in cells:
        corner = halved.get(cell, (0, 0))
        if corner in _CORNERS:
            fills.append(Mark("mark/danger_half", cell, alpha=alpha, frame=_CORNERS.index(corner)))
            edges.append(Mark("mark/danger_cut", cell, colour, frame=_CORNERS.index(corner)))
        else:
            fills.append(Mark("mark/danger", cell, alpha=alpha))
        for side, (dx, dy) in enumerate(DIRECTIONS):
            is_cut_away = dx * corner[0] + dy * corner[1] > 0
            if not is_cut_away and (cell[0] + dx, cell[1] + dy) not in inside:
                edges.append(Mark("mark/danger_edge", cell, colour, frame=side))
    return fills + edges


def _strip(start: Point, end: Point, stage: int) -> list[Pose]:
    """Return the pictures of a row of threatened cells, turned and stretched to lie along a line."""
    dx, dy, (alpha, colour) = end[0] - start[0], end[1] - start[1], _look_at(stage)
    length, angle = math.hypot(dx, dy), math.degrees(math.atan2(dy, dx))
    count = max(round(min(length, _MOST_PIECES)), 1)

    def piece(picture: str, frame: int, share: float, cells: float, shade: Color) -> Pose:
        x, y, scale = start[0] + dx * share, start[1] + dy * share, (cells, 2 * HALF_A_STRIP)
        return Pose(art.texture(picture, frame), x, y, shade, scale, angle=angle)

    each, edge = length / count, tint(colour)
    return [
        *(piece("mark/danger", 0, (n + 0.5) / count, each, tint(alpha=alpha)) for n in range(count)),
        piece("mark/danger_edge", DIRECTIONS.index(NORTH), 0.5, length, edge),
        piece("mark/danger_edge", DIRECTIONS.index(SOUTH), 0.5, length, edge),
        piece("mark/danger_edge", DIRECTIONS.index(WEST), 0.5 / count, each, edge),
        piece("mark/danger_edge", DIRECTIONS.index(EAST), 1 - 0.5 / count, each, edge),
    ]

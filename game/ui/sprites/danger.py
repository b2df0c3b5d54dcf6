"""These functions draw the area that an attack is about to hurt, as one hatched shape with a bright edge."""

from collections.abc import Collection
from functools import lru_cache

from game.level.model import Cell, neighbours
from game.rules.core.state import Threat
from game.ui.sprites.marks import Mark, pose_of_mark
from game.ui.sprites.poses import Pose

# An area darkens in this many stages, so that its poses can be reused. In the last its edge is white.
_STAGES = 6
_FAINTEST, _ALPHA_A_STAGE = 70, 18


def danger_marks(cells: Collection[Cell], progress: float) -> list[Mark]:
    """Return the marks of some threatened cells. `progress` runs from 0 to the 1 at which they are hit."""
    return _area(cells, _stage_at(progress))


def threat_poses(threat: Threat, progress: float) -> list[Pose]:
    """Return the poses of the area that a monster has marked."""
    return _threat_poses(threat, _stage_at(progress))


def _stage_at(progress: float) -> int:
    return int(min(max(progress * _STAGES, 0), _STAGES - 1))


@lru_cache(maxsize=256)
def _threat_poses(threat: Threat, stage: int) -> list[Pose]:
    poses = [pose_of_mark(mark, 0) for mark in _area(threat.cells, stage)]
    for pose in poses:
        # It lies on the floor, behind all that stands there.
        pose.row = 0
    return poses


def _area(cells: Collection[Cell], stage: int) -> list[Mark]:
    inside, colour = set(cells), "white" if stage == _STAGES - 1 else "rose"
    fills = [Mark("mark/danger", cell, alpha=_FAINTEST + _ALPHA_A_STAGE * stage) for cell in cells]
    return fills + [
        Mark("mark/danger_edge", cell, colour, frame=side)
        for cell in cells
        for side, neighbour in enumerate(neighbours(cell))
        if neighbour not in inside
    ]

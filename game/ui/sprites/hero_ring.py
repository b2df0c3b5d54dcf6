"""These functions pose the ring round a person's hero in a boss's fight, and the green inside it."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.core.state import Point
from game.ui import art
from game.ui.sprites.draw_order import FAINT_RING_ROW, RING_ROW, SAFE_SPOT_ROW
from game.ui.sprites.poses import Pose, tint

# The ring is round the point that attacks must reach, and is wide so that what is near shows.
RING_RADIUS = 1.7
# The ring crosses a boss whose middle is within this many cells.
_MEETS_A_BOSS = 2.9
_FAINT = 128
# The green is see-through, so that a wall, a pit or the edge of an area still shows. It deepens in stages,
# so that a moment's safety between two shots makes no bright flash.
_GREENS, _SECONDS_A_STAGE = [tint("leaf", alpha) for alpha in (90, 125, 160)], 0.06
_SPOT_SCALE = 0.62, 0.62


def ring(hero: Point, colour: str) -> Pose:
    return Pose(art.texture("mark/player_ring"), *hero, tint(colour), row=RING_ROW)


def faint_rings(hero: Point, colour: str, bosses: Iterable[Point]) -> list[Pose]:
    """Return a see-through ring if a boss would break the solid one. A solid one would hide its face."""
    if all(math.dist(boss, hero) >= _MEETS_A_BOSS for boss in bosses):
        return []
    return [Pose(art.texture("mark/player_ring"), *hero, tint(colour, _FAINT), row=FAINT_RING_ROW)]


def safe_floor(hero: Point, seconds_safe: float) -> Pose:
    """Return the green that fills the ring while nothing is about to hurt the hero."""
    stage = int(min(seconds_safe / _SECONDS_A_STAGE, len(_GREENS) - 1))
    return Pose(art.texture("mark/safe_floor"), *hero, _GREENS[stage])


def safe_spot(floor: Pose) -> Pose:
    """Return a smaller patch of that green, to lie over areas which only the hero's picture overlaps."""
    return replace(floor, scale=_SPOT_SCALE, row=SAFE_SPOT_ROW)

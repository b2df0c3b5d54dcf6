"""These functions pose Action's enemy shots so that those which will hit a person's hero stand out."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from game.level.drawing.theme import TILE_SIZE
from game.rules.action import Bolt
from game.rules.action.forecasts import ComingHit
from game.rules.action.state import steps
from game.rules.core.state import Point
from game.ui import art
from game.ui.sheets import OPAQUE
from game.ui.sprites.draw_order import COMING_SHOT_ROW, GRAZING_ROW, PATH_ROW, SOONEST_SHOT_ROW
from game.ui.sprites.poses import Pose, tint
from game.ui.sprites.projectiles import pose_of

# More lines would hide the gaps between the shots.
_MOST_PATHS = 3
# A shot is partly hidden within this many cells of the view's edge, of a hero, and of the middle of a boss.
_AT_THE_EDGE, _UNDER_A_HERO, _OVER_A_BOSS = 0.6, 1.0, 1.4
_MOST_PIXELS_OVER_A_BOSS = 18
# A host or a replay may name any speed, so the search for a place in sight ends after this many cells.
_FURTHEST_MOVE = 16
# A shot that is being wound up is held this many cells out, and no nearer than that to its hit. It begins
# at this share of its size.
_HELD_OUT, _LEAST_WOUND_UP = 0.7, 0.75
# A shot that flies away from a hero counts as being where it will be after this long.
_LEAVING_STEPS = steps(0.8)
# A shot that will miss has the tint for its distance in cells, or the last. None leaves any white.
_MISS_TINTS = [
    tint((red, rest, rest, OPAQUE))
    for red, rest in (
        (255, 195),
        (255, 195),
        (255, 170),
        (235, 140),
        (215, 125),
        (200, 115),
        (185, 110),
        (165, 100),
    )
]
# A miss that flies right past a hero is see-through, or it would seem to be hitting them. One that flies
# no more than this many cells a step stays solid, since the hero could still walk into it.
_GRAZING, _SLOW = tint((215, 125, 125, 110)), 0.04

ComingShot = tuple[ComingHit, Pose]


class Obstructions(NamedTuple):
    """These things can hide a shot."""

    view: tuple[float, float, float, float]
    bosses: Sequence[Point]
    """These are the middles of their pictures."""
    heroes: Sequence[Point]

    def is_over_a_boss(self, place: Point) -> bool:
        return any(math.dist(boss, place) < _OVER_A_BOSS for boss in self.bosses)

    def is_in_the_open(self, place: Point) -> bool:
        (x, y), (left, top, right, bottom) = place, self.view
        gap_to_edge = min(x - left, right - x, y - top, bottom - y)
        return gap_to_edge >= _AT_THE_EDGE and not self.is_over_a_boss(place)


def coming_poses(
    flying: Iterable[ComingShot], wound_up: Iterable[ComingShot], obstructions: Obstructions
) -> list[Pose]:
    """Return the poses of shots that will hit. They are white-hot, and the soonest have a line ahead."""
    coming, lines = [*sorted(flying, key=itemgetter(0)), *wound_up], []
    for hit, shot in coming[:_MOST_PATHS]:
        if hit.path:
            _move_into_the_open(shot, hit.path[0], obstructions)
            lines += _path_poses(shot, hit.path)
    shots = [shot for _hit, shot in coming]
    for shot in shots:
        shot.texture, shot.row = art.white_hot(shot.texture), COMING_SHOT_ROW
    if shots:
        _bring_before_bosses(shots[0], obstructions)
    return [*lines, *shots]


def wound_up_pose(shot: Bolt, hit: ComingHit, progress: float) -> Pose:
    """Return the pose of a shot that is not thrown yet. It grows at its thrower as the throw nears."""
    pose = pose_of(shot, 0, 0)
    # A thrower who is right beside the hero draws it back, or the hero would hide it.
    stride = math.hypot(shot.dx, shot.dy) or 1
    steps_ahead = min(_HELD_OUT / stride, hit.steps - _HELD_OUT / stride)
    pose.x, pose.y = shot.x + shot.dx * steps_ahead, shot.y + shot.dy * steps_ahead
    scale = pose.scale[0] * (_LEAST_WOUND_UP + (1 - _LEAST_WOUND_UP) * progress)
    pose.scale = scale, scale
    return pose


def dim_by_distance(shot: Pose, heroes: Sequence[Point], dx: float = 0, dy: float = 0) -> None:
    """Dim a shot by how far it is from the nearest of some heroes, and by how fast it leaves them.

    A shot that is flying right past a hero becomes see-through instead.
    """
    cells = len(_MISS_TINTS) - 1.0
    for hero_x, hero_y in heroes:
        x, y = shot.x - hero_x, shot.y - hero_y
        if (distance := math.hypot(x, y)) < _UNDER_A_HERO and math.hypot(dx, dy) > _SLOW:
            shot.tint, shot.row = _GRAZING, GRAZING_ROW
            return
        if distance < cells:
            leaving = x * dx + y * dy
            cells = min(cells, distance + _LEAVING_STEPS * leaving / distance) if leaving > 0 else distance
    shot.tint = _MISS_TINTS[int(cells)]


def _move_into_the_open(shot: Pose, end: Point, obstructions: Obstructions) -> None:
    """Move a hidden shot ahead to where it will first be seen, if that is before it reaches a hero."""
    if obstructions.is_in_the_open((shot.x, shot.y)):
        return
    dx, dy, cells = _flight_to(shot, end)
    for pixels in range(2, round(min(cells, _FURTHEST_MOVE) * TILE_SIZE), 2):
        place = shot.x + dx * pixels / TILE_SIZE, shot.y + dy * pixels / TILE_SIZE
        if obstructions.is_in_the_open(place):
            if all(math.dist(place, hero) >= _UNDER_A_HERO for hero in obstructions.heroes):
                shot.x, shot.y = place
            return


def _bring_before_bosses(shot: Pose, obstructions: Obstructions) -> None:
    """Bring a shot in front of every boss. While it is over one, it is small enough to hide little."""
    shot.row = SOONEST_SHOT_ROW
    if obstructions.is_over_a_boss((shot.x, shot.y)):
        scale = min(_MOST_PIXELS_OVER_A_BOSS / shot.texture.height, shot.scale[0])
        shot.scale = scale, scale


def _path_poses(shot: Pose, path: Sequence[Point]) -> list[Pose]:
    """Return the poses of a line that runs ahead of a shot, through the points of its path."""
    dx, dy, cells = _flight_to(shot, path[0])
    points = (shot.x, shot.y), (shot.x + dx * cells, shot.y + dy * cells), *path[1:]
    return [_line(start, end) for start, end in pairwise(points)]


def _flight_to(shot: Pose, point: Point) -> tuple[float, float, float]:
    """Return the direction of a shot, and how many cells it has to fly to a point of its path."""
    dx, dy = math.cos(math.radians(shot.angle)), math.sin(math.radians(shot.angle))
    # The path was found a few steps ago, so the shot may have passed that point.
    return dx, dy, max((point[0] - shot.x) * dx + (point[1] - shot.y) * dy, 0)


def _line(start: Point, end: Point) -> Pose:
    dx, dy, texture = end[0] - start[0], end[1] - start[1], art.texture("mark/shot_path")
    scale, angle = (math.hypot(dx, dy) * TILE_SIZE / texture.width, 0.75), math.degrees(math.atan2(dy, dx))
    return Pose(texture, start[0] + dx / 2, start[1] + dy / 2, scale=scale, row=PATH_ROW, angle=angle)

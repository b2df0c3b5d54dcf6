"""Actors as they are shown. A puppet mirrors the state, and in Tabletop runs a little behind it."""

import math
from dataclasses import dataclass, field

import arcade

from game.content import Registry
from game.rules.core.state import Point, Status
from game.ui import art
from game.ui.names import family_of, sprite_of
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.easel import Easel

FEET = 0.4
FLASH_SECONDS, JOLT_SECONDS, DEATH_SECONDS = 0.09, 0.22, 0.45
_WALKING_RATE, _IDLE_RATE = 9.0, 2.5
_FLICKERED_PACE = 0.45
_FLICKER_RATE = 7
_TINTS: dict[Status, tuple[int, int, int]] = {"chilled": (140, 200, 255), "burning": (255, 190, 140)}
_HURT_TINT = (255, 130, 130)
_FAINT = 160


@dataclass(slots=True)
class ActorSprite:
    id: int
    kind: str
    family: str
    poses: dict[str, list[arcade.Texture]]
    x: float
    y: float
    health: int = 1
    full_health: int = 1
    statuses: tuple[Status, ...] = ()
    flickering: bool = False
    winding_up: bool = False
    walking: bool = False
    faces_left: bool = False
    frame: float = 0.0
    way: list[Point] = field(default_factory=list)
    """The points that it has yet to glide through."""
    pace: float = 0.0
    flash: float = 0.0
    jolt: float = 0.0
    jolt_way: Point = (0.0, 0.0)
    dying: float | None = None
    """The seconds left until a slain monster is gone."""

    @classmethod
    def of(cls, content: Registry, actor_id: int, kind: str, at: Point) -> "ActorSprite":
        family = family_of(content, kind)
        poses = {
            pose: art.frames(sprite_of(content, family, kind, pose))
            for pose in ("idle", "walk", "attack", "down")
        }
        return cls(actor_id, kind, family, poses, *at, frame=actor_id * 0.37)

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def top(self) -> float:
        return self.y + FEET - self.poses["idle"][0].height / 16

    def face(self, dx: float) -> None:
        if abs(dx) > 0.004:
            self.faces_left = dx < 0

    def push(self, toward: Point, cells: float) -> None:
        """A lunge, or with a negative distance a recoil. It springs back: only the rules move anyone."""
        dx, dy = toward[0] - self.x, toward[1] - self.y
        share = cells / (math.hypot(dx, dy) or 1)
        self.jolt, self.jolt_way = JOLT_SECONDS, (dx * share, dy * share)

    def update(self, seconds: float) -> None:
        if self.way:
            self._glide(self.pace * seconds)
        rate = _WALKING_RATE if self.walking else _IDLE_RATE
        self.frame += seconds * rate * (_FLICKERED_PACE if self.flickering else 1)
        self.flash -= seconds
        self.jolt -= seconds
        if self.dying is not None:
            self.dying -= seconds

    def arrive(self) -> None:
        self._glide(math.inf)

    def _glide(self, distance: float) -> None:
        while self.way and distance > 0:
            dx, dy = self.way[0][0] - self.x, self.way[0][1] - self.y
            gap = math.hypot(dx, dy)
            self.face(dx)
            if gap <= distance:
                self.x, self.y = self.way.pop(0)
            else:
                self.x, self.y = self.x + dx * distance / gap, self.y + dy * distance / gap
            distance -= gap
        self.walking = bool(self.way)

    def paint(self, easel: Easel, clock: float, may_flicker: bool) -> None:
        x, y = self.x, self.y + FEET
        if self.jolt > 0:
            swing = math.sin(math.pi * (self.jolt / JOLT_SECONDS) ** 2)
            x, y = x + self.jolt_way[0] * swing, y + self.jolt_way[1] * swing
        texture, alpha = self._texture(), OPAQUE
        tint: Colour = art.WHITE
        if self.dying is not None:
            left = max(self.dying, 0) / DEATH_SECONDS
            texture, tint = art.silhouette(texture), "white"
            y, alpha = y - (1 - left) * 0.3, int(OPAQUE * left**2)
        elif self.flash > 0 and may_flicker:
            texture, tint = art.silhouette(texture), "white"
        elif not (self.flickering and self.health):
            tint = next((_TINTS[each] for each in self.statuses if each in _TINTS), tint)
        elif not may_flicker:
            tint = _HURT_TINT
        elif int(clock * 2 * _FLICKER_RATE) % 2:
            alpha = _FAINT
        easel.stand(texture, x, y, tint, alpha, self.faces_left)

    def _texture(self) -> arcade.Texture:
        pose = (
            "down" if not self.health else "attack" if self.winding_up else "walk" if self.walking else "idle"
        )
        frames = self.poses[pose]
        return frames[0 if pose == "attack" and self.family == "boss" else int(self.frame) % len(frames)]

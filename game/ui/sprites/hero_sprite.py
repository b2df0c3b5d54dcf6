"""A hero's sprite holds a weapon, and bears the marks that show whose hero it is."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.content import Registry
from game.rules.core.state import Hero, Point
from game.ui import art, sheets
from game.ui.names import sprite_of
from game.ui.sprites.actors import FEET, ActorSprite, Parts
from game.ui.sprites.draw_order import (
    FRONT_ROW,
    PLAYER_ROW,
    SIGN_ROW,
)
from game.ui.sprites.hero_ring import RING_RADIUS, faint_rings, ring
from game.ui.sprites.poses import Pose, tint
from game.ui.sprites.weapons import weapon_picture, weapon_pose

_ARROW_SCALE = 1.5
# A hero keeps their weapon raised for this many seconds after aiming it.
_AIM_SECONDS = 1.0
# In a boss's fight every ally has this rim, so that none passes for an enemy.
_ALLY_RIM = tint("sky")
# There a person's hero has a bolder one, which sets them apart from an ally who stands close.
BOLD_RIM = ("void", "white", "white", "void")
_DIMMED = tint((95, 125, 170, 255))
_PLAYER_COLOURS = ("lime", "ice", "lemon", "white")


class HeroSprite(ActorSprite):
    """A hero also has a weapon and an outline for when they are hidden, and may be marked as a person's."""

    _player: int | None = None
    _is_numbered = _pointed_out = False

    def __init__(self, content: Registry, actor_id: int, kind: str, at: Point) -> None:
        super().__init__(content, actor_id, kind, at)
        for doing, pose in (("idle", "idle"), ("walk", "walk"), ("attack", "idle")):
            unarmed = f"{sprite_of(content, 'hero', kind, pose)}_unarmed"
            if sheets.has(unarmed) and doing not in content.heroes[kind].sprites:
                self.animations[doing] = art.frames(unarmed)
        self.weapon = ""
        """This is the picture of what they hold."""
        self.has_alarm = self.is_safe = False
        """Action sets these if the hero stands where they will be hurt, or if nothing will hit them."""
        self.bosses: Sequence[Point] = ()
        """The triangle and the tick that say so keep away from the nearest of these bosses."""
        self.is_dimmed = False
        """Action dims an ally who could be taken for the person's hero beside them."""
        self._aim: Point = (1, 0)
        self._aim_seconds_left = 0.0
        self._item: str | None = None

    @property
    def clearance(self) -> float:
        return RING_RADIUS + 0.1 if self.in_boss_fight and self._player is not None else super().clearance

    def take_weapon_of(self, hero: Hero) -> None:
        if (item := hero.items.get("weapon", "")) != self._item:
            self._item, self.weapon = item, weapon_picture(self._content, hero)

    def aim(self, way: Point) -> None:
        """Point the weapon some way, and face that way for a while, wherever the feet go."""
        super().face(way[0])
        self._aim, self._aim_seconds_left = way, _AIM_SECONDS

    def face(self, dx: float) -> None:
        if self._aim_seconds_left <= 0:
            super().face(dx)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._aim_seconds_left -= seconds

    def mark_among(self, people: Sequence[int], is_crowded: bool) -> None:
        """Mark a person's hero with a rim, and with a number among people or an arrow in a crowd."""
        is_person = self.id in people
        self._player, self._is_numbered = people.index(self.id) if is_person else None, len(people) > 1
        if self._pointed_out != (is_person and len(people) == 1 and is_crowded and not self.in_boss_fight):
            self._pointed_out, self._overhead_state = not self._pointed_out, None

    def pose(self, clock: float, softened: bool, parts: Parts) -> Pose:
        first_badge = len(parts.badges)
        pose = super().pose(clock, softened, parts)
        if self.is_dimmed:
            pose.tint = _DIMMED
        elif self.weapon and self.health:
            aim = self._aim if self._aim_seconds_left > 0 else None
            parts.weapons.append(weapon_pose(self.weapon, pose, aim))
        if self._player is not None:
            for badge in parts.badges[first_badge:]:
                badge.row = FRONT_ROW
            self._add_marks_of_player(self._player, pose, parts)
        elif self.in_boss_fight and not self.is_dimmed:
            parts.badges.append(self._rim(pose, _ALLY_RIM))
        if self.has_alarm or self.is_safe:
            parts.badges.append(self._sign("status/target" if self.has_alarm else "mark/safe"))
        if self.steps_back or (self.in_boss_fight and self.health):
            # The outline would lie over a person's hero, and in a boss's fight no scenery hides a rim.
            return pose
        # The outline is slightly nearer, so that the hero's own pixels never count as hiding it.
        outline = art.outlined(self._current_frame())
        parts.outlines.append(replace(pose, texture=outline, tint=tint(), row=pose.row + 0.005))
        return pose

    def _sign(self, picture: str) -> Pose:
        """Return a sign beside the hero, on the side away from a boss, or else behind the hero's back."""
        boss = min(self.bosses, key=partial(math.dist, self.point), default=None)
        is_on_right = boss[0] < self.x if boss else self.faces_left
        return Pose(
            art.texture(picture), self.x + (0.9 if is_on_right else -0.9), self.head - 0.7, row=SIGN_ROW
        )

    def _add_marks_of_player(self, player: int, pose: Pose, parts: Parts) -> None:
        x, y, colour = self.x, self.y + FEET, tint(_PLAYER_COLOURS[player])
        if self.in_boss_fight:
            parts.leads.append(pose)
            parts.badges.append(ring(self.point, _PLAYER_COLOURS[player]))
            parts.rings += faint_rings(self.point, _PLAYER_COLOURS[player], self.bosses)
            parts.badges.append(self._rim(pose, colour, BOLD_RIM))
        else:
            parts.shadows.append(Pose(art.texture("mark/player"), x, y + 0.25, colour, stands=True))
            parts.badges.append(replace(self._rim(pose, colour), row=FRONT_ROW))
            if self.weapon and self.health:
                # The rim would cross the weapon, so that is drawn again over it.
                parts.badges.append(replace(parts.weapons[-1], row=FRONT_ROW))
        if self._is_numbered:
            number = art.texture("mark/player_number", player)
            parts.badges.append(Pose(number, x - 0.4375, y + 0.0625, colour, stands=True, row=FRONT_ROW))

    def _front_row(self) -> float:
        return 0 if self._player is None else PLAYER_ROW

    def _badge_pictures(self) -> list[str]:
        pictures = super()._badge_pictures()
        return ["status/player", *pictures] if self._pointed_out else pictures

    def _make_overhead(self) -> list[Pose]:
        parts = super()._make_overhead()
        if self._pointed_out and not self.wears_badges:
            # The arrow must not pass for one more status, so it is larger and stays right over the head.
            arrow = parts[0]
            for badge in parts[1 : len(self._badge_pictures())]:
                badge.x += 0.15 - arrow.x
            arrow.x, arrow.y, arrow.scale = 0, -0.15, (_ARROW_SCALE, _ARROW_SCALE)
        return parts

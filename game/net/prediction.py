"""Prediction moves a guest's own hero at once, and corrects that when the host's frame comes."""

import math
from collections import deque

import msgspec

from game.rules.action import FULL, STEPS_A_SECOND, ActionDungeon, Dash, Steer
from game.rules.action.belts import carry_along
from game.rules.action.dashing import DASH_SPEED
from game.rules.action.heroes import leashed
from game.rules.action.pace import hero_speed
from game.rules.action.physics import Physics
from game.rules.action.state import STILL, steps
from game.rules.action.vectors import length, sized
from game.rules.core.commands import Command
from game.rules.core.state import Hero, Point
from game.stream import Mirror
from game.stream.changes import Changes

_STEPS_REMEMBERED = 2 * STEPS_A_SECOND
# Frames are exact to a hundredth of a cell.
_NOISE = 0.02
# A smaller mistake is smoothed away by this share in each step. A larger one is a leap that the rules made.
_LARGEST_SMOOTHED, _SMOOTHING = 1.5, 0.15
_WALLS_RADIUS = 2


class Prediction:
    """A prediction walks a copy of a hero through its own physics space, which has only the walls."""

    def __init__(self, mirror: Mirror, dungeon: ActionDungeon, hero: Hero) -> None:
        self._mirror, self._dungeon, self._hero = mirror, dungeon, hero
        self._stance = dungeon.floor.stances[hero.id]
        self._body = msgspec.structs.replace(hero)
        self._physics = Physics(dungeon.grid, dungeon.wells, frozenset())
        self._physics.add(self._body)
        self._steer = self._dash = self._smoothed = STILL
        self._facing, self._dash_steps = self._stance.facing, 0
        self._now = self._lead = self._dash_ready_at = 0
        self._trail: deque[Point] = deque(maxlen=_STEPS_REMEMBERED)
        """The stand-in was at these points after each of the last steps."""
        self.mistake = 0.0
        """The prediction proved to be this many cells off at the last frame."""

    def note(self, command: Command) -> None:
        dungeon, hero, stance = self._dungeon, self._hero, self._stance
        match command:
            case Steer(hero.id, x, y):
                way = x / FULL, y / FULL
                self._steer = sized(way, 1) if length(way) > 1 else way
                self._facing = sized(way, 1) if x or y else self._facing
            case Dash(hero.id, x, y) if self._can_dash():
                self._dash = sized((x, y) if x or y else self._facing, DASH_SPEED)
                # Boons change a dash, so the last one is the best guess at the next.
                usual = steps(dungeon.tuning.dash_length / DASH_SPEED) + 1
                self._dash_steps = stance.dash_ends_at - stance.dashed_at or usual
                self._dash_ready_at = self._now + self._lead + self._dash_steps

    def step(self, now: int) -> None:
        dungeon, body, physics, self._now = self._dungeon, self._body, self._physics, now
        speed = hero_speed(dungeon, self._hero)
        velocity = self._dash if self._dash_steps > 0 else (self._steer[0] * speed, self._steer[1] * speed)
        self._dash_steps -= 1
        physics.raise_walls(body.cell, _WALLS_RADIUS)
        physics.drive(body, leashed(dungeon, self._hero, velocity) if self._hero.standing else STILL)
        carry_along(dungeon, physics, body)
        physics.step()
        self._trail.append(body.point)
        self._smoothed = self._smoothed[0] * (1 - _SMOOTHING), self._smoothed[1] * (1 - _SMOOTHING)
        self._show()

    def reconcile(self, step: int, now: int, changes: Changes) -> None:
        """Correct the prediction by the host's state, which includes this desk's orders up to `step`."""
        body, stance = self._body, self._stance
        if "unmet" in changes.get("floor", {}):
            self._physics.rebuild_all(self._dungeon.wells, frozenset())
        if "cell_flags" in changes.get("floor", {}):
            for row, column in (
                divmod(at, self._dungeon.grid.width) for at in self._dungeon.floor.cell_flags
            ):
                self._physics.rebuild_walls((column, row))
        x, y = self._mirror.true_point(self._hero)
        self._lead = min(max(now - step, 0), len(self._trail)) if step >= 0 else len(self._trail)
        known = self._trail[max(len(self._trail) - 1 - self._lead, 0)] if self._trail else body.point
        dx, dy = x - known[0], y - known[1]
        self.mistake = math.hypot(dx, dy)
        if self.mistake > _NOISE:
            if not self._dungeon.can_walk((math.floor(body.x + dx), math.floor(body.y + dy))):
                dx, dy = x - body.x, y - body.y
            self._shift(dx, dy)
        # A command given now reaches the host this many steps after the state that is shown.
        self._mirror.show_until_next_frame(stance, loaded_at=stance.loaded_at - self._lead)
        self._show()

    def _can_dash(self) -> bool:
        """Return whether the dash is ready, counting one that the host has not confirmed yet."""
        is_ready = self._dungeon.floor.step + self._lead >= self._stance.dash_ready_at
        return (
            is_ready
            and self._now > self._dash_ready_at
            and not self._dungeon.has_trait(self._hero, "stops_moving")
        )

    def _shift(self, dx: float, dy: float) -> None:
        self._physics.shift(self._body, dx, dy)
        self._trail = deque(((x + dx, y + dy) for x, y in self._trail), _STEPS_REMEMBERED)
        smoothed = self._smoothed[0] - dx, self._smoothed[1] - dy
        self._smoothed = smoothed if length(smoothed) < _LARGEST_SMOOTHED else STILL

    def _show(self) -> None:
        x, y = self._physics.heading_for(self._body)
        x, y = x + self._smoothed[0], y + self._smoothed[1]
        if not self._dungeon.can_walk((math.floor(x), math.floor(y))):
            x, y = self._body.point
        self._mirror.hold(self._hero, (x, y))

"""Tabletop's rules finish a turn at once, and this module shows its events one after another."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.level.model import steps_apart
from game.rules.core.events import Event, Who
from game.rules.core.state import middle
from game.rules.tabletop import Walked
from game.ui.events.output import TREATMENTS, Output, is_hero

_STEP_SECONDS, _SWING_SECONDS, _SETTLING_SECONDS = 0.085, 0.13, 0.1
_MISSILES = {"archer": "bolt/arrow", "bowman": "bolt/arrow"}


class TurnAnimation:
    def __init__(self, out: Output) -> None:
        self._out, self._scene = out, out.scene
        self._queue: deque[Callable[[], float]] = deque()
        """Each function starts an animation, and returns how many seconds it lasts."""
        self._wait = 0.0
        self._duration = 1.0

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._wait > 0

    def add(self, events: Sequence[Event]) -> None:
        self._scene.scenery.ground.fall_behind()
        for is_walk, group in groupby(events, lambda event: isinstance(event, Walked)):
            if is_walk:
                self._add_walks([event for event in group if isinstance(event, Walked)])
            else:
                for event in group:
                    self._add_one(event)

    def update(self, seconds: float, duration: float) -> None:
        """Start the animations that are due. Every wait is multiplied by `duration`, so 0 skips them all."""
        self._duration = duration
        self._wait = self._wait - seconds if duration else 0
        while self._wait <= 0 and self._queue:
            self._wait = self._queue.popleft()() * duration
        if not self.busy:
            self._scene.sync()

    def finish(self) -> None:
        self.update(0, 0)

    def _add_walks(self, walks: list[Walked]) -> None:
        """Queue walks to be shown together, leaving out those of monsters that nobody sees."""
        in_view = self._scene.in_view
        if seen := [walk for walk in walks if is_hero(walk.actor) or any(map(in_view, walk.path))]:
            self._queue.append(partial(self._walk, seen))

    def _add_one(self, event: Event) -> None:
        treatment = TREATMENTS.get(type(event))
        if treatment and treatment.swing and (actors := treatment.swing(event)):
            self._queue.append(partial(self._swing, *actors))
        self._queue.append(partial(self._show, event))

    def _walk(self, walks: list[Walked]) -> float:
        for walk in walks:
            sprite = self._scene.actor(walk.actor)
            sprite.way = [middle(cell) for cell in walk.path]
            sprite.pace = 1 / (_STEP_SECONDS * self._duration or 1)
            if not self._duration:
                sprite.glide(math.inf)
        self._out.show(walks)
        return _STEP_SECONDS * max(len(walk.path) for walk in walks)

    def _swing(self, attacker: Who, target: Who) -> float:
        sprite, effects, (x, y) = self._scene.actor(attacker), self._scene.effects, target.point
        if is_hero(target):
            self._out.turn.hero_in_focus = target.id
        sprite.face(x - sprite.x)
        sprite.push(target.point, 0.35)
        if steps_apart((int(sprite.x), int(sprite.y)), (int(x), int(y))) > 1:
            missile = _MISSILES.get(attacker.kind, "bolt/fire" if is_hero(attacker) else "bolt/enemy")
            effects.flight(missile, sprite.point, lambda: target.point, _SWING_SECONDS * self._duration)
        else:
            effects.burst("fx/slash", target.point, way=(x - sprite.x, y - sprite.y))
        return _SWING_SECONDS

    def _show(self, event: Event) -> float:
        self._out.show([event])
        if self._out.turn.die_is_rolling:
            self._queue.appendleft(self._settle_die)
        return self._out.pause

    def _settle_die(self) -> float:
        self._out.turn.die_is_rolling = False
        return _SETTLING_SECONDS

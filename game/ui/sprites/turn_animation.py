"""Shows Tabletop's events one after another. The rules have long finished with them."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.i18n import _
from game.level.model import steps_apart
from game.rules.core import events as core
from game.rules.core.events import Event
from game.rules.core.state import MAX_HEROES, middle
from game.rules.tabletop import FightBegan, Nudged, Performed, Rolled, TurnBegan, Undone, Walked
from game.rules.tabletop.events import FeatureStruck
from game.ui.names import picture_of_action
from game.ui.sprites.level_scene import LevelScene

_STEP_SECONDS, _ROLL_SECONDS, _SWING_SECONDS = 0.085, 0.4, 0.13
_PAUSES: dict[type[Event], float] = {
    core.Hit: 0.24,
    core.Dodged: 0.24,
    core.Burned: 0.15,
    core.Harmed: 0.15,
    core.Shoved: 0.25,
    core.Ambushed: 0.15,
    core.Slain: 0.2,
    core.HeroFell: 0.5,
    core.HeroRaised: 0.5,
    core.ThreatLanded: 0.25,
    core.Exploded: 0.2,
    core.Charged: 0.15,
    core.SkillUsed: 0.25,
    core.Drank: 0.2,
    Performed: 0.3,
    Nudged: 0.2,
    core.Summoned: 0.2,
}
_MISSILES = {"archer": "bolt/arrow", "bowman": "bolt/arrow"}


class TurnAnimation:
    def __init__(self, scene: LevelScene, show: Callable[[Sequence[Event]], None], hero: int) -> None:
        self._scene, self._show = scene, show
        self._cues: deque[tuple[Callable[[], None], float]] = deque()
        self._wait = 0.0
        self._duration = 1.0
        self.hero = hero
        """Whose turn it is, as far as has been shown."""
        self.focus = hero
        self.tumbling = False
        self.pips = 0

    @property
    def busy(self) -> bool:
        return bool(self._cues) or self._wait > 0

    def add(self, events: Sequence[Event]) -> None:
        self._scene.ground.fall_behind()
        for is_walk, group in groupby(events, lambda event: isinstance(event, Walked)):
            if is_walk:
                self._add_walks([event for event in group if isinstance(event, Walked)])
            else:
                for event in group:
                    self._add_one(event)

    def update(self, seconds: float, duration: float) -> None:
        """`duration` stretches every wait, and at 0 there are none."""
        self._duration = duration
        self._wait = self._wait - seconds if duration else 0
        while self._wait <= 0 and self._cues:
            begin, length = self._cues.popleft()
            begin()
            self._wait = length * duration
        if not self.busy:
            self.tumbling = False
            self._scene.sync()

    def finish(self) -> None:
        self.update(0, 0)

    def _add_walks(self, walks: list[Walked]) -> None:
        """Monsters move together. What happens out of sight takes no time."""
        seen = [
            walk
            for walk in walks
            if not self._scene.dungeon.visible.isdisjoint(walk.path) or walk.actor.id < MAX_HEROES
        ]
        if seen:
            self._cues.append(
                (partial(self._walk, seen), _STEP_SECONDS * max(len(walk.path) for walk in seen))
            )

    def _walk(self, walks: list[Walked]) -> None:
        for walk in walks:
            sprite = self._scene.actor(walk.actor)
            sprite.way, sprite.pace = (
                [middle(cell) for cell in walk.path],
                1 / (_STEP_SECONDS * self._duration or 1),
            )
            if not self._duration:
                sprite.glide(math.inf)
        self._show(walks)

    def _add_one(self, event: Event) -> None:
        if isinstance(event, core.Hit | core.Dodged) and getattr(event, "direct", True):
            self._cues.append((partial(self._swing, event.attacker, event.target), _SWING_SECONDS))
        if isinstance(event, FeatureStruck):
            barrel = core.Who(MAX_HEROES, "", middle(event.cell))
            self._cues.append((partial(self._swing, event.hero, barrel), _SWING_SECONDS))
        pause = 1.0 if isinstance(event, core.Alerted) and event.boss else _PAUSES.get(type(event), 0)
        self._cues.append(
            (partial(self._begin, event), _ROLL_SECONDS if isinstance(event, Rolled) else pause)
        )
        if isinstance(event, Rolled):
            self._cues.append((self._settle_die, 0.1))

    def _swing(self, attacker: core.Who, target: core.Who) -> None:
        scene, sprite = self._scene, self._scene.actor(attacker)
        self.focus = target.id if target.id < MAX_HEROES else self.focus
        sprite.face(target.point[0] - sprite.x)
        sprite.push(target.point, 0.35)
        if steps_apart((int(sprite.x), int(sprite.y)), (int(target.point[0]), int(target.point[1]))) > 1:
            missile = _MISSILES.get(attacker.kind, "bolt/fire" if attacker.id < MAX_HEROES else "bolt/enemy")
            scene.effects.flight(missile, sprite.point, lambda: target.point, _SWING_SECONDS * self._duration)
        else:
            scene.effects.burst(
                "fx/slash", target.point, way=(target.point[0] - sprite.x, target.point[1] - sprite.y)
            )

    def _begin(self, event: Event) -> None:
        match event:
            case TurnBegan(hero) | Undone(hero):
                self.hero = self.focus = hero.id
            case Rolled():
                self.tumbling, self.pips = True, event.pips
            case Nudged():
                self.pips = event.pips
            case Performed(hero, action, cell):
                kind, scene = self._scene.dungeon.content.actions[action], self._scene
                scene.texts.add(_(kind.name), hero.point, "ice" if event.reaction else "lemon")
                scene.effects.burst(picture_of_action(action, kind), middle(cell), 0.45)
            case FightBegan(hero, foe):
                self._scene.actor(hero).face(foe.point[0] - hero.point[0])
                self._scene.actor(foe).face(hero.point[0] - foe.point[0])
        self._show([event])

    def _settle_die(self) -> None:
        self.tumbling = False

"""What the people playing Action feel of their own heroes: stops, slow motion, cues and the heartbeat."""

from collections.abc import Collection, Sequence

from game.rules.action import ActionDungeon
from game.rules.action.events import DashRecharged, ShotCharged
from game.rules.core.events import Alerted, Event, Hit, PhaseBegan, Slain
from game.rules.core.state import Point
from game.ui.hud import bar
from game.ui.sound.player import Audio
from game.ui.widgets.canvas import Canvas

_STOP_SECONDS, _HURT_STOP_SECONDS = 0.05, 0.09
# Stops come no closer together than this, or a quick weapon would stutter.
_BETWEEN_STOPS = 0.4
# A hit is heavy when it takes this share of what its target had left, or is a six.
_HEAVY = 0.6
_SLOW_PACE, _SLOW_SECONDS = 0.35, 0.9
_SPOTLIGHT_SECONDS = 1.4
_LEAN, _LEANS_WITHIN = 0.5, 12
_LOW_HEALTH = 1 / 3
_HEARTBEAT_SECONDS = 0.95
_RIM_BANDS = 6


class Feedback:
    def __init__(self, dungeon: ActionDungeon, audio: Audio) -> None:
        self._dungeon, self._audio = dungeon, audio
        self._clock = self._stopped_until = self._slow_until = self._spotlight_until = 0.0
        self._boss_at: Point = (0, 0)
        self._beat_at: float | None = None

    @property
    def pace(self) -> float:
        """How fast time passes. The rules count steps, so they never know."""
        return 0 if self._clock < self._stopped_until else _SLOW_PACE if self._clock < self._slow_until else 1

    def spotlight(self, hero: Point) -> list[Point]:
        """What else the camera takes in: a boss as it enters or dies, and in between a point toward it."""
        if self._clock < self._spotlight_until:
            return [self._boss_at]
        bosses = (mob for mob in self._dungeon.floor.monsters if mob.boss and mob.alert)
        return [
            (hero[0] + (boss.x - hero[0]) * _LEAN, hero[1] + (boss.y - hero[1]) * _LEAN)
            for boss in bosses
            if boss.distance_to(hero) < _LEANS_WITHIN
        ]

    def note(self, events: Sequence[Event], people: Collection[int]) -> None:
        for event in events:
            match event:
                case Hit() if event.target.id in people:
                    self._stop(_HURT_STOP_SECONDS)
                case Hit(direct=True) if event.attacker.id in people and self._is_heavy(event):
                    self._stop(_STOP_SECONDS)
                case PhaseBegan():
                    self._slow_until = self._clock + _SLOW_SECONDS / 2
                case Alerted(boss=True) | Slain(boss=True):
                    self._slow_until = self._clock + _SLOW_SECONDS
                    self._boss_at, self._spotlight_until = (
                        event.monster.point,
                        self._clock + _SPOTLIGHT_SECONDS,
                    )
                case DashRecharged(hero) | ShotCharged(hero) if hero.id in people:
                    self._audio.play("dash_ready" if isinstance(event, DashRecharged) else "turn", 0.6)

    def _is_heavy(self, hit: Hit) -> bool:
        target = self._dungeon.mobs.get(hit.target.id)
        return hit.critical or target is None or hit.damage >= _HEAVY * (target.health + hit.damage)

    def _stop(self, seconds: float) -> None:
        if self._clock >= self._stopped_until + _BETWEEN_STOPS:
            self._stopped_until = self._clock + seconds

    def update(self, seconds: float, people: Collection[int]) -> None:
        self._clock += seconds
        dungeon = self._dungeon
        heroes = (hero for hero in dungeon.party.standing if hero.id in people)
        if not any(hero.health <= _LOW_HEALTH * dungeon.stats(hero).health for hero in heroes):
            self._beat_at = None
        elif self._beat_at is None or self._clock >= self._beat_at + _HEARTBEAT_SECONDS:
            self._beat_at = self._clock
            self._audio.play("heartbeat")

    def paint_warning(self, canvas: Canvas, throbs: bool) -> None:
        """A red rim round the level, while a person's hero is low on health."""
        if self._beat_at is None:
            return
        strength = 1 - 0.6 * (self._clock - self._beat_at) / _HEARTBEAT_SECONDS if throbs else 0.7
        width, height = canvas.width, canvas.height - bar.HEIGHT - 1
        for band in range(1, _RIM_BANDS + 1):
            thick, alpha = 2 * band, round(40 * strength)
            for x, y in ((0, 0), (0, height - thick)):
                canvas.rect(x, y, width, thick, "blood", alpha)
            for x in (0, width - thick):
                canvas.rect(x, thick, thick, height - 2 * thick, "blood", alpha)

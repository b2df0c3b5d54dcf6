"""Action freezes or slows at big moments, and warns a person whose hero is low on health."""

from collections.abc import Collection

from game.rules.action import ActionDungeon
from game.rules.core.state import Point
from game.ui.hud import bar
from game.ui.sound.player import Audio
from game.ui.widgets.canvas import Canvas

# Freezes come no closer together than this, or a quick weapon would stutter.
_BETWEEN_FREEZES = 0.4
_SLOW_PACE, _SLOW_SECONDS = 0.35, 0.9
_SPOTLIGHT_SECONDS = 1.4
_LEAN, _LEANS_WITHIN = 0.8, 14
# The camera looks this many cells above a boss's middle, to keep its head clear of its bar.
_HEADROOM = 3.5
# It leans toward a point that is at most this many cells above or below, so that the hero stays in view.
_FURTHEST_LEAN = 8
_LOW_HEALTH = 1 / 3
_HEARTBEAT_SECONDS = 0.95
_RIM_BANDS = 6


class Feedback:
    def __init__(self, dungeon: ActionDungeon, audio: Audio) -> None:
        self.dungeon, self._audio = dungeon, audio
        self._clock = self._frozen_until = self._slow_until = self._spotlight_until = 0.0
        self._boss_at: Point = (0, 0)
        self._beat_at: float | None = None

    @property
    def pace(self) -> float:
        """Return how fast time passes. The rules count steps, so this does not affect them."""
        return 0 if self._clock < self._frozen_until else _SLOW_PACE if self._clock < self._slow_until else 1

    def spotlight(self, hero: Point) -> list[Point]:
        """Return more points for the camera: a boss as it enters or dies, or else a point toward it."""
        if self._clock < self._spotlight_until:
            return [self._boss_at]
        bosses = (mob for mob in self.dungeon.floor.monsters if mob.boss and mob.alert)
        return [_lean(hero, boss.point) for boss in bosses if boss.distance_to(hero) < _LEANS_WITHIN]

    def freeze(self, seconds: float) -> None:
        if self._clock >= self._frozen_until + _BETWEEN_FREEZES:
            self._frozen_until = self._clock + seconds

    def slow_down(self, seconds: float) -> None:
        self._slow_until = self._clock + seconds

    def spotlight_boss(self, at: Point) -> None:
        self.slow_down(_SLOW_SECONDS)
        self._boss_at, self._spotlight_until = at, self._clock + _SPOTLIGHT_SECONDS

    def update(self, seconds: float, people: Collection[int]) -> None:
        self._clock += seconds
        dungeon = self.dungeon
        heroes = (hero for hero in dungeon.party.standing if hero.id in people)
        if not any(hero.health <= _LOW_HEALTH * dungeon.stats(hero).health for hero in heroes):
            self._beat_at = None
        elif self._beat_at is None or self._clock >= self._beat_at + _HEARTBEAT_SECONDS:
            self._beat_at = self._clock
            self._audio.play("heartbeat")

    def paint_warning(self, canvas: Canvas, throbs: bool) -> None:
        """Paint a red rim round the level while a person's hero is low on health."""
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


def _lean(hero: Point, boss: Point) -> Point:
    dx, dy = boss[0] - hero[0], boss[1] - hero[1]
    dy -= min(max(-dy, 0), _HEADROOM)
    return hero[0] + dx * _LEAN, hero[1] + min(max(dy * _LEAN, -_FURTHEST_LEAN), _FURTHEST_LEAN)

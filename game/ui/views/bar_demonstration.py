"""The bar's demonstration acts out a drink's occasion, and then plays what the rules say that it does."""

from collections.abc import Callable, Iterator

import arcade

from game.campaign.demonstration import HEIGHT, WIDTH, Demonstration
from game.content.registry import Registry
from game.rules.core import events as core
from game.rules.core.state import MAX_HEROES, Point, middle
from game.ui import art
from game.ui.names import family_of, picture_of_entry, sprite_of
from game.ui.sprites import splashes
from game.ui.widgets.canvas import Box, Canvas

_CELL = 16
SIZE = WIDTH * _CELL, HEIGHT * _CELL
# These are seconds. The occasion comes after the lead-in, and the last picture stays before the next loop.
_LEAD_IN, _BEAT, _LAST_PICTURE, _GESTURE, _NUMBER = 0.7, 0.7, 1.6, 0.25, 0.9
_DASH_CELLS = 2


class DemonstrationPlayer:
    def __init__(self, content: Registry, shown: Demonstration, play: Callable[[str], object]) -> None:
        self._content, self._shown, self._play = content, shown, play
        first = _LEAD_IN + _BEAT * shown.rule.after
        self._events = [
            (first + _BEAT * number, event) for number, events in enumerate(shown.rounds) for event in events
        ]
        self._length = first + _BEAT * (len(shown.rounds) - 1) + _LAST_PICTURE
        self._seconds = 0.0
        self._box = Box(0, 0, *SIZE)

    def advance(self, seconds: float) -> None:
        """Let time pass. Only the first loop is heard."""
        for time, event in self._events:
            if isinstance(event, core.Splashed) and self._seconds < time <= self._seconds + seconds:
                self._play(f"splash_{event.look}")
        self._seconds += seconds

    def paint(self, canvas: Canvas, x: int, y: int) -> None:
        self._box, now = Box(x, y, *SIZE), self._seconds % self._length
        past = [(now - time, event) for time, event in self._events if time <= now]
        self._paint_floor(canvas, past)
        for actor in sorted((*self._shown.heroes, *self._shown.foes), key=lambda each: each.point[1]):
            self._paint_actor(canvas, actor, now - _LEAD_IN, past)
        self._paint_occasion(canvas, now - _LEAD_IN)
        for age, event in past:
            for picture, point in _specks(event, age):
                self._put(canvas, art.texture(picture), point)
        for actor in (*self._shown.heroes, *self._shown.foes):
            self._paint_number(canvas, actor, past)

    def _put(self, canvas: Canvas, texture: arcade.Texture, point: Point, is_mirrored: bool = False) -> None:
        """Paint a picture with its middle at a point of the floor, unless that is off the floor."""
        x, y = self._box.x + point[0] * _CELL, self._box.y + point[1] * _CELL
        if self._box.inset(3).holds(x, y):
            canvas.image(texture, x - texture.width / 2, y - texture.height / 2, is_mirrored=is_mirrored)

    def _paint_floor(self, canvas: Canvas, past: list[tuple[float, core.Event]]) -> None:
        box = self._box
        canvas.rect(*box, "slate")
        for row in range(HEIGHT):
            for column in range(row % 2, WIDTH, 2):
                canvas.rect(box.x + column * _CELL, box.y + row * _CELL, _CELL, _CELL, "dusk")
        ground = {each.cell: each.ground for _age, each in past if isinstance(each, core.GroundChanged)}
        for (x, y), name in ground.items():
            if kind := self._content.ground.get(name):
                picture = picture_of_entry("ground", name, kind)
                sides = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
                pool = f"{picture}/{sum(1 << n for n, side in enumerate(sides) if ground.get(side) == name)}"
                texture = art.texture(pool if art.has(pool) else picture, int(self._seconds * 6))
                self._put(canvas, texture, middle((x, y)))

    def _place_of(self, actor: core.Who, past: list[tuple[float, core.Event]]) -> Point:
        x, y = actor.point
        for age, event in past:
            if isinstance(event, core.Shoved) and event.actor.id == actor.id:
                share = min(age / _GESTURE, 1)
                x, y = x + (event.to[0] - x) * share, y + (event.to[1] - y) * share
        return x, y

    def _paint_actor(
        self, canvas: Canvas, actor: core.Who, since: float, past: list[tuple[float, core.Event]]
    ) -> None:
        """Paint an actor with its statuses. `since` is the time since the occasion, and negative before."""
        when, (x, y) = self._shown.rule.when, self._place_of(actor, past)
        if when == "kill" and actor == self._shown.foes[0] and since > 0:
            return
        if when == "dash" and actor == self._shown.heroes[0]:
            x -= _DASH_CELLS * min(max(since / _GESTURE, 0), 1)
        picture = sprite_of(self._content, family_of(self._content, actor.kind), actor.kind)
        texture = art.texture(picture, int(self._seconds * 3))
        hits = (age for age, each in past if isinstance(each, core.Hit) and each.target.id == actor.id)
        if any(age < _GESTURE / 2 for age in hits):
            texture = art.brightened(texture)
        self._put(canvas, texture, (x, y), is_mirrored=actor.id >= MAX_HEROES)
        for _age, event in past:
            if isinstance(event, core.StatusGained) and event.target.id == actor.id:
                sign = picture_of_entry("status", event.status, self._content.statuses[event.status])
                if art.has(sign):
                    self._put(canvas, art.texture(sign, int(self._seconds * 6)), (x, y - 0.7))

    def _paint_occasion(self, canvas: Canvas, since: float) -> None:
        """Paint the blow, the skill or the potion that sets the drink off."""
        hero, foe = self._shown.heroes[0].point, self._shown.foes[0].point
        above = hero[0], hero[1] - 1
        gestures = {
            "hit": ("fx/slash", foe),
            "kill": ("fx/slash", foe),
            "hurt": ("fx/slash", hero),
            "dash": ("fx/puff", hero),
            "skill": ("fx/spawn", hero),
            "drink": ("pickup/potion", above),
        }
        if self._shown.rule.when in gestures and abs(since) < _GESTURE:
            picture, point = gestures[self._shown.rule.when]
            frames = art.frames(picture)
            self._put(canvas, frames[int((since + _GESTURE) / (2 * _GESTURE) * len(frames))], point)

    def _paint_number(self, canvas: Canvas, actor: core.Who, past: list[tuple[float, core.Event]]) -> None:
        """Paint the health that an actor has just lost or gained."""
        changes = [(age, change) for age, each in past if age < _NUMBER if (change := _change(each, actor))]
        if total := sum(change for _age, change in changes):
            x, y = self._place_of(actor, past)
            top = max(self._box.y + (y - 1 - changes[-1][0] / 2) * _CELL, self._box.y)
            text, colour = (f"+{total}", "lime") if total > 0 else (str(-total), "white")
            canvas.text(text, self._box.x + x * _CELL, top, colour, "centre", outline=True)


def _change(event: core.Event, actor: core.Who) -> int:
    if isinstance(event, core.Hit | core.Harmed) and event.target.id == actor.id:
        return -event.damage
    return event.amount if isinstance(event, core.Healed) and event.target.id == actor.id else 0


def _specks(event: core.Event, age: float) -> Iterator[tuple[str, Point]]:
    if isinstance(event, core.Splashed) and age < splashes.SECONDS:
        points = splashes.splash_specks(event.look, event.point, event.radius, age / splashes.SECONDS)
    elif isinstance(event, core.Streaked) and age < splashes.STREAK_SECONDS:
        points = splashes.streak_specks(event.look, event.start, event.end, age / splashes.STREAK_SECONDS)
    else:
        return
    yield from ((f"splash/{event.look}", point) for point in points)

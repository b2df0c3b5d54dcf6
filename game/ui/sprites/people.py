"""This module draws people, who glide from cell to cell, and the mark over those who have news."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.level.model import Cell
from game.rules.core.conversations import has_news_for_party, is_speaking
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.people import FOLLOWING, people_here
from game.rules.core.state import Feature, middle
from game.ui.rendering.lightmap import Light
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.marks import Mark

# These are in cells a second. A follower goes faster by the last figure for each cell that they lag.
_STROLLING, _FOLLOWING, _HURRY = 1.6, 3.0, 2.5
_FARTHEST_GLIDE = 8
_NOTICING_DISTANCE = 4
_BREATHS, _STEPS = 1.5, 8


@dataclass
class _Figure:
    """This is a person as the screen shows them, which may be on the way to their cell."""

    x: float
    y: float
    facing: int = 1
    is_walking: bool = False


class PeopleSprites:
    def __init__(self, dungeon: AnyDungeon) -> None:
        self._dungeon = dungeon
        self._figures: dict[int, _Figure] = {}

    @property
    def is_anyone_walking(self) -> bool:
        return any(figure.is_walking for figure in self._figures.values())

    def advance(self, seconds: float) -> None:
        for person in people_here(self._dungeon):
            figure, (x, y) = self._figure_of(person), person.position
            dx, dy = x - figure.x, y - figure.y
            gap = math.hypot(dx, dy)
            figure.is_walking = gap > 0
            if not gap:
                continue
            speed = _FOLLOWING + _HURRY * gap if person.state == FOLLOWING else _STROLLING
            if gap <= speed * seconds or gap > _FARTHEST_GLIDE:
                figure.x, figure.y = x, y
            else:
                figure.x += dx / gap * speed * seconds
                figure.y += dy / gap * speed * seconds
            figure.facing = int(math.copysign(1, dx)) if dx else figure.facing

    def looks(self, is_shown: Callable[[Cell], bool]) -> Iterator[FeatureLook]:
        for person, figure in self._shown(is_shown):
            if not figure.is_walking:
                self._face_a_hero(person, figure)
            kind = self._dungeon.content.people[person.entry]
            rate = _STEPS if figure.is_walking else _BREATHS
            place = figure.x, figure.y - 0.1
            size = (kind.size, kind.size) if kind.size else None
            body = Mark(kind.sprite, place, frame=person.id, rate=rate, flip=(figure.facing, 1), size=size)
            light = Light(figure.x + 0.5, figure.y + 0.5, 2.5, (255, 214, 160), 0.6, 0.05)
            yield FeatureLook([Mark("fx/shadow", (figure.x, figure.y), alpha=110)], [body], [light])

    def news_marks(self, is_shown: Callable[[Cell], bool], clock: float) -> Iterator[Mark]:
        dungeon, bob = self._dungeon, 0.0625 * (int(clock * 3) % 2)
        for person, figure in self._shown(is_shown):
            if not is_speaking(dungeon, person) and has_news_for_party(dungeon, person):
                height = dungeon.content.people[person.entry].size or 1
                yield Mark("mark/news", (figure.x, figure.y - height - 0.1 - bob))

    def _shown(self, is_shown: Callable[[Cell], bool]) -> Iterator[tuple[Feature, _Figure]]:
        people = people_here(self._dungeon)
        return ((each, self._figure_of(each)) for each in people if is_shown(each.position))

    def _figure_of(self, person: Feature) -> _Figure:
        return self._figures.setdefault(person.id, _Figure(*person.position))

    def _face_a_hero(self, person: Feature, figure: _Figure) -> None:
        point = middle(person.position)
        hero = min(self._dungeon.party.heroes, key=lambda each: each.distance_to(point))
        turns = self._dungeon.content.people[person.entry].moves != "stands"
        if turns and hero.distance_to(point) <= _NOTICING_DISTANCE and abs(hero.x - point[0]) > 0.3:
            figure.facing = 1 if hero.x > point[0] else -1

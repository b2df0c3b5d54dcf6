"""Words rise from a place, and numbers add up beside an actor. No two of them ever read as one."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.draw_order import LABEL_ROW
from game.ui.sprites.poses import Pose, tint
from game.ui.widgets import font, quads

Sum = Literal["damage", "health", "coins"]

_SECONDS = 0.85
# A sum begins again after this long, or under steady fire it would only repeat the boss's bar.
_LONGEST_SUM = 3.0
# A sum hops for this long when it grows.
_HOP_SECONDS = 0.08
# Texts that are nearer than the gap from side to side are kept a line apart.
_GAP, _LINE = 10 / TILE_SIZE, 9 / TILE_SIZE


@dataclass(slots=True)
class _Text:
    text: str
    colour: Colour
    left: float = 0.0
    y: float = 0.0
    age: float = 0.0

    @property
    def width(self) -> float:
        return font.width(self.text) / TILE_SIZE

    def move(self) -> None:
        """Go to where it would be with no other text in the way."""


@dataclass(slots=True, kw_only=True)
class _Word(_Text):
    start: float

    def move(self) -> None:
        self.y = min(self.y, self.start - 1.3 + 0.8 * (1 - self.age / _SECONDS) ** 3)


@dataclass(slots=True, kw_only=True)
class _Total(_Text):
    actor: ActorSprite
    kind: Sum
    is_on_left: bool
    began: float
    amount: int = 0

    def move(self) -> None:
        actor, gap = self.actor, self.actor.clearance
        self.left = actor.x - gap - self.width if self.is_on_left else actor.x + gap
        self.y = actor.head + 0.3 - (self.age < _HOP_SECONDS) / TILE_SIZE


class FloatingTexts:
    def __init__(self) -> None:
        self._texts: list[_Text] = []
        self._clock = 0.0
        self.most = 16

    def add(self, text: str, at: Point, colour: Colour) -> None:
        """Let a word rise from a place."""
        x, y = at
        self._keep(_Word(text, colour, x - font.width(text) / 2 / TILE_SIZE, y, start=y))

    def add_up(
        self,
        actor: ActorSprite,
        kind: Sum,
        amount: int,
        colour: Colour,
        away_from: Point | None = None,
        is_critical: bool = False,
    ) -> None:
        """Add to the number beside an actor. A new number takes the side that is `away_from` its cause."""
        totals = (each for each in self._texts if isinstance(each, _Total))
        total = next((each for each in totals if each.actor.id == actor.id and each.kind == kind), None)
        if total is None:
            is_on_left = away_from[0] > actor.x if away_from else not actor.faces_left
            total = _Total("", colour, actor=actor, kind=kind, is_on_left=is_on_left, began=self._clock)
            self._keep(total)
        elif self._clock - total.began > _LONGEST_SUM:
            total.amount, total.began = 0, self._clock
        total.actor, total.amount, total.colour, total.age = actor, total.amount + amount, colour, 0
        total.text = f"{'' if kind == 'damage' else '+'}{total.amount}{'!' if is_critical else ''}"

    def _keep(self, text: _Text) -> None:
        self._texts.append(text)
        if len(self._texts) > self.most:
            self._texts.remove(max(self._texts, key=attrgetter("age")))

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        for text in self._texts:
            text.age += seconds
        self._texts = [text for text in self._texts if text.age < _SECONDS]

    def poses(self) -> list[Pose]:
        """Return the poses of all letters. The newest text keeps its place, and pushes older ones up."""
        placed: list[tuple[float, float, float]] = []
        for text in reversed(self._texts):
            text.move()
            right = text.left + text.width
            for other_y, other_left, other_right in sorted(placed, reverse=True):
                beside = text.left < other_right + _GAP and other_left < right + _GAP
                if beside and abs(text.y - other_y) < _LINE:
                    text.y = other_y - _LINE
            placed.append((text.y, text.left, right))
        return [letter for text in self._texts for letter in _letters_of(text)]


def _letters_of(text: _Text) -> list[Pose]:
    colour = tint(text.colour, OPAQUE if text.age < 0.75 * _SECONDS else OPAQUE // 2)
    return [
        Pose(texture, text.left + (left + width / 2) / TILE_SIZE, text.y, colour, stands=True, row=LABEL_ROW)
        for texture, left, width, _height in quads.lettering(text.text, outline=True)
    ]

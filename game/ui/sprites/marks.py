"""Pictures that keep to one place, said as plain data, and the sprite list that shows them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import arcade

from game.content.fields import PACKS_FOLDER
from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui import art
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.level_sprite import DEPTH_OF_A_ROW, LevelSprite

FILL, METER = "mark/fill", "mark/meter"


class Mark(NamedTuple):
    picture: str
    cell: Point
    """It stands on the middle of this cell's lower edge. The cell may lie between whole ones."""
    colour: Colour = art.WHITE
    alpha: int = OPAQUE
    frame: int = 0
    rate: float = 0
    """Frames a second."""
    flip: tuple[int, int] = (1, 1)
    """-1 mirrors it, across or down."""
    shift: Point = (0, 0)
    """In cells. It moves the picture, but not further back or forward."""


class MarkList(arcade.SpriteList[LevelSprite]):
    """A sprite for each mark, which lasts for as long as the mark is shown."""

    def __init__(self) -> None:
        super().__init__()
        self._sprite_of: dict[Mark, LevelSprite] = {}
        self._clock = -1.0

    def show(self, marks: Iterable[Mark], clock: float) -> None:
        """Later marks lie on top."""
        old = self._sprite_of
        self._sprite_of = {
            mark: old.pop(mark) if mark in old else self._add(mark) for mark in dict.fromkeys(marks)
        }
        for sprite in old.values():
            self.remove(sprite)
        wanted = list(self._sprite_of.values())
        if wanted != self.sprite_list:
            self.sort(key={sprite: place for place, sprite in enumerate(wanted)}.get)
        self._clock = -1.0
        self.animate(clock)

    def animate(self, clock: float) -> None:
        before, self._clock = self._clock, clock
        for mark, sprite in self._sprite_of.items():
            if mark.rate and (clock * mark.rate) // 1 != (before * mark.rate) // 1:
                sprite.texture = art.texture(mark.picture, mark.frame + int(clock * mark.rate))

    def _add(self, mark: Mark) -> LevelSprite:
        sprite, (x, y) = (
            LevelSprite(art.texture(mark.picture, mark.frame), mark.colour, mark.alpha),
            mark.cell,
        )
        # A pack's picture may be of any size, and stands for one cell.
        scale = TILE_SIZE / sprite.height if mark.picture.startswith(f"{PACKS_FOLDER}/") else 1
        sprite.scale = scale
        sprite.stand_on(x + 0.5 + mark.shift[0], y + 1 + mark.shift[1])
        sprite.scale = scale * mark.flip[0], scale * mark.flip[1]
        sprite.depth = (y + 1) * DEPTH_OF_A_ROW
        self.append(sprite)
        return sprite


def danger(cell: Point, progress: float) -> tuple[Mark, Mark]:
    """A cell that is about to be hit. It reddens in steps, so that the sprites last for more than a frame."""
    return Mark(FILL, cell, "negroni", 15 + 10 * round(9 * progress)), Mark("mark/danger", cell, alpha=175)


def meter_frame(share: float) -> int:
    """The frames of a meter run from empty to full, and only the first is empty."""
    return math.ceil((len(art.frames(METER)) - 1) * min(max(share, 0), 1))


def meter(x: float, y: float, share: float, colour: Colour) -> Mark:
    """A thin bar, by the middle of its lower edge."""
    return Mark(METER, (x - 0.5, y - 1), colour, frame=meter_frame(share))

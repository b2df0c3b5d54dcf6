"""A mark is plain data for a picture that stays in one place. A `MarkList` shows marks as sprites."""

import math
from collections.abc import Iterable

import arcade
import msgspec

from game.content.fields import is_own_file
from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui import art
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.poses import Pose, PoseList, tint

FILL, METER = "mark/fill", "mark/meter"


class Mark(msgspec.Struct, frozen=True):
    picture: str
    cell: Point
    """The mark stands on the middle of this cell's lower edge. The cell may lie between whole ones."""
    colour: Colour = art.WHITE
    alpha: int = OPAQUE
    frame: int = 0
    rate: float = 0
    """The animation shows this many frames a second."""
    flip: tuple[int, int] = (1, 1)
    """-1 mirrors it, across or down."""
    shift: Point = (0, 0)
    """This moves the picture by some cells, and does not change what it is in front of."""
    size: Point | None = None
    """The mark is stretched to this many cells across and down."""


class MarkList(PoseList):
    """A mark keeps its pose for as long as it is shown."""

    def __init__(self) -> None:
        super().__init__()
        self._marks: list[Mark] = []
        self._poses: dict[Mark, Pose] = {}
        self._clock = 0.0

    def show_marks(self, marks: Iterable[Mark], clock: float) -> None:
        """Show these marks and no others, with the later ones on top."""
        self.animate(clock)
        if (marks := list(marks)) != self._marks:
            self._marks = marks
            self._poses = {mark: self._poses.get(mark) or pose_of_mark(mark, clock) for mark in marks}
            self.show(list(self._poses.values()))

    def animate(self, clock: float) -> None:
        before, self._clock = self._clock, clock
        for sprite, (mark, pose) in zip(self.sprite_list, self._poses.items(), strict=True):
            if mark.rate and int(clock * mark.rate) != int(before * mark.rate):
                pose.texture = _texture_of(mark, clock)
                self.pose([sprite], [pose])


def _texture_of(mark: Mark, clock: float) -> arcade.Texture:
    return art.texture(mark.picture, mark.frame + int(clock * mark.rate))


def pose_of_mark(mark: Mark, clock: float) -> Pose:
    texture, (x, y), (across, down) = _texture_of(mark, clock), mark.cell, mark.flip
    # A pack's picture may be of any size, and stands for one cell.
    scale = TILE_SIZE / texture.height if is_own_file(mark.picture) else 1
    width, height = (
        (mark.size[0] * TILE_SIZE / texture.width, mark.size[1] * TILE_SIZE / texture.height)
        if mark.size
        else (scale, scale)
    )
    colour, place = tint(mark.colour, mark.alpha), (x + 0.5 + mark.shift[0], y + 1 + mark.shift[1])
    return Pose(texture, *place, colour, (width * across, height * down), stands=True, row=y + 1)


def meter_frame(share: float) -> int:
    """Return the frame of a meter that is filled to a share. Only a share of 0 looks empty."""
    return math.ceil((len(art.frames(METER)) - 1) * min(max(share, 0), 1))


def meter(x: float, y: float, share: float, colour: Colour) -> Mark:
    """Return a thin bar whose lower edge has its middle at a point."""
    return Mark(METER, (x - 0.5, y - 1), colour, frame=meter_frame(share))

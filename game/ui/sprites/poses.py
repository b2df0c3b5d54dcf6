"""A pose says as plain data how a sprite looks in one frame, and a `PoseList` shows such poses."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from operator import attrgetter, ne
from struct import Struct
from typing import Any

import arcade
import msgspec
from arcade.types import Color

from game.level.drawing.theme import TILE_SIZE
from game.ui import art, gl_calls, sheets
from game.ui.sheets import OPAQUE, Colour

# Every row of the largest map must lie within the camera's range of depths, which ends at 100.
_DEPTH_OF_A_ROW = 1 / 16
# Python multiplies two floats more quickly than a float and a whole number.
_PIXELS_A_CELL = float(TILE_SIZE)
# For no more poses than these, finding those that have changed costs more than it saves.
_FEW_POSES = 8
# Each of these writes one sprite's numbers at an offset in bytes, which is quicker than writing them singly.
_write_place, _write_size, _write_colour = (Struct(layout).pack_into for layout in ("4f", "2f", "4B"))


@cache
def tint(colour: Colour = art.WHITE, alpha: int = OPAQUE) -> Color:
    return Color(*sheets.colour(colour, alpha))


class Pose(msgspec.Struct, gc=False):
    """A pose is in the rules' terms: cells, with y downward. Arcade's are pixels, with y upward."""

    texture: arcade.Texture
    x: float
    y: float
    tint: Color = tint()
    scale: tuple[float, float] = (1, 1)
    """Below zero it is mirrored."""
    stands: bool = False
    """If this is set, `y` is the picture's lower edge, and not its middle."""
    row: float = 0
    """Among upright things, one of a later row is in front."""
    angle: float = 0
    """The picture is turned clockwise by this many degrees."""


class PoseList(arcade.SpriteList[arcade.BasicSprite]):
    """A sprite list that is told in each frame what to show."""

    def __init__(self) -> None:
        super().__init__()
        self._known: dict[arcade.Texture, tuple[int, float, float]] = {}
        """This holds the place in the atlas, the width and the height of each texture that it has shown."""
        self._shown: list[Pose] = []
        self._held: list[arcade.BasicSprite] = []
        self._spare: list[arcade.BasicSprite] = []

    def show(self, poses: Sequence[Pose]) -> None:
        """Show just these poses, the later ones on top. One that is changed in place needs `pose`."""
        if poses == self._shown:
            return
        before, self._shown = self._shown, list(poses)
        if len(poses) == len(before) <= _FEW_POSES:
            self.pose(self.sprite_list, poses)
            return
        while len(self.sprite_list) > len(poses):
            self._spare.append(self.pop())
        for pose in poses[len(self.sprite_list) :]:
            self.append(self._spare.pop() if self._spare else arcade.BasicSprite(pose.texture))
        is_new = [*map(ne, poses, before), *[True] * (len(poses) - len(before))]
        self.pose(compress(self.sprite_list, is_new), compress(poses, is_new))

    def hold(self, sprites: Sequence[arcade.BasicSprite]) -> None:
        """Keep just these sprites, for things that have one of their own."""
        if sprites == self._held:
            return
        self._held = list(sprites)
        for sprite in self.sprite_slot.keys() - sprites:
            self.remove(sprite)
        self.extend([sprite for sprite in sprites if not sprite.sprite_lists])

    def sort_by_depth(self) -> None:
        """Put the nearest sprite last. Sorting has the order sent again, so it is done only if it is due."""
        depth = attrgetter("_depth")
        if sorted(self.sprite_list, key=depth) != self.sprite_list:
            self.sort(key=depth)

    def pose(self, sprites: Iterable[arcade.BasicSprite], poses: Iterable[Pose]) -> None:
        """Give poses to some of its sprites.

        This writes to the list's buffers itself. Arcade's setters also move a hit box and a spatial hash,
        which nothing here uses, and search the atlas anew, which slows a crowd's step too much.
        The benchmark `setters_step_ratio` measures that, and a test compares the two ways.
        """
        places, sizes, colours = self._sprite_pos_angle_data, self._sprite_size_data, self._sprite_color_data
        slots = self.sprite_slot
        for sprite, pose in zip(sprites, poses, strict=True):
            slot = slots[sprite]
            texture, scale = pose.texture, pose.scale
            if texture is not sprite._texture or scale != sprite._scale:
                place, width, height = self._known.get(texture) or self._learn(texture)
                sprite._texture, sprite._scale = texture, scale
                self._sprite_texture_data[slot] = place
                self._sprite_texture_changed = True
                width, height = width * scale[0], height * scale[1]
                if width != sprite._width or height != sprite._height:
                    sprite._width, sprite._height = width, height
                    _write_size(sizes, 8 * slot, width, height)
                    self._sprite_size_changed = True
            if pose.tint is not sprite._color:
                sprite._color = pose.tint
                _write_colour(colours, 4 * slot, *pose.tint)
                self._sprite_color_changed = True
            up = abs(sprite._height) * 0.5 if pose.stands else 0.0
            x, y = sprite._position = pose.x * _PIXELS_A_CELL, up - pose.y * _PIXELS_A_CELL
            depth = sprite._depth = pose.row * _DEPTH_OF_A_ROW
            _write_place(places, 16 * slot, x, y, depth, pose.angle)
        self._sprite_pos_angle_changed = True

    def write_sprite_buffers_to_gpu(self) -> None:
        """Send the buffers that have changed, each in one call where Arcade makes two."""
        data: Any = self.data
        if self._sprite_pos_angle_changed:
            gl_calls.upload(data.storage_positions_angle, self._sprite_pos_angle_data)
        if self._sprite_size_changed:
            gl_calls.upload(data.storage_size, self._sprite_size_data)
        if self._sprite_color_changed:
            gl_calls.upload(data.storage_color, self._sprite_color_data)
        if self._sprite_texture_changed:
            gl_calls.upload(data.storage_texture_id, self._sprite_texture_data)
        if self._sprite_index_changed:
            gl_calls.upload(data.storage_index, self._sprite_index_data)
        self._sprite_pos_angle_changed = self._sprite_size_changed = self._sprite_color_changed = False
        self._sprite_texture_changed = self._sprite_index_changed = False

    def _learn(self, texture: arcade.Texture) -> tuple[int, float, float]:
        self._known[texture] = self.ctx.default_atlas.add(texture)[0], texture.width, texture.height
        return self._known[texture]

"""This is `PoseList.pose` written with Arcade's public setters.

A benchmark times it, and a test compares the two.
"""

from collections.abc import Iterable

import arcade

from game.level.drawing.theme import TILE_SIZE
from game.ui.sprites.poses import Pose, PoseList

_DEPTH_OF_A_ROW = 1 / 16


def pose_with_setters(_list: PoseList, sprites: Iterable[arcade.BasicSprite], poses: Iterable[Pose]) -> None:
    for sprite, pose in zip(sprites, poses, strict=True):
        sprite.texture, sprite.scale, sprite.color = pose.texture, pose.scale, pose.tint
        up = abs(sprite.height) / 2 if pose.stands else 0
        sprite.position = pose.x * TILE_SIZE, up - pose.y * TILE_SIZE
        sprite.depth = pose.row * _DEPTH_OF_A_ROW

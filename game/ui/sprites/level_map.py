"""A level's layers and torches are put in a scene, and made anew when the zoom or a wall changes."""

from collections.abc import Sequence

import arcade

from game.level.drawing.dress import picture_of
from game.level.drawing.painter import Painter
from game.level.drawing.theme import TILE_SIZE
from game.level.model import Cell, Level
from game.rules.core.state import Point
from game.ui.rendering.camera import Camera
from game.ui.rendering.torches import Torches
from game.ui.sprites.map_stack import MapStack


class LevelMap:
    def __init__(self, level: Level, scene: arcade.Scene, before: str) -> None:
        """The map's sprite lists go into the scene ahead of the list that `before` names."""
        self._level, self._scene, self._before = level, scene, before
        self._stack: MapStack | None = None
        self._paint(set())

    def follow(self, level: Level) -> None:
        """Show what the level has become. Painting takes several frames' time, so it is done only if due."""
        before, self._level = self._level, level
        if _looks_of(before) != _looks_of(level):
            self._paint(self._opened)

    def open_walls(self, cells: set[Cell]) -> None:
        """Draw these secret doors, and no others, as floor."""
        if cells != self._opened:
            self._paint(cells)

    def _paint(self, opened: set[Cell]) -> None:
        self.close()
        self._opened: set[Cell] = opened
        self._painter = Painter(picture_of(self._level, opened))
        self.torches = Torches(self._painter.picture, self._painter.layers)

    def draw_below(self, camera: Camera, clock: float) -> None:
        # Tiles keep their own resolution, unless it is finer than the screen's.
        picture = self._painter.picture
        width, height = (min(side, camera.zoom * TILE_SIZE) for side in picture.cell_size)
        if (width, height) != self._painter.cell_size:
            self.close()
            self._painter = Painter(picture, (width, height))
        if self._stack is None:
            self._stack = MapStack(self._painter)
            for name, sprites in self._stack.lists.items():
                self._scene.add_sprite_list_before(name, self._before, sprite_list=sprites)
        self._stack.draw_below(camera, clock)

    def draw_above(self, camera: Camera, clock: float, heroes: Sequence[Point]) -> None:
        if self._stack:
            self._stack.draw_above(camera, clock, heroes)

    def close(self) -> None:
        if self._stack:
            for name in self._stack.lists:
                self._scene.remove_sprite_list_by_name(name)
            self._stack.close()
            self._stack = None


def _looks_of(level: Level) -> object:
    """Return what a level's tiles depend on, among all that can come and go with the flags."""
    return level.terrain, level.picture, [marker.cell for marker in level.markers if marker.secret]

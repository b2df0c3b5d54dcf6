"""What a competent user of stock Arcade would write, with spatial hashing on."""

import math
import random
from pathlib import Path

import arcade

from benchmarks.floors import place_in_crowd
from game.level.model import Level

CELL = 16


class StockCrowd:
    """Less than our step does: enemies walk straight at the hero, pass through each other and never shoot."""

    def __init__(self, level: Level, enemies: int, bolts: int) -> None:
        self._level, self._count, self._dice = level, bolts, random.Random(0)
        self._hero = level.width / 2 * CELL, level.height / 2 * CELL
        self._walls = arcade.SpriteList[arcade.Sprite](use_spatial_hash=True, spatial_hash_cell_size=2 * CELL)
        self._enemies = arcade.SpriteList[arcade.Sprite](
            use_spatial_hash=True, spatial_hash_cell_size=2 * CELL
        )
        self._bolts = arcade.SpriteList[arcade.Sprite]()
        for y, row in enumerate(level.rows()):
            self._walls.extend(_block(CELL, x + 0.5, y + 0.5) for x, sign in enumerate(row) if sign == "#")
        self._enemies.extend(_block(10, *place_in_crowd(level, self._dice)) for _ in range(enemies))
        self._engines = [arcade.PhysicsEngineSimple(enemy, self._walls) for enemy in self._enemies]

    def top_up(self) -> None:
        while len(self._bolts) < self._count:
            bolt, angle = _block(4, *place_in_crowd(self._level, self._dice)), self._dice.uniform(0, math.tau)
            bolt.velocity = 3 * math.cos(angle), 3 * math.sin(angle)
            bolt.properties["steps"] = 27
            self._bolts.append(bolt)

    def step(self) -> None:
        for enemy, engine in zip(self._enemies, self._engines, strict=True):
            angle = math.atan2(self._hero[1] - enemy.center_y, self._hero[0] - enemy.center_x)
            enemy.velocity = 0.8 * math.cos(angle), 0.8 * math.sin(angle)
            engine.update()
        self._bolts.update()
        for bolt in list(self._bolts):
            bolt.properties["steps"] -= 1
            if (
                arcade.check_for_collision_with_lists(bolt, [self._walls, self._enemies])
                or not bolt.properties["steps"]
            ):
                bolt.remove_from_sprite_lists()


def _block(size: int, x: float, y: float) -> arcade.Sprite:
    return arcade.SpriteSolidColor(size, size, x * CELL, y * CELL)


def show_map(window: arcade.Window, path: Path) -> None:
    tilemap = arcade.load_tilemap(path, layer_options={"walls": {"use_spatial_hash": True}})
    window.clear()
    arcade.Scene.from_tilemap(tilemap).draw(pixelated=True)

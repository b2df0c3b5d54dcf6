"""The sprites of Action's bolts, and their glow."""

import arcade

from game.rules.action import Bolt
from game.rules.action.state import Missile
from game.ui import art
from game.ui.rendering.lightmap import Light
from game.ui.sprites.level_sprite import LevelSprite

_PICTURES: dict[Missile, str] = {"fire": "bolt/fire", "ice": "bolt/ice", "shot": "bolt/enemy"}
_GLOWS: dict[Missile, tuple[int, int, int]] = {
    "fire": (255, 150, 60),
    "ice": (120, 200, 255),
    "shot": (230, 90, 230),
}
_RATE = 12
_MOST_GLOWS = 40


class Projectiles:
    def __init__(self, sprites: arcade.SpriteList[LevelSprite]) -> None:
        self._sprites = sprites
        self._sprite_of: dict[int, LevelSprite] = {}

    def show(self, bolts: list[Bolt], behind: float, clock: float) -> None:
        """`behind` is the part of a step by which the picture trails the rules."""
        textures = {missile: art.texture(name, int(clock * _RATE)) for missile, name in _PICTURES.items()}
        old, self._sprite_of = self._sprite_of, {}
        for bolt in bolts:
            texture = textures.get(bolt.missile) or art.pointing(art.texture("fx/slash", 1), bolt.dx, bolt.dy)
            if (sprite := old.pop(bolt.id, None)) is None:
                self._sprites.append(sprite := LevelSprite(texture))
            self._sprite_of[bolt.id], sprite.texture = sprite, texture
            sprite.centre_on(bolt.x - bolt.dx * behind, bolt.y - bolt.dy * behind - 0.1)
        for sprite in old.values():
            self._sprites.remove(sprite)


def glow_of(bolts: list[Bolt]) -> list[Light]:
    return [Light(b.x, b.y, 2.2, _GLOWS[b.missile]) for b in bolts[:_MOST_GLOWS] if b.missile in _GLOWS]

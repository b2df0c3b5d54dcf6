"""The sprites of what lies on the floor to be picked up."""

import math

import arcade

from game.content import Registry
from game.rules.core.state import Goods, Pickup
from game.ui import art
from game.ui.names import sprite_of
from game.ui.sheets import OPAQUE
from game.ui.sprites.level_sprite import DEPTH_OF_A_ROW, LevelSprite

_PILE = 10
_RATE = 7


def goods_sprite(content: Registry, goods: Goods, kind: str, amount: int = 1) -> str:
    if goods in ("item", "powerup"):
        return sprite_of(content, goods, kind)
    return "pickup/coin_pile" if goods == "coins" and amount >= _PILE else f"pickup/{goods}"


class PickupSprite(LevelSprite):
    def __init__(self, scene: arcade.Scene, content: Registry, pickup: Pickup) -> None:
        self._picture = goods_sprite(content, pickup.goods, pickup.kind, pickup.amount)
        super().__init__(art.texture(self._picture))
        self._pickup, self._shadow = pickup, LevelSprite(art.texture("fx/shadow"), alpha=90)
        self._shadow.stand_on(pickup.x, pickup.y + 0.5)
        # It is behind anyone who is near enough to take it.
        self.depth = (pickup.y - 0.7) * DEPTH_OF_A_ROW
        scene["pickups"].append(self)
        scene["shadows"].append(self._shadow)

    def pose(self, age: float, clock: float, faint: bool) -> None:
        """It hops when it is dropped, and floats if it is special."""
        pickup, lift = self._pickup, abs(math.sin(age * 9)) * max(0.0, 0.7 - age)
        if pickup.goods != "coins":
            lift += 0.1 + 0.07 * math.sin(clock * 3 + pickup.id)
        self.texture = art.texture(self._picture, int(clock * _RATE))
        self.tint(art.WHITE, 70 if faint else OPAQUE)
        self.stand_on(pickup.x, pickup.y + 0.45 - lift)

    def leave(self) -> None:
        self.remove_from_sprite_lists()
        self._shadow.remove_from_sprite_lists()

"""These functions give pickups their pictures and shadows."""

import math

from msgspec.structs import replace

from game.content import Registry
from game.level.model import Cell
from game.rules.core.state import Goods, Pickup
from game.ui import art
from game.ui.names import picture_of_entry, sprite_of
from game.ui.sprites.poses import Pose, tint

HOPPING_SECONDS = 0.7
_PILE = 10
_RATE = 7
# Coins lie still for this many frames between glints. Spinning, they would look like shots.
_FRAMES_A_GLINT = 17


def goods_sprite(content: Registry, goods: Goods, kind: str, amount: int = 1) -> str:
    if goods in ("item", "powerup"):
        return sprite_of(content, goods, kind)
    if goods == "ingredient":
        return picture_of_entry(goods, kind, content.ingredients[kind])
    return "pickup/coin_pile" if goods == "coins" and amount >= _PILE else f"pickup/{goods}"


def pickup_pose(content: Registry, pickup: Pickup, age: float, clock: float, opacity: int) -> Pose:
    """Return a pickup's pose. It hops when dropped, floats unless it is coins, and is behind its taker."""
    lift = abs(math.sin(age * 9)) * max(0.0, HOPPING_SECONDS - age)
    if pickup.goods != "coins":
        lift += 0.1 + 0.07 * math.sin(clock * 3 + pickup.id)
    frames = art.frames(goods_sprite(content, pickup.goods, pickup.kind, pickup.amount))
    # Each pickup has its own phase, so that several never move in step.
    frame = int(clock * _RATE) + 5 * pickup.id
    if pickup.goods == "coins":
        frame = min(frame % _FRAMES_A_GLINT, len(frames))
    texture = frames[frame % len(frames)]
    colour = tint(alpha=opacity)
    return Pose(texture, pickup.x, pickup.y + 0.45 - lift, colour, stands=True, row=pickup.y - 0.7)


def clear_of_danger(pose: Pose, cell: Cell) -> Pose:
    """Return a pickup's pose at half size in a corner of its cell, so that the danger there stays in view."""
    return replace(pose, x=cell[0] + 0.78, y=cell[1] + 1.0, scale=(0.5, 0.5))


def pickup_shadow(pickup: Pickup) -> Pose:
    return Pose(art.texture("fx/shadow"), pickup.x, pickup.y + 0.5, tint(alpha=90), stands=True)

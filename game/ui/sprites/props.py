"""The things that stand or lie on a floor: the well, the shop, the portal and pickups."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import arcade

from game.content import Registry
from game.level.model import Cell, Marker
from game.rules.action import ActionDungeon
from game.rules.action.wells import fullness
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Goods, Pickup, middle
from game.rules.tabletop import TabletopDungeon
from game.ui import art
from game.ui.names import sprite_of
from game.ui.rendering.light import Light
from game.ui.sprites.easel import Easel

_PILE = 10
_BLINKS_FOR = 240
_RATE = 7
_LIGHTS = {"well": (3.0, (110, 190, 255)), "shop": (4.5, (255, 210, 140)), "portal": (4.5, (200, 110, 255))}


class Standing(NamedTuple):
    """Something upright, which hides what is behind it."""

    y: float
    x: float
    texture: arcade.Texture


def goods_sprite(content: Registry, goods: Goods, kind: str, amount: int = 1) -> str:
    if goods in ("item", "powerup"):
        return sprite_of(content, goods, kind)
    return "pickup/coin_pile" if goods == "coins" and amount >= _PILE else f"pickup/{goods}"


def paint_flat(easel: Easel, marker: Marker) -> None:
    if marker.role == "start":
        easel.tile("prop/start", marker.cell)
    area = set(marker.area)
    for x, y in marker.area:
        column = 1 - ((x - 1, y) not in area) + ((x + 1, y) not in area)
        row = 1 - ((x, y - 1) not in area) + ((x, y + 1) not in area)
        easel.tile("prop/shop_rug", (x, y), 3 * row + column)


def uprights(dungeon: AnyDungeon, marker: Marker, portal_open: bool, clock: float) -> Iterator[Standing]:
    (x, y), frame = middle(marker.cell), int(clock * _RATE)
    if marker.role == "well":
        name = "prop/well" if well_level(dungeon, marker.cell) == 1 else "prop/well_empty"
        yield Standing(y + 0.45, x, art.texture(name, frame // 2))
    elif marker.role == "portal":
        # Set back a little, so that whoever stands on its cell is in front of it.
        yield Standing(
            y + 0.3, x, art.texture("prop/portal_open" if portal_open else "prop/portal_closed", frame)
        )
    elif marker.area:
        top = min(cell[1] for cell in marker.area)
        row = [cell[0] for cell in marker.area if cell[1] == top]
        x = (min(row) + max(row) + 1) / 2
        yield Standing(top + 0.6, x + 0.4, art.texture("prop/shop_stall"))
        yield Standing(top + 0.7, x - 1, art.texture("npc/shopkeeper", frame // 3))


def well_level(dungeon: AnyDungeon, well: Cell) -> float:
    """In Tabletop it is full or empty for the hero whose turn it is."""
    if isinstance(dungeon, ActionDungeon):
        return fullness(dungeon, well)
    return float(
        not (isinstance(dungeon, TabletopDungeon) and dungeon.current.id in dungeon.floor.well_users)
    )


def light_of(marker: Marker, portal_open: bool) -> Light | None:
    if marker.role not in _LIGHTS or (marker.role == "portal" and not portal_open):
        return None
    return Light(*middle(marker.cell), *_LIGHTS[marker.role], flicker=0.1)


def paint_pickup(easel: Easel, dungeon: AnyDungeon, pickup: Pickup, age: float, clock: float) -> None:
    """It hops when it is dropped, floats if it is special, and blinks before it vanishes."""
    steps_left = (
        pickup.expires - dungeon.floor.step if pickup.expires and isinstance(dungeon, ActionDungeon) else None
    )
    faint = steps_left is not None and steps_left < _BLINKS_FOR and steps_left // 10 % 2
    lift = abs(math.sin(age * 9)) * max(0.0, 0.7 - age)
    if pickup.goods != "coins":
        lift += 0.1 + 0.07 * math.sin(clock * 3 + pickup.id)
    texture = art.texture(
        goods_sprite(dungeon.content, pickup.goods, pickup.kind, pickup.amount), int(clock * _RATE)
    )
    easel.stand(art.texture("fx/shadow"), pickup.x, pickup.y + 0.5, alpha=90)
    easel.stand(texture, pickup.x, pickup.y + 0.45 - lift, alpha=70 if faint else 255)

"""These functions draw a floor's fixed things: the start, the well, the shop and the portal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.content import Registry
from game.level.model import Marker, Role
from game.rules.core.state import middle
from game.ui.names import keeper_sprite
from game.ui.rendering.lightmap import Light
from game.ui.sprites.marks import Mark

_RATE = 7


class FeatureLook(NamedTuple):
    flat: Sequence[Mark] = ()
    upright: Sequence[Mark] = ()
    """These hide what is behind them."""
    lights: Sequence[Light] = ()


def _glow(marker: Marker, radius: float, colour: tuple[int, int, int]) -> list[Light]:
    return [Light(*middle(marker.cell), radius, colour, flicker=0.1)]


def _start(_content: Registry, marker: Marker, _ready: bool) -> FeatureLook:
    return FeatureLook([Mark("prop/start", marker.cell)])


def _well(_content: Registry, marker: Marker, full: bool) -> FeatureLook:
    x, y = marker.cell
    well = Mark("prop/well" if full else "prop/well_empty", (x, y - 0.05), rate=_RATE / 2)
    return FeatureLook([], [well], _glow(marker, 3, (110, 190, 255)))


def _portal(_content: Registry, marker: Marker, is_open: bool) -> FeatureLook:
    x, y = marker.cell
    if marker.doorway:
        return FeatureLook()
    if marker.way:
        return FeatureLook([Mark("mark/path", marker.cell, "orchid" if is_open else "steel", 200)])
    # It is set back a little, so that whoever stands on its cell is in front of it.
    portal = Mark("prop/portal_open" if is_open else "prop/portal_closed", (x, y - 0.2), rate=_RATE)
    return FeatureLook([], [portal], _glow(marker, 4.5, (200, 110, 255)) if is_open else [])


def _shop(content: Registry, marker: Marker, _ready: bool) -> FeatureLook:
    area, rug = set(marker.area), []
    for x, y in marker.area:
        column = 1 - ((x - 1, y) not in area) + ((x + 1, y) not in area)
        row = 1 - ((x, y - 1) not in area) + ((x, y + 1) not in area)
        rug.append(Mark("prop/shop_rug", (x, y), frame=3 * row + column))
    top = min(y for _x, y in area or [marker.cell])
    back = [x for x, y in area or [marker.cell] if y == top]
    centre = (min(back) + max(back)) / 2
    stall = Mark("prop/shop_stall", (centre + 0.4, top - 0.4))
    keeper = Mark(keeper_sprite(content, marker.keeper), (centre - 1, top - 0.3), rate=_RATE / 3)
    return FeatureLook(rug, [stall, keeper], _glow(marker, 4.5, (255, 210, 140)))


# Each function is given the content, the marker, and whether the well is full or the portal is open.
LANDMARK_LOOKS: dict[Role, Callable[[Registry, Marker, bool], FeatureLook]] = {
    "start": _start,
    "well": _well,
    "shop": _shop,
    "portal": _portal,
}

"""The title picture shows four heroes at the head of a stair that goes down into fire."""

import numpy as np

from game.level.model import Mask
from sprites.grids import Sprites, read_parts, read_sheet
from sprites.lighting import FIRE, HEIGHT, WIDTH, XS, YS, Field, glow, lit_stone, masonry, scatter, shaded
from sprites.palette import CLEAR, DARKER, Grid, overlay

# The gate stands left of the middle, below the logo and clear of the start panel.
GATE_X, GATE_RADIUS, GATE_SPRING = 200, 60, 204
ARCH_WIDTH = 15
FLOOR_Y, BRINK_Y, HORIZON_Y = 256, 290, 120
# The arches of the stair shrink towards this height, each by the same ratio.
DEPTH_Y, ARCH_RATIO, ARCHES = 249, 0.81, 8
STEP_EDGES = (290, 283, 277, 272, 267, 263, 260, 257, 255, 253, 251)
COLUMNS = (12, 104, 296, 400, 504, 608)
COLUMN_RADIUS = 11
BAYS = (56, 348, 452, 556)
BAY_RADIUS, BAY_SPRING = 27, 176
BRAZIERS = (112, 288)
HEROES = {"tank": 167, "warrior": 188, "mage": 212, "archer": 233}
HERO_FEET = BRINK_Y + 4
# The middle and the bottom of each copy of a part.
SCENERY = {
    "statue": [(x, FLOOR_Y + 1) for x in BAYS],
    "banner": [(x, 178) for x in COLUMNS],
    "bones": [(132, 312), (330, 284), (478, 322), (60, 290)],
    "rubble": [(92, 300), (300, 318), (392, 268), (560, 296), (26, 270)],
}
CHAINS = {30: 110, 44: 64, 322: 116, 372: 70, 430: 96, 534: 124, 580: 58}

_OFF_CENTRE = np.abs(XS + 0.5 - GATE_X)


def title_sprites() -> Sprites:
    parts, actors = read_parts("title"), read_sheet("actors")
    relief = np.where(YS < FLOOR_Y, _wall(), _floor())
    _raise_columns(relief)
    cold, warm = _moonlight(), _firelight()
    for name, places in SCENERY.items():
        if name != "banner":
            _carve(relief, parts[name][0], places)
    scene = np.where(_stairwell(), _descent(), lit_stone(relief, cold, warm))

    for x, bottom in SCENERY["banner"]:
        banner = parts["banner"][0]
        _stand(scene, banner if abs(x - GATE_X) < 2 * GATE_RADIUS else DARKER[banner], x, bottom)
    link = parts["chain"][0]
    for x, length in CHAINS.items():
        overlay(scene, np.vstack([link] * (length // len(link)) + parts["cage"]), x, 0)
    _stand(scene, parts["keystone"][0], GATE_X, GATE_SPRING - GATE_RADIUS + 10)
    for x, brazier in zip(BRAZIERS, parts["brazier"], strict=True):
        _stand(scene, brazier, x, FLOOR_Y + 24)
    _add_embers(scene)
    for hero, x in HEROES.items():
        sprite = actors[f"hero/{hero}/idle"][0]
        _stand(scene, sprite if x < GATE_X else np.fliplr(sprite), x, HERO_FEET)
    return {"ui/title": [scene]}


def _stand(scene: Grid, drawing: Grid, middle: int, bottom: int) -> None:
    overlay(scene, drawing, middle - drawing.shape[1] // 2, bottom - len(drawing))


def _carve(relief: Field, drawing: Grid, places: list[tuple[int, int]]) -> None:
    """Add a part that is drawn in the greys 1 to 6 as relief, so that the hall's light falls on it."""
    rows, columns = drawing.shape
    for middle, bottom in places:
        left = middle - columns // 2
        window = relief[bottom - rows : bottom, left : left + columns]
        np.copyto(window, drawing - float(ord("3")), where=drawing != CLEAR)


def _from_arch(x: float, spring: float) -> Field:
    """The distance from the centre line of a round arch."""
    distance: Field = np.hypot(XS + 0.5 - x, (spring - YS).clip(0))
    return distance


def _arch_stones(x: float, spring: float, count: int) -> Field:
    angle = np.arctan2(np.maximum(spring - YS, 0), np.abs(XS + 0.5 - x))
    wedge = np.where(spring > YS, angle / np.pi * count + 1, (spring - YS) / count - 1).astype(int)
    return masonry(wedge, wedge)


def _wall() -> Field:
    course = YS // 10
    relief = masonry((XS + (scatter(course) * 22).astype(int)) // 22, course) - 0.3
    arches = [(GATE_X, GATE_SPRING, GATE_RADIUS, ARCH_WIDTH), *((x, BAY_SPRING, BAY_RADIUS, 8) for x in BAYS)]
    for x, spring, radius, width in arches:
        out = _from_arch(x, spring) - radius
        relief[out < width + 3] -= 1.2
        relief = np.where(out < width, _arch_stones(x, spring, width) + 0.7, relief)
        relief[(out < width) & ((out > width - 1.2) | (out < 1.5))] += 0.9
        relief = np.where(out < 0, -1.6 + (out > -4) * -1.0, relief)
    return relief - (YS > FLOOR_Y - 4) * 0.8


def _spread() -> Field:
    """How much wider things are on each row of the floor than at the foot of the wall."""
    spread: Field = (YS - HORIZON_Y).clip(1) / (FLOOR_Y - HORIZON_Y)
    return spread


def _floor() -> Field:
    course = np.floor(24 / _spread()).astype(int)
    across = np.floor((XS - GATE_X) / _spread() / 24 + course / 2).astype(int)
    relief = masonry(across, course) * 0.8
    beyond_pit = np.maximum(_OFF_CENTRE - GATE_RADIUS * _spread(), (YS - BRINK_Y) * 1.5)
    return np.where(beyond_pit < 7, np.where(beyond_pit < 6, 0.9, -1.3), relief)


def _raise_columns(relief: Field) -> None:
    foot = FLOOR_Y + 5
    banded = (foot - 14 < YS) | (np.abs(YS - 118) < 5)
    radius = COLUMN_RADIUS + banded * 3
    for x in COLUMNS:
        side = (XS + 0.5 - x) / radius
        towards_gate = np.sign(GATE_X - x)
        flutes = ((XS - x) % 4 == 0) & ~banded
        seams = np.where(banded, YS % 5 == 3, YS % 29 == 0)
        shaft = 0.9 + side * towards_gate * 0.9 - side**2 * 1.2 - flutes * 0.9 - seams * 1.3
        relief[(np.abs(side) < 1.35) & (foot + 2 > YS)] -= 1.4
        np.copyto(relief, shaft, where=(np.abs(side) < 1) & (foot > YS))


def _moonlight() -> Field:
    slant = XS + YS * 0.42
    shafts = sum((1.2 - np.abs(slant - x) / half).clip(0, 0.8) for x, half in ((450, 22), (560, 34)))
    light: Field = 0.7 + 1.9 * glow(380, 220, 560, 300) + shafts * glow(420, 180, 330, 260) * 2
    return light


def _firelight() -> Field:
    light = 6.4 * glow(GATE_X, 262, 215, 190)
    light *= np.where(YS < FLOOR_Y, 0.9, 1.0)
    for x in BRAZIERS:
        light += 2.2 * glow(x, FLOOR_Y - 18, 56, 72)
    # The heroes' shadows fan out from the depths.
    for x in HEROES.values():
        reach = (YS - DEPTH_Y + 20).clip(1) / (HERO_FEET - DEPTH_Y + 20)
        inside = np.abs(XS - GATE_X - (x - GATE_X) * reach) < 4.5 * reach
        light -= (inside & (YS >= HERO_FEET - 2)) * 2.4 * glow(x, HERO_FEET, 200, 110)
    return light


def _stairwell() -> Mask:
    pit = (YS < BRINK_Y) & (GATE_RADIUS * _spread() > _OFF_CENTRE)
    return np.where(YS < FLOOR_Y, _from_arch(GATE_X, GATE_SPRING) < GATE_RADIUS, pit)


def _descent() -> Grid:
    """Arch behind arch, each lower and nearer to the fire, and the steps between them."""
    heat = np.zeros((HEIGHT, WIDTH))
    for number in range(ARCHES + 1):
        scale = ARCH_RATIO**number
        spring = DEPTH_Y - (DEPTH_Y - GATE_SPRING) * scale
        out = _from_arch(GATE_X, spring) - GATE_RADIUS * scale
        stones = _arch_stones(GATE_X, spring, 11).clip(-1, 0.3) * scale
        level = 0.9 + number * 0.78 + (YS - spring) / 90 - out / (14 * scale) + stones - (out > -1.5) * 0.6
        heat = np.where((out < 0) | (number == 0), level, heat)
    for number, edge in enumerate(STEP_EDGES):
        far = STEP_EDGES[number + 1] if number + 1 < len(STEP_EDGES) else edge - 2
        half_width = 10 + (edge - STEP_EDGES[-1]) * 1.62
        tread = (edge > YS) & (far <= YS) & (half_width > _OFF_CENTRE)
        level = 3.3 + number * 0.4 - (_OFF_CENTRE / half_width) ** 2 + (far == YS) * 1.4 - (edge - 1 == YS)
        heat = np.where(tread, level, heat)
    return shaded(FIRE, heat)


def _add_embers(scene: Grid) -> None:
    density = glow(GATE_X, 200, 150, 170) + sum(glow(x, FLOOR_Y - 44, 16, 40) * 4 for x in BRAZIERS)
    sparks = (scatter(YS, XS) < density * 0.007) & (YS < FLOOR_Y)
    scene[sparks] = shaded(FIRE, 4 + scatter(XS, YS) * 3)[sparks]

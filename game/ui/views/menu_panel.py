"""The start screen's panel, shaped like a splash of drink."""

import math
from functools import cache

import arcade
from PIL import Image, ImageDraw, ImageFilter

from game.ui import art

SIZE = 276, 268
_CORNERS = 240
# From the outside in, each one pixel wide.
_RIMS = ("void", "orange", "negroni", "blood", "wine")
_DROPS = ((12, 16, 7), (266, 252, 6), (8, 250, 5))


@cache
def splash() -> arcade.Texture:
    shape = Image.new("L", SIZE)
    draw = ImageDraw.Draw(shape)
    draw.polygon([_edge(math.tau * corner / _CORNERS) for corner in range(_CORNERS)], 255)
    for x, y, radius in _DROPS:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    panel = Image.new("RGBA", SIZE)
    for rim in _RIMS:
        panel.paste(art.colour(rim), mask=shape)
        shape = shape.filter(ImageFilter.MinFilter(3))
    panel.paste(art.colour("ink", 244), mask=shape)
    return art.from_image(panel)


def _edge(angle: float) -> tuple[float, float]:
    """A square with round corners, which leaves room for the widgets, under waves that never repeat."""
    cos, sin = math.cos(angle), math.sin(angle)
    radius = (abs(cos) ** 5 + abs(sin) ** 5) ** -0.2
    radius *= (
        0.925
        + 0.03 * math.sin(7 * angle + 2.6)
        + 0.024 * math.sin(12 * angle + 4.4)
        + 0.016 * math.sin(3 * angle)
    )
    return SIZE[0] / 2 * (1 + radius * cos), SIZE[1] / 2 * (1 + radius * sin)

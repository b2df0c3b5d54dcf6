"""This module paints a drink as a glass."""

from game.content.drinks import Mixture
from game.content.registry import Registry
from game.ui import art
from game.ui.describe_drinks import ingredient_picture
from game.ui.sprites.splashes import SPLASHES
from game.ui.widgets.canvas import Box, Canvas

_SIDE = 16
# This is where the liquid stands in the picture of the glass.
_LIQUID = Box(2, 6, 12, 6)
_PLAIN_LOOK = "foam"


def _look_of(content: Registry, mixture: Mixture) -> str:
    looks = (step.do.get("splash") for step in content.ingredients[mixture.mixer].steps)
    return next((str(look) for look in looks if look in SPLASHES), _PLAIN_LOOK)


def paint_glass(canvas: Canvas, box: Box, content: Registry, mixture: Mixture | None) -> None:
    """Paint a glass in the middle of a box, as large as fits. It holds its mixer's colour and one speck."""
    scale = max(box.height // _SIDE, 1)
    x, y = box.centre[0] - _SIDE * scale // 2, box.centre[1] - _SIDE * scale // 2
    if mixture is None:
        canvas.image("bar/glass", x, y, scale=scale, alpha=90)
        return
    look = _look_of(content, mixture)
    left, top, width, height = (side * scale for side in _LIQUID)
    canvas.rect(x + left, y + top, width, height, SPLASHES[look].colour, 170)
    canvas.image("bar/glass", x, y, scale=scale)
    speck = art.texture(f"splash/{look}")
    canvas.image(speck, x + (_SIDE - speck.width) // 2 * scale, y + 2 * scale, scale=scale)
    if mixture.garnish and scale > 1:
        garnish = art.texture(ingredient_picture(content, mixture.garnish))
        canvas.image_within(garnish, Box(x + _SIDE * scale - 11, y - 3, _SIDE, _SIDE))

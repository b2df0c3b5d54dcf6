"""Prompts are buttons over the level for what can be done now."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.i18n import N_, _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.interacting import features_at_hand, portal_at_hand
from game.rules.core.inventory import underfoot
from game.rules.core.state import Hero, Point, middle
from game.ui.hud import bar
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Focus, Spot
from game.ui.widgets.frames import KEY_HEIGHT, key_width, paint_key

Use = Literal["raise", "swap", "portal", "well", "feature", "shop"]

USES: dict[Use, str] = {
    "raise": N_("Raise"),
    "swap": N_("Swap"),
    "portal": N_("Take the portal"),
    "well": N_("Drink from the well"),
    "feature": N_("Use"),
    "shop": N_("Shop"),
}
_HEIGHT = KEY_HEIGHT + 4
_MARGIN = 3


class Prompt(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    anchor: Point | None
    """The middle of the prompt's upper edge goes here. Prompts with no anchor stack up the right side."""


def label_of(use: Use, dungeon: AnyDungeon, hero: Hero) -> str:
    if use == "portal" and (cell := portal_at_hand(dungeon, hero)):
        if (portal := dungeon.level.portal_at(cell)) and portal.ending:
            return _("End the story")
        if cell in {*dungeon.edges, *dungeon.doorways}:
            return _("Walk on") if dungeon.party.visit is None else _("Go down")
    return _(USES[use])


def place_of(use: Use, dungeon: AnyDungeon, hero: Hero) -> Point:
    """Return the position of the thing that a hero would use."""
    places = {
        "raise": [ally.point for ally in dungeon.party.heroes if not ally.standing],
        "swap": [each.point for each in underfoot(dungeon, hero)],
        "portal": list(map(middle, dungeon.portals)),
        "well": list(map(middle, dungeon.wells)),
        "feature": [middle(each.position) for each in features_at_hand(dungeon, hero)[:1]],
    }
    return min(places.get(use, ()), key=hero.distance_to, default=hero.point)


def paint_prompts(canvas: Canvas, ui: Focus, prompts: Sequence[Prompt], pointer: Point) -> None:
    placed: list[Box] = []
    for key, label, action, anchor in prompts:
        width = key_width(key) + font.width(label) + 11
        x, y = anchor or (canvas.width, canvas.height)
        left = max(_MARGIN, min(round(x - width / 2), canvas.width - width - _MARGIN))
        top = max(_MARGIN, min(round(y), canvas.height - bar.HEIGHT - _HEIGHT - _MARGIN))
        box = Box(left, top, width, _HEIGHT)
        while any(map(box.overlaps, placed)):
            box = box._replace(y=box.y + (_HEIGHT + 1) * (1 if anchor else -1))
        placed.append(box)
        canvas.needs_every_frame |= anchor is not None
        canvas.taken.append(box)
        ui.add(Spot(label, box, action, focusable=False))
        canvas.panel(*box, "button_focus" if box.holds(*pointer) else "button", 235)
        canvas.text(label, box.x + 6 + paint_key(canvas, key, box.x + 2, box.y + 2), box.y + 3)


def paint_pause_button(
    canvas: Canvas, ui: Focus, minimap: Box, pause: Callable[[], object], pointer: Point
) -> None:
    box = Box(minimap.x - 17, minimap.y, 15, 15)
    ui.add(Spot("pause", box, pause, focusable=False))
    canvas.panel(*box, "button_focus" if box.holds(*pointer) else "button", 200)
    canvas.text("II", box.centre[0], box.y + 3, align="centre")

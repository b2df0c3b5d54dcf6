"""This module paints Tabletop's buttons: actions above the panel, and reactions beside each card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.content.actions import ActionKind
from game.content.registry import Registry
from game.i18n import _, ngettext
from game.rules.core.state import Point
from game.ui import art
from game.ui.describe import about_action
from game.ui.hud import bar
from game.ui.names import picture_of_action
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.focus import Focus, Spot
from game.ui.widgets.frames import key_width, paint_key

HEIGHT = 27
_SIDE, _CHIP = 20, 18
# Beside a card, this is room for a key and three reactions, or for a friend's reaction and its name.
REACTIONS_WIDTH = 90


class Button(NamedTuple):
    key: str
    picture: str
    cost: int
    usable: bool
    chosen: bool
    press: Callable[[], object]
    tooltip: Callable[[], Sequence[Line]]


def action_lines(content: Registry, kind: ActionKind) -> list[Line]:
    cost = ngettext("{count} pip", "{count} pips", kind.cost).format(count=kind.cost)
    uses = {
        "quick": _("{cost}. You can still strike."),
        "blow": _("{cost}. It takes the place of your strike."),
        "reaction": _("A reaction. Your next roll has {cost} less for actions."),
    }
    lines: list[Line] = [(_(kind.name), "lemon"), about_action(content, kind)]
    of_the_fallen = _("A fallen hero has one reaction in each ally's turn, at any distance.")
    lines.append((of_the_fallen if kind.for_fallen else uses[kind.use].format(cost=cost), "steel"))
    if kind.highest_roll < 6 and kind.use != "reaction":
        lines.append((_("Only with a roll of {pips} or less.").format(pips=kind.highest_roll), "steel"))
    return list(filter(None, lines))


def paint_actions(
    canvas: Canvas, ui: Focus, buttons: Sequence[Button], key: str, pips: Sequence[int], pointer: Point
) -> None:
    """Paint the key that cycles the actions, their buttons, and the `pips` before and after the walk."""
    left, top = (canvas.width - len(buttons) * (_SIDE + 2)) // 2 - 12, canvas.height - bar.HEIGHT - HEIGHT
    canvas.taken.append(Box(left, top, len(buttons) * (_SIDE + 2), HEIGHT))
    paint_key(canvas, key, left - key_width(key) - 2, top + 4)
    for number, button in enumerate(buttons):
        box = Box(left + number * (_SIDE + 2), top, _SIDE, _SIDE)
        _paint_button(canvas, ui, button, box, pointer)
        if button.cost:
            canvas.rect(box.x, box.bottom, _SIDE, 4, "void", 200)
        for pip in range(button.cost):
            x = box.centre[0] - button.cost * 3 // 2 + 3 * pip
            canvas.rect(x, box.bottom + 1, 2, 2, "lemon" if button.usable else "steel")
    if pips:
        text = _("Pips: {count}").format(count=" → ".join(map(str, dict.fromkeys(pips))))
        canvas.text(text, left + len(buttons) * (_SIDE + 2) + 2, top + 5, "lemon", outline=True)


def paint_reactions(
    canvas: Canvas,
    ui: Focus,
    buttons: Sequence[Button],
    card: Box,
    key: str,
    press: Callable[[], object],
    pointer: Point,
) -> None:
    """Paint a hero's key that cycles the reactions, and their buttons, beside the hero's card."""
    cap = Box(card.right + 2, card.y + 3, key_width(key), card.height - 6)
    paint_key(canvas, key, cap.x, cap.y)
    canvas.taken.append(card._replace(x=cap.x, width=cap.width + 2 + len(buttons) * (_CHIP + 1)))
    ui.add(Spot(("reacts", card.y), cap, press, focusable=False))
    for number, button in enumerate(buttons):
        _paint_button(
            canvas, ui, button, Box(cap.right + 2 + number * (_CHIP + 1), card.y, _CHIP, _CHIP), pointer
        )


def paint_readied(canvas: Canvas, content: Registry, action: str, card: Box, pointer: Point) -> None:
    """Paint the reaction that a friend has readied, beside their card."""
    kind, box = content.actions[action], Box(card.right + 2, card.y, _CHIP, _CHIP)
    canvas.rect(*box.inset(-1), "lemon")
    canvas.panel(*box, "button_focus")
    canvas.image_within(art.texture(picture_of_action(action, kind)), box.inset(1))
    width = canvas.text(_(kind.name), box.right + 3, box.y + 5, "lemon", outline=True)
    canvas.taken.append(box._replace(width=box.width + 3 + width))
    if box.holds(*pointer):
        canvas.tooltip(action_lines(content, kind), box.centre[0], box.y)


def _paint_button(canvas: Canvas, ui: Focus, button: Button, box: Box, pointer: Point) -> None:
    ui.add(Spot(button.key, box, button.press, focusable=False))
    if button.chosen:
        canvas.rect(*box.inset(-1), "lemon")
    canvas.panel(*box, "button_focus" if button.chosen else "button" if button.usable else "slot")
    canvas.image_within(art.texture(button.picture), box.inset(1), art.WHITE if button.usable else "ash")
    if box.holds(*pointer):
        canvas.tooltip(button.tooltip(), box.centre[0], box.y)

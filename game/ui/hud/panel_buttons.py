"""Some parts of the panels over a level can be clicked, and most of them have a tooltip."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui.describe_house_rules import house_rule_lines
from game.ui.hud import bar, boons
from game.ui.hud.house_rules import badge_box, paint_badge
from game.ui.hud.hud import Hud
from game.ui.hud.prompts import Prompt, paint_pause_button
from game.ui.input import Control
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot
from game.ui.widgets.repainting import SlowPart

_BUTTONS_A_SECOND = 5
# A left click on each of these parts of the panels presses a control.
_BUTTONS = {
    "potion": Control.POTION,
    "elixir": Control.ELIXIR,
    "map": Control.MAP,
    "portrait": Control.INVENTORY,
    "messages": Control.LOG,
}
_KEYED_BUTTONS = {"skill": Control.SKILL, "die": Control.ROLL}


class PanelButtons:
    """This class paints the buttons on and around the panels, and adds their spots to a View."""

    def __init__(
        self,
        view: GameView,
        hud: Hud,
        dungeon: AnyDungeon,
        press: Callable[[Control], None],
        prompt: Callable[[Control, str], Prompt],
        choose_boons: Callable[[], None],
    ) -> None:
        """`press` carries out a control, and `prompt` makes the View's own button for one."""
        self._app, self._ui, self._hud, self._dungeon = view.app, view.ui, hud, dungeon
        self._press, self._prompt, self._choose_boons = press, prompt, choose_boons
        self._bar = SlowPart(_BUTTONS_A_SECOND)
        self._bar_spots: list[Spot] = []

    def paint(self, canvas: Canvas, clock: float, hero: Hero, offers: int) -> None:
        """Paint the buttons for a hero's panels. The players here have so many `offers` of boons waiting."""
        app, ui, boxes = self._app, self._ui, self._hud.boxes
        subject = app.input.last_device, hero.id, boxes
        self._bar.paint(canvas, clock, partial(self._paint_bar_buttons, canvas), subject)
        ui.spots += self._bar_spots
        if offers:
            call = boons.paint_call(
                canvas, boxes["map"], app.input.label(Control.INVENTORY), offers, app.clock
            )
            ui.add(Spot("boons", call, self._choose_boons, focusable=False))
        if "objective" in boxes:
            open_journal = partial(self._press, Control.JOURNAL)
            ui.add(Spot("objective", boxes["objective"], open_journal, focusable=False))
        self._paint_house_rules(canvas, boxes["map"])
        paint_pause_button(canvas, ui, boxes["map"], app.go.pause, app.pointer)

    def paint_tooltip(self, canvas: Canvas, part: str, hero: Hero, x: float, y: float) -> None:
        """Paint the tooltip of the part of the panels that the pointer is on."""
        if part == "objective":
            key = self._app.input.label(Control.JOURNAL)
            canvas.tooltip(f"{_('Journal')} ({key})" if key else _("Journal"), x, y + 4)
        else:
            canvas.tooltip(bar.tooltip_for(part, self._dungeon, hero), x, self._hud.boxes[part].y)

    def _paint_bar_buttons(self, canvas: Canvas) -> None:
        """Paint the keys under the bar's buttons, and note where the bar can be clicked."""
        boxes = self._hud.boxes
        actions = {part: partial(self._press, control) for part, control in _BUTTONS.items()}
        self._bar_spots = [Spot("bar", boxes["bar"], focusable=False)]
        self._bar_spots += [Spot(part, boxes[part], act, focusable=False) for part, act in actions.items()]
        for part in filter(boxes.__contains__, _KEYED_BUTTONS):
            button = self._prompt(_KEYED_BUTTONS[part], part)
            self._bar_spots.append(Spot(part, boxes[part], button.action, focusable=False))
            bar.paint_key_under(canvas, boxes[part], button.key)

    def _paint_house_rules(self, canvas: Canvas, minimap: Box) -> None:
        if names := self._dungeon.party.house_rules:
            box, content = badge_box(minimap), self._dungeon.content
            paint_badge(canvas, box, len(names))
            canvas.taken.append(box)
            show = partial(self._app.go.house_rules_of, content, names)
            self._ui.add(Spot("house rules", box, show, focusable=False))
            if box.holds(*self._app.pointer):
                canvas.tooltip(house_rule_lines(content, names), box.x, box.bottom)

"""This View changes the next run at the inn: its mode, party, difficulty, kit and house rules."""

from msgspec.structs import replace

from game.host.inn import run_setup
from game.i18n import _
from game.setup import Setup
from game.storage.choices import save_choices
from game.ui.app.window import App
from game.ui.input import Control
from game.ui.names import MODE_NAMES, PlayMode
from game.ui.unlocks import with_new_seed
from game.ui.view import GameView
from game.ui.views import menu_party, menu_terms
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.frames import GAP, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side

_SIZE = 260, 200


class NextRunView(GameView):
    """This View changes the next run, by editing the start screen's choices. They begin as the visit's."""

    see_through = True
    also_closed_by = Control.INVENTORY

    def __init__(self, app: App, visit: Setup) -> None:
        super().__init__(app)
        app.choices = self._before = replace(run_setup(visit), seed="", house_rules=app.choices.house_rules)
        self.ui.focus = "hero", 0

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, _("The next run"), *_SIZE)
        row = room._replace(height=BUTTON_HEIGHT)
        modes: dict[PlayMode, str] = {mode: _(name) for mode, name in MODE_NAMES.items() if mode != "chase"}
        self.ui.tabs("mode", row, modes, self.app.choices.mode, self._choose_mode)
        party = row._replace(y=row.bottom + GAP, height=menu_party.HEIGHT)
        menu_party.paint_party(canvas, party, self)
        menu_terms.paint_difficulty(row := row._replace(y=party.bottom + GAP), self)
        menu_terms.paint_kit_and_house_rules(row._replace(y=row.bottom + 3), self)
        down, stay = side_by_side(bottom_row(room), 2)
        self.ui.button(_("Go down"), down, self._go_down, main=True)
        self.ui.button(_("Stay"), stay, self.on_back)

    def _choose_mode(self, mode: PlayMode) -> None:
        self.app.choices = replace(self.app.choices, mode=mode)

    def _go_down(self) -> None:
        app = self.app
        app.go.new_run(with_new_seed(app.choices, app.content, app.profile.feats))

    def on_back(self) -> None:
        """Go back to the inn. A party that has changed comes in afresh."""
        self.close()
        if replace(self.app.choices, house_rules=self._before.house_rules) != self._before:
            self.app.go.inn(menu_terms.allowed_choices(self.app))

    def on_leave(self) -> None:
        save_choices(self.app.choices)

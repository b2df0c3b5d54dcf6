"""GAME OVER."""

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.views.ending_view import EndingView
from game.ui.widgets.widgets import Action


class GameOverView(EndingView):
    def __init__(self, current_run: CurrentRun, again: Action) -> None:
        buttons: dict[str, Action] = {
            _("Menu"): current_run.app.go.menu,
            _("Same seed again"): again,
        }
        super().__init__(current_run, _("GAME OVER"), "negroni", buttons)
        self.app.audio.music(None)
        self.app.audio.play("game_over")

    def on_back(self) -> None:
        self.app.go.menu()

"""This View ends a run that the party has lost."""

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.views.ending_view import EndingView, Restarts


class GameOverView(EndingView):
    def __init__(self, current_run: CurrentRun, again: Restarts) -> None:
        super().__init__(current_run, _("GAME OVER"), "negroni", again, {})
        self.app.audio.music(None)
        self.app.audio.play("game_over")

    def on_back(self) -> None:
        self._current_run.leave()

"""This View appears when the last floor is cleared, or an ending is reached."""

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.views.ending_view import EndingView, Restarts
from game.ui.widgets.widgets import Action


class VictoryView(EndingView):
    def __init__(self, current_run: CurrentRun, again: Restarts) -> None:
        onward: dict[str, Action] = {} if current_run.game.over else {_("Go deeper"): self.close}
        super().__init__(current_run, _("VICTORY"), "gold", again, onward)
        self.app.audio.music("menu")
        self.app.audio.play("victory")

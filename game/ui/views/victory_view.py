"""The last floor is cleared."""

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.views.ending_view import EndingView
from game.ui.widgets.widgets import Action


class VictoryView(EndingView):
    def __init__(self, current_run: CurrentRun, again: Action) -> None:
        buttons: dict[str, Action] = {
            _("Go deeper"): self.close,
            _("Same seed again"): again,
            _("Menu"): current_run.app.go.menu,
        }
        super().__init__(current_run, _("VICTORY"), "gold", buttons)
        self.app.audio.music("menu")
        self.app.audio.play("victory")

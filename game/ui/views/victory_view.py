"""The last floor is cleared."""

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.views.ending_view import Again, EndingView


class VictoryView(EndingView):
    def __init__(self, current_run: CurrentRun, again: Again) -> None:
        super().__init__(current_run, _("VICTORY"), "gold", again, {_("Go deeper"): self.close})
        self.app.audio.music("menu")
        self.app.audio.play("victory")

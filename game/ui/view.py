"""Every View of the game derives from `GameView`. `StackedView` lists the methods to fill in."""

from game.i18n import _
from game.ui.app.window import App
from game.ui.stacked_view import StackedView


class GameView(StackedView):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.ui_canvas, app.audio.play)
        self.app = app

    def on_out_of_turn(self) -> None:
        self.app.notify(_("That is for another player to decide."))

    def on_back(self) -> None:
        self.app.audio.play("back")
        self.close()

    def close(self) -> None:
        """Go back to the View below."""
        self.app.pop(self)

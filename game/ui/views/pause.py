"""The pause menu."""

from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.dialogs import MARGIN, TITLE_HEIGHT, paint_dialog
from game.ui.play.outing import Outing
from game.ui.screen import Screen
from game.ui.views.bestiary import BestiaryScreen
from game.ui.views.help import HelpScreen
from game.ui.views.menu import show_menu
from game.ui.views.settings import SettingsScreen
from game.ui.widgets import BUTTON_HEIGHT, Action

_WIDTH = 200
_PITCH = BUTTON_HEIGHT + 4


class PauseScreen(Screen):
    see_through = True

    def __init__(self, outing: Outing) -> None:
        super().__init__(outing.app)
        self._mode = outing.descent.dungeon.mode
        self._is_saved = outing.session is not None and outing.session.is_saved

    def paint(self, canvas: Canvas) -> None:
        app = self.app
        leave = _("Save and quit to the menu") if self._is_saved else _("Quit to the menu")
        entries: dict[str, tuple[str, Action]] = {
            "resume": (_("Resume"), self.close),
            "help": (_("Help"), lambda: app.push(HelpScreen(app, self._mode))),
            "settings": (_("Settings"), lambda: app.push(SettingsScreen(app))),
            "bestiary": (_("Bestiary"), lambda: app.push(BestiaryScreen(app))),
            "quit": (leave, lambda: show_menu(app)),
        }
        room = paint_dialog(
            canvas, _("Paused"), _WIDTH, 2 * MARGIN + TITLE_HEIGHT + len(entries) * _PITCH - 4
        )
        for row, (key, (label, action)) in enumerate(entries.items()):
            box = room._replace(y=room.y + row * _PITCH, height=BUTTON_HEIGHT)
            self.ui.button(label, box, action, key=key, main=key == "resume")

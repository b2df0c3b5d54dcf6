"""This View is the pause menu."""

from functools import partial

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.dialogs.question_view import QuestionView
from game.ui.view import GameView
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.frames import MARGIN, TITLE_HEIGHT, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action

_WIDTH = 200
_PITCH = BUTTON_HEIGHT + 4


class PauseView(GameView):
    see_through = True

    def __init__(self, current_run: CurrentRun, new_run: Action, restart: Action) -> None:
        super().__init__(current_run.app)
        self._current_run, current_run.is_paused = current_run, not current_run.is_shared
        self._mode = current_run.dungeon_game.dungeon.mode
        self._dungeon = current_run.dungeon_game.dungeon
        self._show_players = current_run.show_players
        self._new_run, self._restart = new_run, restart
        self._is_saved, self._is_shared = current_run.host.is_saved, current_run.host.is_shared

    def on_leave(self) -> None:
        self._current_run.is_paused = False

    def paint(self, canvas: Canvas) -> None:
        app, content, house_rules = self.app, self._dungeon.content, self._dungeon.party.house_rules
        leave = _("Save and quit to the menu") if self._is_saved else _("Quit to the menu")
        entries: dict[str, tuple[str, Action]] = {
            "resume": (_("Resume"), self.close),
            "players": (_("Players and chat"), self._show_players),
            "log": (_("Log"), app.go.log),
            "journal": (_("Journal"), lambda: app.go.journal(self._dungeon)),
            "house rules": (_("House rules"), lambda: app.go.house_rules_of(content, house_rules)),
            "help": (_("Help"), lambda: app.go.help(self._mode)),
            "settings": (_("Settings"), app.go.settings),
            "books": (_("Books"), app.go.books),
            "restart": (
                _("Restart"),
                lambda: self._give_up(
                    _("Restart"), _("Give this run up, and begin it again with the same seed?"), self._restart
                ),
            ),
            "new": (
                _("New run"),
                lambda: self._give_up(
                    _("New run"), _("Give this run up, and begin one with a new seed?"), self._new_run
                ),
            ),
            "quit": (leave, self._current_run.leave),
        }
        for key in ("restart", "new") if self._is_shared else ("players",):
            del entries[key]
        if self._dungeon.party.visit and not self._is_shared:
            del entries["restart"]
            entries["new"] = _("New run"), self._new_run
        if to_lobby := self._current_run.return_to_lobby:
            entries["lobby"] = _("To the lobby"), partial(self._go_to_lobby, to_lobby)
            entries["quit"] = entries.pop("quit")
        if not (self._dungeon.party.quests or self._dungeon.level.place or self._dungeon.party.visit):
            del entries["journal"]
        if not house_rules:
            del entries["house rules"]
        title = _("The game goes on") if self._is_shared else _("Paused")
        room = paint_dialog(canvas, title, _WIDTH, 2 * MARGIN + TITLE_HEIGHT + len(entries) * _PITCH - 4)
        for row, (key, (label, action)) in enumerate(entries.items()):
            box = room._replace(y=room.y + row * _PITCH, height=BUTTON_HEIGHT)
            self.ui.button(label, box, action, key=key, main=key == "resume")

    def _go_to_lobby(self, go: Action) -> None:
        if self._dungeon.party.visit:
            go()
            return
        question = _("Take everyone to the lobby, to set up another run? This one stays saved.")
        self.app.push(QuestionView(self.app, question, [(_("To the lobby"), go), (_("Cancel"), None)]))

    def _give_up(self, answer: str, question: str, begin: Action) -> None:
        """Ask first only if the run would be lost. A saved one keeps its slot."""
        if self._is_saved:
            begin()
            self.app.notify(_("The last run is saved. Continue it from the start screen."))
        else:
            self.app.push(QuestionView(self.app, question, [(answer, begin), (_("Cancel"), None)]))

"""Watching a replay: a strip of controls over a View that only shows."""

from collections.abc import Callable

from game.campaign import Descent
from game.host.playback import DriftError, Playback
from game.i18n import _
from game.rules.action import Tick
from game.rules.chase import Chase
from game.rules.core.events import Event
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.hud import bar
from game.ui.input import Control, Device
from game.ui.view import GameView
from game.ui.views.chase_view import ChaseView
from game.ui.views.level_view import LevelView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side

_SPEEDS = {0.5: "×0.5", 1.0: "×1", 2.0: "×2", 4.0: "×4", 8.0: "×8"}
_STEPS_A_CHASE_TURN = 15


class ReplayView(GameView):
    see_through = True

    def __init__(self, run: CurrentRun, playback: Playback) -> None:
        super().__init__(run.app)
        self._run, self._playback = run, playback
        self.paused, self.speed = False, 1.0
        self._steps_to_wait = 0
        self._subject: object = None
        self._level: LevelView | None = None
        self._show: Callable[[list[Event]], None]

    def follow_game(self) -> bool:
        """Put the right View under this one: the floor in play, or a game of Chase. Says if it is new."""
        app, game = self.app, self._run.game
        subject: object = game.state
        if isinstance(game, Descent):
            subject = game.state.vault if game.state.stage == "vault" else game.dungeon
        if subject is self._subject:
            return False
        if isinstance(subject, Chase):
            app.show(chase := ChaseView(app, subject, game.apply, self.on_back, read_only=True))
            self._level, self._show = None, chase.react
        else:
            app.show(level := LevelView(self._run))
            self._level, self._show = level, level.presenter.show
        self._subject = subject
        app.push(self)
        return True

    def on_update(self, delta_time: float) -> None:
        seconds = 0 if self.paused else min(delta_time, 0.1)
        try:
            # In parts, because the clock drops whatever is more than a frame should bring.
            for _part in range(int(2 * self.speed)):
                for _step in range(self._run.host.clock.steps_due(seconds / 2)):
                    self._step()
        except DriftError as error:
            self.app.push(NoticeView(self.app, _("Replay"), [str(error)]))
        if self._level:
            self._level.animate(seconds, self.speed)

    def _step(self) -> None:
        """Play on up to a command that takes time: a tick, a turn of Chase, or one that is animated."""
        self._steps_to_wait -= 1
        while self._steps_to_wait <= 0 and (command := self._playback.upcoming):
            if not self._level:
                self._steps_to_wait = _STEPS_A_CHASE_TURN
            elif self._level.presenter.busy:
                return
            else:
                self._level.presenter.before_step()
                self._steps_to_wait = int(isinstance(command, Tick))
            events = self._playback.advance()
            if not self.follow_game():
                self._show(events)

    def paint(self, canvas: Canvas) -> None:
        playback = self._playback
        strip = Box(canvas.width // 2 - 130, canvas.height - bar.HEIGHT - 29, 260, BUTTON_HEIGHT + 10)
        canvas.panel(*strip, "plain", 235)
        track = Box(strip.x + 3, strip.bottom - 5, strip.width - 6, 2)
        canvas.rect(*track, "stone")
        canvas.rect(*track._replace(width=track.width * playback.step // max(playback.length, 1)), "gold")
        pause, speed, leave = side_by_side(Box(strip.x + 3, strip.y + 3, strip.width - 6, BUTTON_HEIGHT), 3)
        label = _("The end") if playback.upcoming is None else _("Play") if self.paused else _("Pause")
        self.ui.button(label, pause, self._toggle, key="pause")
        self.ui.choice("speed", speed, _SPEEDS, self.speed, self._set_speed)
        self.ui.button(_("Leave"), leave, self.on_back)

    def on_press(self, device: Device, control: Control) -> None:
        faster = {Control.UP: 2, Control.DOWN: 0.5}.get(control)
        if control is Control.ROLL:
            self._toggle()
        elif faster:
            self._set_speed(min(max(self.speed * faster, min(_SPEEDS)), max(_SPEEDS)))
        else:
            super().on_press(device, control)

    def on_back(self) -> None:
        self.app.go.menu()

    def _toggle(self) -> None:
        self.paused = not self.paused

    def _set_speed(self, speed: float) -> None:
        self.speed = speed

"""Watching a replay: a strip of controls over a screen that only shows."""

from game.campaign import Descent
from game.host.clock import Clock
from game.host.playback import DriftError, Playback
from game.i18n import _
from game.rules.action import Tick
from game.rules.chase import Chase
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
_CHASE_TURN_SECONDS = 0.25


class ReplayView(GameView):
    see_through = True

    def __init__(self, current_run: CurrentRun, playback: Playback) -> None:
        super().__init__(current_run.app)
        self._current_run, self._playback = current_run, playback
        self.paused, self.speed = False, 1.0
        self._clock, self._wait = Clock(), 0.0
        self._showing: object = None
        self._view: LevelView | ChaseView

    def follow_game(self) -> None:
        """Put the right screen under this one: the floor in play, or a game of Chase."""
        app, game = self.app, self._current_run.game
        subject: object = game.state
        if isinstance(game, Descent):
            subject = game.state.vault if game.state.stage == "vault" else game.dungeon
        if subject is not self._showing:
            self._showing = subject
            if isinstance(subject, Chase):
                self._view = ChaseView(app, subject, game.apply, self.on_back, read_only=True)
            else:
                self._view = LevelView(self._current_run)
            app.show(self._view)
            app.push(self)

    def on_update(self, delta_time: float) -> None:
        seconds = 0 if self.paused else min(delta_time, 0.1)
        try:
            self._play(seconds)
        except DriftError as error:
            self.app.push(NoticeView(self.app, _("Replay"), [str(error)]))
        if isinstance(self._view, LevelView):
            self._view.animate(seconds, self.speed, self._clock.behind)

    def _play(self, seconds: float) -> None:
        view = self._view
        if isinstance(view, LevelView) and view.animation is None:
            # In parts, because the pace drops whatever is more than a frame should bring.
            for _part in range(int(2 * self.speed)):
                for _step in range(self._clock.steps_due(seconds / 2)):
                    self._play_to_next_tick()
        elif seconds and not (isinstance(view, LevelView) and view.busy):
            self._wait -= seconds * self.speed
            if self._wait <= 0:
                self._wait = _CHASE_TURN_SECONDS * isinstance(view, ChaseView)
                self._advance()

    def _play_to_next_tick(self) -> None:
        view = self._view
        while (command := self._playback.upcoming) and isinstance(view, LevelView) and view is self._view:
            view.scene.before_step()
            self._advance()
            if isinstance(command, Tick):
                return

    def _advance(self) -> None:
        view, events = self._view, self._playback.advance()
        self.follow_game()
        if view is self._view:
            (view.show if isinstance(view, LevelView) else view.react)(events)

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

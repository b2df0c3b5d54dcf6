"""This View lays a replay's controls over a View that takes no input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.campaign import DungeonGame, InVault
from game.host.viewer import Viewer
from game.i18n import _
from game.problems import StorageError
from game.rules.chase import Chase
from game.rules.core.events import Event
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.hud import bar
from game.ui.input import Control, Device
from game.ui.input.controls import DIRECTIONS
from game.ui.view import GameView
from game.ui.views.chase_view import ChaseView
from game.ui.views.level_view import LevelView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot
from game.ui.widgets.frames import KEY_HEIGHT
from game.ui.widgets.keyed_text import KeyedText
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side

_SPEEDS = {0.5: "×0.5", 1.0: "×1", 2.0: "×2", 4.0: "×4", 8.0: "×8"}
_STEPS_PER_CHASE_TURN = 15
# A press of left or right seeks by one of this many parts of the replay.
_PARTS = 20
_HEIGHT = BUTTON_HEIGHT + KEY_HEIGHT + 17


class ReplayView(GameView):
    see_through = True
    # Each seek loads the floor again.
    repeats = False
    _track: Box

    def __init__(self, run: CurrentRun, viewer: Viewer, leave: Callable[[], object]) -> None:
        super().__init__(run.app)
        self._leave = leave
        self._run, self._viewer = run, viewer
        self._has_failed = False
        self.paused, self.speed = False, 1.0
        self._steps_to_wait = 0
        self._subject: object = None
        self._level: LevelView | None = None
        self._show: Callable[[list[Event]], None]

    def follow_game(self) -> bool:
        """Put the View of the floor or the game of Chase under this one. Return whether it changed."""
        app, game = self.app, self._run.game
        subject: object = game.state
        if isinstance(game, DungeonGame):
            subject = game.state.vault if isinstance(game.state.stage, InVault) else game.dungeon
        if subject is self._subject:
            return False
        if isinstance(subject, Chase):
            theme = game.dungeon.level.theme if isinstance(game, DungeonGame) else None
            chase = ChaseView(app, subject, self._viewer.apply, self.on_back, read_only=True, theme=theme)
            app.show(chase)
            self._level, self._show = None, chase.react
        else:
            app.show(level := LevelView(self._run))
            self._level, self._show = level, level.presenter.show
        self._subject = subject
        app.push(self)
        return True

    @property
    def is_moving(self) -> bool:
        return not self.paused and (not self.has_ended or bool(self._level and self._level.presenter.busy))

    def on_update(self, delta_time: float) -> None:
        seconds = 0 if self.paused else min(delta_time, 0.1)
        with self._reporting_errors():
            # Time passes in parts, because the clock drops whatever is more than one frame should bring.
            for _part in range(int(2 * self.speed)):
                for _step in range(self._viewer.clock.steps_due(seconds / 2)):
                    self._step()
        if self._level:
            self._level.animate(seconds, self.speed)

    @property
    def has_ended(self) -> bool:
        return self._has_failed or self._viewer.has_ended

    def seek(self, position: int) -> None:
        with self._reporting_errors():
            self._viewer.seek(position)
            self._run.log.clear()
            self._has_failed, self._steps_to_wait = False, 0
            self.follow_game()

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._has_failed = True
            self.app.push(NoticeView(self.app, _("Replay"), [str(error)]))

    def _step(self) -> None:
        """Play on up to a frame that takes time: steps of Action, a turn of Chase, or an animation."""
        if self._level:
            self._level.presenter.before_step()
        self._steps_to_wait -= 1
        while self._steps_to_wait <= 0 and not self.has_ended:
            if self._level and self._level.presenter.busy:
                return
            ticks, events = self._viewer.next_frame()
            self._steps_to_wait = ticks if self._level else _STEPS_PER_CHASE_TURN
            if not self.follow_game():
                self._show(events)
        self._viewer.mirror.step()

    def paint(self, canvas: Canvas) -> None:
        viewer = self._viewer
        strip = Box(canvas.width // 2 - 130, canvas.height - bar.HEIGHT - _HEIGHT - 3, 260, _HEIGHT)
        canvas.panel(*strip, "plain", 235)
        self._track = track = Box(strip.x + 4, strip.y + BUTTON_HEIGHT + 6, strip.width - 8, 4)
        played = track.width * viewer.position // max(viewer.length, 1)
        canvas.rect(*track, "stone")
        canvas.rect(*track._replace(width=played), "gold")
        canvas.rect(track.x + played - 1, track.y - 1, 3, track.height + 2, "white")
        self.ui.add(Spot("track", track.inset(-3), self._seek_to_pointer, focusable=False))
        pause, speed, leave = side_by_side(Box(strip.x + 3, strip.y + 3, strip.width - 6, BUTTON_HEIGHT), 3)
        label = _("The end") if self.has_ended else _("Play") if self.paused else _("Pause")
        self.ui.button(label, pause, self._toggle_pause, key="pause")
        self.ui.choice("speed", speed, _SPEEDS, self.speed, self._set_speed)
        self.ui.button(_("Leave"), leave, self.on_back)
        keys = {control.value: self.app.input.label(control) for control in (*DIRECTIONS, Control.BACK)}
        hint = KeyedText(_("{left}{right} Seek {up}{down} Speed {back} Leave"), keys, strip.width)
        hint.paint(canvas, strip.centre[0] - hint.width // 2, track.bottom + 3, "silver")

    def on_press(self, device: Device, control: Control) -> None:
        faster = {Control.UP: 2, Control.DOWN: 0.5}.get(control)
        onward = {Control.LEFT: -1, Control.RIGHT: 1}.get(control)
        if control is Control.ROLL:
            self._toggle_pause()
        elif faster:
            self._set_speed(min(max(self.speed * faster, min(_SPEEDS)), max(_SPEEDS)))
        elif onward:
            self.seek(self._viewer.position + onward * (1 + self._viewer.length // _PARTS))
        else:
            super().on_press(device, control)

    def _seek_to_pointer(self) -> None:
        self.seek(round(self._viewer.length * (self.app.pointer[0] - self._track.x) / self._track.width))

    def on_back(self) -> None:
        self._leave()

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _set_speed(self, speed: float) -> None:
        self.speed = speed

"""This window keeps a stack of Views, paints them, and draws a frame only when one is needed."""

import gc
from typing import Any

from game.i18n import _
from game.storage.settings import Settings
from game.ui import art, gl_calls
from game.ui.app.native_window import NativeWindow
from game.ui.rendering.pacing import Pacing, cap_for
from game.ui.sheets import OPAQUE
from game.ui.stacked_view import StackedView
from game.ui.widgets.canvas import Canvas, scale_for
from game.ui.widgets.toasts import Toasts

_FADE_SECONDS = 0.3
# Loading a floor makes one long frame, which must not use up the fade that follows it.
LONGEST_FRAME = 0.05
# The atlas has room for all of the game's art, because growing it would stop the game for a moment.
_ATLAS_SIZE = 2048, 2048
# By Python's own rule, all objects are searched for garbage after so many searches of the young ones.
_GARBAGE_DUE = 10
# Every other event of the window is input, or a change to the window itself.
_EVENTS_OF_A_FRAME = {"on_update", "on_fixed_update", "on_draw", "on_refresh"}


class StackWindow(NativeWindow):
    """Only the top View is updated. Those below it are painted too, as far down as they show through."""

    settings: Settings
    """A subclass loads these before it shows the first View."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        # pyglet dispatches events while it makes the window, so these come first.
        self.views: list[StackedView] = []
        self.pacing = Pacing()
        self._timer_rate = 0.0
        super().__init__(size)
        self.pacing.cap = cap_for(self.refresh_rates())
        self.ctx.atlas_size = _ATLAS_SIZE
        self.background_color = art.colour("void")
        self.ui_canvas = Canvas()
        self.toasts = Toasts()
        self.clock = 0.0
        """This counts the seconds since the window opened, for idle animations."""
        self.pointer = (-1.0, -1.0)
        self._fade_left = self._painted_at = 0.0
        self._is_painted = False

    @property
    def top(self) -> StackedView:
        return self.views[-1]

    @property
    def in_front(self) -> StackedView:
        """Return the View that the player looks at. It is the top one, unless that is only a strip."""
        return self.views[-2] if self.top.is_strip else self.top

    def show(self, view: StackedView) -> None:
        """Replace every View. The new one takes input at once, while it fades in."""
        self._leave_views(keep=0)
        # Nobody notices a pause here.
        if gc.get_count()[2] >= _GARBAGE_DUE:
            gc.collect()
        self._fade_left = _FADE_SECONDS * self.settings.duration
        self.push(view)

    def push(self, view: StackedView) -> None:
        self.views.append(view)
        self._top_changed()

    def pop(self, view: StackedView) -> None:
        """Close a View and those above it. The bottom one can only be replaced."""
        if view in self.views[1:]:
            self._leave_views(keep=self.views.index(view))
            self._top_changed()

    def notify(self, text: str) -> None:
        self.toasts.add(text)

    def paint(self) -> None:
        """Lay out a frame on the canvas, without drawing it."""
        canvas = self.ui_canvas
        canvas.begin(self.width, self.height, scale_for(self.width, self.height, self.settings.ui_scale))
        for view in self._visible_views():
            view.ui.spots.clear()
            view.paint(canvas)
            view.ui.keep_focus_valid()
            canvas.end_screen(show_tooltip=view is self.top)
        if self._fade_left > 0:
            canvas.darken(min(OPAQUE, int(OPAQUE * self._fade_left / _FADE_SECONDS)))
        self.paint_over_views(canvas)
        if self.top.shows_toasts:
            self.toasts.paint(canvas)
        self._is_painted, self._painted_at = True, self.clock

    def paint_over_views(self, canvas: Canvas) -> None:
        """Paint what lies over every View and over the fade, but under the toasts."""

    @property
    def _is_painting_due(self) -> bool:
        """Say whether the canvas must be painted anew. Any press or change of View makes it so."""
        if not self._is_painted or self._fade_left > 0 or self.ui_canvas.needs_every_frame:
            return True
        # The interval is a little short, or a frame that comes a moment early would miss its turn.
        is_recent = self._painted_at < self.clock < self._painted_at + 0.9 / self.top.paintings_a_second
        return not (is_recent and self.ui_canvas.window_size == self.size)

    def dispatch_event(self, *event: Any) -> None:
        if event[0] not in _EVENTS_OF_A_FRAME and self.views:
            self._wake()
        super().dispatch_event(*event)

    def draw(self, dt: float) -> None:
        """Draw a frame, unless the window is still and the one on the screen will do."""
        if not self.pacing.take_turn_to_draw():
            return
        if self.pacing.is_still and not self._visible_views()[0].has_world:
            with self.catching_faults():
                self.paint()
            if self.ui_canvas.is_as_last_drawn:
                return
        super().draw(dt)

    def on_draw(self) -> None:
        gl_calls.clear(self.background_color.normalized)
        self._visible_views()[0].draw_world()
        if self._is_painting_due:
            self.paint()
        self.ui_canvas.draw(self.pointer)

    def draw_wait_notice(self) -> None:
        """Draw a frame at once that asks for a moment, since none is drawn while a game is being set up."""
        canvas = self.ui_canvas
        self.paint()
        canvas.darken()
        text, middle = _("One moment…"), canvas.height // 2
        canvas.rect(0, middle - 18, canvas.width, 36, "void")
        canvas.text(text, canvas.width // 2, middle - 10, "lemon", "centre", 2)
        gl_calls.clear(self.background_color.normalized)
        self._visible_views()[0].draw_world()
        canvas.draw(self.pointer)
        self.flip()
        self._is_painted = False

    def advance_overlays(self, seconds: float) -> None:
        """Let a frame's time pass for the clock, the fade, the toasts and the top View's widgets."""
        self.clock += seconds
        self._fade_left -= min(seconds, LONGEST_FRAME)
        if self.top.shows_toasts:
            self.toasts.update(seconds)
        self.top.ui.update(min(seconds, LONGEST_FRAME * 2))

    def pace_frames(self, seconds: float, is_shared: bool, has_input: bool) -> None:
        """Choose how soon the next update comes, by whether anything is moving."""
        self.pacing.advance(seconds)
        self.pacing.is_shared = is_shared
        if self._fade_left > 0 or has_input or any(view.is_moving for view in self.views):
            self.pacing.note_movement()
        self._set_timer()

    def _wake(self) -> None:
        self.pacing.note_movement()
        self._set_timer()

    def _set_timer(self) -> None:
        if self.pacing.update_rate != self._timer_rate:
            self._timer_rate = self.pacing.update_rate
            self.set_update_rate(1 / self._timer_rate)

    def _refresh_widgets(self) -> None:
        """Lay the widgets out again if need be. Input acts on them, and two inputs may come in one frame."""
        # A pad's presses are no events of the window.
        self._wake()
        if not self._is_painted:
            self.paint()
        self._is_painted = False

    def _visible_views(self) -> list[StackedView]:
        opaque = [index for index, view in enumerate(self.views) if not view.see_through]
        return self.views[max(opaque, default=0) :]

    def _leave_views(self, keep: int) -> None:
        while len(self.views) > keep:
            self.views.pop().on_leave()

    def _top_changed(self) -> None:
        self._wake()
        self._is_painted = False
        self.top.ui.end_drag()
        self.show_view(self.top)

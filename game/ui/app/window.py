"""The window holds a stack of Views, and what they share."""

import gc
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol

import arcade
import pyglet

from game import i18n
from game.content import Registry
from game.i18n import _
from game.packs import load_content, pack_media
from game.storage.choices import load_choices
from game.storage.profile import Profile
from game.storage.settings import MAX_VOLUME, load_settings, save_settings
from game.ui import art, gl_calls
from game.ui.app.native_window import NativeWindow
from game.ui.app.pack_files import use_pack_files
from game.ui.input import Input
from game.ui.input.bindings import Bindings
from game.ui.input.pad_finder import find_manager
from game.ui.rendering.pacing import Pacing, cap_for
from game.ui.routes import Routes
from game.ui.sheets import OPAQUE
from game.ui.sound.player import Audio
from game.ui.stacked_view import StackedView
from game.ui.widgets.canvas import Canvas, scale_for
from game.ui.widgets.toasts import Toasts

FADE_SECONDS = 0.3
# Loading a floor makes one long frame, which must not use up the fade that follows it.
_LONGEST_FRAME = 0.05
# The atlas has room for all of the game's art, because growing it would stop the game for a moment.
_ATLAS_SIZE = 2048, 2048
# A frame that has time to spare spends this much of it on putting art in the atlas, until all is there.
_PRELOADING_SECONDS = 0.006
# By Python's own rule, all objects are searched for garbage after so many searches of the young ones.
_GARBAGE_DUE = 10
# Every other event of the window is input, or a change to the window itself.
_EVENTS_OF_A_FRAME = {"on_update", "on_fixed_update", "on_draw", "on_refresh"}


class Playing(Protocol):
    """This is the game in progress, which outlives the Views that show it."""

    @property
    def is_shared(self) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def paint(self, canvas: Canvas) -> None:
        """Paint over every View."""

    def close(self) -> list[Path]: ...


class App(NativeWindow):
    def __init__(self, size: tuple[int, int] | None, navigator: Callable[["App"], Routes]) -> None:
        self.views: list[StackedView] = []
        self.go = navigator(self)
        self._is_in_front = False
        self.pacing = Pacing()
        self._timer_rate = 0.0
        super().__init__(size)
        self.pacing.cap = cap_for(self.refresh_rates())
        self.ctx.atlas_size = _ATLAS_SIZE
        self.background_color = art.colour("void")

        # The first reading finds the language in which the second reports its problems.
        i18n.set_language(load_settings()[0].language)
        self.settings, of_settings = load_settings()
        self.problems = [each.message for each in of_settings]
        bindings = Bindings(self.settings.bindings)
        self.problems += bindings.problems
        self.input = Input(bindings, lambda: self.top, self._refresh_widgets)
        self.input.around_press = self.catching_faults
        self.audio = Audio()
        self.ui_canvas = Canvas()
        self.toasts = Toasts()
        # The clock counts the seconds since the window opened, for idle animations.
        self.clock = 0.0
        self.pointer = (-1.0, -1.0)
        self.mouse_buttons: set[int] = set()
        self.content, faults = load_content()
        i18n.use_translations(self.content.translations)
        self.problems += faults
        self.use_pictures_of(self.content)
        self.profile = Profile.load()
        self.choices = load_choices(self.content)
        """The start screen shows these choices, which are kept while games come and go."""
        self.playing: Playing | None = None
        self._fade_left = self._painted_at = 0.0
        self._is_painted = self._has_new_settings = False
        self.apply_settings()
        self.show(StackedView(self, self.ui_canvas, self.audio.play))
        self.unmapped_pads: list[str] = []
        self._pad_manager = find_manager(self.unmapped_pads)
        if self._pad_manager:
            self.input.watch(self._pad_manager)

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
        self._fade_left = FADE_SECONDS * self.settings.duration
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

    def use_pictures_of(self, content: Registry, own: Mapping[str, bytes] | None = None) -> None:
        """Use the pictures and sounds of the user's packs, except where a game has brought its `own`."""
        pictures: dict[str, Path | bytes] = {**pack_media(content), **(own or {})}
        use_pack_files(pictures)

    def end_game(self) -> list[Path]:
        """Write out the game in progress, if there is one, and give the files that hold it."""
        playing, self.playing = self.playing, None
        i18n.use_translations(self.content.translations)
        return playing.close() if playing else []

    def apply_settings(self) -> None:
        settings = self.settings
        i18n.set_language(settings.language)
        self.audio.set_volumes(settings.effects_volume / MAX_VOLUME, settings.music_volume / MAX_VOLUME)
        if settings.fullscreen != self.fullscreen:
            self.switch_fullscreen()
            pyglet.clock.schedule_once(lambda _seconds: self._release_all(), 0)

    def change_setting(self, name: str, value: object) -> None:
        """Apply a setting. It is saved only after a frame has been drawn, so one that crashes is not kept."""
        setattr(self.settings, name, value)
        self._has_new_settings = False
        self.apply_settings()
        self._has_new_settings = True

    def save_settings(self) -> None:
        if warning := save_settings(self.settings):
            self.notify(warning)

    def quit(self) -> None:
        """Close the window once the event being handled is over."""
        pyglet.clock.schedule_once(lambda _seconds: self.close(), 0)

    def close(self) -> None:
        if self.views:
            self.end_game()
            self._leave_views(keep=0)
            # Arcade may run one more frame.
            self.hide_view()
            self.audio.close()
        super().close()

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
            canvas.darken(min(OPAQUE, int(OPAQUE * self._fade_left / FADE_SECONDS)))
        if self.playing:
            self.playing.paint(canvas)
        if self.top.shows_toasts:
            self.toasts.paint(canvas)
        self._is_painted, self._painted_at = True, self.clock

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
        has_new_settings, self._has_new_settings = self._has_new_settings, False
        gl_calls.clear(self.background_color.normalized)
        self._visible_views()[0].draw_world()
        if self._is_painting_due:
            self.paint()
        self.ui_canvas.draw(self.pointer)
        if has_new_settings:
            self.save_settings()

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

    def on_update(self, delta_time: float) -> None:
        if self.closed:
            return
        self.clock += delta_time
        self._fade_left -= min(delta_time, _LONGEST_FRAME)
        while self.unmapped_pads:
            message = _("The pad {name} is unknown, and may not work. SDL_GAMECONTROLLERCONFIG can map it.")
            self.notify(message.format(name=self.unmapped_pads.pop()))
        if self.top.shows_toasts:
            self.toasts.update(delta_time)
        self.top.ui.update(min(delta_time, _LONGEST_FRAME * 2))
        if self.playing:
            self.playing.update(delta_time)
        self.audio.update(delta_time)
        self.input.update(min(delta_time, _LONGEST_FRAME * 2))
        if self._is_painted and self.top.has_time_to_spare:
            # This imports the rules, which the menu's first frame must not wait for.
            from game.ui.sprites.preload import preload

            preload(self.ctx, _PRELOADING_SECONDS)
        self.pacing.advance(delta_time)
        self.pacing.is_shared = bool(self.playing and self.playing.is_shared)
        if self._fade_left > 0 or self.input.is_any_down or any(view.is_moving for view in self.views):
            self.pacing.note_movement()
        self._set_timer()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.F11:
            self.change_setting("fullscreen", not self.fullscreen)
        else:
            self.input.key(symbol, is_down=True)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.input.key(symbol, is_down=False)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._move_pointer(x, y)
        self.top.ui.point(*self.pointer)
        self.top.on_point(*self.pointer)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._move_pointer(x, y)
        self._refresh_widgets()
        view = self.top
        if button != arcade.MOUSE_BUTTON_LEFT or not view.ui.click(*self.pointer):
            self.mouse_buttons.add(button)
            view.on_click(*self.pointer, button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.mouse_buttons.discard(button)
        self.top.ui.end_drag()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if rows := self.rows_scrolled(scroll_y):
            self._refresh_widgets()
            self.top.ui.scroll(*self.pointer, rows)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.top.on_drop(Path(paths[0]))

    def on_activate(self) -> None:
        self._is_in_front = self.input.hears_pads = self.pacing.has_focus = True
        # A screen may have been plugged in meanwhile.
        self.pacing.cap = cap_for(self.refresh_rates())

    def on_deactivate(self) -> None:
        self.input.hears_pads = self.pacing.has_focus = False
        # X11 can report a loss just before a new window first gains the focus, which would start it paused.
        had_focus, self._is_in_front = self._is_in_front, False
        if had_focus and self.views:
            self._release_all()
            self.top.on_focus_lost()

    def _wake(self) -> None:
        self.pacing.note_movement()
        self._set_timer()

    def _set_timer(self) -> None:
        if self.pacing.update_rate != self._timer_rate:
            self._timer_rate = self.pacing.update_rate
            self.set_update_rate(1 / self._timer_rate)

    def _release_all(self) -> None:
        """Release every key and button, since a release in another window is never reported to this one."""
        # On X11 pyglet would take the next press of such a key for a repeat, and drop it.
        getattr(self, "pressed_keys", set()).clear()
        self.mouse_buttons.clear()
        self.input.release_all()

    def _refresh_widgets(self) -> None:
        """Lay the widgets out again if need be. Input acts on them, and two inputs may come in one frame."""
        # A pad's presses are no events of the window.
        self._wake()
        if not self._is_painted:
            self.paint()
        self._is_painted = False

    def _move_pointer(self, x: int, y: int) -> None:
        self.pointer = x / self.ui_canvas.scale, (self.height - 1 - y) / self.ui_canvas.scale

    def _visible_views(self) -> list[StackedView]:
        opaque = [index for index, view in enumerate(self.views) if not view.see_through]
        return self.views[max(opaque, default=0) :]

    def _leave_views(self, keep: int) -> None:
        while len(self.views) > keep:
            self.views.pop().on_leave()

    def _top_changed(self) -> None:
        self._wake()
        self._is_painted = False
        self.mouse_buttons.clear()
        self.input.ignore_held_keys()
        self.top.ui.end_drag()
        self.show_view(self.top)

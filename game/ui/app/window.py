"""The window holds what all Views share, such as the settings and the profile, and hands them input."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol

import arcade
import pyglet

from game import i18n
from game.content import Registry
from game.i18n import _
from game.packs import load_content, pack_media
from game.storage.choices import load_choices
from game.storage.profile import Profile
from game.storage.settings import MAX_VOLUME, load_settings, save_settings
from game.ui.app.pack_files import use_pack_files
from game.ui.app.stack_window import LONGEST_FRAME, StackWindow
from game.ui.input import Input
from game.ui.input.bindings import Bindings
from game.ui.input.pad_finder import find_manager
from game.ui.rendering.pacing import cap_for
from game.ui.routes import Routes
from game.ui.sound.player import Audio
from game.ui.stacked_view import StackedView
from game.ui.widgets.canvas import Canvas

# A frame that has time to spare spends this much of it on putting art in the atlas, until all is there.
_PRELOADING_SECONDS = 0.006


class Playing(Protocol):
    """This is the game in progress, which outlives the Views that show it."""

    @property
    def is_shared(self) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def paint(self, canvas: Canvas) -> None:
        """Paint over every View."""

    def close(self) -> list[Path]: ...


class App(StackWindow):
    def __init__(self, size: tuple[int, int] | None, navigator: Callable[["App"], Routes]) -> None:
        self.go = navigator(self)
        self._is_in_front = False
        super().__init__(size)

        # The first reading finds the language in which the second reports its problems.
        i18n.set_language(load_settings()[0].language)
        self.settings, of_settings = load_settings()
        self.problems = [each.message for each in of_settings]
        bindings = Bindings(self.settings.bindings)
        self.problems += bindings.problems
        self.input = Input(bindings, lambda: self.top, self._refresh_widgets)
        self.input.around_press = self.catching_faults
        self.audio = Audio()
        self.mouse_buttons: set[int] = set()
        self.content, faults = load_content()
        i18n.use_translations(self.content.translations)
        self.problems += faults
        self.use_pictures_of(self.content)
        self.profile = Profile.load()
        self.choices = load_choices(self.content)
        """The start screen shows these choices, which are kept while games come and go."""
        self.playing: Playing | None = None
        self._has_new_settings = False
        self.apply_settings()
        self.show(StackedView(self, self.ui_canvas, self.audio.play))
        self.unmapped_pads: list[str] = []
        self._pad_manager = find_manager(self.unmapped_pads)
        if self._pad_manager:
            self.input.watch(self._pad_manager)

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

    def paint_over_views(self, canvas: Canvas) -> None:
        if self.playing:
            self.playing.paint(canvas)

    def on_draw(self) -> None:
        has_new_settings, self._has_new_settings = self._has_new_settings, False
        super().on_draw()
        if has_new_settings:
            self.save_settings()

    def on_update(self, delta_time: float) -> None:
        if self.closed:
            return
        while self.unmapped_pads:
            message = _("The pad {name} is unknown, and may not work. SDL_GAMECONTROLLERCONFIG can map it.")
            self.notify(message.format(name=self.unmapped_pads.pop()))
        self.advance_overlays(delta_time)
        if self.playing:
            self.playing.update(delta_time)
        self.audio.update(delta_time)
        self.input.update(min(delta_time, LONGEST_FRAME * 2))
        if self._is_painted and self.top.has_time_to_spare:
            # This imports the rules, which the menu's first frame must not wait for.
            from game.ui.sprites.preload import preload

            preload(self.ctx, _PRELOADING_SECONDS)
        self.pace_frames(delta_time, bool(self.playing and self.playing.is_shared), self.input.is_any_down)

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

    def _release_all(self) -> None:
        """Release every key and button, since a release in another window is never reported to this one."""
        # On X11 pyglet would take the next press of such a key for a repeat, and drop it.
        getattr(self, "pressed_keys", set()).clear()
        self.mouse_buttons.clear()
        self.input.release_all()

    def _move_pointer(self, x: int, y: int) -> None:
        self.pointer = x / self.ui_canvas.scale, (self.height - 1 - y) / self.ui_canvas.scale

    def _top_changed(self) -> None:
        self.mouse_buttons.clear()
        self.input.ignore_held_keys()
        super()._top_changed()

"""This window serves network games: it does not stall when hidden, and it can outlive a fault."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import arcade
import pyglet

# A hidden window's swap takes a second under Wayland. No swap of a shown one comes near this.
_BLOCKED_SWAP_SECONDS = 0.5
_SIGNS_OF_BEING_SHOWN = {"on_activate", "on_show", "on_expose", "on_resize", "on_mouse_enter", "on_key_press"}


class SteadyWindow(arcade.Window):
    """This window avoids swaps that wait for the screen, because they would hold up every player."""

    on_fault: Callable[[Exception], None] | None = None
    """If set, this receives what an event's handlers raise, and the program goes on."""
    _is_shared = _is_focused = _skips_drawing = False

    def set_shared(self, is_shared: bool) -> None:
        """Say whether players at other computers depend on this window's frames."""
        self._is_shared, self._skips_drawing = is_shared, False

    def draw(self, dt: float) -> None:
        if self._skips_drawing:
            return
        # pyglet would make the context current anew for every frame.
        if pyglet.gl.current_context is not self.context:
            self.switch_to()
        self.dispatch_event("on_draw")
        self.flip()

    def flip(self) -> None:
        """Swap the buffers. If that blocks even without vsync, draw no more until the window is shown."""
        self._choose_vsync()
        began = time.monotonic()
        super().flip()
        if self._is_shared and not self._is_focused and time.monotonic() - began > _BLOCKED_SWAP_SECONDS:
            self._skips_drawing = True

    def dispatch_event(self, *event: Any) -> None:
        if event[0] in _SIGNS_OF_BEING_SHOWN:
            self._skips_drawing = False
        if event[0] in ("on_activate", "on_deactivate"):
            self._is_focused = event[0] == "on_activate"
        with self.catching_faults():
            super().dispatch_event(*event)

    @contextmanager
    def catching_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            handle, self.on_fault = self.on_fault, None
            if handle is None:
                raise
            handle(error)

    def _choose_vsync(self) -> None:
        # Wayland does not say when it hides a window, and its windows do not tear without vsync.
        may_stall_others = self._is_shared and (not self._is_focused or "WAYLAND_DISPLAY" in os.environ)
        if (vsync := not may_stall_others) != self.vsync:
            self.set_vsync(vsync)

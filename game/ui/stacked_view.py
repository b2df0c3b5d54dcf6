"""This module defines all that the window asks of a View on its stack."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import arcade

from game.ui.input import Context, Control, Device
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.widgets import Widgets


class StackedView(arcade.View):
    """A stacked View paints on the canvas, and receives controls rather than keys.

    Only the top View gets input and Arcade's `on_update`. Pointer positions are in UI pixels.
    """

    context = Context.MENU
    # If this is true, the View below shows through.
    see_through = False
    # If this is true, the View takes only a strip of the screen, and the one below is painted in full.
    is_strip = False
    # If this is true, a held direction presses again and again. It never does in Action.
    repeats = True
    # If this is false, toasts wait until another View is on top.
    shows_toasts = True
    # This control closes the View as Back does. It is the one that opened it.
    also_closed_by: Control | None = None
    # Between its paintings, the window draws the last one again.
    paintings_a_second = math.inf

    def __init__(self, window: arcade.Window, canvas: Canvas, play: Callable[[str], object]) -> None:
        super().__init__(window)
        self.ui = Widgets(canvas, play)

    @property
    def is_moving(self) -> bool:
        """Return whether the View needs every frame. If not, it gets 15 a second once input has stopped."""
        return False

    @property
    def has_time_to_spare(self) -> bool:
        """Return whether a frame may take a few milliseconds longer now without anyone minding."""
        return True

    @property
    def has_world(self) -> bool:
        return type(self).draw_world is not StackedView.draw_world

    def draw_world(self) -> None:
        """Draw what lies under the canvas, with any camera."""

    def paint(self, canvas: Canvas) -> None:
        """Paint the View and its widgets. It may be called more than once a frame."""

    def players(self, control: Control) -> Sequence[int]:
        """Return the heroes whose keys or pads may press a control now, or none if anybody may."""
        return ()

    def on_out_of_turn(self) -> None:
        """React to a press from a device whose hero is not among `players`."""

    def on_press(self, device: Device, control: Control) -> None:
        if control in (Control.BACK, self.also_closed_by):
            self.on_back()
        else:
            self.ui.press(control)

    def on_back(self) -> None:
        pass

    def on_raw_press(self, device: Device, name: str) -> bool:
        """Hear a key or button by name. Return True to keep it from becoming a control."""
        return False

    def on_point(self, x: float, y: float) -> None:
        pass

    def on_click(self, x: float, y: float, button: int) -> None:
        """React to a mouse button that no widget took."""

    def on_drop(self, path: Path) -> None:
        """React to a file that was dropped on the window."""

    def on_focus_lost(self) -> None:
        pass

    def on_pad_unplugged(self, device: Device) -> None:
        pass

    def on_leave(self) -> None:
        """Clean up, because the View was closed or replaced, or the window is closing."""

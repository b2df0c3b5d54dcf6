"""All that the window asks of a View on its stack."""

from collections.abc import Callable, Sequence
from pathlib import Path

import arcade

from game.ui.input import Context, Control, Device
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.widgets import Widgets


class StackedView(arcade.View):
    """Paints on the canvas, and hears controls rather than keys.

    Only the top View gets input and Arcade's `on_update`. Pointer positions are in UI pixels.
    """

    context = Context.MENU
    # Whether the View below shows through.
    see_through = False
    # Whether a held direction presses again and again. It never does in Action.
    repeats = True

    def __init__(self, window: arcade.Window, canvas: Canvas, play: Callable[[str], object]) -> None:
        super().__init__(window)
        self.ui = Widgets(canvas, play)

    @property
    def is_moving(self) -> bool:
        """Whether it needs every frame now. If not, it gets only 15 a second once input has stopped."""
        return False

    @property
    def has_world(self) -> bool:
        return type(self).draw_world is not StackedView.draw_world

    def draw_world(self) -> None:
        """Draw what lies under the canvas, with any camera."""

    def paint(self, canvas: Canvas) -> None:
        """Paint the View and its widgets. It may be called more than once a frame."""

    def players(self, control: Control) -> Sequence[int]:
        """The heroes whose keys or pads alone may press a control now. With none, it is anybody's."""
        return ()

    def on_out_of_turn(self) -> None:
        """Somebody else has pressed it."""

    def on_press(self, device: Device, control: Control) -> None:
        if control is Control.BACK:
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
        """A mouse button went down, and no widget took it."""

    def on_drop(self, path: Path) -> None:
        """A file was dropped on the window."""

    def on_focus_lost(self) -> None:
        pass

    def on_pad_unplugged(self, device: Device) -> None:
        pass

    def on_leave(self) -> None:
        """The View is gone for good: closed, replaced, or the window is closing."""

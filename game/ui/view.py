"""What every screen of the game is made from."""

from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from game.ui.input import Context, Control, Device
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.widgets import Widgets

if TYPE_CHECKING:
    from game.ui.window import App


class GameView(arcade.View):
    """A view that paints on the canvas and hears controls rather than keys.

    Only the top screen gets input and Arcade's `on_update`. Pointer positions are in UI pixels.
    """

    context = Context.MENU
    # Whether the screen below shows through.
    see_through = False
    # Whether a held direction presses again and again. It never does in Action.
    repeats = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app
        self.ui = Widgets(app.ui_canvas, app.audio.play)

    def draw_world(self) -> None:
        """Draw what lies under the canvas, with any camera."""

    def paint(self, canvas: Canvas) -> None:
        """Paint the screen and its widgets. It may be called more than once a frame."""

    def on_press(self, device: Device, control: Control) -> None:
        if control is Control.BACK:
            self.on_back()
        else:
            self.ui.press(control)

    def on_release(self, device: Device, control: Control) -> None:
        pass

    def on_raw_press(self, device: Device, name: str) -> bool:
        """Hear a key or button by name. Return True to keep it from becoming a control."""
        return False

    def on_back(self) -> None:
        self.app.audio.play("back")
        self.close()

    def close(self) -> None:
        """Go back to the screen below."""
        self.app.pop(self)

    def on_point(self, x: float, y: float) -> None:
        pass

    def on_click(self, x: float, y: float, button: int) -> None:
        """A mouse button went down, and no widget took it."""

    def on_scroll(self, x: float, y: float, rows: int) -> None:
        self.ui.scroll(x, y, rows)

    def on_drop(self, path: Path) -> None:
        """A file was dropped on the window."""

    def on_focus_lost(self) -> None:
        pass

    def on_pad_unplugged(self, device: Device) -> None:
        pass

    def on_leave(self) -> None:
        """The screen is gone for good: closed, replaced, or the window is closing."""

"""This window behaves alike on Linux, Windows and macOS, and counts in the screen's own pixels."""

import sys
from typing import TYPE_CHECKING

import pyglet
from PIL import Image

from game.ui import art
from game.ui.app.steady_window import SteadyWindow

if TYPE_CHECKING or sys.platform == "linux":
    from game.ui.app.x11_clipboard import X11Clipboard

TITLE = "Bitter Depths"
MINIMUM_SIZE = 960, 540
# The first window's size is a whole number of these steps: eight on a display with no scaling.
_SIZE_STEP, _USUAL_STEPS = (160, 90), 8
# A title bar and a task bar take this height, before scaling.
_BARS_HEIGHT = 80
_SHORTEST_FRAME = 1 / 1000
# pyglet converts an icon slowly, and only the Dock of macOS shows a large one.
_ICON_SIZES = (128,) if sys.platform == "darwin" else (32, 48)

# Arcade would have the picture stretched by the display's scaling, which makes the art's pixels uneven.
pyglet.options["dpi_scaling"] = "platform"


def first_size(screen: tuple[int, int], scaling: float) -> tuple[int, int]:
    """Return a window size that looks equally large on every display, if there is room."""
    (width, height), (across, down) = screen, _SIZE_STEP
    steps = min(round(_USUAL_STEPS * scaling), width // across, int(height - _BARS_HEIGHT * scaling) // down)
    return steps * across, steps * down


class NativeWindow(SteadyWindow):
    """This window counts in pixels. Only macOS must be told sizes in points."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        screen = pyglet.display.get_display().get_default_screen()
        scaling = 1 if sys.platform == "darwin" else screen.get_scale()
        size = self._usual_size = size or first_size((screen.width, screen.height), scaling)
        self._scrolled = 0.0
        self._x11_clipboard = X11Clipboard() if sys.platform == "linux" else None
        super().__init__(
            *size,
            TITLE,
            resizable=True,
            antialiasing=False,
            vsync=True,
            # Windows would put each new window further down, and at last partly off the screen.
            center_window=sys.platform == "win32",
            # The rules have a clock of their own, so Arcade's fixed updates come only once a minute.
            fixed_rate=60,
            # Without the cap, Arcade would make up at once for every step of a night's sleep.
            fixed_frame_cap=1,
            # Arcade then offers to draw after every update. The real rate is set by `set_update_rate`.
            update_rate=_SHORTEST_FRAME,
            draw_rate=_SHORTEST_FRAME,
        )
        self._tell_window_manager()

    def get_pixel_ratio(self) -> float:
        """Return 1, since Arcade multiplies every viewport by this and the sizes are already pixels."""
        return 1

    def refresh_rates(self) -> list[float | None]:
        """Return the rate that each screen reports, if it does."""
        modes = [screen.get_mode() for screen in self.display.get_screens()]
        return [mode.rate if mode else None for mode in modes]

    def switch_fullscreen(self) -> None:
        """Toggle full screen. X11 and macOS make a new native window, which must be set up again."""
        if self.fullscreen:
            self.set_fullscreen(False, width=self._usual_size[0], height=self._usual_size[1])
        else:
            self._usual_size = self._width, self._height
            self.set_fullscreen(True)
        self._tell_window_manager()

    def get_clipboard_text(self) -> str:
        return self._x11_clipboard.paste() if self._x11_clipboard else super().get_clipboard_text()

    def set_clipboard_text(self, text: str) -> None:
        if self._x11_clipboard:
            self._x11_clipboard.copy(text)
        else:
            super().set_clipboard_text(text)

    def close(self) -> None:
        if self._x11_clipboard:
            self._x11_clipboard.close()
            self._x11_clipboard = None
        super().close()

    def rows_scrolled(self, scroll_y: float) -> int:
        """Return the whole rows scrolled downward. A trackpad sends fractions of a row, which add up."""
        # On macOS pyglet turns the sign round, as it does for a movement of the pointer.
        down = scroll_y if sys.platform == "darwin" else -scroll_y
        total = down + self._scrolled if down * self._scrolled >= 0 else down
        self._scrolled = total - int(total)
        return int(total)

    def _create(self) -> None:
        # Arcade does not pass on pyglet's `file_drops`, which is read here, as the native window is made.
        self._file_drops = True
        super()._create()

    def _tell_window_manager(self) -> None:
        """Give the window manager the minimum size and the icon."""
        self.set_minimum_size(*map(min, MINIMUM_SIZE, self._usual_size))
        icon = art.texture("ui/icon").image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        pixels = {side: icon.resize((side, side), Image.Resampling.NEAREST).tobytes() for side in _ICON_SIZES}
        self.set_icon(*(pyglet.image.ImageData(side, side, "RGBA", data) for side, data in pixels.items()))

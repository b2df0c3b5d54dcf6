"""Gamepads: finding them, and reading sticks and triggers as buttons too."""

from collections.abc import Callable
from math import hypot

import pyglet
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from game.ui.input.controls import DIRECTIONS, Device

DEAD_ZONE = 0.25
# A stick or trigger lets go at less than it took to press, so that it cannot chatter at the edge.
_PRESS_AT, _RELEASE_AT = 0.6, 0.4
STICK_BUTTONS = {f"stick{control}": control for control in DIRECTIONS}


def find_manager() -> EventDispatcher | None:
    """What announces pads as they come and go, if this machine can have any."""
    try:
        return pyglet.input.ControllerManager()
    except OSError:
        return None


class Pad:
    """Listens to one controller. Sticks are kept with y downward."""

    def __init__(self, device: Device, on_button: Callable[[Device, str, bool], None]) -> None:
        self.device = device
        self.sticks: dict[str, tuple[float, float]] = {}
        self._on_button = on_button
        self._pushed: set[str] = set()

    def on_button_press(self, _controller: object, button: str) -> None:
        self._on_button(self.device, button, True)

    def on_button_release(self, _controller: object, button: str) -> None:
        self._on_button(self.device, button, False)

    def on_trigger_motion(self, _controller: object, trigger: str, value: float) -> None:
        self._push(trigger, value)

    def on_dpad_motion(self, _controller: object, vector: Vec2) -> None:
        self._push_directions("dp", vector)

    def on_stick_motion(self, _controller: object, stick: str, vector: Vec2) -> None:
        tilt = hypot(vector.x, vector.y)
        if tilt < DEAD_ZONE:
            self.sticks.pop(stick, None)
        else:
            self.sticks[stick] = vector.x / max(tilt, 1), -vector.y / max(tilt, 1)
        if stick == "leftstick":
            self._push_directions("stick", vector)

    def _push_directions(self, prefix: str, vector: Vec2) -> None:
        for control, (dx, dy) in DIRECTIONS.items():
            self._push(f"{prefix}{control}", vector.x * dx - vector.y * dy)

    def _push(self, button: str, amount: float) -> None:
        was_down = button in self._pushed
        is_down = amount >= (_RELEASE_AT if was_down else _PRESS_AT)
        if is_down != was_down:
            self._pushed ^= {button}
            self._on_button(self.device, button, is_down)

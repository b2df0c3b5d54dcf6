"""This module reads a gamepad, and reports its sticks and triggers as buttons too."""

import sys
from collections.abc import Callable
from math import hypot
from typing import Any

from pyglet.input import AbsoluteAxis
from pyglet.math import Vec2

from game.ui.input.controls import DIRECTIONS, Device
from game.ui.input.keys import PAD_LABELS
from game.ui.input.mappings import find_mapping

DEAD_ZONE = 0.25
# A stick or trigger lets go at less than it took to press, so that it cannot chatter at the edge.
_PRESS_AT, _RELEASE_AT = 0.6, 0.4
_STICK_AXES = ("leftx", "lefty", "rightx", "righty")
STICK_BUTTONS = {f"stick{control}": control for control in DIRECTIONS}


class Axis:
    """An axis is measured from where it rests, since a guessed mapping may take a stick for a trigger."""

    def __init__(self, rest: float) -> None:
        self._rest = rest
        self._has_moved = False

    def tilt(self, reading: float) -> float:
        if not self._has_moved and reading != self._rest:
            self._has_moved = True
            # Until a wireless pad first reports, Linux has its sticks at one end.
            if abs(self._rest) > _PRESS_AT and abs(reading) < DEAD_ZONE:
                self._rest = 0
        return reading - self._rest

    def pull(self, reading: float) -> float:
        # One that was held while the pad was plugged in does not rest there.
        rest = self._rest if self._rest < _PRESS_AT else 0
        return (reading - rest) / (1 - max(rest, 0))


class Pad:
    """A pad listens to one of pyglet's controllers. It keeps its sticks with y downward."""

    def __init__(
        self, device: Device, controller: Any, on_button: Callable[[Device, str, bool], None]
    ) -> None:
        self.device = device
        self.sticks: dict[str, tuple[float, float]] = {}
        self._on_button = on_button
        self._pushed: set[str] = set()
        self._axes = {name: Axis(rest) for name, rest in _first_readings(controller).items()}

    def on_button_press(self, _controller: object, button: str) -> None:
        # The system keeps the button with the logo for itself.
        if button in PAD_LABELS:
            self._on_button(self.device, button, True)

    def on_button_release(self, _controller: object, button: str) -> None:
        self._on_button(self.device, button, False)

    def on_trigger_motion(self, _controller: object, trigger: str, value: float) -> None:
        self._push(trigger, self._axes[trigger].pull(value))

    def on_dpad_motion(self, _controller: object, vector: Vec2) -> None:
        self._push_directions("dp", vector)

    def on_stick_motion(self, _controller: object, stick: str, vector: Vec2) -> None:
        side = stick.removesuffix("stick")
        vector = Vec2(self._axes[f"{side}x"].tilt(vector.x), -self._axes[f"{side}y"].tilt(-vector.y))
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


def _first_readings(controller: Any) -> dict[str, float]:
    # pyglet passes on only changes, so the readings that came with the device are given to it again.
    for control in controller.device.get_controls():
        if isinstance(control, AbsoluteAxis) and control.value is not None:
            control.dispatch_event("on_change", control.value)
    readings = {name: getattr(controller, name) for name in (*_STICK_AXES, "lefttrigger", "righttrigger")}
    # A true stick rests in the middle, even if it is being held just now.
    is_guessed = sys.platform == "linux" and not find_mapping(controller.guid)
    return readings if is_guessed else readings | dict.fromkeys(_STICK_AXES, 0)

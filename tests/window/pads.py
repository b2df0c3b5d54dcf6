"""These pads report as they do on Linux. Their readings reach the game through pyglet's own mapping."""

import sys
from types import SimpleNamespace

from pyglet.input import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import _parse_mapping

from game.ui.input.mappings import find_mapping
from game.ui.input.pad_finder import controller_for

KEY, ABSOLUTE = 1, 3
# Each is its code, least and most value, and rest.
STICK, TRIGGER, HAT = (0, 65535, 32768), (0, 1023, 0), (-1, 1, 0)
LEFT_AND_HAT = {"leftx": (0, *STICK), "lefty": (1, *STICK), "hat_x": (16, *HAT), "hat_y": (17, *HAT)}

WIRED_XBOX = SimpleNamespace(
    buttons={"share": 167, "a": 304, "b": 305, "x": 307, "y": 308, "leftshoulder": 310, "rightshoulder": 311}
    | {"back": 314, "start": 315, "guide": 316, "leftstick": 317, "rightstick": 318},
    axes=LEFT_AND_HAT
    | {
        "lefttrigger": (2, *TRIGGER),
        "rightx": (3, *STICK),
        "righty": (4, *STICK),
        "righttrigger": (5, *TRIGGER),
    },
)
WIRELESS_XBOX = SimpleNamespace(
    buttons=WIRED_XBOX.buttons | {"c": 306, "z": 309, "tl2": 312, "tr2": 313},
    axes=LEFT_AND_HAT
    | {
        "rightx": (2, *STICK),
        "righty": (5, *STICK),
        "righttrigger": (9, *TRIGGER),
        "lefttrigger": (10, *TRIGGER),
    },
)
DPAD = {"up": ("hat_y", -1), "down": ("hat_y", 1), "left": ("hat_x", -1), "right": ("hat_x", 1)}
SERIES_BY_CABLE = "030000005e040000120b000017050000"
SERIES_BY_BLUETOOTH = "050000005e040000130b000023050000"


class FakePad(Device):
    def __init__(self, guid=SERIES_BY_CABLE, layout=WIRED_XBOX):
        super().__init__(None, "Test pad")
        self.guid, self.ff_types, self.parts = guid, [], {}
        for name, code in layout.buttons.items():
            self._add(name, Button(None), KEY, code, 0)
        for name, (code, least, most, rest) in layout.axes.items():
            self._add(name, AbsoluteAxis(name, least, most, inverted=name == "hat_y"), ABSOLUTE, code, rest)
        self.controls = sorted(self.parts.values(), key=lambda control: control.event_code)

    def _add(self, name, control, kind, code, rest):
        if sys.platform == "linux":
            from pyglet.input.linux import evdev

            control.__class__ = evdev.EvdevButton if kind == KEY else evdev.EvdevAbsoluteAxis
        control.event_type, control.event_code, control.value = kind, code, rest
        self.parts[name] = control

    def get_controls(self):
        return self.controls

    def get_guid(self):
        return self.guid

    def plug(self, app):
        if sys.platform == "linux":
            self.controller = controller_for(app.unmapped_pads, self)
        else:
            self.controls.remove(self.parts["share"])
            self.controller = Controller(self, _parse_mapping(find_mapping(self.guid, "linux")))
        app.input.plug(self.controller)

    def tap(self, *buttons):
        """A button, a trigger, or a direction of the d-pad."""
        for button in buttons:
            name, pressed = DPAD.get(button, (button, 1))
            part = self.parts[name]
            part.value = part.max if "trigger" in name else pressed
            part.value = 0

    def pull(self, axis, share):
        """From 0 at one end to 1 at the other."""
        part = self.parts[axis]
        part.value = round(part.min + share * (part.max - part.min))

    def push(self, stick, x, y):
        """With y upward."""
        self.pull(stick.replace("stick", "x"), (1 + x) / 2)
        self.pull(stick.replace("stick", "y"), (1 - y) / 2)

"""`Input` gathers the presses of every key and pad, and hands their controls to the View on top."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count
from math import hypot
from typing import Any, Protocol

from pyglet.input import DeviceException

from game.ui.input.bindings import Bindings
from game.ui.input.controls import DIRECTIONS, KEYS1, KEYS2, PAD, Context, Control, Device
from game.ui.input.keys import key_label, key_name
from game.ui.input.pads import STICK_BUTTONS, Pad
from game.ui.input.seats import Seats

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.08
_PAD_BACK = "b"


class Listener(Protocol):
    @property
    def context(self) -> Context: ...
    @property
    def repeats(self) -> bool: ...
    def players(self, control: Control) -> Sequence[int]: ...
    def on_raw_press(self, device: Device, name: str) -> bool: ...
    def on_out_of_turn(self) -> None: ...
    def on_press(self, device: Device, control: Control) -> None: ...
    def on_pad_unplugged(self, device: Device) -> None: ...


class Input:
    def __init__(
        self, bindings: Bindings, listener: Callable[[], Listener], before_press: Callable[[], None]
    ) -> None:
        self.bindings = bindings
        # While one person has the keyboard, both sets of keys count as KEYS1.
        self.split_keyboard = False
        self.last_device = KEYS1
        self.seats = Seats(())
        # Pads report to every program, whichever has the focus.
        self.hears_pads = True
        # A pad's presses do not pass through the window, so this is where their faults can be caught.
        self.around_press: Callable[[], AbstractContextManager[None]] = nullcontext
        # In a shared game the chat's key calls this, whichever View is on top.
        self.open_chat: Callable[[], None] | None = None
        self._listener = listener
        self._before_press = before_press
        self._pads: dict[Any, Pad] = {}
        # For each key that is down, what it meant when it was pressed.
        self._down: dict[tuple[Device, str], list[tuple[Device, Control]]] = {}
        self._repeating: tuple[Device, Control] | None = None
        self._until_repeat = 0.0

    @property
    def devices(self) -> list[Device]:
        return [KEYS1, KEYS2, *sorted(pad.device for pad in self._pads.values())]

    @property
    def is_any_down(self) -> bool:
        return bool(self._down)

    def seat(self, people: Sequence[int]) -> Seats:
        """Deal the keys and pads out anew, among the heroes whom people play."""
        self.seats, self.split_keyboard = Seats(people), False
        self.seats.seat(self.devices)
        return self.seats

    def device_of(self, heroes: Sequence[int]) -> Device:
        """Return the device whose keys a hint for some heroes should show."""
        held = [device for hero in heroes for device in self.seats.held_for(hero)]
        return held[0] if held and self.last_device not in held else self.last_device

    def held(self, device: Device, control: Control) -> bool:
        return any((device, control) in meanings for meanings in self._down.values())

    def movement(self, device: Device) -> tuple[float, float]:
        """Return the direction in which the player pushes, at most 1 long, with y downward."""
        if stick := self._stick(device, "leftstick"):
            return stick
        pushes = [step for control, step in DIRECTIONS.items() if self.held(device, control)]
        dx, dy = sum(x for x, _y in pushes), sum(y for _x, y in pushes)
        length = hypot(dx, dy) or 1
        return dx / length, dy / length

    def aim(self, device: Device) -> tuple[float, float] | None:
        return self._stick(device, "rightstick")

    def label(self, control: Control, device: Device | None = None, context: Context | None = None) -> str:
        """Return the name of a control's key for a hint. The defaults suit the current player and screen."""
        listener = self._listener()
        device, context = device or self.device_of(listener.players(control)), context or listener.context
        if device.is_pad and control is Control.BACK and context is Context.MENU:
            return key_label(_PAD_BACK)
        kinds = [device.kind]
        if not device.is_pad and not self.split_keyboard:
            prefers_enter = control is Control.CONFIRM and context is not Context.ACTION
            kinds = [KEYS2.kind, KEYS1.kind] if prefers_enter else [KEYS1.kind, KEYS2.kind]
        names = [self.bindings.key(kind, control) for kind in kinds]
        return key_label(next(filter(None, names), names[0]))

    def key(self, symbol: int, is_down: bool) -> None:
        if name := key_name(symbol):
            self._button(KEYS1, name, is_down)

    def update(self, seconds: float) -> None:
        """Repeat a held direction."""
        if not self._repeating or not self.held(*self._repeating):
            return
        self._until_repeat -= seconds
        if self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            self._before_press()
            self._send_to_listener(*self._repeating)

    def ignore_held_keys(self) -> None:
        """Ignore every key that is held down, until it is pressed again."""
        self._down = {key: [] for key in self._down}
        self._repeating = None

    def release_all(self) -> None:
        self._down.clear()

    def watch(self, manager: Any) -> None:
        """Use the pads that a pyglet `ControllerManager` has now, and those it finds later."""
        manager.push_handlers(on_connect=self.plug, on_disconnect=self.unplug)
        for controller in manager.get_controllers():
            self.plug(controller)

    def plug(self, controller: Any) -> None:
        if controller in self._pads:
            return
        try:
            controller.open()
        except (OSError, DeviceException):
            return
        # The lowest free number, so that a pad plugged in again gets its hero back.
        device = next(Device(PAD, number) for number in count(1) if Device(PAD, number) not in self.devices)
        self._pads[controller] = Pad(device, controller, self._button)
        controller.push_handlers(self._pads[controller])
        self.seats.seat(self.devices)

    def unplug(self, controller: Any) -> None:
        pad = self._pads.pop(controller, None)
        if pad is None:
            return
        self.seats.seat(self.devices)
        controller.remove_handlers(pad)
        with suppress(OSError, DeviceException):
            controller.close()
        self._down = {key: meanings for key, meanings in self._down.items() if key[0] != pad.device}
        if self.last_device == pad.device:
            self.last_device = KEYS1
        self._listener().on_pad_unplugged(pad.device)

    def _stick(self, device: Device, stick: str) -> tuple[float, float] | None:
        pads = self._pads.values() if self.hears_pads else ()
        return next((pad.sticks.get(stick) for pad in pads if pad.device == device), None)

    def _button(self, source: Device, name: str, is_down: bool) -> None:
        if not is_down:
            self._down.pop((source, name), None)
        elif self.hears_pads or not source.is_pad:
            with self.around_press():
                self._press(source, name)

    def _press(self, source: Device, name: str) -> None:
        self._before_press()
        listener = self._listener()
        self.last_device = source
        if listener.on_raw_press(source, name):
            return
        meanings = self._down[source, name] = self._meanings(source, name, listener.context)
        for device, control in meanings:
            self.last_device = device
            # Anybody may reach over to pause.
            if control is not Control.BACK:
                self.seats.note_press(device)
            if control in DIRECTIONS and listener.repeats and listener.context is not Context.ACTION:
                self._repeating, self._until_repeat = (device, control), REPEAT_DELAY
            self._send_to_listener(device, control)
            # A key with two meanings must not act on the screen that its first one opened or closed.
            if self._listener() is not listener:
                break

    def _send_to_listener(self, device: Device, control: Control) -> None:
        listener = self._listener()
        if control is Control.CHAT:
            if self.open_chat:
                self.open_chat()
        elif self.seats.may_play_for(device, listener.players(control)):
            listener.on_press(device, control)
        elif control not in DIRECTIONS:
            listener.on_out_of_turn()

    def _meanings(self, source: Device, name: str, context: Context) -> list[tuple[Device, Control]]:
        if name in STICK_BUTTONS:
            return [(source, STICK_BUTTONS[name])]
        if source.is_pad:
            if name == _PAD_BACK and context is Context.MENU:
                return [(source, Control.BACK)]
            return [(source, control) for control in self.bindings.controls(PAD, name, context)]
        meanings = [
            (keys if self.split_keyboard else KEYS1, control)
            for keys in (KEYS1, KEYS2)
            for control in self.bindings.controls(keys.kind, name, context)
        ]
        # However the keys are bound, there is a way back to the settings.
        if not meanings and name == "ESCAPE":
            return [(KEYS1, Control.BACK)]
        return list(dict.fromkeys(meanings))

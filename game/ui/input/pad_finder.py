"""This module finds gamepads as they come and go, and gives each the right mapping."""

import sys
import threading
import warnings
from functools import partial
from importlib import import_module
from typing import Any

from pyglet.input import ControllerManager
from pyglet.input.controller_db import mapping_list

from game.ui.input.mappings import find_mapping

_BACKENDS = {"win32": "win32", "darwin": "macos.darwin_hid"}
_backend: Any = import_module(f"pyglet.input.{_BACKENDS.get(sys.platform, 'linux.evdev')}")
_create_controller = _backend._create_controller
# On Linux, each device that is plugged in is looked at by a thread of its own.
_one_at_a_time = threading.Lock()
# Linux's codes. SDL numbers the keys below this button, such as an Xbox pad's Share, last, and pyglet first.
_KEY, _FIRST_BUTTON = 1, 0x120


def find_manager(unmapped: list[str]) -> ControllerManager | None:
    """Return pyglet's finder of pads, if it works here. It adds pads with no mapping to `unmapped`."""
    _backend._create_controller = partial(controller_for, unmapped)
    try:
        return ControllerManager()
    except OSError:
        return None


def controller_for(unmapped: list[str], device: Any, *display: object) -> Any:
    """Return a device's controller, or None if it is no pad. Only Linux can guess a missing mapping."""
    guid = device.get_guid()
    mapping = find_mapping(guid)
    if sys.platform == "linux":
        device.controls.sort(key=lambda part: part.event_type == _KEY and part.event_code < _FIRST_BUTTON)
    # A warning is pyglet's only word that a device is a pad which it has no mapping for.
    with _one_at_a_time, warnings.catch_warnings(record=True, action="always") as caught:
        mapping_list[:] = [mapping] if mapping else []
        controller = _create_controller(device, *display)
    if any(guid in str(warning.message) for warning in caught):
        unmapped.append(f"{device.product if sys.platform == 'darwin' else device.name} ({guid})")
    return controller

"""A mapping says which button and axis of a pad is which. It is a line of SDL's GameControllerDB."""

import os
import sys

import arcade  # noqa: F401 - it adds its copy of the database to pyglet's
from pyglet.input.controller_db import mapping_list

_SYSTEMS = {"win32": "Windows", "darwin": "Mac OS X"}
_HAT = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
_AXES = "leftx:a0,lefty:a1,lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5"
_SHOULDERS = "leftshoulder:b4,rightshoulder:b5"
# The layouts of Linux's drivers xpad and hid-playstation, as SDL's GameControllerDB gives them.
_XPAD = f"a:b0,b:b1,x:b2,y:b3,back:b6,start:b7,leftstick:b9,rightstick:b10,{_SHOULDERS},{_HAT},{_AXES}"
_SONY = f"a:b0,b:b1,x:b3,y:b2,back:b8,start:b9,leftstick:b11,rightstick:b12,{_SHOULDERS},{_HAT},{_AXES}"
_NEWER_PADS = [
    f"03000000c82d00000a31000014010000,8BitDo Ultimate 2C,{_XPAD},platform:Linux,",
    f"030000004c050000f20d000011810000,DualSense Edge,{_SONY},platform:Linux,",
    f"050000004c050000f20d000000810000,DualSense Edge,{_SONY},platform:Linux,",
]
_KNOWN = [*_NEWER_PADS, *mapping_list]
_GUID_LENGTH = 32
# Linux's drivers set this bit of the version when they lay a pad out in their own way.
_OWN_LAYOUT = 0x8000


def find_mapping(guid: str, platform: str = sys.platform) -> str | None:
    """Return the player's own mapping for a pad, or else that of the same model's nearest firmware.

    pyglet alone takes only the very same firmware, and may take the line for another system.
    """
    ours = f"platform:{_SYSTEMS.get(platform, 'Linux')}"
    for lines in (os.environ.get("SDL_GAMECONTROLLERCONFIG", "").splitlines(), _KNOWN):
        fitting = [
            line
            for line in map(str.strip, lines)
            if _model(line) == _model(guid) and (ours in line or "platform:" not in line)
        ]
        if fitting:
            nearest = min(fitting, key=lambda line: abs(_firmware(line) - _firmware(guid)))
            return guid + nearest[_GUID_LENGTH:]
    return None


def _model(line: str) -> tuple[str, ...] | None:
    """Return the bus, vendor, product and driver. It skips the checksum that follows the bus."""
    try:
        return line[:4], line[8:24].lower(), line[28:_GUID_LENGTH], str(_firmware(line) & _OWN_LAYOUT)
    except ValueError:
        return None


def _firmware(line: str) -> int:
    return int.from_bytes(bytes.fromhex(line[24:28]), "little")

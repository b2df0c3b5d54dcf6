"""This package turns keys and gamepads into controls."""

from game.ui.input.controls import KEYS1, KEYS2, Context, Control, Device
from game.ui.input.hub import Input

__all__ = ["KEYS1", "KEYS2", "Context", "Control", "Device", "Input"]

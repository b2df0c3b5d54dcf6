"""A control is something that a player can ask for, and a device is what they ask with."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.i18n import N_, _


class Control(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    FIRE = auto()
    ICE = auto()
    DASH = auto()
    SKILL = auto()
    POTION = auto()
    ELIXIR = auto()
    INVENTORY = auto()
    ROLL = auto()
    UNDO = auto()
    HOLD = auto()
    NEXT = auto()
    MARCH = auto()
    ACTION = auto()
    REACT1 = auto()
    REACT2 = auto()
    REACT3 = auto()
    REACT4 = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    PAN = auto()
    MAP = auto()
    LOG = auto()
    JOURNAL = auto()
    HELP = auto()
    CHAT = auto()
    PING = auto()


class Context(Enum):
    """The kind of screen decides what a key means."""

    MENU = auto()
    TABLETOP = auto()
    ACTION = auto()


DIRECTIONS = {Control.UP: (0, -1), Control.DOWN: (0, 1), Control.LEFT: (-1, 0), Control.RIGHT: (1, 0)}

# A hero's id is the index of their control.
REACTIONS = (Control.REACT1, Control.REACT2, Control.REACT3, Control.REACT4)

_ACTION_ONLY = {Control.FIRE, Control.ICE, Control.DASH}
_TABLETOP_ONLY = {
    Control.ROLL,
    Control.UNDO,
    Control.HOLD,
    Control.NEXT,
    Control.MARCH,
    Control.ACTION,
    Control.ZOOM_IN,
    Control.ZOOM_OUT,
    Control.PAN,
    *REACTIONS,
}
CONTROLS_IN = {
    Context.ACTION: [control for control in Control if control not in _TABLETOP_ONLY],
    Context.TABLETOP: [control for control in Control if control not in _ACTION_ONLY],
    Context.MENU: [control for control in Control if control not in _ACTION_ONLY],
}

CONTROL_NAMES = {
    Control.UP: N_("Up"),
    Control.DOWN: N_("Down"),
    Control.LEFT: N_("Left"),
    Control.RIGHT: N_("Right"),
    Control.CONFIRM: N_("Confirm, use"),
    Control.BACK: N_("Back, pause"),
    Control.FIRE: N_("Fire bolt"),
    Control.ICE: N_("Ice bolt"),
    Control.DASH: N_("Dash"),
    Control.SKILL: N_("Skill"),
    Control.POTION: N_("Potion"),
    Control.ELIXIR: N_("Elixir"),
    Control.INVENTORY: N_("Inventory"),
    Control.ROLL: N_("Roll the die"),
    Control.UNDO: N_("Undo a walk"),
    Control.HOLD: N_("Hold, flee"),
    Control.NEXT: N_("Next target"),
    Control.MARCH: N_("Explore"),
    Control.ACTION: N_("Next action"),
    Control.REACT1: N_("Reaction of hero 1"),
    Control.REACT2: N_("Reaction of hero 2"),
    Control.REACT3: N_("Reaction of hero 3"),
    Control.REACT4: N_("Reaction of hero 4"),
    Control.ZOOM_IN: N_("Zoom in"),
    Control.ZOOM_OUT: N_("Zoom out"),
    Control.PAN: N_("Pan (hold)"),
    Control.MAP: N_("Map"),
    Control.LOG: N_("Log"),
    Control.JOURNAL: N_("Journal"),
    Control.HELP: N_("Help"),
    Control.CHAT: N_("Chat"),
    Control.PING: N_("Ping"),
}


class Device(NamedTuple):
    """A device is one player's set of keys, or a pad."""

    # This names its table of bindings: "keys1", "keys2" or "pad".
    kind: str
    number: int = 0

    @property
    def is_pad(self) -> bool:
        return self.kind == PAD

    @property
    def name(self) -> str:
        return _("Pad {number}").format(number=self.number) if self.is_pad else _(KIND_NAMES[self.kind])


PAD = "pad"
KEYS1 = Device("keys1")
KEYS2 = Device("keys2")
KIND_NAMES = {KEYS1.kind: N_("Keys 1"), KEYS2.kind: N_("Keys 2"), PAD: N_("Pad")}

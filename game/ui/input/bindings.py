"""Bindings say which key or button stands for which control."""

from game.i18n import _
from game.storage.settings import bad_value
from game.ui.input.controls import CONTROLS_IN, KEYS1, KEYS2, KIND_NAMES, PAD, Context, Control
from game.ui.input.keys import UNBOUND, usual_spelling

KINDS = tuple(KIND_NAMES)

# Each row follows the order of KINDS. Letters are used rather than punctuation, which moves between
# layouts, and Q is left out because the Bulgarian layout has its comma there.
_DEFAULTS = {
    Control.UP: ("W", "UP", "dpup"),
    Control.DOWN: ("S", "DOWN", "dpdown"),
    Control.LEFT: ("A", "LEFT", "dpleft"),
    Control.RIGHT: ("D", "RIGHT", "dpright"),
    Control.CONFIRM: ("E", "ENTER", "a"),
    Control.BACK: ("ESCAPE", "BACKSPACE", "start"),
    Control.FIRE: ("SPACE", "L", "righttrigger"),
    Control.ICE: ("F", "K", "lefttrigger"),
    Control.DASH: ("LSHIFT", "RSHIFT", "rightshoulder"),
    Control.SKILL: ("R", "J", "x"),
    Control.POTION: ("C", "O", "y"),
    Control.ELIXIR: ("V", "U", "leftstick"),
    Control.INVENTORY: ("I", "P", "back"),
    Control.ROLL: ("SPACE", "L", "righttrigger"),
    Control.UNDO: ("Z", UNBOUND, "b"),
    Control.HOLD: ("X", "K", "lefttrigger"),
    Control.NEXT: ("TAB", UNBOUND, "rightshoulder"),
    Control.MARCH: ("G", UNBOUND, "leftshoulder"),
    Control.ACTION: ("F", UNBOUND, UNBOUND),
    Control.REACT1: ("1", UNBOUND, UNBOUND),
    Control.REACT2: ("2", UNBOUND, UNBOUND),
    Control.REACT3: ("3", UNBOUND, UNBOUND),
    Control.REACT4: ("4", UNBOUND, UNBOUND),
    Control.ZOOM_IN: ("PAGEUP", UNBOUND, UNBOUND),
    Control.ZOOM_OUT: ("PAGEDOWN", UNBOUND, UNBOUND),
    Control.PAN: ("LSHIFT", "RSHIFT", UNBOUND),
    Control.MAP: ("M", UNBOUND, "rightstick"),
    Control.LOG: ("H", UNBOUND, UNBOUND),
    Control.JOURNAL: ("N", UNBOUND, UNBOUND),
    Control.HELP: ("F1", UNBOUND, UNBOUND),
    Control.CHAT: ("T", UNBOUND, UNBOUND),
    Control.PING: ("B", UNBOUND, UNBOUND),
}
_AZERTY = {Control.UP: "Z", Control.LEFT: "Q", Control.UNDO: "W"}


class Bindings:
    """The player's changes override the defaults. `changes` is the settings' table, edited in place."""

    def __init__(self, changes: dict[str, dict[str, str]]) -> None:
        self._changes = changes
        self.problems: list[str] = []
        written = dict(changes)
        changes.clear()
        for kind, table in written.items():
            for control, name in table.items():
                self._bind_from_settings(kind, control, name)

    def key(self, kind: str, control: Control) -> str:
        return self._changes.get(kind, {}).get(control, _DEFAULTS[control][KINDS.index(kind)])

    def controls(self, kind: str, name: str, context: Context) -> list[Control]:
        """Return the controls that a key stands for on this kind of screen."""
        return [control for control in CONTROLS_IN[context] if self.key(kind, control) == name]

    def bind(self, kind: str, control: Control, name: str) -> None:
        self._changes.setdefault(kind, {})[control.value] = name

    def reset(self) -> None:
        self._changes.clear()

    def use_azerty(self) -> None:
        self._changes.pop(KEYS1.kind, None)
        for control, name in _AZERTY.items():
            self.bind(KEYS1.kind, control, name)

    def conflicts(self, kind: str, control: Control) -> list[Control]:
        """Return the other controls that this control's key would set off on some screen."""
        name = self.key(kind, control)
        if name == UNBOUND:
            return []
        # Both sets of keys are on one keyboard.
        sharing_keys = [PAD] if kind == PAD else [KEYS1.kind, KEYS2.kind]
        clashing = [
            other
            for context in Context
            if control in CONTROLS_IN[context]
            for other_kind in sharing_keys
            for other in self.controls(other_kind, name, context)
            if (other_kind, other) != (kind, control)
        ]
        return list(dict.fromkeys(clashing))

    def _bind_from_settings(self, kind: str, control: str, name: str) -> None:
        spelling = usual_spelling(name, is_pad=kind == PAD)
        if kind not in KINDS or control not in _DEFAULTS:
            reason = _("there is no such control")
        elif spelling is None:
            reason = _("there is no such key")
        else:
            self.bind(kind, Control(control), spelling)
            return
        self.problems.append(bad_value(f"bindings.{kind}.{control}", name, reason))

"""Each key and pad button has a name in the settings file, and a label that players read."""

import sys

from pyglet.window import key

from game.i18n import N_, _

PAD_LABELS = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "start": "Start",
    "back": "Select",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
    "dpup": "↑",
    "dpdown": "↓",
    "dpleft": "←",
    "dpright": "→",
}
UNBOUND = ""

_SPACE = N_("Space")
_KEY_LABELS = {
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "ESCAPE": "Esc",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LSHIFT": "L Shift",
    "RSHIFT": "R Shift",
}
_NOT_KEYS = ("MOD_", "MOTION_")
_SYMBOLS = {
    name.lstrip("_"): symbol
    for name, symbol in vars(key).items()
    if name.isupper() or name[1:].isdigit()
    if isinstance(symbol, int) and not name.startswith(_NOT_KEYS)
}
_NAMES = {symbol: name for name, symbol in _SYMBOLS.items()} | {key.ENTER: "ENTER", key.NUM_ENTER: "ENTER"}

# Under a layout with no Latin letters, X11 gives only a key's position, and so does Windows for the
# keys with signs. These are runs of keys on a US keyboard, by the number of the first.
_RUNS = {
    "linux": {24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"},
    "win32": {0xBA: ";=,-./`", 0xDB: "[\\]'"},
}
_NAMES |= {
    key.user_key(first + offset): _NAMES[ord(character)]
    for first, run in _RUNS.get(sys.platform, {}).items()
    for offset, character in enumerate(run)
}


def key_name(symbol: int) -> str | None:
    return _NAMES.get(symbol)


def usual_spelling(name: str, is_pad: bool) -> str | None:
    """Return a name from the settings file in its usual spelling, or None if no key has it."""
    name = name.strip()
    if name == UNBOUND:
        return name
    if is_pad:
        return name.lower() if name.lower() in PAD_LABELS else None
    return key_name(_SYMBOLS.get(name.upper(), 0))


def key_label(name: str) -> str:
    if name == UNBOUND:
        return "—"
    if name == "SPACE":
        return _(_SPACE)
    if known := PAD_LABELS.get(name) or _KEY_LABELS.get(name):
        return known
    symbol = _SYMBOLS[name]
    return chr(symbol).upper() if symbol <= key.ASCIITILDE else name.replace("_", " ").title()

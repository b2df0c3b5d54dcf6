"""The start screen's last choices are kept, so that a group need not seat itself again."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game import paths
from game.content import Registry
from game.files import read_at_most, write_atomically
from game.setup import Setup

FORMAT = 1
_KEPT = ("mode", "heroes", "bots", "difficulty", "kit", "house_rules", "names")
_MAX_BYTES = 1 << 16


def choices_path() -> Path:
    return paths.home() / "choices.json"


def load_choices(content: Registry) -> Setup:
    """Return the menu's last choices, or the defaults if they cannot be read or name a missing hero."""
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        kept = msgspec.json.decode(read_at_most(choices_path(), _MAX_BYTES), type=dict[str, object])
        setup = msgspec.convert({name: kept[name] for name in _KEPT if name in kept} | {"seed": ""}, Setup)
        if kept.get("format") == FORMAT and setup.heroes and content.heroes.keys() >= set(setup.heroes):
            return setup
    return Setup(seed="")


def save_choices(setup: Setup) -> None:
    """Remember the menu's choices. They are a convenience, so a failure to write brings no warning."""
    kept = {"format": FORMAT} | {name: getattr(setup, name) for name in _KEPT}
    with suppress(OSError):
        write_atomically(choices_path(), msgspec.json.encode(kept))

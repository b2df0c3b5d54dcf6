"""Keys were not flags before format 3. This adds their flags to a stored party, and to its stored changes."""

from collections import Counter
from typing import Any


def add_key_flags(party: dict[str, Any]) -> None:
    party["flags"] = dict(Counter(party.get("keys", ())))


def add_key_flags_to_frame(frame: list[Any]) -> None:
    """Upgrade a frame, which is an array of its ticks, changes, events and whole state, less empty ones."""
    if len(frame) > 3 and frame[3]:
        add_key_flags(frame[3]["party"])
    party = frame[1].get("party", {}) if len(frame) > 1 else {}
    # Keys are only ever added between two whole frames. A change does not tell how many of a kind the party
    # had before, but these replays ask only whether it has one.
    if added := party.get("keys"):
        party["flags"] = {name: [1] for [name] in added.values()}

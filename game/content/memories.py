"""Memories are the flags that last from one run to the next."""

from typing import Annotated

import msgspec

from game.content.fields import Entry

# The game itself counts these two when a run ends.
RUNS, WINS = "runs", "wins"


class MemoryKind(Entry, frozen=True, kw_only=True):
    """A memory makes the flag of its id last between runs."""

    name: Annotated[str, msgspec.Meta(max_length=60)] = ""
    """The player is given this news when the flag is first set. Without it, nothing is said."""

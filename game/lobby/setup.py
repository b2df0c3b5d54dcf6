"""What a game is started with."""

from typing import Literal

import msgspec

# Raise this when a change of mechanism would make an old replay play differently, and keep the old
# behaviour for games whose `Setup.rules` is lower. Changing content or tuning needs nothing.
RULES_VERSION = 1


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """All that is chosen before a game begins."""

    seed: str
    mode: Literal["action", "tabletop", "chase"] = "action"
    heroes: tuple[str, ...] = ("warrior",)
    bots: tuple[int, ...] = ()
    """The places in the party that bots play. The rules take no notice of it."""
    difficulty: str = "normal"
    map: str | None = None
    """The path of a Tiled map that stands in for the first floor."""
    field: tuple[int, int] = (21, 13)
    """The size of a game of Chase."""
    challenge: str | None = None
    """The name under which the result is kept: a challenge's id, or `daily`."""
    rules: int = RULES_VERSION

"""The floors that a party has left, and finds as they were if it comes back."""

import os

import msgspec

from game.rules.action import ActionFloor
from game.rules.chase import Chase
from game.rules.tabletop import TabletopFloor


class Visit(msgspec.Struct):
    floor: ActionFloor | TabletopFloor
    vault: Chase | None


def map_id(path: str) -> str:
    """One name for a map, however a portal spells it. No file is asked, since a replay has none."""
    return os.path.normpath(path).casefold()

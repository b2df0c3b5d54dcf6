"""Feats, and the kits that they unlock."""

from collections.abc import Mapping
from typing import Literal

import msgspec

# What is counted during a run.
Figure = Literal[
    "dealt",
    "taken",
    "kills",
    "room_kills",
    "bosses",
    "floors",
    "action_floors",
    "tabletop_floors",
    "unhurt_floors",
    "secrets",
    "barrels",
    "chests",
    "shrines",
    "vaults",
    "raisings",
    "coins",
    "boons",
]


class Feat(msgspec.Struct, frozen=True):
    name: str
    description: str
    picture: str
    needs: dict[Figure, int]
    """The least of each, all in one run."""
    difficulties: tuple[str, ...] = ()
    """The difficulties on which the feat can be earned. Empty means any."""

    def is_earned_by(self, figures: Mapping[Figure, int], difficulty: str) -> bool:
        counts = not self.difficulties or difficulty in self.difficulties
        return counts and all(figures.get(figure, 0) >= least for figure, least in self.needs.items())


class Kit(msgspec.Struct, frozen=True):
    """Another way for every hero to begin. It is a trade, and pays for all that it gives."""

    name: str
    picture: str
    feat: str
    """The one that unlocks it."""
    boons: tuple[str, ...] = ()
    """Each takes the place of a level's offer."""
    items: tuple[str, ...] = ()
    coins: int = 0
    life: int = 0
    """The maximum health that it costs."""

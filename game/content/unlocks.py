"""Players earn feats, and feats unlock kits."""

from collections.abc import Mapping
from typing import Literal

import msgspec

from game.content.references import BoonId, ItemId
from game.flags import flags_allow, read_flags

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
    needs: dict[Figure, int] = {}
    """One run must reach at least this much of each count."""
    flags: str = ""
    """These flags must be reached too, such as "won, house_rules 3"."""
    difficulties: tuple[str, ...] = ()
    """The feat can be earned on these difficulties. If none is named, it can on any."""

    def is_earned_by(self, figures: Mapping[Figure, int], flags: Mapping[str, int], difficulty: str) -> bool:
        counts = not self.difficulties or difficulty in self.difficulties
        has_figures = all(figures.get(figure, 0) >= least for figure, least in self.needs.items())
        return counts and has_figures and flags_allow(flags, self.flags, "")

    def progress(self, figures: Mapping[Figure, int], flags: Mapping[str, int]) -> tuple[int, int]:
        """Return how much has been counted towards the feat, and how much it asks for.

        What is only done or not done, such as a win, is left out.
        """
        counts = [(figures.get(figure, 0), least) for figure, least in self.needs.items()]
        counts += [(flags.get(flag, 0), least) for flag, least in read_flags(self.flags).items()]
        counts = [(min(count, least), least) for count, least in counts if least > 1]
        return sum(count for count, _least in counts), sum(least for _count, least in counts)


class Kit(msgspec.Struct, frozen=True):
    """A kit is another way for every hero to begin. It is a trade, and pays for all that it gives."""

    name: str
    picture: str
    feat: str
    """This feat unlocks the kit."""
    boons: tuple[BoonId, ...] = ()
    """Each takes the place of a level's offer."""
    items: tuple[ItemId, ...] = ()
    coins: int = 0
    life: int = 0
    """The kit costs this much maximum health."""

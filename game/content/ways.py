"""Ways lead on from a portal, and rewards and curses come with them."""

from typing import Literal

import msgspec

from game.content.fields import PoolEntry


class RewardKind(PoolEntry, frozen=True, kw_only=True):
    """Every hero has a reward's rules on the floor that its way leads to."""

    great: bool = False
    """A great reward is offered only with a curse, and a curse only with a great reward."""


class CurseKind(PoolEntry, frozen=True, kw_only=True):
    """One side has a curse's rules on the floor that its way leads to."""

    borne_by: Literal["heroes", "monsters"] = "heroes"


class Way(msgspec.Struct, frozen=True):
    """A way leads on from a portal. It names entries by their ids."""

    depth: int
    place: str
    boss: str
    reward: str | None = None
    curse: str | None = None
    errand: str | None = None

"""A status lasts for some beats. While it does, its bearer has its traits and its rules."""

from typing import Annotated, Literal

import msgspec

from game.content.fields import Entry

Trait = Literal[
    "stops_moving", "stops_acting", "slows", "shields", "guards", "doubles_hit", "taunts", "ignites"
]
Rank = Literal["heroes", "enemies", "bosses"]


class StatusKind(Entry, frozen=True, kw_only=True):
    traits: tuple[Trait, ...] = ()
    spares: tuple[Rank, ...] = ()
    """These ranks of actor can never have the status."""
    tint: Annotated[str, msgspec.Meta(pattern="^(#[0-9a-fA-F]{6})?$")] = ""
    """The status's bearer takes on this colour, such as `#8cc8ff`."""
    worth: Annotated[float, msgspec.Meta(ge=0, le=100)] = 0
    """A bot thinks that one beat of the status on a foe is worth this much damage."""

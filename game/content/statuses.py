"""A status lasts for some beats. While it does, its bearer has its traits and its rules."""

from typing import Annotated, Literal

import msgspec

from game.content.fields import Entry, HexColour, Name

Trait = Literal[
    "stops_moving", "stops_acting", "slows", "shields", "guards", "doubles_hit", "taunts", "ignites"
]
Rank = Literal["heroes", "enemies", "bosses"]


class StatusKind(Entry, frozen=True, kw_only=True):
    traits: tuple[Trait, ...] = ()
    spares: tuple[Rank, ...] = ()
    """These ranks of actor can never have the status."""
    tint: HexColour = ""
    """The status's bearer takes on this colour, such as `#8cc8ff`."""
    worth: Annotated[float, msgspec.Meta(ge=0, le=100)] = 0
    """A bot thinks that one beat of the status on a foe is worth this much damage."""
    cause: Name | None = None
    """Events give this id as the cause of the status's harm, in place of `status/ID`."""
    cause_name: Name | None = None
    """The log and the recap call its harm this, in place of the status's own name."""

"""A feature is something that stands on a cell and has a state, such as a door, a trap or a fountain.

Its traits say how it behaves. Each family, such as `[doors]` or `[barrels]`, is a ready set of traits, and an
entry of `[features]` writes its own. The rules, the checks of maps, the bots and the window ask the traits.
"""

from typing import Literal

import msgspec

FeatureRole = Literal[
    "door", "key", "chest", "switch", "trap", "barrel", "shrine", "sign", "feature", "person", "block"
]
Blocked = Literal["feet", "sight", "shots"]
Use = Literal["touch", "hand", "hit", "flame", "step", "approach"]

# The states between unused and used: a trap warns and rests, and a bargain's trial is active.
PASSING_STATES = ("warning", "resting", "active")
# A door is in this state while a flag holds it closed. It blocks as it did at first, and cannot be used.
SHUT = "shut"


class FeatureTraits(msgspec.Struct, frozen=True, omit_defaults=True):
    unused_state: str
    used_state: str
    blocks: tuple[Blocked, ...] = ()
    used_by: tuple[Use, ...] = ()
    stays: bool = False
    """The feature goes on blocking once it has been used."""
    refills: bool = False
    """The feature is ready again some pulses after it was used, as its entry's `rearm` says."""
    vanishes: bool = False
    """Nothing is left to describe once the feature has been used."""
    is_door: bool = False
    """A walk opens it on the way, together with the leaves beside it."""
    is_key: bool = False
    """Using it adds one to the flag of its name."""
    is_trap: bool = False
    """A trap is set off as its entry's `on` says, by monsters too, and walkers go round it."""
    is_switch: bool = False
    """Using it signals the name that the map gives it."""
    is_bargain: bool = False
    """The hero pays the entry's price before the feature's rules run."""
    is_pushable: bool = False
    """Using it moves it a cell away from the hero, and does not use it up."""
    is_held: bool = False
    """The feature counts as used only while a hero or a block is on it."""
    talks: bool = False
    """Using it begins a conversation, and does not use it up."""
    holds_goods: bool = False
    """A map may name an item or an amount of coins for it to hold."""
    shows_text: bool = False
    """The feature bears the text that the map gives it, which can be read again."""
    is_lockable: bool = False
    """A map may make it wait for a key or a switch."""
    is_disguised: bool = False
    """The entries of its family look alike, so nothing may show which one it is."""
    is_harmless: bool = False
    """The feature can neither hurt nor block, and so may stand in a shop."""

    @property
    def is_solid(self) -> bool:
        """Say whether it fills its cell at first. A door does not count, since it gives way to a step."""
        return "feet" in self.blocks and not self.is_door

    @property
    def moves(self) -> bool:
        return self.talks or self.is_pushable

    @property
    def is_used_from_beside(self) -> bool:
        return "touch" in self.used_by or "hand" in self.used_by

    @property
    def is_only_struck(self) -> bool:
        return "hit" in self.used_by and not self.is_used_from_beside


FAMILY_TRAITS: dict[FeatureRole, FeatureTraits] = {
    "door": FeatureTraits(
        "closed",
        "open",
        ("feet", "sight", "shots"),
        ("touch",),
        vanishes=True,
        is_door=True,
        is_lockable=True,
    ),
    "key": FeatureTraits("lying", "taken", (), ("step",), vanishes=True, is_key=True, is_harmless=True),
    "chest": FeatureTraits(
        "closed",
        "open",
        ("feet",),
        ("touch",),
        vanishes=True,
        holds_goods=True,
        is_lockable=True,
        is_disguised=True,
    ),
    "switch": FeatureTraits("off", "on", (), ("touch", "step"), is_switch=True),
    "trap": FeatureTraits("armed", "spent", vanishes=True, is_trap=True),
    "barrel": FeatureTraits("whole", "broken", ("feet", "shots"), ("hit", "flame"), vanishes=True),
    "shrine": FeatureTraits("ready", "spent", ("feet",), ("hand",), vanishes=True, is_bargain=True),
    "sign": FeatureTraits("unread", "read", (), ("approach",), shows_text=True, is_harmless=True),
    "person": FeatureTraits(
        "present", "gone", ("feet",), ("hand",), stays=True, vanishes=True, talks=True, is_harmless=True
    ),
    "block": FeatureTraits("standing", "gone", ("feet", "shots"), ("hand",), stays=True, is_pushable=True),
    "feature": FeatureTraits("ready", "used", ("feet",), ("touch",), stays=True, is_switch=True),
}

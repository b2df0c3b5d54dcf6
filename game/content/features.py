"""These entries describe features, and a feature's traits follow from its entry."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from game.content.fields import Count, Entry, Name, Positive
from game.content.references import BlockId, GroundId, MonsterId
from game.feature_traits import FAMILY_TRAITS, Blocked, FeatureRole, FeatureTraits, Use


class Price(msgspec.Struct, frozen=True, omit_defaults=True):
    health: Count = 0
    life: Count = 0
    """The hero gives up this much maximum health for the rest of the run."""
    coins: Count = 0
    enemies: Count = 0
    """This many enemies are called and must be slain first. Each further hero adds one."""


class FeatureKind(Entry, frozen=True, kw_only=True):
    """This is a kind of door, key, chest, switch, trap, barrel, shrine, sign or block."""

    sound: str = ""
    min_depth: Positive = 1
    weight: Count = 10
    on: Literal["step", "timer", "lane", "shot", "weight"] = "step"
    """This sets a trap off. A switch or a chest that answers a `shot` stands in the way of shots.
    A switch that answers `weight` must be held down."""
    delay: Count = 0
    """A trap warns for this many pulses."""
    rearm: Count = 0
    """The feature is ready again after this many pulses. At 0 it never is."""
    ground: GroundId = ""
    """The feature pours this ground."""
    minion: MonsterId = ""
    """The feature calls this enemy. Without one they are drawn for the depth."""
    price: Price = Price()


class CustomFeatureKind(FeatureKind, frozen=True, kw_only=True):
    """This is an entry of `[features]`, which belongs to no family and so writes its own traits."""

    blocks: tuple[Blocked, ...] = ("feet",)
    used_by: tuple[Use, ...] = ("touch",)
    stays: bool = True
    states: Annotated[tuple[Name, ...], msgspec.Meta(min_length=2, max_length=2)] = ("ready", "used")
    glows: str = ""
    """The feature gives light in this state."""
    light: Annotated[int, msgspec.Meta(ge=0, le=12)] = 0
    """While it glows, the cells within this radius are lit, and heroes see them from afar."""
    verb: Name | None = None
    """The window offers the feature's use with this word, such as "Drink"."""


class Defaults(msgspec.Struct, frozen=True):
    """These are the ids of the features that stand where a map or a room names no entry."""

    door: str
    locked_door: str
    barred_door: str
    secret_door: str
    key: str
    item_chest: str
    coin_chest: str
    switch: str
    sign: str
    block: BlockId
    spare_keys: tuple[str, ...]
    """A room's key takes the first of these names that is free, if another room has its own."""


def traits_of_entry(role: FeatureRole, kind: FeatureKind) -> FeatureTraits:
    """Return the traits of an entry's family, with the changes that the entry makes to them."""
    traits = FAMILY_TRAITS[role]
    if isinstance(kind, CustomFeatureKind):
        return replace(
            traits,
            unused_state=kind.states[0],
            used_state=kind.states[1],
            blocks=kind.blocks,
            used_by=kind.used_by,
            stays=kind.stays,
            # A party cannot be sure of having a flame, so no door may wait for that alone.
            is_switch=bool(set(kind.used_by) - {"flame"}),
            refills=kind.rearm > 0,
            is_bargain=kind.price != Price(),
        )
    if kind.on == "weight" and traits.is_switch:
        return replace(traits, used_by=(), is_held=True)
    if kind.on == "shot" and (traits.is_switch or traits.holds_goods):
        return replace(traits, blocks=("feet", "shots"), used_by=(*traits.used_by, "hit"))
    return traits

"""Items, boons and power-ups are the entries that make a hero stronger."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

import msgspec

from game.content.attacks import Attack
from game.content.fields import (
    Count,
    Entry,
    Positive,
    Slot,
    Stats,
)
from game.content.references import ActionId, BoonId, GainId, HeroId
from game.flags import flags_allow


class Gain(Entry, frozen=True, kw_only=True):
    """A gain is an item or a boon, which a hero can come by and keep."""

    bonus: Stats = Stats()
    actions: tuple[ActionId, ...] = ()
    """The gain adds these to the hero's actions and reactions in Tabletop."""
    classes: tuple[HeroId, ...] = ()
    """These heroes can use the gain. If none is named, anyone can."""
    min_depth: Positive = 1
    weight: Count = 10
    merged_into: GainId = ""
    """That entry turns up in this one's place. This one stays, since packs and maps may name it."""

    def suits(self, hero_kind: str) -> bool:
        return not self.classes or hero_kind in self.classes


class ItemKind(Gain, frozen=True, kw_only=True):
    slot: Slot
    price: Positive = 20
    attacks: tuple[Attack, ...] = ()
    """These attacks replace those of the hero who holds the item."""


class BoonKind(Gain, frozen=True, kw_only=True):
    needs: tuple[BoonId, ...] = ()
    """A hero must have these boons before this one is offered."""
    needs_flags: str = ""
    """This and `unless` do what the `needs` and `unless` of a `PoolEntry` do."""
    unless: str = ""
    ranks: Annotated[int, msgspec.Meta(ge=1, le=5)] = 3
    growth: Positive = 50
    """Each rank adds this percentage of the written figures."""
    price: Count = 0
    """A boon with a price is a relic. It is never offered, and each shop has one for sale."""

    @cached_property
    def known_ranks(self) -> list["BoonKind"]:
        """Return the list in which `game.rules.core.ranks` keeps this boon as it is at each rank."""
        return []

    def is_in_pool(self, first_flags: Mapping[str, int]) -> bool:
        return flags_allow(first_flags, self.needs_flags, self.unless)


class PowerupKind(Entry, frozen=True, kw_only=True):
    min_depth: Positive = 1
    weight: Count = 10

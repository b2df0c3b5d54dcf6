"""The registry's entries are made of these types, which carry the limits that packs are held to."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

import msgspec

from game.content.rules import HasRules
from game.flags import flags_allow

Slot = Literal["helmet", "gloves", "boots", "robe", "shield", "weapon"]
SLOTS: tuple[Slot, ...] = get_args(Slot)

# What an enemy can be asked to be in a group.
Part = Literal["melee", "ranged", "shield", "healer", "brute", "swarm", "summoner"]
PARTS: tuple[Part, ...] = get_args(Part)

PACKS_FOLDER = "packs"
ADVENTURE_PACK = "pack"

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1000)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=1000)]
Cells = Annotated[int, msgspec.Meta(ge=1, le=12)]
Speed = Annotated[int, msgspec.Meta(ge=0, le=12)]
Radius = Annotated[float, msgspec.Meta(ge=0, le=4)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=10)]
HexColour = Annotated[str, msgspec.Meta(pattern="^(#[0-9a-fA-F]{6})?$")]


def is_own_file(name: str) -> bool:
    """Say whether the name of a picture or a sound is that of a pack's file, and not one of the game's."""
    return name.startswith((f"{PACKS_FOLDER}/", f"{ADVENTURE_PACK}/"))


class Stats(msgspec.Struct, frozen=True, omit_defaults=True):
    """These are an actor's figures, or what an item adds to them."""

    health: int = 0
    attack: int = 0
    armour: int = 0
    range: int = 0
    vampirism: int = 0
    move: int = 0

    def __add__(self, other: "Stats") -> "Stats":
        pairs = zip(msgspec.structs.astuple(self), msgspec.structs.astuple(other), strict=True)
        return Stats(*map(sum, pairs))

    def scaled(self, scale: int) -> "Stats":
        """Return written figures in a mode's own numbers. Range and move are cells in both."""
        return msgspec.structs.replace(
            self,
            health=self.health * scale,
            attack=self.attack * scale,
            armour=self.armour * scale,
            vampirism=self.vampirism * scale,
        )


class Entry(HasRules, frozen=True, kw_only=True):
    name: Name
    description: Annotated[str, msgspec.Meta(max_length=200)] = ""
    sprite: str = ""
    """This is a pack's own picture, or the id of the entry that it looks like. The default is its own id."""
    tooltip: Annotated[str, msgspec.Meta(max_length=200)] = ""
    """This sentence takes the place of those which are made from the entry's rules."""

    @property
    def has_own_picture(self) -> bool:
        """Say whether `sprite` is a path in the user's folder."""
        return is_own_file(self.sprite)


class PoolEntry(Entry, frozen=True, kw_only=True):
    """Such an entry is drawn only in runs that began with some flags, and without some others."""

    needs: str = ""
    unless: str = ""

    def is_in_pool(self, first_flags: Mapping[str, int]) -> bool:
        return flags_allow(first_flags, self.needs, self.unless)

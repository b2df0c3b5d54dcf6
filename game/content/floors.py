"""These entries describe the places that a floor can be, and the kinds of ground that lie on one."""

from typing import Annotated, Literal

import msgspec

from game.content.fields import Cells, Count, Entry, HexColour, PoolEntry, Positive
from game.content.references import BarrelId, EnemyId, GroundId, MonsterId, StatusId, TrapId


class GroundKind(Entry, frozen=True, kw_only=True):
    meets: dict[GroundId, GroundId] = msgspec.field(default_factory=dict)
    """The ground turns into these when fire, ice or another ground touches it. The empty id is bare floor."""
    spreads: GroundId = ""
    """The ground touches its neighbours with this in each pulse, for as long as it lasts."""
    lasts: Count = 0
    leaves: GroundId = ""
    always_runs_out: bool = False
    """The ground runs out even where a map has laid it, as ground that spreads does."""
    damage: Count = 0
    gives: dict[StatusId, Count] = msgspec.field(default_factory=dict)
    """The ground gives these statuses, each for its beats, to whoever stands on it."""
    catches: dict[StatusId, Count] = msgspec.field(default_factory=dict)
    """The ground gives these statuses, each for its beats, to whoever it forms under."""
    cures: tuple[StatusId, ...] = ()
    slows: bool = False
    hides: bool = False
    friendly: bool = False
    """Friendly ground spares heroes its damage and what it gives."""
    heals: Count = 0
    """The ground restores this much health to a hero in each beat."""
    harmless: bool = False
    """A floor's way to its boss may lead over the ground. Any other is kept off that way."""
    sound: str = ""
    carries: Literal["north", "east", "south", "west"] | None = None
    """The ground moves whoever stands on it in this direction."""

    @property
    def hurts_heroes(self) -> bool:
        return self.damage > 0 and not self.friendly


class Hazards(msgspec.Struct, frozen=True, kw_only=True):
    """The generator puts these things into the passages of a floor."""

    patches: GroundId
    """This kind of ground lies about in patches. It must be harmless."""
    patch_share: int
    """The patches cover this many per cent of the open floor."""
    channel: GroundId
    """This kind of ground runs down the middle of a canal."""
    traps: tuple[TrapId, ...]
    barrels: tuple[BarrelId, ...]
    keeps_to_own_rooms: bool = False
    """Where the theme has rooms of its own for a role, no others are used for that role."""
    has_pits: bool = False
    """The rock between the rooms has fallen away, which leaves the passages as bridges."""


class PlaceKind(PoolEntry, frozen=True, kw_only=True):
    """A place is a kind of generated floor. Its rules act on every hero and monster who is there."""

    depth: Positive
    """A way can lead here at this depth. A place below the last floor is a hidden one."""
    after_curse: bool = False
    """A hidden place with this is offered only to a party that came to the last floor by a cursed way."""
    ending: Annotated[str, msgspec.Meta(max_length=300)] = ""
    """The place's portal ends the run with this text or id of a tale, as a map's portal may."""
    boss: MonsterId
    other_bosses: tuple[MonsterId, ...] = ()
    """A generated floor draws its boss from `boss` and these."""
    enemies: dict[EnemyId, Positive] = msgspec.field(default_factory=dict)
    """Only these enemies are drawn here, by their weights. Without any, those of the depth are."""
    theme: str = "crypt"
    style: str = "rooms"
    music: str = "crypt"
    """This names the score that plays here, and on maps of the same theme."""
    sight: Cells = 9
    """The heroes see this many cells far."""
    ambient: HexColour = ""
    """The place's light has this colour, in place of its theme's."""

"""The places that a floor can be, and the kinds of ground that lie on one."""

from typing import Annotated, Literal

import msgspec

from game.content.fields import Cells, Count, Entry, PoolEntry, Positive


class GroundKind(Entry, frozen=True, kw_only=True):
    meets: dict[str, str] = msgspec.field(default_factory=dict)
    """What it becomes when fire, ice or another ground touches it. The empty id is bare floor."""
    spreads: str = ""
    """What it touches its neighbours with in each pulse, for as long as it lasts."""
    lasts: Count = 0
    leaves: str = ""
    damage: Count = 0
    gives: dict[str, Count] = msgspec.field(default_factory=dict)
    """The statuses that it gives to whoever stands on it, each with its beats."""
    catches: dict[str, Count] = msgspec.field(default_factory=dict)
    """The statuses that it gives to whoever it forms under, each with its beats."""
    cures: tuple[str, ...] = ()
    slows: bool = False
    hides: bool = False
    friendly: bool = False
    """Whether heroes are spared its damage and what it gives."""
    heals: Count = 0
    """What it restores to a hero in each beat."""
    sound: str = ""
    carries: Literal["north", "east", "south", "west"] | None = None
    """The way in which it moves whoever stands on it."""

    @property
    def hurts_heroes(self) -> bool:
        return self.damage > 0 and not self.friendly


class PlaceKind(PoolEntry, frozen=True, kw_only=True):
    """A place is a kind of generated floor. Its rules act on every hero and monster who is there."""

    depth: Positive
    """The floor at which a way can lead here. A place below the last floor is a hidden one."""
    after_curse: bool = False
    """A hidden place with this is offered only to a party that came to the last floor by a cursed way."""
    ending: Annotated[str, msgspec.Meta(max_length=300)] = ""
    """With this, its portal ends the run. It is a text or the id of a tale, as on a map's portal."""
    boss: str
    other_bosses: tuple[str, ...] = ()
    """A generated floor draws its boss from `boss` and these."""
    enemies: dict[str, Positive] = msgspec.field(default_factory=dict)
    """The only enemies that are drawn here, with their weights. Without any, those of the depth are."""
    theme: str = "crypt"
    style: str = "rooms"
    music: str = "crypt"
    """This names the score that plays here, and on maps of the same theme."""
    sight: Cells = 9
    """How far the heroes see."""
    ambient: Annotated[str, msgspec.Meta(pattern="^(#[0-9a-fA-F]{6})?$")] = ""
    """The colour of its light, in place of its theme's."""

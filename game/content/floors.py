"""The kinds of floor, and of what stands and lies on one."""

from typing import Literal

import msgspec

from game.content.fields import Cells, Count, Entry, Name, Positive


class Price(msgspec.Struct, frozen=True, omit_defaults=True):
    health: Count = 0
    life: Count = 0
    """Maximum health, for the rest of the run."""
    coins: Count = 0
    enemies: Count = 0
    """They are called, with one more for each further hero, and must be slain first."""


class FeatureKind(Entry, frozen=True, kw_only=True):
    """A kind of door, key, chest, switch, trap, barrel, shrine or sign."""

    sound: str = ""
    min_depth: Positive = 1
    weight: Count = 10
    on: Literal["step", "timer", "lane", "shot"] = "step"
    """What sets a trap off. A switch or a chest that answers a `shot` stands in the way of shots."""
    delay: Count = 0
    """The pulses for which a trap warns."""
    rearm: Count = 0
    """The pulses until a trap is armed again. At 0 it never is."""
    ground: str = ""
    """What it pours."""
    minion: str = ""
    """The enemy that it calls. Without one they are drawn for the depth."""
    price: Price = Price()


class GroundKind(Entry, frozen=True, kw_only=True):
    meets: dict[str, str] = msgspec.field(default_factory=dict)
    """What it becomes when fire, ice or another ground touches it. The empty id is bare floor."""
    spreads: str = ""
    """What it touches its neighbours with in each pulse, for as long as it lasts."""
    lasts: Count = 0
    leaves: str = ""
    damage: Count = 0
    gives: dict[str, Count] = msgspec.field(default_factory=dict)
    """For so many beats, to whoever stands on it."""
    catches: dict[str, Count] = msgspec.field(default_factory=dict)
    """Likewise, to whoever it forms under."""
    cures: tuple[str, ...] = ()
    slows: bool = False
    hides: bool = False
    friendly: bool = False
    """Whether heroes are spared its damage and what it gives."""
    heals: Count = 0
    """What it restores to a hero in each beat."""
    sound: str = ""

    @property
    def hurts_heroes(self) -> bool:
        return self.damage > 0 and not self.friendly


class FloorKind(msgspec.Struct, frozen=True):
    name: Name
    description: str
    theme: str
    style: str
    boss: str
    sight: Cells
    """How far the heroes see."""
    other_bosses: tuple[str, ...] = ()
    """A generated floor draws its boss from `boss` and these."""

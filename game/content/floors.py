"""The kinds of floor, and of the ground that lies on one."""

import msgspec

from game.content.fields import Cells, Count, Entry, Name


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

    @property
    def hurts_heroes(self) -> bool:
        return self.damage > 0 and not self.friendly


class FloorKind(msgspec.Struct, frozen=True):
    name: Name
    description: str
    theme: str
    music: str
    """This names the score that plays here, and on maps of the same theme."""
    style: str
    boss: str
    sight: Cells
    """How far the heroes see."""
    other_bosses: tuple[str, ...] = ()
    """A generated floor draws its boss from `boss` and these."""

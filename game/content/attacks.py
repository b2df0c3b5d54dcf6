"""Attacks and the phases of a boss are written as data, in these types."""

from typing import Annotated, Literal

import msgspec

from game.content.fields import Count, Name, Seconds, Speed
from game.content.references import GroundId, MonsterId
from game.content.rules import HasRules
from game.content.tuning import Mode

Form = Literal["beam", "lunge", "lob", "leap"]

# The pictures of projectiles. Those for heroes come in fire and in ice, and a family shares a sound.
CutLook = Literal["slash", "crescent", "wedge", "axe", "fang"]
ArrowLook = Literal["arrow", "leaf_arrow", "bat_arrow", "long_arrow", "dart", "quarrel", "lance"]
BladeLook = Literal["dagger", "chipped_blade", "stiletto", "kris", "knife", "disc", "boomerang"]
HammerLook = Literal["hammer", "maul", "mace", "winged_hammer"]
OrbLook = Literal["orb", "comet", "ember"]
SparkLook = Literal["spark", "lightning", "crystal", "halo", "sun"]
HeroLook = Literal[CutLook, ArrowLook, BladeLook, HammerLook, OrbLook, SparkLook]
Look = Literal[HeroLook, "harpoon", "shard", "enemy_big", "bone", "spore", "mine", "shield_orb"]


class Projectiles(msgspec.Struct, frozen=True, omit_defaults=True):
    """An attack throws projectiles in Action. On the table it is one blow on one target.

    Rules raise these figures in play, and a bolt in flight is saved with the result. So the types set no
    limits, and those on what a pack may write are in `packs/attack_checks.py`.
    """

    look: Look | None = None
    count: int = 1
    spread: int = 0
    """The projectiles fly this many degrees apart."""
    turn: int = 0
    """Each repeat turns by this many degrees. At 0 each is aimed afresh."""
    speed: int = 100
    """A projectile flies at this percentage of the usual speed."""
    strength: int = 100
    """Each projectile does this percentage of a whole blow."""
    charge: int = 0
    """A hero adds this to `strength` by holding their fire for a moment."""
    size: float = 0
    """A projectile hits this many cells wider than a bolt on each side."""
    pierce: int = 0
    """A projectile flies through this many foes."""
    bounce: int = 0
    """A projectile comes off this many walls."""
    burst: float = 0
    """A projectile also hits whoever is within this radius."""
    lingers: float = 0
    """A projectile stays this long where it lands, as a mine. A foe's shot destroys it, and is used up."""
    orbit: float = 0
    """A projectile lingers on a circle of this radius around its thrower."""
    sprite: str = ""
    """This is a pack's own picture, which points right. It takes the place of the look's."""


class Attack(HasRules, frozen=True, omit_defaults=True):
    """An attack is one way to hurt, for heroes, enemies and bosses alike."""

    name: Name
    damage: Count | None = None
    """This is the damage of one hit. If it is left out, the attacker's own figure counts."""
    pattern: tuple[str, ...] = ()
    """This draws the cells (`x`) around a monster (`B`) that faces up. With none, it aims at one target."""
    projectiles: Projectiles | None = None
    wind_up: Seconds | None = None
    """The warning lasts this many seconds in Action. The default depends on the kind of attacker."""
    form: Form | None = None
    """A beam marks a line through the hero, and a lunge runs along it. A lob marks the hero's cell, with
    the pattern around that, and a leap comes down there."""
    range: Annotated[int, msgspec.Meta(ge=1, le=40)] | None = None
    """A projectile or a form reaches this many cells. If it is left out, the attacker's range decides."""
    leaves: GroundId = ""
    """The attack lays this ground on the cells that it marks."""
    lead: bool = False
    """If this is set, the attack is aimed in Action at where the hero is going."""
    repeat: Annotated[int, msgspec.Meta(ge=1, le=30)] = 1
    """A monster makes the attack this many times in a row in Action."""
    reload: Annotated[float, msgspec.Meta(ge=0.1, le=10)] | None = None
    """The next attack in Action comes after this many seconds, or else after the usual time."""
    mode: Mode | None = None
    """If a mode is given, the attack is used only in that mode."""

    @property
    def marks_cells(self) -> bool:
        return bool(self.pattern or self.form)

    @property
    def throws(self) -> bool:
        """Return whether a monster's attack sends anything off in Action, where even a slash flies."""
        return bool(self.projectiles) or not self.marks_cells


# For whoever has no attacks written down.
PLAIN_ATTACK = Attack("Strike")


class Phase(HasRules, frozen=True, omit_defaults=True):
    """A phase is a later part of a boss's fight. The boss has its rules too, until the next phase."""

    name: Name
    at: Annotated[int, msgspec.Meta(ge=1, le=99)]
    """The phase begins when the boss is down to this percentage of its health."""
    attacks: tuple[Attack, ...] = ()
    """These attacks replace those of the phase before."""
    speed: Speed | None = None
    calls: Annotated[int, msgspec.Meta(ge=0, le=8)] = 0
    """This many enemies come as the phase begins."""
    waves: Annotated[int, msgspec.Meta(ge=1, le=5)] = 1
    """The enemies come in this many waves in Action, each when the last is slain."""
    escort: MonsterId = ""
    """The phase calls this kind of enemy in Action, where they stand far apart in the arena."""

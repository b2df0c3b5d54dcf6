"""An attack as data, and the phases of a boss."""

from typing import Annotated, Literal

import msgspec

from game.content.fields import Count, Name, Seconds, Speed
from game.content.rules import HasRules
from game.content.tuning import Mode

Form = Literal["beam", "lunge", "lob", "leap"]

# The pictures of projectiles. The first are for heroes, and come in fire and in ice.
HeroLook = Literal["slash", "arrow", "dagger", "spark", "lance", "orb", "disc", "hammer"]
Look = Literal[HeroLook, "harpoon", "shard", "enemy_big", "bone", "spore", "mine", "shield_orb"]


class Projectiles(msgspec.Struct, frozen=True, omit_defaults=True):
    """An attack throws projectiles in Action. On the table it is one blow on one target.

    Rules raise these figures in play, and a bolt in flight is saved with the result. So the types set no
    limits, and those on what a pack may write are in `packs/attack_checks.py`.
    """

    look: Look | None = None
    count: int = 1
    spread: int = 0
    """The degrees from each to the next."""
    turn: int = 0
    """The degrees by which each repeat turns. At 0 each is aimed afresh."""
    speed: int = 100
    """The speed, in percent of the usual."""
    strength: int = 100
    """What each does, in percent of a whole blow."""
    charge: int = 0
    """What a hero adds to that by holding their fire for a moment."""
    size: float = 0
    """How much wider than a bolt it hits on each side, in cells."""
    pierce: int = 0
    """The foes that it flies through."""
    bounce: int = 0
    """The walls that it comes off."""
    burst: float = 0
    """The radius in which it also hits whoever is near."""
    lingers: float = 0
    """How long it stays where its flight ends, as a mine. A foe's shot destroys it, and is used up."""
    orbit: float = 0
    """It lingers on a circle of this radius around its thrower."""
    sprite: str = ""
    """A pack's own picture, which points right. It takes the place of the look's."""


class Attack(HasRules, frozen=True, omit_defaults=True):
    """One way to hurt, for heroes, enemies and bosses alike."""

    name: Name
    damage: Count | None = None
    """The damage of one hit. If it is left out, the attacker's own figure counts."""
    pattern: tuple[str, ...] = ()
    """The cells (`x`) around a monster (`B`) that faces up. With none, it is aimed at one target."""
    projectiles: Projectiles | None = None
    wind_up: Seconds | None = None
    """The seconds of warning in Action. Without it, the usual time for its kind of attacker."""
    form: Form | None = None
    """A beam marks a line through the hero, and a lunge runs along it. A lob marks the hero's cell, with
    the pattern around that, and a leap comes down there."""
    range: Annotated[int, msgspec.Meta(ge=1, le=40)] | None = None
    """How many cells a projectile or a form reaches. If it is left out, the attacker's range decides."""
    leaves: str = ""
    """The ground that it lays on the cells that it marks."""
    lead: bool = False
    """Whether, in Action, the attack is aimed at where the hero is going."""
    repeat: Annotated[int, msgspec.Meta(ge=1, le=30)] = 1
    """How many times in a row a monster makes it in Action."""
    reload: Annotated[float, msgspec.Meta(ge=0.1, le=10)] | None = None
    """The seconds until the next attack in Action. Without it, the usual time."""
    mode: Mode | None = None
    """The one mode that it is for."""

    @property
    def marks_cells(self) -> bool:
        return bool(self.pattern or self.form)


# For whoever has no attacks written down.
PLAIN_ATTACK = Attack("Strike")


class Phase(HasRules, frozen=True, omit_defaults=True):
    """A later part of a boss's fight. The boss has its rules as well as its own, until the next phase."""

    name: Name
    at: Annotated[int, msgspec.Meta(ge=1, le=99)]
    """It begins when the boss is down to this percentage of its health."""
    attacks: tuple[Attack, ...] = ()
    """The attacks that replace those of the phase before."""
    speed: Speed | None = None
    calls: Annotated[int, msgspec.Meta(ge=0, le=8)] = 0
    """How many enemies come as it begins."""
    waves: Annotated[int, msgspec.Meta(ge=1, le=5)] = 1
    """How many times they come in Action, each when the last is slain."""
    escort: str = ""
    """The kind of enemy that the phase calls in Action, where they stand far apart in the arena."""

"""These entries describe those who fight: heroes and their skills, enemies, champions and bosses."""

from typing import Annotated, Literal

import msgspec

from game.content.attacks import PLAIN_ATTACK, Attack, Phase
from game.content.fields import (
    Cells,
    Count,
    Entry,
    Part,
    Positive,
    Speed,
    Stats,
)
from game.content.references import ActionId, MonsterId


class ActorKind(Entry, frozen=True, kw_only=True):
    health: Positive
    attack: Count = 1
    armour: Count = 0
    range: Cells = 1
    vampirism: Count = 0
    attacks: tuple[Attack, ...] = ()
    sprites: dict[Literal["idle", "walk", "attack", "down"], str] = msgspec.field(default_factory=dict)
    """This gives a pack's own picture for each pose. Its `sprite` serves for any that is left out."""
    size: Annotated[float, msgspec.Meta(ge=0.5, le=4)] | None = None
    """The actor is drawn this many cells high. If it is left out, its picture has 16 pixels to a cell."""

    @property
    def stats(self) -> Stats:
        return Stats(self.health, self.attack, self.armour, self.range, self.vampirism)

    @property
    def all_attacks(self) -> tuple[Attack, ...]:
        """Return every attack that it can make. A threat names its attack by its place among these."""
        return *self.attacks, PLAIN_ATTACK


class HeroKind(ActorKind, frozen=True, kw_only=True):
    skill: str
    actions: tuple[ActionId, ...] = ()
    """The hero has these actions and reactions in Tabletop."""


class MonsterKind(ActorKind, frozen=True, kw_only=True):
    speed: Speed = 3
    gait: Literal["hold", "close", "flank", "circle", "flee"] = "hold"
    """The gait is how a monster moves in Action: it stops in range, walks right up, flanks, or circles.
    An enemy that flees does so in both modes, and fights only when it is cornered."""
    sight: Cells = 5
    minion: MonsterId = ""
    """The monster summons this enemy, or splits into it."""


class EnemyKind(MonsterKind, frozen=True, kw_only=True):
    min_depth: Positive = 1
    max_depth: Positive = 1000
    min_party: Annotated[int, msgspec.Meta(ge=1, le=4)] = 1
    weight: Count = 10
    """The greater its weight, the more often an enemy is drawn.

    At 0 it is only summoned or placed in a map.
    """
    parts: tuple[Part, ...] = ()


class BossKind(MonsterKind, frozen=True, kw_only=True):
    attacks: Annotated[tuple[Attack, ...], msgspec.Meta(min_length=1)]
    floor: Count = 0
    """A pack's boss replaces the boss of this floor. With none, only a map can place it."""
    phases: tuple[Phase, ...] = ()
    music: str = "boss"
    """This names the score or the recording that plays while the boss is alert."""
    line: Annotated[str, msgspec.Meta(max_length=120)] = ""
    """The boss says this at its entrance. One that has no line is introduced by its description."""

    @property
    def all_attacks(self) -> tuple[Attack, ...]:
        return *self.attacks, *(attack for phase in self.phases for attack in phase.attacks), PLAIN_ATTACK


class SkillKind(Entry, frozen=True, kw_only=True):
    harmless: bool = False
    """A harmless skill strikes nobody, and so needs no target and starts no fight."""


class ChampionKind(Entry, frozen=True, kw_only=True):
    """This trait makes an enemy a champion."""

    health: Positive = 160
    """A champion has this percentage of the plain enemy's health."""
    bonus: Stats = Stats()
    speed: Annotated[int, msgspec.Meta(ge=-6, le=6)] = 0
    weight: Count = 10

"""The moments at which effects run. An effect is one function, registered with one trigger."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import msgspec

from game.content.attacks import Projectiles
from game.content.fields import Effects, Status
from game.content.tuning import Mode
from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Actor, Feature, Hero, Monster, Point

Subject = TypeVar("Subject")
Handler = Callable[[AnyDungeon, Subject, int], None]
# The kinds of entry in the registry that may name an effect. A boon may name what an item may.
Owner = Literal["hero", "item", "monster", "attack", "powerup", "skill", "feature", "shrine", "ground"]


@dataclass(slots=True)
class Blow:
    """One hit on its way. Effects may change it until it lands."""

    attacker: Actor
    target: Actor
    attack: int
    effects: Effects
    critical: bool = False
    direct: bool = True
    """What an effect passes on is not direct, and sets off no more effects: thorns never meet thorns."""
    sure: bool = False
    dodged: bool = False
    damage: int = 0
    health_before: int = 0
    """The target's, temporary health included."""
    strength: int = 100
    """The percentage of its damage, after armour, that it does. A light projectile heals as little."""


@dataclass(slots=True)
class Shot:
    """What a hero is about to throw in Action. Effects may change it."""

    hero: Hero
    projectiles: Projectiles
    reload: float

    def add(self, **amounts: float) -> None:
        """Raise some fields of the projectiles, such as `count=1` or `pierce=2`."""
        raised = {name: getattr(self.projectiles, name) + amount for name, amount in amounts.items()}
        self.projectiles = msgspec.structs.replace(self.projectiles, **raised)


@dataclass(slots=True)
class Dashing:
    """A dash that is about to begin. Effects may change its length in cells and its recharge in seconds."""

    hero: Hero
    way: Point
    length: float
    recharge: float


@dataclass(frozen=True, slots=True)
class Downfall:
    """A monster's death, as one hero learns of it."""

    hero: Hero
    monster: Monster
    statuses: dict[Status, int]
    """Those that it died with."""


@dataclass(slots=True)
class Hazard:
    """The damage that a trap, the ground or a wall is about to do, as one hero learns of it."""

    hero: Hero
    target: Actor
    damage: int


@dataclass(slots=True)
class Roll:
    hero: Hero
    pips: int


@dataclass(frozen=True, slots=True)
class Cast:
    hero: Hero
    at: Point


@dataclass(frozen=True, slots=True)
class Activation:
    feature: Feature
    actor: Actor | None = None
    way: Cell = (0, 0)
    """Where that actor was heading."""
    element: str = ""
    """Of the shot or the flame that did it."""


@dataclass(frozen=True)
class Effect:
    trigger: "Trigger[Any]"
    run: Handler[Any]
    summary: str
    """For tooltips. `{power}` is the power as written, and `{amount}` is it in the mode's numbers."""
    needs_minion: bool
    on_table: str = ""
    """The summary in Tabletop, where that differs."""
    only: Mode | None = None
    """The one mode in which it works. Whatever has it needs another effect for the other mode."""


EFFECTS: dict[str, Effect] = {}


class Trigger(Generic[Subject]):
    def __init__(self, *owners: Owner) -> None:
        self.owners = owners

    def __call__(
        self, summary: str, *, needs_minion: bool = False, on_table: str = "", only: Mode | None = None
    ) -> Callable[[Handler[Subject]], Handler[Subject]]:
        """Register a function as the effect of the same name."""

        def register(run: Handler[Subject]) -> Handler[Subject]:
            EFFECTS[run.__name__] = Effect(self, run, summary, needs_minion, on_table, only)
            return run

        return register

    def fire(self, dungeon: AnyDungeon, effects: Effects, subject: Subject) -> None:
        for name, power in effects.items():
            effect = EFFECTS[name]
            if effect.trigger is self and effect.only in (None, dungeon.mode):
                effect.run(dungeon, subject, power)


on_aim = Trigger[Blow]("hero", "item", "monster", "attack")
"""The owner's blow is about to land. These effects change only the blow, so it can be forecast."""
on_hit = Trigger[Blow]("hero", "item", "monster", "attack")
"""The owner's blow has landed."""
on_brace = Trigger[Blow]("hero", "item", "monster")
"""The damage of a blow on the owner is known. These effects change only that, so it can be forecast."""
on_defend = Trigger[Blow]("hero", "item", "monster")
"""A blow is about to land on the owner."""
on_dodge = Trigger[Blow]("hero", "item", "monster")
"""The owner has dodged a blow."""
on_hurt = Trigger[Blow]("hero", "item", "monster")
"""A blow has landed on the owner, who may now be down."""
on_kill = Trigger[Blow]("hero", "item")
on_downfall = Trigger[Downfall]("hero", "item")
"""A monster has died, by anyone's hand or by none. It waits its turn, so these effects may chain."""
on_hazard = Trigger[Hazard]("hero", "item")
"""These effects change only the damage, so it can be forecast."""
on_fall = Trigger[Hero]("hero", "item")
"""The owner's health has reached zero. Giving some back keeps them standing."""
on_death = Trigger[Monster]("monster")
on_beat = Trigger[Actor]("hero", "item", "monster")
"""Time passes: a second of Action, or a round or an exchange of Tabletop."""
on_ready = Trigger[Monster]("monster")
"""A beat in which the monster is alert, rested and not stunned."""
on_land = Trigger[Monster]("attack")
"""A boss's attack comes down, on someone or on nobody."""
on_shoot = Trigger[Shot]("hero", "item")
on_dash = Trigger[Dashing]("hero", "item")
on_dash_past = Trigger[tuple[Hero, Cell]]("hero", "item")
"""The owner has dashed out of a cell."""
on_roll = Trigger[Roll]("hero", "item")
on_drink = Trigger[Hero]("hero", "item")
on_arrive = Trigger[Hero]("hero", "item")
on_take = Trigger[Hero]("powerup", "shrine")
on_activate = Trigger[Activation]("feature", "shrine")
"""A trap goes off, a barrel breaks, a chest opens, a switch is thrown or a shrine pays."""
on_cast = Trigger[Cast]("hero", "item")
"""The owner has used their skill."""
on_skill = Trigger[Cast]("skill")

"""A trigger is an occasion on which rules run. Each brings its own details, such as a blow."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import msgspec

from game.content.attacks import Projectiles
from game.content.rules import RuleSet
from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.moment import Moment, spot
from game.rules.core.rulebook import rulebook
from game.rules.core.state import Actor, Feature, Hero, Placed, Point

Detail = TypeVar("Detail")
# What rules can be written on. Items and boons count as a hero's, and a status or ground as any actor's.
Owner = Literal["hero", "monster", "attack", "powerup", "skill", "action", "feature", "person", "quest"]
# Some rules, and the cause that is named for the harm that they do.
Source = tuple[RuleSet, str]


@dataclass(slots=True)
class Blow:
    """A blow is one hit on its way. Rules may change it until it lands."""

    attacker: Actor
    target: Actor
    attack: int
    rules: RuleSet
    critical: bool = False
    direct: bool = True
    """A hit that a rule passes on is not direct, and sets off no `hit` or `hurt` rules."""
    sure: bool = False
    dodged: bool = False
    damage: int = 0
    health_before: int = 0
    """This is the target's health before the blow, temporary health included."""
    strength: int = 100
    """The blow does this percentage of its damage, after armour. A light projectile heals as little."""
    volley: tuple[int, int] | None = None
    """All the blows of one attack by a monster share this: its id, and how many attacks it had made."""


@dataclass(slots=True)
class Shot:
    """A shot is what a hero is about to throw in Action. Rules may change it."""

    projectiles: Projectiles
    reload: float

    def add(self, **amounts: float) -> None:
        """Raise some fields of the projectiles, such as `count=1` or `pierce=2`."""
        raised = {name: getattr(self.projectiles, name) + amount for name, amount in amounts.items()}
        self.projectiles = msgspec.structs.replace(self.projectiles, **raised)


@dataclass(slots=True)
class Dashing:
    """This dash is about to begin. Rules may change its length in cells and its recharge in seconds."""

    length: float
    recharge: float


@dataclass(slots=True)
class Hazard:
    """A hazard is the damage that a trap, the ground or a wall is about to do."""

    damage: int


@dataclass(slots=True)
class Roll:
    pips: int


@dataclass(frozen=True, slots=True)
class Activation:
    feature: Feature
    actor: Actor | None = None
    way: Cell = (0, 0)
    """The actor was heading in this direction."""
    element: str = ""
    """This is the element of the shot or the flame that set the feature off."""


@dataclass(frozen=True, slots=True)
class Speech:
    """This is an answer in a conversation."""

    person: Feature


@dataclass(frozen=True)
class Trigger(Generic[Detail]):
    name: str
    detail: type[Detail]
    owners: tuple[Owner, ...]
    phrase: str = ""
    """A tooltip begins with this phrase. Where the actions make the moment plain, there is none."""
    phrase_on_table: str = ""
    is_forecast: bool = False
    """Forecasts run such a trigger too, so its rules may change nothing but its detail."""
    is_queued: bool = False
    """A queued trigger runs from `Dungeon.in_turn`, and so may set off more of its own kind."""
    is_over: Callable[[Placed], bool] | None = None
    """This says whether a rule has ended the occasion for its owner, so that the rest do not run."""

    def __post_init__(self) -> None:
        TRIGGERS.append(self)

    def fire(
        self,
        dungeon: AnyDungeon,
        owner: Actor,
        detail: Detail,
        target: Actor | None = None,
        *,
        at: Point | None = None,
        last_statuses: Mapping[str, int] | None = None,
    ) -> None:
        """Run the rules that an actor's statuses and ground lend it, and then the actor's own."""
        statuses = last_statuses if target is None and last_statuses else owner.statuses
        lent, own = self.lent_rules(dungeon, owner, statuses), dungeon.rules_of(owner)
        # Most actors have no rule for most triggers, and every blow fires several.
        if lent or self.name in rulebook(own, dungeon.mode).by_trigger:
            self.run(dungeon, [*lent, (own, "")], owner, detail, target, at=at, last_statuses=last_statuses)

    def run(
        self,
        dungeon: AnyDungeon,
        sources: Iterable[Source],
        owner: Placed,
        detail: Detail,
        target: Placed | None = None,
        *,
        at: Point | None = None,
        last_statuses: Mapping[str, int] | None = None,
    ) -> None:
        """Run those of some rules that wait for this trigger. The place is `at`, or else the owner's."""
        due = []
        for rules, cause in sources:
            for rule in rulebook(rules, dungeon.mode).by_trigger.get(self.name, ()):
                due.append((rule, cause))
        if not due:
            return
        dungeon.begin_occasion()
        outer, place = dungeon.running_rules, spot(at) if at else owner
        strength = detail.strength if isinstance(detail, Blow) else 100
        dungeon.running_rules = [] if self.is_queued else outer
        try:
            for rule, cause in due:
                if self.is_over and self.is_over(owner):
                    break
                rule.run(
                    Moment(dungeon, owner, target or owner, place, detail, cause, last_statuses), strength
                )
        finally:
            dungeon.running_rules = outer

    def lent_rules(self, dungeon: AnyDungeon, actor: Actor, statuses: Mapping[str, int]) -> list[Source]:
        """Return the rules for this trigger that statuses, the ground, the floor and quests lend."""
        content, sources = dungeon.content, []
        if statuses and (of_statuses := content.status_rules.get(self.name)):
            sources += [(rules, f"status/{name}") for name, rules in of_statuses.items() if name in statuses]
        if (of_ground := content.ground_rules.get(self.name)) and (
            ground := dungeon.ground_id(actor.cell)
        ) in of_ground:
            sources.append((of_ground[ground], f"ground/{ground}"))
        of_floor = dungeon.lent_to_heroes if isinstance(actor, Hero) else dungeon.lent_to_monsters
        if self.name in of_floor:
            sources += of_floor[self.name]
        if isinstance(actor, Hero) and (of_quests := content.quest_rules.get(self.name)):
            for name, progress in dungeon.party.quests.items():
                if progress.state == "active" and name in of_quests:
                    sources.append((of_quests[name], f"quest/{name}"))
        return sources


def _is_standing(owner: Placed) -> bool:
    return isinstance(owner, Actor) and owner.standing


TRIGGERS: list[Trigger[Any]] = []
_HEROES: tuple[Owner, ...] = ("hero",)
_ACTORS: tuple[Owner, ...] = ("hero", "monster")
_STRIKERS: tuple[Owner, ...] = (*_ACTORS, "attack")
_NONE = type(None)

AIM = Trigger("aim", Blow, _STRIKERS, is_forecast=True)
"""The owner's blow is about to land."""
HIT = Trigger("hit", Blow, _STRIKERS, "on a hit")
"""The owner's blow has landed."""
KILL = Trigger("kill", Blow, _ACTORS, "on a kill")
BRACE = Trigger("brace", Blow, _ACTORS, is_forecast=True)
"""The damage of a blow on the owner is known, and can still be changed."""
DEFEND = Trigger("defend", Blow, _ACTORS, "when attacked")
DODGE = Trigger("dodge", Blow, _ACTORS, "on a dodge")
HURT = Trigger("hurt", Blow, _ACTORS, "when hit")
"""A blow has landed on the owner, who may now be down."""
HAZARD = Trigger("hazard", Hazard, _HEROES, is_forecast=True)
"""A trap, the ground or a wall is about to hurt the target, who may be anyone."""
FOE_DIES = Trigger("foe_dies", _NONE, _HEROES, "when any foe dies", is_queued=True)
FALL = Trigger("fall", _NONE, _HEROES, "on a fatal hit", is_over=_is_standing)
"""The owner's health has reached zero. Once a rule has given some back, no more of them run."""
DEATH = Trigger("death", _NONE, ("monster",), "when it dies", is_queued=True)
BEAT = Trigger("beat", _NONE, _ACTORS, "every second", "every round and exchange")
READY = Trigger("ready", _NONE, ("monster",), "now and then")
"""A beat passes in which the monster is alert, rested and able to act."""
LAND = Trigger("land", _NONE, ("attack",), "as it lands")
"""A monster's marked attack comes down, on someone or on nobody."""
STEP = Trigger("step", _NONE, _ACTORS, "at every step")
SHOOT = Trigger("shoot", Shot, _HEROES, "with every shot")
DASH = Trigger("dash", Dashing, _HEROES, "on a dash", "on a walk of 3 cells or more")
DASH_STEP = Trigger(
    "dash_step", _NONE, _HEROES, "at each step of a dash", "at each step of a walk of 3 or more"
)
"""The owner has dashed out of a cell, which is the place."""
ROLL = Trigger("roll", Roll, _HEROES, "as the unseen die is rolled for a hit", "on a roll")
DRINK = Trigger("drink", _NONE, _HEROES, "on drinking")
ARRIVE = Trigger("arrive", _NONE, _HEROES, "at the start of each floor")
SKILL = Trigger("skill", _NONE, _HEROES, "on using the skill")
# `use` is the moment that belongs to the entry itself, and so its `when` can be left out.
USE = Trigger("use", _NONE, ("powerup", "skill"))
ACTIVATE = Trigger("use", Activation, ("feature",), is_queued=True)
"""A trap goes off, a barrel breaks, a chest opens, a switch is thrown or a shrine pays."""
TALK = Trigger("use", Speech, ("person",))
"""A hero answers. The place is the person's."""
TICK = Trigger("tick", _NONE, ("quest",), "every second", "every round")
"""Time passes for an open quest. Unlike a beat, it comes once for the whole party, and not in an exchange."""
DONE = Trigger("done", _NONE, ("quest",), "when it is done")
FAILED = Trigger("failed", _NONE, ("quest",), "if it fails")


def fire_dash(dungeon: AnyDungeon, hero: Hero, length: float, recharge: float = 0) -> Dashing:
    """Run a hero's rules for a dash, and return the dash as they leave it."""
    dashing = Dashing(length, recharge)
    DASH.fire(dungeon, hero, dashing)
    return dashing
